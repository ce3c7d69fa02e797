//! The solver: the best guess of a position, the price of any other, and whole strategies.
//!
//! [`plan`] picks the method for a position: [`search`] where that finishes, and [`estimate`] beyond.
//! [`playout`] plays every secret. All of them score codes 64 at a time, through [`lanes`].
//!
//! The answer is the same everywhere. A hint runs on one thread, and its budget counts work, not
//! time. Samples have a fixed seed, logarithms are whole numbers, and the model uses only
//! operations that every platform rounds alike. A whole strategy runs on many threads, but each of
//! its guesses is the same whichever thread finds it: among equals, a code that fits, and then the
//! lowest. Every stage checks a stop flag, so a search that nobody waits for ends.

mod answers;
mod candidates;
mod census;
mod conflict;
mod cost;
mod estimate;
mod greedy;
mod lanes;
mod listing;
mod memo;
mod model;
mod plan;
mod playout;
mod progress;
mod rating;
mod search;
mod small_board;
mod strategy;
mod symmetry;
mod table;
mod tally;
#[cfg(test)]
mod tests;
mod tree;

use fearless_simd::Level;

pub(super) use answers::Answers;
use census::Census;
pub(super) use conflict::Conflict;
pub use listing::all_codes;
use plan::Plan;
pub use strategy::{Strategy, Totals};
use symmetry::Digits;

use super::{Clue, Code, Space};
use crate::{DigitSet, Result, Stop};

/// A survey lists the codes if there are no more than this.
const MOST_LISTED: u64 = 20;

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
    /// All of them, lowest first, if they are few; otherwise none.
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
    /// The most codes that give it the same clue.
    pub largest_group: u64,
}

impl Survey {
    /// The survey of `count` codes that use these digits.
    fn new(space: Space, count: u64, used: Digits, codes: impl FnOnce() -> Vec<Code>) -> Self {
        let unused = space.digits().iter().filter(|digit| used & 1 << digit == 0);
        Self {
            count,
            listed: if count <= MOST_LISTED {
                codes()
            } else {
                Vec::new()
            },
            ruled_out: DigitSet::new(unused),
        }
    }
}

impl Choice {
    /// The choice of a guess that makes groups of these sizes.
    fn new(
        position: Position,
        guess: Code,
        forecast: Forecast,
        survey: Survey,
        sizes: &[u64],
    ) -> Self {
        Self {
            guess,
            fits: position.fits(&guess),
            forecast,
            survey,
            largest_group: sizes.iter().copied().max().unwrap_or(0),
        }
    }
}

impl Position<'_> {
    fn fits(&self, code: &Code) -> bool {
        self.clues
            .iter()
            .all(|(guess, clue)| code.score(guess) == *clue)
    }
}

/// The guess that cracks the most fitting codes in the guesses left, and then does so soonest.
pub(super) fn best_guess(position: Position, stop: &Stop) -> Result<Choice> {
    let census = Census::of(Level::new(), position, stop)?;
    Ok(Plan::new(position, &census, stop)?.choice)
}

/// How many codes fit these clues.
pub(super) fn count(space: Space, clues: &[(Code, Clue)], stop: &Stop) -> Result<u64> {
    Ok(Census::take(Level::new(), space, clues, stop)?.count())
}

/// The prospects after any legal `guess`. They are never better than those of [`best_guess`].
pub(super) fn weigh(position: Position, guess: Code, stop: &Stop) -> Result<Forecast> {
    position.space.check(&guess)?;
    let census = Census::of(Level::new(), position, stop)?;
    let plan = Plan::new(position, &census, stop)?;
    plan.price(position, &census, plan.stand_in(position, guess), stop)
}
