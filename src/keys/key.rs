//! Keys, and their names in `config.toml`.

use std::fmt;

use crate::text;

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

impl Key {
    pub fn of_char(mark: char) -> Self {
        let mark = text::in_ascii(mark);
        Self::Char(mark.to_lowercase().next().unwrap_or(mark))
    }

    /// A letter with Ctrl. Four of those are how terminals send other keys.
    pub fn of_control(letter: char) -> Self {
        match letter.to_ascii_lowercase() {
            'h' => Self::Backspace,
            'i' => Self::Tab,
            'j' | 'm' => Self::Enter,
            other => Self::Ctrl(other),
        }
    }

    /// Reads `x`, `Tab`, `F2` or `Ctrl-X`, in any letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let single = |text: &str| text.parse::<char>().ok().filter(|mark| !mark.is_control());
        if let Some(mark) = single(&text) {
            return Some(Self::Char(mark));
        }
        let text = text.replace(['-', '+', '_', ' '], "");
        let is_named = |(_, name): &&(Key, &str)| name.eq_ignore_ascii_case(&text);
        if let Some(&(key, _)) = NAMED.iter().find(is_named) {
            Some(key)
        } else if let Some(letter) = text.strip_prefix("ctrl") {
            single(letter)
                .filter(char::is_ascii_lowercase)
                .map(Self::Ctrl)
        } else {
            let number = text.strip_prefix('f')?.parse().ok()?;
            (1..=12).contains(&number).then_some(Self::Function(number))
        }
    }

    /// The same key in a menu, where `hjkl` are arrows.
    pub fn in_menu(self) -> Self {
        match self {
            Self::Char('h') => Self::Left,
            Self::Char('j') => Self::Down,
            Self::Char('k') => Self::Up,
            Self::Char('l') => Self::Right,
            other => other,
        }
    }

    /// Whether the key types part of a number, a list or a range.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Char('0'..='9' | ',' | '-'))
    }

    /// Whether the key has a job that no action may take. Ctrl-H, I, J and M arrive as other keys.
    pub fn is_fixed(self) -> bool {
        use Key::*;
        match self {
            Up | Down | Left | Right | Enter | Backspace | Char(' ') => true,
            Ctrl('c' | 'z' | 'h' | 'i' | 'j' | 'm') => true,
            _ => self.is_numeric(),
        }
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
