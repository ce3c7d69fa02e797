//! The full screen: all that knows ratatui or crossterm.

mod app;
mod games;
mod input;
mod screen;
mod screens;
mod terminal;
mod widgets;

#[cfg(target_family = "wasm")]
pub use app::Browser;
#[cfg(not(target_family = "wasm"))]
pub use app::{Start, run};
pub use games::crack;
#[cfg(not(target_family = "wasm"))]
pub use screens::{training, watch};
#[cfg(not(target_family = "wasm"))]
pub use terminal::tty::read_hidden_line;
