//! The solver: the best guess of a position, the price of any other, and whole strategies.
//!
//! [`plan`] picks the method for a position: [`search`] where that finishes, and [`estimate`] beyond.
//! [`playout`] plays every secret. All of them score codes 64 at a time, through [`lanes`].

mod census;
mod cost;
mod estimate;
mod greedy;
mod lanes;
mod memo;
mod model;
mod plan;
mod playout;
mod progress;
mod rating;
mod search;
mod strategy;
mod symmetry;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod tree;

use fearless_simd::Level;

use census::Census;
use plan::Plan;
pub use strategy::{Strategy, Totals};

use super::{Clue, Code, Space};
use crate::{DigitSet, Result, Stop};

/// What the Cracker knows. Each guess must be legal in the space, and at least one must be left.
#[derive(Debug, Clone, Copy)]
pub(super) struct Position<'a> {
    pub space: Space,
    pub clues: &'a [(Code, Clue)],
    pub guesses_left: usize,
}

/// The codes that fit the clues.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Survey {
    pub count: u64,
    /// All of them, lowest first, if there are at most 20; otherwise none.
    pub listed: Vec<Code>,
    /// The digits of the space that are in none of them.
    pub ruled_out: DigitSet,
}

/// The prospects after a guess, with best play from then on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Forecast {
    pub win_chance: f64,
    /// The mean of the guesses still to be made, this one included. An uncracked code uses all that are left.
    pub guesses: f64,
    pub exact: bool,
}

/// The best guess, and the facts behind it.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Choice {
    pub guess: Code,
    pub fits: bool,
    pub forecast: Forecast,
    pub survey: Survey,
    /// How many different clues the guess can get.
    pub groups: usize,
    /// The most codes that give it the same clue.
    pub largest_group: u64,
}

impl Position<'_> {
    fn fits(&self, code: &Code) -> bool {
        self.clues.iter().all(|(guess, clue)| code.score(guess) == *clue)
    }
}

/// The index of the first clue after which no code fits.
pub(super) fn first_impossible_clue(space: Space, clues: &[(Code, Clue)]) -> Option<usize> {
    let possible =
        |clues| Census::take(Level::new(), space, clues, &Stop::new()).is_ok_and(|census| census.count() > 0);
    if possible(clues) {
        return None;
    }
    let indices: Vec<usize> = (0..clues.len()).collect();
    Some(indices.partition_point(|&last| possible(&clues[..=last])))
}

/// The guess that cracks the most fitting codes in the guesses left, and then does so soonest.
pub(super) fn best_guess(position: Position, stop: &Stop) -> Result<Choice> {
    stop.check()?;
    let Plan { guess, forecast, sizes, census, .. } = Plan::new(Level::new(), position, stop)?;
    Ok(Choice {
        guess,
        fits: position.fits(&guess),
        forecast,
        survey: census.survey(),
        groups: sizes.iter().filter(|&&size| size > 0).count(),
        largest_group: sizes.into_iter().max().unwrap_or(0),
    })
}

/// The prospects after any legal `guess`. They are never better than those of [`best_guess`].
pub(super) fn weigh(position: Position, guess: Code, stop: &Stop) -> Result<Forecast> {
    stop.check()?;
    position.space.check(&guess)?;
    Plan::new(Level::new(), position, stop)?.weigh(guess, stop)
}
