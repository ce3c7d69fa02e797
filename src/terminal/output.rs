//! Frames on their way out: only what has changed, in one piece, in codes that the terminal knows.

use std::io::{self, Write};

use crossterm::terminal;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

/// For a terminal that tells no size, as on a serial line.
const USUAL_SIZE: (u16, u16) = (80, 24);
/// A terminal that knows these shows what is between them all at once.
const FRAME_START: &str = "\x1b[?2026h";
const FRAME_END: &str = "\x1b[?2026l";

/// What the window shows. ratatui's own `Terminal` aborts when it is dropped on a closed window.
#[derive(Debug, Default)]
pub struct Output {
    shown: Buffer,
}

impl Output {
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or(USUAL_SIZE);
        let mut next = Buffer::empty(Rect::new(0, 0, columns, rows));
        paint(&mut next);
        if next == self.shown {
            return Ok(());
        }
        let mut codes = Vec::new();
        let mut backend = CrosstermBackend::new(&mut codes);
        if next.area != self.shown.area {
            backend.clear()?;
            self.shown = Buffer::empty(next.area);
        }
        backend.draw(self.shown.diff(&next).into_iter())?;
        send(&[FRAME_START, &with_basic_colours(&String::from_utf8_lossy(&codes)), FRAME_END].concat());
        self.shown = next;
        Ok(())
    }
}

/// A failure is no news: the event loop is told when the window has closed.
pub fn send(codes: &str) {
    let mut screen = io::stdout().lock();
    let _ = screen.write_all(codes.as_bytes()).and_then(|()| screen.flush());
}

/// crossterm writes even the sixteen basic colours in the form that only 256-colour terminals read.
fn with_basic_colours(frame: &str) -> String {
    let mut pieces = frame.split("\x1b[");
    let mut rewritten = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        rewritten.push_str("\x1b[");
        match piece.split_once('m').and_then(|(codes, text)| Some((basic_codes(codes)?, text))) {
            Some((codes, text)) => rewritten.extend([codes.as_str(), "m", text]),
            None => rewritten.push_str(piece),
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
    Some(basic.iter().map(u8::to_string).collect::<Vec<_>>().join(";"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_basic_colours_are_rewritten() {
        assert_eq!(with_basic_colours("\x1b[38;5;9;48;5;0mam\x1b[38;5;1;49m"), "\x1b[91;40mam\x1b[31;49m");
        let others = "\x1b[38;5;99;49m\x1b[38;2;1;2;3m\x1b[38;5Hm\x1b[1m";
        assert_eq!(with_basic_colours(others), others);
    }
}
