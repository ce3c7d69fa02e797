//! What the screens are drawn with.

mod ascii;
mod buttons;
pub mod cards;
mod confetti;
mod form;
mod key_line;
pub mod layout;
mod list;
mod logo;
mod moves;
mod notes;
mod palette;
mod panel;
mod pixels;
mod theme;
mod tile;

pub use ascii::{AsciiOnly, key_names};
pub use buttons::Buttons;
pub use confetti::Confetti;
pub use form::Form;
pub use key_line::{KeyHint, KeyLine};
pub use list::RowList;
pub use logo::Logo;
pub use moves::Moves;
pub use notes::{Note, Notes, label};
#[cfg(target_family = "wasm")]
pub use palette::{DARK, LIGHT, Palette};
pub use panel::{Felt, Panel, Wanted, lay_table, outline, rim, side_width};
pub use pixels::Pixels;
pub use theme::Theme;
pub use tile::tile;
