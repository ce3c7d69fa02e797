//! Searches one position as widely as a fixed amount of work allows.

use fearless_simd::Level;

use super::cost::{self, Cost, MOST_CODES, UNBOUNDED};
use super::search::{Effort, Halt, Node, Search};
use super::symmetry::Symmetry;
use super::table::{Id, Table};
use super::{Forecast, Position};
use crate::code::{Code, Space};
use crate::{Result, Stop};

/// The most guesses, and the most pairs of a guess and a fitting code, in a table.
const MOST_GUESSES: u64 = 600_000;
const MOST_PAIRS: u64 = 1 << 24;

/// The rows of the table that each attempt may read.
const WORK: u64 = 12_000_000;

/// The breadths to attempt, for as long as they finish. The last is the exact search.
const BREADTHS: [Option<usize>; 3] = [Some(4), Some(16), None];

/// A position, made ready for search.
pub(super) struct Tree {
    space: Space,
    guesses_left: usize,
    table: Table,
    set: Vec<Id>,
    symmetry: Symmetry,
}

/// The best guess that a search of some breadth found.
#[derive(Clone, Copy)]
pub(super) struct Solution {
    pub guess: Code,
    cost: Cost,
    breadth: Option<usize>,
}

impl Tree {
    pub fn can_hold(space: Space, codes: u64) -> bool {
        space.size() <= MOST_GUESSES && codes * space.size() <= MOST_PAIRS && codes <= MOST_CODES as u64
    }

    pub fn new(level: Level, position: Position, codes: &[Code]) -> Self {
        let Position { space, clues, guesses_left } = position;
        let table = Table::new(level, space, codes);
        let set = table.everything();
        let live = table.digits_in(&set);
        let symmetry =
            clues.iter().fold(Symmetry::new(space), |symmetry, (guess, _)| symmetry.after(guess, live));
        Self { space, guesses_left, table, set, symmetry }
    }

    /// The answer of the widest search that finishes, if one does.
    pub fn best(&self, stop: &Stop) -> Result<Option<Solution>> {
        if is_always_quick(self.space) {
            return self.attempt(u64::MAX, None, UNBOUNDED, stop);
        }
        let mut best = None::<Solution>;
        for breadth in BREADTHS {
            let ceiling = best.map_or(UNBOUNDED, |best| best.cost + 1);
            match self.attempt(WORK, breadth, ceiling, stop)? {
                Some(found) => best = Some(found),
                None => break,
            }
        }
        Ok(best)
    }

    /// The prospects after `guess`, by a search as wide as the one that found `best`.
    pub fn price(&self, guess: Code, best: &Solution, stop: &Stop) -> Result<Forecast> {
        let cost = if guess == best.guess {
            best.cost
        } else {
            Search::new(&self.table, Effort::Limited(u64::MAX), stop)
                .price(self.root(best.breadth), self.table.find(&guess), UNBOUNDED, &|_| ())
                .map_err(Halt::into_error)?
        };
        Ok(cost::forecast(cost, self.set.len(), best.breadth.is_none()))
    }

    fn attempt(
        &self,
        work: u64,
        breadth: Option<usize>,
        ceiling: Cost,
        stop: &Stop,
    ) -> Result<Option<Solution>> {
        match Search::new(&self.table, Effort::Limited(work), stop).best(self.root(breadth), ceiling) {
            Ok(best) => Ok(best.map(|best| Solution {
                guess: *self.table.guess(best.guess),
                cost: best.cost,
                breadth,
            })),
            Err(Halt::OutOfWork) => Ok(None),
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    fn root(&self, breadth: Option<usize>) -> Node<'_> {
        Node { set: &self.set, guesses_left: self.guesses_left, symmetry: &self.symmetry, breadth }
    }
}

/// The default board, those within it and any of up to 100 codes need no limit on the work.
fn is_always_quick(space: Space) -> bool {
    space.size() <= 100 || space.length() <= 4 && space.digits().count() <= 6
}
