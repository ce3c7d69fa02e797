//! One lasting search for every position of a board that is always searched to the end.
//!
//! Its answers are exact, so positions that differ only in the order of places and the names of
//! digits cost the same, and are searched once.

use fearless_simd::Level;

use super::candidates::{Candidates, Limits};
use super::cost::{self, Cost, UNBOUNDED};
use super::lanes::{CLASSES, class_of, losing_clues};
use super::listing::all_codes;
use super::memo::Memo;
use super::search::{Effort, Node, Search};
use super::symmetry::Symmetry;
use super::table::{Id, Table};
use super::{Choice, Forecast, Position, Survey};
use crate::code::{Code, Space};
use crate::store::Store;
use crate::{Result, Stop};

/// These many take about 25 MiB each.
const MOST_SETS: usize = 900_000;
const MOST_LINES: usize = 200_000;

/// The guesses left, the clues and perhaps a next guess, written alike for all that are alike.
type Line = Vec<u8>;

#[derive(Clone, Copy)]
enum Bound {
    Exactly(Cost),
    AtLeast(Cost),
}

pub(super) struct SmallBoard {
    table: Table,
    memo: Memo,
    symmetry: Symmetry,
    costs: Store<Line, Bound>,
}

/// A position of the board, being searched.
struct Visit<'a> {
    board: &'a SmallBoard,
    position: Position<'a>,
    search: Search<'a>,
    set: Vec<Id>,
    symmetry: Symmetry,
}

impl SmallBoard {
    pub fn new(level: Level, space: Space) -> Self {
        let codes = all_codes(space);
        Self {
            table: Table::new(level, space, &codes),
            memo: Memo::new(codes.len(), MOST_SETS),
            symmetry: Symmetry::new(space),
            costs: Store::new(MOST_LINES),
        }
    }

    pub fn best_guess(&self, position: Position, stop: &Stop) -> Result<Choice> {
        let visit = self.visit(position, stop);
        let (guess, cost) = visit.best()?;
        let mut sizes = [0; CLASSES];
        let class = self.table.classes(guess);
        for &id in &visit.set {
            sizes[class(id)] += 1;
        }
        let forecast = cost::forecast(cost, visit.set.len(), true);
        let guess = *self.table.guess(guess);
        let survey = visit.survey();
        Ok(Choice::new(position, guess, forecast, survey, &sizes))
    }

    pub fn weigh(&self, position: Position, guess: Code, stop: &Stop) -> Result<Forecast> {
        let visit = self.visit(position, stop);
        let cost = visit.price(self.table.find(&guess), UNBOUNDED)?;
        Ok(cost::forecast(cost, visit.set.len(), true))
    }

    fn visit<'a>(&'a self, position: Position<'a>, stop: &'a Stop) -> Visit<'a> {
        let mut set = self.table.everything();
        for (guess, clue) in position.clues {
            let class = self.table.classes(self.table.find(guess));
            set.retain(|&id| class(id) == usize::from(class_of(*clue)));
        }
        let live = self.table.digits_in(&set);
        Visit {
            board: self,
            position,
            search: Search::new(&self.table, &self.memo, Effort::Limited(u64::MAX), stop),
            symmetry: self.symmetry.clone().after_all(position.clues, live),
            set,
        }
    }
}

impl Visit<'_> {
    /// The best guess and its cost.
    fn best(&self) -> Result<(u32, Cost)> {
        let table = &self.board.table;
        if self.position.guesses_left == 1 {
            let lowest = table.as_guess(self.set[0]);
            return Ok((lowest, self.price(lowest, UNBOUNDED)?));
        }
        let line = self.line(None);
        if let Some(Bound::Exactly(cost)) = self.board.costs.get(&line) {
            return Ok((self.first_costing(cost)?, cost));
        }
        let found = self.search.best(self.node(), UNBOUNDED, &|_| ())?;
        let best = found.expect("some guess is best");
        self.board.costs.put(line, Bound::Exactly(best.cost));
        Ok((best.guess, best.cost))
    }

    /// The preferred guess among the best. Which is lowest differs between positions that are alike.
    fn first_costing(&self, least: Cost) -> Result<u32> {
        let table = &self.board.table;
        let limits = Limits {
            guesses_left: self.position.guesses_left,
            branches: losing_clues(table.length()),
            ceiling: least + 1,
        };
        let mut candidates = Candidates::new(table, &self.set, limits);
        let fitting = self.set.iter().map(|&id| table.as_guess(id));
        for guess in fitting.chain(0..table.guesses().codes.len() as u32) {
            if self.symmetry.is_lowest(table.guess(guess))
                && candidates.has(guess)
                && self.price(guess, least + 1)? == least
            {
                return Ok(guess);
            }
        }
        unreachable!("a position like this one has a guess of this cost")
    }

    /// The cost of `guess` if that is below `ceiling`, and otherwise a floor that is not.
    fn price(&self, guess: u32, ceiling: Cost) -> Result<Cost> {
        let line = self.line(Some(self.board.table.guess(guess)));
        match self.board.costs.get(&line) {
            Some(Bound::Exactly(cost)) => return Ok(cost),
            Some(Bound::AtLeast(floor)) if floor >= ceiling => return Ok(floor),
            _ => {}
        }
        let cost = self.search.price(self.node(), guess, ceiling)?;
        let bound = if cost < ceiling {
            Bound::Exactly(cost)
        } else {
            Bound::AtLeast(cost)
        };
        self.board.costs.put(line, bound);
        Ok(cost)
    }

    fn line(&self, next: Option<&Code>) -> Line {
        let clues = self.position.clues;
        let guesses = clues.iter().map(|(guess, _)| guess).chain(next);
        let mut line = self.board.symmetry.pattern(guesses);
        line.extend(clues.iter().map(|&(_, clue)| class_of(clue)));
        line.extend([clues.len() as u8, self.position.guesses_left as u8]);
        line
    }

    fn node(&self) -> Node<'_> {
        Node::exact(&self.set, self.position.guesses_left, &self.symmetry)
    }

    fn survey(&self) -> Survey {
        let table = &self.board.table;
        let used = table.digits_in(&self.set);
        let code = |&id: &Id| *table.guess(table.as_guess(id));
        let codes = || self.set.iter().map(code).collect();
        Survey::new(self.position.space, self.set.len() as u64, used, codes)
    }
}
