//! What the first bytes of some input mean, after xterm's control sequences.

use ratatui::layout::Position;

use crate::keys::Key;
use crate::tui::terminal::{Event, Rgb};

pub const ESC: u8 = 0x1b;
const BELL: u8 = 7;
/// Longer than any key or answer.
const LONGEST: usize = 256;
/// A key's modifiers are sent as one more than a set of these bits.
const CONTROL: u32 = 0b100;
/// Alt, Super (which is Cmd), Hyper and Meta. A key with any of them is meant for another program.
const ALT_OR_SUPER: u32 = 0b11_1010;
/// The kitty protocol's number for a key that comes up.
const RELEASE: u32 = 3;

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
        // Alt and Backspace erase a word.
        [ESC, 0x08 | 0x7f, ..] => key(2, None),
        [ESC, ..] => match character(&bytes[1..bytes.len().min(5)]) {
            Token::Partial => Token::Partial,
            // A letter with Alt. tmux sends a real Esc and the next key in the same way, and
            // whoever presses q after it wants out.
            Token::Whole(length, Some(Event::Key(Key::Char(letter))))
                if letter.is_alphabetic() && letter != 'q' =>
            {
                key(1 + length, None)
            }
            _ => key(1, Some(Key::Esc)),
        },
        [0x7f, ..] => key(1, Some(Key::Backspace)),
        [code @ 1..=26, ..] => key(1, Some(Key::of_control(char::from(b'a' + code - 1)))),
        [..b' ', ..] => key(1, None),
        _ => character(&bytes[..bytes.len().min(4)]),
    }
}

fn character(bytes: &[u8]) -> Token {
    let chunk = bytes.utf8_chunks().next();
    let first = chunk.and_then(|chunk| chunk.valid().chars().next());
    match (first, std::str::from_utf8(bytes)) {
        (Some(mark), _) => Token::Whole(mark.len_utf8(), Some(Event::Key(Key::of_char(mark)))),
        (None, Err(error)) if error.error_len().is_none() => Token::Partial,
        (None, _) => Token::Whole(1, None),
    }
}

/// `ESC [`, some numbers, and a letter or `~`.
fn control_sequence(bytes: &[u8]) -> Token {
    let digits = bytes[2..].iter().take_while(|byte| byte.is_ascii_digit());
    // rxvt ends a key with Shift in a sign that elsewhere ends nothing.
    let shifted =
        Some(digits.count()).filter(|count| *count > 0 && bytes.get(2 + count) == Some(&b'$'));
    let is_last = |byte: &u8| !(b' '..=b'?').contains(byte);
    let Some(count) = shifted.or(bytes[2..].iter().position(is_last)) else {
        return unfinished(bytes);
    };
    let end = 2 + count;
    let last = if shifted.is_some() { b'~' } else { bytes[end] };
    if !(b'@'..=b'~').contains(&last) {
        return Token::Whole(end, None);
    }
    let text = String::from_utf8_lossy(&bytes[2..end]);
    // The kitty protocol, as another program may have left it, adds to a number after a colon.
    let number = |place: usize, part: usize| -> Option<u32> {
        let field = text.trim_start_matches('<').split(';').nth(place)?;
        field.split(':').nth(part)?.parse().ok()
    };
    let modifiers = number(1, 0).unwrap_or(1).saturating_sub(1);
    let event = match (last, number(0, 0), number(2, 0)) {
        (b'~', Some(200), _) => return Token::PasteStart(end + 1),
        (b'M', Some(button), Some(y)) if text.starts_with('<') => {
            number(1, 0).and_then(|x| mouse(button, x, y))
        }
        _ if number(1, 1) == Some(RELEASE) || modifiers & ALT_OR_SUPER != 0 => None,
        // xterm's own form for a key with a modifier.
        (b'~', Some(27), Some(code)) => coded(code, modifiers).map(Event::Key),
        (b'~', Some(number), _) => numbered(number).map(Event::Key),
        (b'u', Some(code), _) => coded(number(0, 1).unwrap_or(code), modifiers).map(Event::Key),
        // A report of the cursor's place, which looks like F3.
        (b'R', ..) => None,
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
    let background = text.strip_prefix("11;").map(colour);
    Token::Whole(length, background.map(Event::Background))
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

/// A key by its character. The kitty protocol numbers the other keys as characters of private use.
fn coded(code: u32, modifiers: u32) -> Option<Key> {
    Some(match char::from_u32(code)? {
        '\x1b' => Key::Esc,
        '\r' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        '\u{e000}'..='\u{f8ff}' => coded_keypad(code)?,
        letter if modifiers & CONTROL != 0 => Key::of_control(letter),
        mark => Key::of_char(mark),
    })
}

fn coded_keypad(code: u32) -> Option<Key> {
    Some(match code {
        57399..=57413 => Key::Char("0123456789./*-+".chars().nth(code as usize - 57399)?),
        57414 => Key::Enter,
        57415 => Key::Char('='),
        57416 => Key::Char(','),
        57417 => Key::Left,
        57418 => Key::Right,
        57419 => Key::Up,
        57420 => Key::Down,
        57421 => Key::PageUp,
        57422 => Key::PageDown,
        57423 => Key::Home,
        57424 => Key::End,
        57426 => Key::Delete,
        _ => return None,
    })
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
