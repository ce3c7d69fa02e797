//! What a screen is told of keys and clicks.

use jiff::civil::Date;
use ratatui::layout::{Position, Rect};

use crate::keys::{Action, Key};

/// The answer to an Enter on a row of buttons of which none is picked.
pub const PICK_FIRST: &str = "Pick one with the arrows first.";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// A key that is bound to no action here.
    Key(Key),
    Action(Action),
    Click(Target),
    /// A turn of the wheel: -1 up, 1 down.
    Scroll(i32),
}

/// Something on the screen that can be clicked, and that no key stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// A row of a list.
    Row(usize),
    Button(usize),
    /// A row of a form, and the step to change it by, if any.
    Field(usize, i32),
    /// A move of a review.
    Move(usize),
    Digit(u8),
    Place(usize),
    Marbles {
        heap: usize,
        count: u32,
    },
    Card(usize),
    /// A day in the calendar.
    Day(Date),
}

/// The places in a frame that can be clicked, topmost last.
#[derive(Debug, Default)]
pub struct Clickable(Vec<(Rect, Input)>);

impl Clickable {
    pub fn add(&mut self, area: Rect, input: impl Into<Input>) {
        self.0.push((area, input.into()));
    }

    pub fn at(&self, position: Position) -> Option<Input> {
        let (_, input) = self.0.iter().rfind(|(area, _)| area.contains(position))?;
        Some(*input)
    }
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Target> for Input {
    fn from(target: Target) -> Self {
        Self::Click(target)
    }
}

impl Input {
    pub const ENTER: Self = Self::Key(Key::Enter);

    /// The same input in a menu, where `hjkl` and the wheel are arrows.
    pub fn in_menu(self) -> Self {
        match self {
            Self::Key(key) => Self::Key(key.in_menu()),
            Self::Scroll(1..) => Self::Key(Key::Down),
            Self::Scroll(_) => Self::Key(Key::Up),
            other => other,
        }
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

    /// The pick among `count` buttons after this input. From none, → is the first and ← the last.
    pub fn picks(self, button: Option<usize>, count: usize) -> Option<usize> {
        match (self.across(), button) {
            (None, _) => button,
            (Some(step), Some(button)) => Some(wrapped(button, step, count)),
            (Some(step), None) => wrapped_or_none(None, step, count),
        }
    }

    /// Moves the selection in a list of `count` rows. True if the row is to be opened.
    pub fn selects(self, row: &mut usize, count: usize) -> bool {
        *row = match self.in_menu() {
            Self::Click(Target::Row(clicked)) => clamped(clicked, 0, count),
            Self::Key(Key::Home) => 0,
            Self::Key(Key::End) => count.saturating_sub(1),
            other => wrapped(*row, other.down().unwrap_or(0), count),
        };
        matches!(self, Self::ENTER | Self::Click(Target::Row(_)))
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
        Self {
            number,
            typing: false,
        }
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

/// As [`wrapped`], with a place for no row at all between the last and the first.
pub fn wrapped_or_none(row: Option<usize>, step: i32, count: usize) -> Option<usize> {
    Some(wrapped(row.unwrap_or(count), step, count + 1)).filter(|&row| row < count)
}

/// The index `step` places on from `index`, stopping at the ends of `count` items.
pub fn clamped(index: usize, step: i32, count: usize) -> usize {
    index
        .saturating_add_signed(step as isize)
        .min(count.saturating_sub(1))
}
