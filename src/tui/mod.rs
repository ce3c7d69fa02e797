//! The full screen: all that knows ratatui or crossterm.

mod app;
mod games;
mod input;
mod screen;
mod screens;
mod terminal;
mod widgets;

pub use app::{Start, run};
pub use games::crack;
pub use screens::{training, watch};
pub use terminal::read_hidden_line;
