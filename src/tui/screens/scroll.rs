//! How far a text that does not fit has been scrolled.

use crate::keys::Key;
use crate::tui::input::Input;

const PAGE: i16 = 8;

#[derive(Debug, Clone, Copy, Default)]
pub struct Scroll {
    lines: u16,
    /// The lines that did not fit when the text was last drawn.
    overflow: u16,
}

impl Scroll {
    pub fn lines(self) -> u16 {
        self.lines
    }

    pub fn is_needed(self) -> bool {
        self.overflow > 0
    }

    pub fn fit(&mut self, overflow: u16) {
        self.overflow = overflow;
        self.lines = self.lines.min(overflow);
    }

    /// False if the input does not move the text.
    pub fn input(&mut self, input: Input) -> bool {
        let step = match input {
            Input::Key(Key::PageDown | Key::Char(' ')) => PAGE,
            Input::Key(Key::PageUp) => -PAGE,
            Input::Scroll(turn) => turn as i16,
            _ => input.down().unwrap_or(0) as i16,
        };
        let before = self.lines;
        self.lines = before.saturating_add_signed(step).min(self.overflow);
        self.lines != before
    }
}
