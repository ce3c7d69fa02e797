//! What screens are drawn with.

mod area;
mod ascii;
mod canvas;
pub mod cards;
pub mod chart;
mod form;
mod key_line;
pub mod logo;
mod note;
mod theme;

pub use area::Area;
pub use canvas::Canvas;
pub use form::Form;
pub use key_line::Hint;
pub use note::Note;
pub use theme::Theme;
