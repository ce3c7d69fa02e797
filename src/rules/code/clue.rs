use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::options::words;
use crate::{DigitSet, Error, Result};

pub(super) const MAX_LENGTH: usize = 8;

/// A secret or a guess: one to eight digits from 0 to 9. Codes of one length sort as numbers do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    length: u8,
    places: [u8; MAX_LENGTH],
}

/// The answer to a guess. Clues sort by their close digits, and then by their correct ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    pub(super) close: u8,
    pub(super) correct: u8,
}

impl Code {
    /// The code with these digits, left to right.
    pub fn new(digits: &[u8]) -> Result<Self> {
        if !(1..=MAX_LENGTH).contains(&digits.len()) {
            return Err(Error::Notation(format!(
                "A code has 1 to {MAX_LENGTH} digits, not {}.",
                digits.len()
            )));
        }
        if let Some(digit) = digits.iter().find(|&&digit| digit > 9) {
            return Err(Error::Notation(format!(
                "{digit} is not one of the digits."
            )));
        }
        let mut places = [0; MAX_LENGTH];
        places[..digits.len()].copy_from_slice(digits);
        Ok(Self {
            length: digits.len() as u8,
            places,
        })
    }

    /// The digits, left to right.
    pub fn digits(&self) -> &[u8] {
        &self.places[..usize::from(self.length)]
    }

    /// The clue that `guess` gets when this code is the secret.
    pub fn score(&self, guess: &Code) -> Clue {
        let pairs = self.digits().iter().zip(guess.digits());
        let correct = pairs.filter(|(a, b)| a == b).count() as u8;
        let counts = self.counts().into_iter().zip(guess.counts());
        let shared: u8 = counts.map(|(a, b)| a.min(b)).sum();
        Clue::new(shared - correct, correct)
    }

    /// How many different digits it has.
    pub(super) fn variety(&self) -> usize {
        DigitSet::new(self.digits().iter().copied()).count()
    }

    fn counts(&self) -> [u8; 10] {
        let mut counts = [0; 10];
        self.digits()
            .iter()
            .for_each(|&digit| counts[usize::from(digit)] += 1);
        counts
    }
}

impl Clue {
    /// An `x` for each correct and an `o` for each close, or `-` for neither.
    pub fn marks(self) -> String {
        let marks = "x".repeat(self.correct.into()) + &"o".repeat(self.close.into());
        format!("{marks:-<1}")
    }

    /// The clue with these counts, in the order of a row of the board.
    pub fn new(close: u8, correct: u8) -> Self {
        Self { close, correct }
    }

    /// Digits that would be right if they were moved.
    pub fn close(self) -> u8 {
        self.close
    }

    /// Digits in the right place.
    pub fn correct(self) -> u8 {
        self.correct
    }
}

/// Spaces and commas between the digits do not matter.
impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = || Error::Notation(format!("{} is not a row of digits.", quoted(text)));
        let marks = words(text).flat_map(str::chars);
        let digits = marks.map(|mark| Some(mark.to_digit(10)? as u8));
        Self::new(&digits.collect::<Option<Vec<_>>>().ok_or_else(refusal)?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits()
            .iter()
            .try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} close, {} correct", self.close, self.correct)
    }
}
