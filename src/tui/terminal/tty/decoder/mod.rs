//! Turns a terminal's bytes into events, however they are cut up on the way.
//!
//! crossterm's reader will not do: it reads no colour reply, takes an arrow that arrives in two
//! pieces for Esc and two letters, and waits for ever for the end of a sequence or a paste.

mod sequence;
#[cfg(test)]
mod tests;

use std::time::Duration;

use sequence::{ESC, Token, token};

use super::Event;
use crate::host::clock::Instant;
use crate::keys::Key;
use crate::share::LONGEST_MESSAGE;

/// How long bytes wait for more when they may be a key of their own, such as Esc or Alt-`[`.
const KEY_WAIT: Duration = Duration::from_millis(80);
/// How long a paste, or a sequence that no key begins, waits for its end.
const SEQUENCE_WAIT: Duration = Duration::from_millis(500);
/// How long after a wait has run out the rest of a sequence is still known for what it is.
const LATE_TAIL: Duration = Duration::from_secs(2);
const PASTE_END: &[u8] = b"\x1b[201~";
/// Enough for any message with a challenge in it, and to tell that one is too long.
const LONGEST_PASTE: usize = LONGEST_MESSAGE + 1;
const CTRL_C: u8 = 3;

#[derive(Debug, Default)]
pub struct Decoder {
    /// Bytes that are not yet a whole key.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    deadline: Option<Instant>,
    /// Bytes whose wait ran out, and when.
    expired: Option<(Vec<u8>, Instant)>,
}

impl Decoder {
    /// When to call [`expire`](Self::expire), unless more bytes come.
    pub fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let tail = self.late_tail(bytes, now);
        let mut buffer = std::mem::take(&mut self.pending);
        let mut events = Vec::new();
        if self.paste.is_none() && is_lone_esc(&buffer, bytes) {
            buffer.clear();
            events.push(Event::Key(Key::Esc));
        }
        buffer.extend(&bytes[tail..]);
        let mut rest = buffer.as_slice();
        while let Some(length) = self.step(rest, &mut events) {
            rest = &rest[length..];
        }
        self.pending = rest.into();
        self.deadline = match (&self.paste, rest.len()) {
            (None, 0) => None,
            (None, 1 | 2) => Some(now + KEY_WAIT),
            _ => Some(now + SEQUENCE_WAIT),
        };
        events
    }

    /// Gives up waiting, once the deadline has passed.
    pub fn expire(&mut self, now: Instant) -> Option<Event> {
        self.deadline.take_if(|deadline| now >= *deadline)?;
        let begun = std::mem::take(&mut self.pending);
        let escape = (begun == [ESC]).then_some(Event::Key(Key::Esc));
        self.expired = begun.starts_with(&[ESC]).then_some((begun, now));
        self.end_paste().or(escape)
    }

    /// How many of the bytes complete a sequence that was given up on. They are no commands.
    fn late_tail(&mut self, bytes: &[u8], now: Instant) -> usize {
        let expired = self.expired.take();
        let Some((begun, _)) = expired.filter(|(_, when)| now < *when + LATE_TAIL) else {
            return 0;
        };
        let whole = [&begun, bytes].concat();
        let length = match token(&whole) {
            _ if is_lone_esc(&begun, bytes) => 0,
            // A small letter after Alt-O is a key of its own.
            _ if begun == b"\x1bO" && bytes[0].is_ascii_lowercase() => 0,
            Token::Whole(length, Some(_)) => length,
            // After Alt-[ digits and letters are keys, but nobody types a list of numbers.
            Token::Whole(length, None) if begun.len() == 2 && !whole[..length].contains(&b';') => 0,
            Token::Whole(length, None) if begun.len() > 2 || length > 3 => length,
            Token::PasteStart(length) => {
                self.paste = Some(Vec::new());
                length
            }
            // After Alt-[ a digit is a key, but nobody types a bracket after Esc.
            Token::Partial if begun.len() != 2 => {
                self.expired = Some((whole, now));
                return bytes.len();
            }
            _ => 0,
        };
        length.saturating_sub(begun.len())
    }

    /// Takes what the bytes begin with, and gives its length; `None` if more is needed.
    fn step(&mut self, bytes: &[u8], events: &mut Vec<Event>) -> Option<usize> {
        let Some(paste) = &mut self.paste else {
            return match token(bytes) {
                Token::Partial => None,
                Token::PasteStart(length) => {
                    self.paste = Some(Vec::new());
                    Some(length)
                }
                Token::Whole(length, event) => {
                    events.extend(event);
                    Some(length)
                }
            };
        };
        if bytes.starts_with(PASTE_END) {
            events.extend(self.end_paste());
            Some(PASTE_END.len())
        } else if PASTE_END.starts_with(bytes) {
            None
        } else if bytes[0] == CTRL_C {
            self.paste = None;
            Some(0)
        } else {
            paste.extend((paste.len() < LONGEST_PASTE).then_some(bytes[0]));
            Some(1)
        }
    }

    fn end_paste(&mut self) -> Option<Event> {
        let paste = self.paste.take()?;
        Some(Event::Paste(String::from_utf8_lossy(&paste).into()))
    }
}

/// A key with Alt comes in one piece, so only a sequence can go on from an earlier Esc.
fn is_lone_esc(earlier: &[u8], bytes: &[u8]) -> bool {
    earlier == [ESC] && !matches!(bytes, [b'[' | b']' | b'O', ..] | [b'P', _, ..])
}
