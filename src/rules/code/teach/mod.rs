//! The second solver, which reasons as people do and cites its clues.
//!
//! [`rules`] draw single conclusions about [`facts`], [`proof`] chains them, and [`explain`] puts the
//! chain into words. [`fitting`] gives the exact answers that puzzles and [`View::places`] need.

mod explain;
mod facts;
mod fitting;
mod hint;
mod mistake;
mod phrases;
mod proof;
mod puzzle;
mod rules;
#[cfg(test)]
mod tests;

pub(super) use hint::{nudge, reasoning};
pub(super) use mistake::{habit, why_wrong};
pub(super) use puzzle::puzzle;

use super::{Code, View};
use crate::DigitSet;
use facts::{Claims, FIRSTS, Facts, Kind};
use proof::Step;
use rules::Board;

/// The most cases tried for one position.
const MOST_CASES: usize = 6;
/// The most steps that are told, with those inside cases.
const MOST_STEPS: usize = 40;

impl View {
    /// For each place, exactly the digits that some code that fits the clues has there.
    pub fn places(&self) -> Vec<DigitSet> {
        fitting::places(self.space, &self.clues, self.barred())
    }

    /// What a person could work out from the clues, a step to a line, and at most 40 lines.
    ///
    /// Simple steps come first, and then short cases, which run from a line that starts with
    /// "Suppose" to one that starts with "But". They may settle less than [`places`](Self::places).
    pub fn deductions(&self) -> Vec<String> {
        let board = Board::new(self.space, &self.clues);
        let (steps, goal) = deduce(&board, MOST_CASES);
        let mut steps = board.tidied(steps, goal);
        while proof::length(&steps) > MOST_STEPS {
            steps.pop();
        }
        explain::lines(self, &board, &steps)
    }

    /// The codes that fit the clues, or `most` of them, in order.
    fn fitting_codes(&self, most: usize) -> Vec<Code> {
        let mut codes = fitting::codes(self.space, &self.clues, self.barred(), most);
        codes.sort_unstable();
        codes
    }

    /// The places that reasoning rules out, which spares the exact search its longest dead ends.
    fn barred(&self) -> Claims {
        let (_, facts) = Board::new(self.space, &self.clues).reason(MOST_CASES);
        facts.places.no
    }
}

/// The steps to the code or, short of that, to all that is worth knowing, and what they show.
fn deduce(board: &Board, cases: usize) -> (Vec<Step>, Facts) {
    let (steps, facts) = board.reason(cases);
    let goal = if board.is_solved(&facts) {
        Facts::new(Kind::Places, facts.places.yes, 0)
    } else {
        worth_knowing(board, facts)
    };
    (board.needed(steps, goal), goal)
}

/// What the clues have shown, less the limits on repeats, which are only a means to the rest.
fn worth_knowing(board: &Board, facts: Facts) -> Facts {
    let mut shown = facts.without(board.start);
    shown.copies.no &= FIRSTS;
    shown
}
