//! What the first bytes of some input mean, after xterm's control sequences.

use ratatui::layout::Position;

use super::super::{Event, Rgb};
use crate::keys::Key;

pub const ESC: u8 = 0x1b;
const BELL: u8 = 7;
/// Longer than any key or answer.
const LONGEST: usize = 256;

pub enum Token {
    /// So many bytes, and what they mean, if anything.
    Whole(usize, Option<Event>),
    PasteStart(usize),
    /// The start of something longer.
    Partial,
}

pub fn token(bytes: &[u8]) -> Token {
    let key = |length, key: Option<Key>| Token::Whole(length, key.map(Event::Key));
    match *bytes {
        [] | [ESC] | [ESC, b'O' | b']'] | [ESC, b'[', b'['] => Token::Partial,
        // The Linux console's F1 to F5.
        [ESC, b'[', b'[', letter @ b'A'..=b'E', ..] => {
            key(4, Some(Key::Function(letter - b'A' + 1)))
        }
        // A click, in the form that is older than SGR's.
        [ESC, b'[', b'M', ..] if bytes[3..].iter().take(3).any(|&byte| byte < b' ') => key(3, None),
        [ESC, b'[', b'M', button, x, y, ..] => {
            let [button, x, y] = [button, x, y].map(|byte| u32::from(byte.saturating_sub(32)));
            Token::Whole(6, mouse(button, x, y))
        }
        [ESC, b'[', b'M', ..] => Token::Partial,
        [ESC, b'[', ..] => control_sequence(bytes),
        [ESC, b']' | b'P', b'0'..=b'9' | b'>', ..] => answer(bytes),
        // With a modifier, as Konsole sends the keypad and F1 to F4.
        [ESC, b'O', b'2'..=b'9'] => Token::Partial,
        [ESC, b'O', b'2'..=b'9', last @ b'@'..=b'~', ..] => key(4, lettered(last).or(keypad(last))),
        [ESC, b'O', last @ b'@'..=b'~', ..] => key(3, lettered(last).or(keypad(last))),
        [ESC, ..] => key(1, Some(Key::Esc)),
        [0x7f, ..] => key(1, Some(Key::Backspace)),
        [code @ 1..=26, ..] => key(1, Some(Key::of_control(char::from(b'a' + code - 1)))),
        [..b' ', ..] => key(1, None),
        _ => character(&bytes[..bytes.len().min(4)]),
    }
}

fn character(bytes: &[u8]) -> Token {
    let first = bytes
        .utf8_chunks()
        .next()
        .and_then(|chunk| chunk.valid().chars().next());
    match (first, std::str::from_utf8(bytes)) {
        (Some(mark), _) => Token::Whole(mark.len_utf8(), Some(Event::Key(Key::of_char(mark)))),
        (None, Err(error)) if error.error_len().is_none() => Token::Partial,
        (None, _) => Token::Whole(1, None),
    }
}

/// `ESC [`, some numbers, and a letter or `~`.
fn control_sequence(bytes: &[u8]) -> Token {
    let Some(count) = bytes[2..]
        .iter()
        .position(|byte| !(b' '..=b'?').contains(byte))
    else {
        return unfinished(bytes);
    };
    let end = 2 + count;
    let last = bytes[end];
    if !(b'@'..=b'~').contains(&last) {
        return Token::Whole(end, None);
    }
    let text = String::from_utf8_lossy(&bytes[2..end]);
    let numbers: Vec<u32> = text
        .trim_start_matches('<')
        .split([';', ':'])
        .map_while(|part| part.parse().ok())
        .collect();
    let event = match (last, numbers.as_slice()) {
        (b'~', [200]) => return Token::PasteStart(end + 1),
        (b'M', &[button, x, y]) if text.starts_with('<') => mouse(button, x, y),
        (b'~', &[number, ..]) => numbered(number).map(Event::Key),
        // The kitty protocol, as another program may have left it. Event 3 is a release.
        _ if text.ends_with(":3") => None,
        (b'u', &[code, ref rest @ ..]) => coded(code, rest.first().copied().unwrap_or(1)),
        // A report of the cursor's place, which looks like F3.
        (b'R', _) => None,
        _ => lettered(last).map(Event::Key),
    };
    Token::Whole(end + 1, event)
}

/// `ESC ]` or `ESC P`, some text, and a bell or `ESC \`.
fn answer(bytes: &[u8]) -> Token {
    let Some(count) = bytes[2..].iter().position(u8::is_ascii_control) else {
        return unfinished(bytes);
    };
    let end = 2 + count;
    let length = match bytes[end..] {
        [ESC] => return Token::Partial,
        [ESC, b'\\', ..] => end + 2,
        [BELL, ..] => end + 1,
        _ => return Token::Whole(end, None),
    };
    let text = String::from_utf8_lossy(&bytes[2..end]);
    Token::Whole(
        length,
        text.strip_prefix("11;")
            .map(|text| Event::Background(colour(text))),
    )
}

fn unfinished(bytes: &[u8]) -> Token {
    if bytes.len() < LONGEST {
        Token::Partial
    } else {
        Token::Whole(bytes.len(), None)
    }
}

fn colour(answer: &str) -> Option<Rgb> {
    let level = |digits: &str| u8::from_str_radix(digits.repeat(2).get(..2)?, 16).ok();
    let mut levels = answer.split_once(':')?.1.split('/').map(level);
    Some(Rgb(levels.next()??, levels.next()??, levels.next()??))
}

fn mouse(button: u32, x: u32, y: u32) -> Option<Event> {
    const MODIFIERS: u32 = 0b11100;
    let from_zero = |number: u32| u16::try_from(number.checked_sub(1)?).ok();
    match button & !MODIFIERS {
        0 => Some(Event::Click(Position::new(from_zero(x)?, from_zero(y)?))),
        64 => Some(Event::Scroll(-1)),
        65 => Some(Event::Scroll(1)),
        _ => None,
    }
}

/// `modifiers` is one more than a set of bits.
fn coded(code: u32, modifiers: u32) -> Option<Event> {
    const CONTROL: u32 = 0b100;
    let key = match char::from_u32(code)? {
        '\x1b' => Key::Esc,
        '\r' => Key::Enter,
        '\t' => Key::Tab,
        '\x7f' => Key::Backspace,
        letter if modifiers.saturating_sub(1) & CONTROL != 0 => Key::of_control(letter),
        mark => Key::of_char(mark),
    };
    Some(Event::Key(key))
}

fn lettered(last: u8) -> Option<Key> {
    Some(match last {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'P'..=b'S' => Key::Function(last - b'P' + 1),
        _ => return None,
    })
}

/// The keypad in application mode, as another program may have left it.
fn keypad(last: u8) -> Option<Key> {
    match last {
        b'M' => Some(Key::Enter),
        // The signs and digits from * to 9.
        b'j'..=b'y' => Some(Key::Char(char::from(last - 0x40))),
        _ => None,
    }
}

fn numbered(number: u32) -> Option<Key> {
    const FUNCTION_KEYS: [u32; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => Key::Function(1 + FUNCTION_KEYS.iter().position(|&each| each == number)? as u8),
    })
}
