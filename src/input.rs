//! Keys, the actions that they can be bound to, and what a screen is told of either.

use std::fmt;

/// A key press. Letters are in lower case.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Something a key does, under the name by which `[keys]` rebinds it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Action {
    pub name: &'static str,
    pub default: Key,
    pub help: &'static str,
}

/// What a screen is told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// A key that is bound to no action here.
    Key(Key),
    Action(Action),
    /// A click on something that the screen drew: a group of its own choosing, and an index in it.
    Pick(usize, usize),
    /// A turn of the wheel: -1 up, 1 down.
    Scroll(i32),
}

pub const HELP: Action = Action::new("help", '?', "Show the rules and the keys");
pub const BACK: Action =
    Action { name: "back", default: Key::Esc, help: "Go back; a game in progress is kept" };
pub const QUIT: Action = Action::new("quit", 'q', "Leave Parlor; a game in progress is kept");
pub const COACH: Action = Action::new("coach", 'c', "Open or close the coach");
pub const TAKE_HINT: Action = Action { name: "take-hint", default: Key::Tab, help: "Play the coach's move" };
pub const UNDO: Action = Action::new("undo", 'u', "Take back your last move");
pub const REDO: Action = Action::new("redo", 'r', "Redo what you took back");
pub const NEW: Action = Action::new("new", 'n', "Start a new game");
pub const REVIEW: Action = Action::new("review", 'v', "Review a finished game");
pub const COPY: Action = Action::new("copy", 'y', "Copy a daily's summary, or the command for this deal");
pub const AUTOPLAY: Action = Action::new("autoplay", 'a', "Autoplay, until the next key");
pub const DELETE: Action = Action::new("delete", 'd', "Delete a game from the history");

pub const EVERYWHERE: &[Action] = &[HELP, BACK, QUIT];
pub const IN_GAMES: &[Action] = &[COACH, TAKE_HINT, UNDO, REDO, NEW, REVIEW, COPY];
pub const IN_LISTS: &[Action] = &[NEW, REVIEW, DELETE];

const NAMED: &[(Key, &str)] = &[
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Esc, "Escape"),
    (Key::Tab, "Tab"),
    (Key::Char(' '), "Space"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Delete"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
];

impl Action {
    pub const fn new(name: &'static str, letter: char, help: &'static str) -> Self {
        Self { name, default: Key::Char(letter), help }
    }
}

impl Key {
    pub fn of_char(mark: char) -> Self {
        Self::Char(mark.to_lowercase().next().unwrap_or(mark))
    }

    /// Reads `x`, `Tab`, `F2` or `Ctrl-X`, in any letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let single = |text: &str| text.parse::<char>().ok().filter(|mark| !mark.is_control());
        if let Some(mark) = single(&text) {
            return Some(Self::Char(mark));
        }
        let text = text.replace(['-', '+', '_', ' '], "");
        let named = NAMED.iter().find(|(_, name)| name.eq_ignore_ascii_case(&text)).map(|&(key, _)| key);
        let control = || text.strip_prefix("ctrl").and_then(single).filter(char::is_ascii_lowercase);
        let function = || text.strip_prefix('f')?.parse().ok().filter(|number| (1..=12).contains(number));
        named.or_else(|| control().map(Self::Ctrl)).or_else(|| function().map(Self::Function))
    }

    /// Whether the key types part of a number, a list or a range.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Char('0'..='9' | ',' | '-'))
    }

    /// Whether the key has a job that no action may take. Ctrl-H, I, J and M arrive as other keys.
    pub fn is_fixed(self) -> bool {
        use Key::*;
        self.is_numeric()
            || matches!(self, Up | Down | Left | Right | Enter | Backspace | Char(' '))
            || matches!(self, Ctrl('c' | 'z' | 'h' | 'i' | 'j' | 'm'))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => f.write_str(name),
            (_, Self::Ctrl(letter)) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            (_, Self::Function(number)) => write!(f, "F{number}"),
            (_, Self::Char(mark)) => write!(f, "{mark}"),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}

impl Input {
    /// The same input in a menu, where `hjkl` are arrows.
    pub fn in_menu(self) -> Self {
        Self::Key(match self {
            Self::Key(Key::Char('h')) => Key::Left,
            Self::Key(Key::Char('j')) | Self::Scroll(1..) => Key::Down,
            Self::Key(Key::Char('k')) | Self::Scroll(_) => Key::Up,
            Self::Key(Key::Char('l')) => Key::Right,
            other => return other,
        })
    }

    pub fn digit(self) -> Option<u8> {
        match self {
            Self::Key(Key::Char(mark)) => mark.to_digit(10).map(|digit| digit as u8),
            _ => None,
        }
    }

    /// -1 for the left arrow and 1 for the right.
    pub fn across(self) -> Option<i32> {
        match self {
            Self::Key(Key::Left) => Some(-1),
            Self::Key(Key::Right) => Some(1),
            _ => None,
        }
    }

    /// -1 for the up arrow and 1 for the down.
    pub fn down(self) -> Option<i32> {
        match self {
            Self::Key(Key::Up) => Some(-1),
            Self::Key(Key::Down) => Some(1),
            _ => None,
        }
    }
}

/// A number that arrows set and digits type. The first digit replaces what is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dial {
    pub number: u32,
    typing: bool,
}

impl Dial {
    pub fn new(number: u32) -> Self {
        Self { number, typing: false }
    }

    /// Takes a digit or Backspace, and is false for anything else. A number past `most` starts again.
    pub fn types(&mut self, input: Input, most: u32) -> bool {
        let kept = if self.typing { self.number * 10 } else { 0 };
        self.number = match input.digit().map(u32::from) {
            Some(digit) if kept + digit <= most => kept + digit,
            Some(digit) => digit,
            None if input == Input::Key(Key::Backspace) => self.number / 10,
            None => return false,
        };
        self.typing = true;
        true
    }
}

/// The index `step` places on from `index`, going round at the ends of `count` items.
pub fn wrapped(index: usize, step: i32, count: usize) -> usize {
    (index as i64 + i64::from(step)).rem_euclid(count.max(1) as i64) as usize
}

/// The index `step` places on from `index`, stopping at the ends of `count` items.
pub fn clamped(index: usize, step: i32, count: usize) -> usize {
    index.saturating_add_signed(step as isize).min(count.saturating_sub(1))
}
