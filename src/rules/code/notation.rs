//! Reads and writes codes and rows, a row being a guess with its clue, in digits or in pegs.

use std::str::FromStr;

use super::marks::{self, is_gap};
use super::solver::Conflict;
use super::{Clue, Code, Pegs, View};
use crate::error::quoted;
use crate::wording::{joined, listed, squeezed};
use crate::{Error, Result};

/// No row that is meant as one has more characters.
const LONGEST_ROW: usize = 60;

impl View {
    pub(super) fn with_pegs(self, pegs: Option<Pegs>) -> Result<Self> {
        pegs.iter().try_for_each(|pegs| pegs.check(self.space))?;
        Ok(Self { pegs, ..self })
    }

    /// The letters that stand for the digits, if any do.
    pub fn pegs(&self) -> Option<&Pegs> {
        self.pegs.as_ref()
    }

    /// A digit as the player knows it: its peg's letter, or else itself.
    pub fn write_digit(&self, digit: u8) -> char {
        let digits = self.space.digits();
        let letter = self.pegs().and_then(|pegs| pegs.letter(digit, digits));
        letter.or(char::from_digit(digit.into(), 10)).unwrap_or('?')
    }

    /// A code as the player knows it, such as `1123` or `RRGB`, or for the ear `1 1 2 3`.
    pub fn write_code(&self, code: &Code) -> String {
        let signs = code.digits().iter().map(|&digit| self.write_digit(digit));
        if self.is_spoken {
            joined(signs, " ")
        } else {
            signs.collect()
        }
    }

    /// Reads a code that the board allows, in digits or in the letters of its pegs.
    pub fn read_code(&self, text: &str) -> Result<Code> {
        let code = match &self.pegs {
            Some(pegs) if text.contains(char::is_alphabetic) => self.read_letters(text, pegs)?,
            _ => text.parse()?,
        };
        self.check(&code)?;
        Ok(code)
    }

    fn read_letters(&self, text: &str, pegs: &Pegs) -> Result<Code> {
        let digit = |letter: char| {
            pegs.digit(letter, self.space.digits()).ok_or_else(|| {
                let letter = quoted(&letter.to_string());
                Error::Notation(format!("{letter} is not one of the pegs {pegs}."))
            })
        };
        let letters = text.chars().filter(|&letter| !is_gap(letter));
        Code::new(&letters.map(digit).collect::<Result<Vec<_>>>()?)
    }

    /// Says why the board does not allow `code`, if it does not.
    pub(super) fn check(&self, code: &Code) -> Result<()> {
        self.space.check_as(code, |digit| self.write_digit(digit))
    }

    /// Reads `GUESS=CLUE`.
    pub(super) fn read_row(&self, row: &str) -> Result<(Code, Clue)> {
        let refuse = |why: &str| Error::Position(refusal(row, why));
        let (guess, clue) = row
            .split_once('=')
            .filter(|(guess, clue)| !guess.trim().is_empty() && !clue.trim().is_empty())
            .ok_or_else(|| {
                refuse("write the guess, =, then x for each correct, o for each close or - for neither.")
            })?;
        let guess = self
            .read_code(guess)
            .map_err(|why| refuse(&why.to_string()))?;
        Ok((guess, self.read_clue(clue).map_err(refuse)?))
    }

    pub(super) fn read_clue(&self, text: &str) -> std::result::Result<Clue, &'static str> {
        if ["all", "allcorrect", "allright"].contains(&squeezed(text).as_str()) {
            return Ok(Clue::new(0, self.space.length() as u8));
        }
        let clue = marks::read(text)?;
        if usize::from(clue.close + clue.correct) > self.space.length() {
            return Err(marks::TOO_MANY);
        }
        Ok(clue)
    }

    /// What the clue of a conflict among this view's clues is at odds with.
    pub(super) fn write_conflict(&self, conflict: &Conflict) -> String {
        let name = |&index: &usize| {
            let (guess, clue) = &self.clues[index];
            format!("clue {} ({}: {clue})", index + 1, self.write_code(guess))
        };
        let names: Vec<String> = conflict.earlier.iter().map(name).collect();
        let named = listed(&names, "and");
        match names.len() {
            0 => "It is impossible by itself: no code gives that guess that clue.".into(),
            1 => format!("It conflicts with {named}."),
            _ => format!("It conflicts with {named}, taken together."),
        }
    }
}

/// In any case and order: marks (`xoo`, `bww`, `●○○`, `-`), counts (`1A2B`, `1B2C`, `1B2W`,
/// `1 correct 2 close`), `0` or `none`. What could mean two clues, such as `1,2` or `2B`, is refused.
impl FromStr for Clue {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        marks::read(text).map_err(|why| Error::Notation(refusal(text, why)))
    }
}

/// Cuts a position into its rows, as typed. A clue may have spaces, so each row starts at its guess.
pub(super) fn rows(text: &str, length: usize) -> Vec<&str> {
    let mut rows = Vec::new();
    let mut row_start = 0;
    let mut clue_start = 0;
    for (equals, _) in text.match_indices('=') {
        let guess_start = clue_start + guess_start(&text[clue_start..equals], length);
        // With no gap since the last `=`, this one belongs to the same, faulty, row.
        if guess_start > clue_start {
            rows.push(&text[row_start..guess_start]);
            row_start = guess_start;
        }
        clue_start = equals + 1;
    }
    rows.push(&text[row_start..]);
    rows.into_iter()
        .map(|row| row.trim_matches(is_gap))
        .filter(|row| !row.is_empty())
        .collect()
}

/// Where the guess that ends `text` starts: at the last word, or at `length` words of one character.
fn guess_start(text: &str, length: usize) -> usize {
    let before_last_word = |end: usize| {
        text[..end]
            .trim_end_matches(is_gap)
            .trim_end_matches(|mark| !is_gap(mark))
            .len()
    };
    let spaced = (0..length).fold(text.len(), |end, _| before_last_word(end));
    let words = text[spaced..].split(is_gap).filter(|word| !word.is_empty());
    if words.map(|word| word.chars().count()).eq(vec![1; length]) {
        spaced
    } else {
        before_last_word(text.len())
    }
}

pub(super) fn refusal(typed: &str, why: &str) -> String {
    format!("In {}: {why}", quoted_row(typed))
}

/// A row in quotes. It is whole, unless it is far too long or not plain text.
pub(super) fn quoted_row(row: &str) -> String {
    let is_plain = |mark: char| mark.is_ascii_graphic() || " ●○·".contains(mark);
    if row.chars().count() <= LONGEST_ROW && row.chars().all(is_plain) {
        format!("\"{}\"", row.trim())
    } else {
        quoted(row)
    }
}
