use std::fmt::Display;

use super::clue::{Code, MAX_LENGTH};
use crate::options::foreign;
use crate::{Chance, DigitSet, Error, Result, Settings, Value};

/// All the codes that a board allows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Space {
    digits: DigitSet,
    length: usize,
    repeats: bool,
}

impl Space {
    /// The codes of `length` places over `digits`, with or without repeated digits.
    pub fn new(digits: DigitSet, length: usize, repeats: bool) -> Result<Self> {
        if digits.count() < 2 || !(1..=MAX_LENGTH).contains(&length) {
            return Err(Error::Options(format!(
                "A board needs two or more digits and 1 to {MAX_LENGTH} places."
            )));
        }
        if !repeats && length > digits.count() {
            return Err(Error::Options(format!(
                "Length {length} with no repeats needs {length} digits, but {digits} is only {}.",
                digits.count()
            )));
        }
        Ok(Self {
            digits,
            length,
            repeats,
        })
    }

    /// The board that the options of [`GuessTheCode`](super::GuessTheCode) describe.
    pub fn from_settings(settings: &Settings) -> Result<Self> {
        let Value::Digits(digits) = settings.get("digits")? else {
            return Err(foreign("digits"));
        };
        let length = settings.number("length")?;
        Self::new(*digits, length, settings.is("repeats", "true"))
    }

    /// The digits a code may use.
    pub fn digits(self) -> DigitSet {
        self.digits
    }

    /// The number of places in a code.
    pub fn length(self) -> usize {
        self.length
    }

    /// Whether a code may use a digit twice.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The number of codes.
    pub fn size(self) -> u64 {
        let choices =
            |place: usize| (self.digits.count() - if self.repeats { 0 } else { place }) as u64;
        (0..self.length).map(choices).product()
    }

    /// Says why `digit` may not stand in a code beside `others`, if it may not.
    pub fn check_digit(self, digit: u8, others: &[u8]) -> Result<()> {
        self.check_digit_as(digit, others, digit)
    }

    fn check_digit_as(self, digit: u8, others: &[u8], name: impl Display) -> Result<()> {
        if !self.digits.contains(digit) {
            Err(Error::Illegal(format!(
                "{digit} is not one of the digits {}.",
                self.digits
            )))
        } else if !self.repeats && others.contains(&digit) {
            Err(Error::Illegal(format!(
                "{name} is used twice, and repeats are off."
            )))
        } else {
            Ok(())
        }
    }

    pub(super) fn check(self, code: &Code) -> Result<()> {
        self.check_as(code, |digit| digit)
    }

    /// The same check, with a reason that calls a digit by its `name`.
    pub(super) fn check_as<N: Display>(self, code: &Code, name: impl Fn(u8) -> N) -> Result<()> {
        let digits = code.digits();
        if digits.len() != self.length {
            return Err(Error::Illegal(format!(
                "The code's length is {}, not {}.",
                self.length,
                digits.len()
            )));
        }
        digits.iter().enumerate().try_for_each(|(place, &digit)| {
            self.check_digit_as(digit, &digits[..place], name(digit))
        })
    }

    /// A code drawn evenly from all of them.
    pub(super) fn draw(self, chance: &mut Chance) -> Code {
        let mut unused: Vec<u8> = self.digits.iter().collect();
        let mut next = |_| {
            let index = chance.below(unused.len());
            if self.repeats {
                unused[index]
            } else {
                unused.remove(index)
            }
        };
        Code::new(&(0..self.length).map(&mut next).collect::<Vec<_>>())
            .expect("a space holds valid codes")
    }
}
