//! Collects what ratatui writes, so that a frame goes out in one piece and in codes that the
//! terminal knows. Since writing here cannot fail, ratatui never aborts on a closed window.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use parlor_rules::wording::joined;

use crate::tui::terminal::Depth;

/// A terminal that knows these shows what is between them all at once.
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";
const CLEAR: &[u8] = b"\x1b[2J";

/// Clones share the frame in hand, because ratatui's backend keeps its writer.
#[derive(Clone)]
pub struct Frames {
    written: Rc<RefCell<Vec<u8>>>,
    depth: Depth,
}

impl Frames {
    pub fn new(depth: Depth) -> Self {
        Self {
            written: Rc::default(),
            depth,
        }
    }

    /// Forgets what was written, and has the next frame begin by clearing the whole window.
    pub fn start_on_blank(&self) {
        self.written.replace(CLEAR.into());
    }

    pub fn take(&self) -> Vec<u8> {
        let mut frame = self.written.take();
        if self.depth == Depth::Sixteen {
            frame = with_basic_colours(&String::from_utf8_lossy(&frame)).into();
        }
        [FRAME_START, &frame, FRAME_END].concat()
    }
}

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.written.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// crossterm writes even the sixteen basic colours in the form that only 256-colour terminals read.
fn with_basic_colours(frame: &str) -> String {
    let mut pieces = frame.split("\x1b[");
    let mut rewritten = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        rewritten.push_str("\x1b[");
        if let Some((codes, text)) = piece.split_once('m')
            && let Some(codes) = basic_codes(codes)
        {
            rewritten.extend([codes.as_str(), "m", text]);
        } else {
            rewritten.push_str(piece);
        }
    }
    rewritten
}

/// `None` unless every code is a basic or default colour.
fn basic_codes(codes: &str) -> Option<String> {
    let mut numbers = codes.split(';').map(|code| code.parse::<u8>().ok());
    let mut basic = Vec::new();
    while let Some(number) = numbers.next() {
        basic.push(match number? {
            default @ (39 | 49) => default,
            layer @ (38 | 48) => match (numbers.next()??, numbers.next()??) {
                (5, index @ 0..8) => layer - 8 + index,
                (5, index @ 8..16) => layer + 44 + index,
                _ => return None,
            },
            _ => return None,
        });
    }
    Some(joined(basic, ";"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_basic_colours_are_rewritten() {
        assert_eq!(
            with_basic_colours("\x1b[38;5;9;48;5;0mam\x1b[38;5;1;49m"),
            "\x1b[91;40mam\x1b[31;49m"
        );
        let others = "\x1b[38;5;99;49m\x1b[38;2;1;2;3m\x1b[38;5Hm\x1b[1m";
        assert_eq!(with_basic_colours(others), others);
    }
}
