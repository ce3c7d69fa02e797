//! A row of digits that is being typed.

use parlor_rules::code::{Code, Space};

use crate::keys::Key;
use crate::text::counted;
use crate::tui::input::{Input, Target, clamped, wrapped};

pub struct Draft {
    space: Space,
    /// Whether it is a secret, which no message may give away.
    pub is_secret: bool,
    pub digits: Vec<Option<u8>>,
    /// One past the last place once that has been typed.
    pub cursor: usize,
}

impl Draft {
    pub fn new(space: Space, is_secret: bool) -> Self {
        Self {
            space,
            is_secret,
            digits: vec![None; space.length()],
            cursor: 0,
        }
    }

    pub fn fill(&mut self, code: Code) {
        self.digits = code.digits().iter().copied().map(Some).collect();
    }

    pub fn is_empty(&self) -> bool {
        self.digits.iter().all(Option::is_none)
    }

    /// The code, or what it still needs.
    pub fn code(&self) -> Result<Code, String> {
        let digits: Vec<u8> = self.digits.iter().flatten().copied().collect();
        match self.digits.len() - digits.len() {
            0 => Code::new(&digits).map_err(|why| why.to_string()),
            missing => Err(format!("The row needs {}.", counted(missing, "more digit"))),
        }
    }

    /// Types, turns or erases a digit, or moves the cursor. The error says why a digit cannot stand.
    pub fn edit(&mut self, input: Input) -> Result<(), String> {
        match input {
            Input::Click(Target::Digit(digit)) => return self.type_digit(digit),
            Input::Click(Target::Place(place)) if place == self.cursor => self.turn_digit(1),
            Input::Click(Target::Place(place)) => {
                self.cursor = clamped(place, 0, self.digits.len())
            }
            Input::Key(Key::Backspace | Key::Delete) => self.erase(),
            _ if let Some(digit) = input.digit() => return self.type_digit(digit),
            _ if let Some(step) = input.across() => {
                self.cursor = clamped(self.cursor, step, self.digits.len())
            }
            _ if let Some(step) = input.down() => self.turn_digit(-step),
            _ => {}
        }
        Ok(())
    }

    fn others(&self, place: usize) -> Vec<u8> {
        let others = (0..self.digits.len()).filter(|&other| other != place);
        others.filter_map(|other| self.digits[other]).collect()
    }

    fn type_digit(&mut self, digit: u8) -> Result<(), String> {
        let at_cursor = Some(self.cursor).filter(|&place| place < self.digits.len());
        let place = at_cursor.or(self.digits.iter().position(Option::is_none));
        let place = place.ok_or("The row is full: Enter submits it.")?;
        match self.space.check_digit(digit, &self.others(place)) {
            Err(_) if self.is_secret && self.space.digits().contains(digit) => {
                Err("That digit is used twice, and repeats are off.".into())
            }
            Err(why) => Err(why.to_string()),
            Ok(()) => {
                self.digits[place] = Some(digit);
                self.cursor = place + 1;
                Ok(())
            }
        }
    }

    /// Turns the digit under the cursor like a dial, past those that may not stand there.
    fn turn_digit(&mut self, step: i32) {
        self.cursor = self.cursor.min(self.digits.len() - 1);
        let others = self.others(self.cursor);
        let may_stand = |&digit: &u8| self.space.check_digit(digit, &others).is_ok();
        let allowed: Vec<u8> = self.space.digits().iter().filter(may_stand).collect();
        let shown = self.digits[self.cursor];
        let next = match allowed.iter().position(|&digit| Some(digit) == shown) {
            Some(now) => wrapped(now, step, allowed.len()),
            None if step > 0 => 0,
            None => allowed.len().saturating_sub(1),
        };
        self.digits[self.cursor] = allowed.get(next).copied();
    }

    fn erase(&mut self) {
        if self.digits.get(self.cursor).is_none_or(Option::is_none) {
            self.cursor = self.cursor.saturating_sub(1);
        }
        self.digits[self.cursor] = None;
    }
}
