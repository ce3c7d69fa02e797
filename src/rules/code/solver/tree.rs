//! Searches one position as widely as a fixed amount of work allows.

use super::candidates::Priced;
use super::census::Census;
use super::cost::{self, Cost, MOST_CODES, UNBOUNDED};
use super::memo::{self, Memo};
use super::search::{Effort, Node, Search};
use super::symmetry::Symmetry;
use super::table::{Id, Table};
use super::{Forecast, Position};
use crate::code::{Code, Space};
use crate::{Error, Result, Stop};

/// The most guesses, and the most pairs of a guess and a fitting code, in a table.
const MOST_GUESSES: u64 = 600_000;
const MOST_PAIRS: u64 = 1 << 24;

/// The work for one answer, over all attempts, in rows of the table times places of a code.
const WORK: u64 = 72_000_000;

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

/// The default board, those within it and any of up to 100 codes are always searched to the end.
pub(super) fn is_always_quick(space: Space) -> bool {
    space.size() <= 100 || space.length() <= 4 && space.digits().count() <= 6
}

impl Solution {
    pub fn forecast(&self, codes: usize) -> Forecast {
        cost::forecast(self.cost, codes, self.breadth.is_none())
    }
}

impl Tree {
    pub fn can_hold(space: Space, codes: u64) -> bool {
        space.size() <= MOST_GUESSES
            && codes * space.size() <= MOST_PAIRS
            && codes <= MOST_CODES as u64
    }

    pub fn new(position: Position, census: &Census) -> Self {
        let space = position.space;
        let table = Table::new(census.level, space, &census.codes());
        let set = table.everything();
        let symmetry = Symmetry::new(space).after_all(position.clues, table.digits_in(&set));
        Self {
            space,
            guesses_left: position.guesses_left,
            table,
            set,
            symmetry,
        }
    }

    /// The answer of the widest search that finishes, if one does.
    pub fn best(&self, stop: &Stop) -> Result<Option<Solution>> {
        let breadths = if is_always_quick(self.space) {
            &[None]
        } else {
            &BREADTHS[..]
        };
        let mut best = None::<Solution>;
        let mut work = self.budget();
        for &breadth in breadths {
            let memo = Memo::new(self.set.len(), memo::MOST_SETS);
            let search = Search::new(&self.table, &memo, Effort::Limited(work), stop);
            let ceiling = best.map_or(UNBOUNDED, |best| best.cost + 1);
            let found = match search.best(self.root(breadth), ceiling, &|_| ()) {
                Err(Error::TooLarge(_)) => break,
                found => found?,
            };
            let solution = |found: Priced| Solution {
                guess: *self.table.guess(found.guess),
                cost: found.cost,
                breadth,
            };
            best = found.map(solution).or(best);
            work = work.saturating_sub(search.work_done());
        }
        Ok(best)
    }

    /// The prospects after `guess`, by a search as wide as the one that found `best` if that finishes.
    pub fn price(&self, guess: Code, best: &Solution, stop: &Stop) -> Result<Forecast> {
        let attempt = |work, breadth: Option<usize>| {
            let memo = Memo::new(self.set.len(), memo::MOST_SETS);
            let search = Search::new(&self.table, &memo, Effort::Limited(work), stop);
            let cost = search.price(self.root(breadth), self.table.find(&guess), UNBOUNDED)?;
            Ok(cost::forecast(cost, self.set.len(), breadth.is_none()))
        };
        match attempt(self.budget(), best.breadth) {
            // A single line of play reads the table only a few times for each guess.
            Err(Error::TooLarge(_)) => attempt(u64::MAX, Some(1)),
            forecast => forecast,
        }
    }

    /// The rows that may be read. Longer codes have more clues to count, so their rows take longer.
    fn budget(&self) -> u64 {
        if is_always_quick(self.space) {
            u64::MAX
        } else {
            WORK / self.space.length() as u64
        }
    }

    fn root(&self, breadth: Option<usize>) -> Node<'_> {
        Node {
            set: &self.set,
            guesses_left: self.guesses_left,
            symmetry: &self.symmetry,
            breadth,
        }
    }
}
