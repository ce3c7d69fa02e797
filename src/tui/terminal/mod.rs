//! What the arcade is shown on, and what comes from it: a real terminal, or the page's grid.

mod abilities;
#[cfg(target_family = "wasm")]
pub mod grid;
#[cfg(not(target_family = "wasm"))]
pub mod tty;

pub use abilities::{Abilities, Depth, Rgb};
use ratatui::layout::{Position, Rect};

use crate::host::platform::Signal;
use crate::keys::Key;

/// The most of a window that is drawn on.
pub const LARGEST: Rect = Rect::new(0, 0, 500, 200);

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Click(Position),
    /// A turn of the wheel: -1 up, 1 down.
    Scroll(i32),
    /// The terminal's answer about its background, if it could be read.
    #[cfg_attr(not(unix), allow(dead_code))]
    Background(Option<Rgb>),
    /// A job has finished, or the terminal can take another frame.
    Wake,
    Signal(Signal),
    /// The terminal can no longer be read.
    Closed,
}
