use std::fmt;
use std::str::FromStr;

use super::Space;
use crate::error::quoted;
use crate::options::words;
use crate::{DigitSet, Error, Result, Settings, Value};

/// A letter for each digit of a board, lowest first, such as `RGBYOW` for the colours of real pegs.
///
/// A [`View`](super::View) that has pegs reads and writes its codes in them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pegs(Vec<char>);

impl Pegs {
    /// The letters, as capitals.
    pub fn letters(&self) -> &[char] {
        &self.0
    }

    /// Gives `settings` a digit for each letter, unless they have as many already: from 1 up, or 0-9
    /// for ten. If the other options then allow no code, that is refused and nothing changes.
    pub fn apply(&self, settings: &mut Settings) -> Result<()> {
        let count = self.0.len();
        if matches!(settings.get("digits")?, Value::Digits(digits) if digits.count() == count) {
            return Ok(());
        }
        let length = settings.number("length")?;
        if length > count && !settings.is("repeats", "true") {
            return Err(Error::Options(format!(
                "Length {length} with no repeats needs {length} pegs, but {self} is only {count}."
            )));
        }
        let digits = DigitSet::new((1..=count as u8).map(|number| number % 10));
        settings.set("digits", &digits.to_string())
    }

    pub(super) fn check(&self, space: Space) -> Result<()> {
        let digits = space.digits();
        if digits.count() == self.0.len() {
            return Ok(());
        }
        Err(Error::Options(format!(
            "The pegs {self} are {} letters, but the digits {digits} need {}.",
            self.0.len(),
            digits.count()
        )))
    }

    pub(super) fn letter(&self, digit: u8, digits: DigitSet) -> Option<char> {
        let index = digits.iter().position(|own| own == digit)?;
        self.0.get(index).copied()
    }

    pub(super) fn digit(&self, letter: char, digits: DigitSet) -> Option<u8> {
        let letter = letter.to_ascii_uppercase();
        let index = self.0.iter().position(|&own| own == letter)?;
        digits.iter().nth(index)
    }
}

/// Letter case, and spaces and commas between the letters, do not matter.
impl FromStr for Pegs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let capitals = text.to_ascii_uppercase();
        let letters: Vec<char> = words(&capitals).flat_map(str::chars).collect();
        if !(2..=10).contains(&letters.len()) || !letters.iter().all(char::is_ascii_uppercase) {
            return Err(Error::Options(format!(
                "pegs must be 2 to 10 letters from A to Z, one for each colour, such as RGBYOW, not {}.",
                quoted(text)
            )));
        }
        match (1..letters.len()).find(|&index| letters[..index].contains(&letters[index])) {
            Some(index) => Err(Error::Options(format!(
                "{} is twice in the pegs {}. Give each colour its own letter, such as K for black.",
                letters[index],
                quoted(text)
            ))),
            None => Ok(Self(letters)),
        }
    }
}

impl fmt::Display for Pegs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().collect::<String>())
    }
}
