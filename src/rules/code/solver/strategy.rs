//! Plays every secret of a board by one strategy.

use std::fmt;
use std::str::FromStr;

use fearless_simd::Level;

use super::playout::Playout;
use super::rating::Measure;
use crate::code::{Code, Space};
use crate::error::quoted;
use crate::wording::joined;
use crate::{Error, Result, Stop};

/// The most codes on a board that is played by search: Bulls and Cows.
const MOST_SEARCHED: u64 = 5040;

/// The same for codes of over four digits (6 × 4), whose boards take far longer for their size.
const MOST_SEARCHED_LONG: u64 = 4096;

/// The most codes on a board that is played by rating every guess (6 × 9).
const MOST_RATED: u64 = 531_441;

/// A way to choose each guess. Ties go to a code that fits, then to the lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// The guess whose largest group of remaining codes is smallest.
    Knuth,
    /// The guess that makes the most groups.
    MostParts,
    /// The guess whose clue tells the most, in bits.
    Entropy,
    /// The guess that leads to the fewest guesses over all secrets.
    Optimal,
}

/// How a strategy did over every secret of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Totals {
    pub(super) opening: Code,
    pub(super) histogram: Vec<u64>,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &'static [Self] = &[Self::Knuth, Self::MostParts, Self::Entropy, Self::Optimal];

    /// Plays every secret of `space`, starting with `opening` or else with the strategy's own choice.
    ///
    /// It runs on the current rayon pool, and the result does not depend on the number of threads.
    /// `progress` is told how much is done and out of how much. A board that would take more than
    /// some minutes is refused with [`Error::TooLarge`].
    pub fn play_all(
        self,
        space: Space,
        opening: Option<Code>,
        progress: &(dyn Fn(u64, u64) + Sync),
        stop: &Stop,
    ) -> Result<Totals> {
        stop.check()?;
        opening
            .iter()
            .try_for_each(|opening| space.check(opening))?;
        self.check_size(space)?;
        self.play(&Playout {
            level: Level::new(),
            space,
            opening,
            report: progress,
            stop,
        })
    }

    pub(super) fn play(self, playout: &Playout) -> Result<Totals> {
        match self {
            Self::Knuth => playout.greedy(Measure::LargestGroup),
            Self::MostParts => playout.greedy(Measure::MissingGroups),
            Self::Entropy => playout.greedy(Measure::Uncertainty),
            Self::Optimal => playout.optimal(),
        }
    }

    fn check_size(self, space: Space) -> Result<()> {
        let limit = match self {
            Self::Optimal if space.length() <= 4 => MOST_SEARCHED,
            Self::Optimal => MOST_SEARCHED_LONG,
            _ => MOST_RATED,
        };
        if space.size() <= limit {
            return Ok(());
        }
        Err(Error::TooLarge(format!(
            "This board has {} codes, and {self} plays boards of at most {limit}.",
            space.size()
        )))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Knuth => "knuth",
            Self::MostParts => "most-parts",
            Self::Entropy => "entropy",
            Self::Optimal => "optimal",
        })
    }
}

/// Letter case does not matter.
impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_named = |each: &Self| each.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(is_named).ok_or_else(|| {
            let text = quoted(text);
            let names = joined(Self::ALL, ", ");
            Error::Options(format!("{text} is not one of the strategies {names}."))
        })
    }
}

impl Totals {
    /// The first guess.
    pub fn opening(&self) -> Code {
        self.opening
    }

    /// The number of secrets played.
    pub fn secrets(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// The guesses made over all secrets.
    pub fn total(&self) -> u64 {
        (1..)
            .zip(&self.histogram)
            .map(|(guesses, secrets)| guesses * secrets)
            .sum()
    }

    /// The most guesses that one secret took.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// How many secrets were cracked in one guess, in two, and so on.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }
}
