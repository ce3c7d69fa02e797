//! The writer under ratatui: a frame at a time, in colour codes that the terminal knows.

use std::io::{self, Write};

/// Gathers a frame and writes it in one piece.
///
/// It never fails: ratatui would report a failure on the same dead terminal, and abort.
#[derive(Debug, Default)]
pub struct Output(Vec<u8>);

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = with_basic_colours(&String::from_utf8_lossy(&self.0));
        self.0.clear();
        let mut screen = io::stdout().lock();
        let _ = screen.write_all(frame.as_bytes()).and_then(|()| screen.flush());
        Ok(())
    }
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
