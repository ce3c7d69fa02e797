//! Finds the best guess by branch and bound.
//!
//! Each step is given a ceiling. It answers with the true cost if that is below the ceiling, and
//! otherwise with a floor that is not.
//!
//! It reads a table of the clue of every guess against every fitting code.
//!
//! - **Bounds.** A guess gets a floor from the sizes of its groups. The floor of each group is then raised in
//!   ever dearer steps (its size, its widest split, a search) until the sum is exact or too high.
//! - **Mixes.** The digits of a guess, in any order, limit the groups that it can make. Most guesses are ruled out
//!   by that alone, but are charged to the budget as if they had been read.
//! - **Symmetry.** Guesses that the clues so far cannot tell apart, by reordering places, renaming digits or
//!   swapping digits that are ruled out, are tried once.
//! - **Memo.** Floors and costs are remembered by a 128-bit hash of the set and the guesses left.
//! - **Vectors.** 64 guesses are scored and tallied at once, in safe Rust, with the instructions chosen at run
//!   time.
//!
//! On a budget, the search tries the 4 likeliest guesses, then 16, then all of them, and keeps the widest
//! attempt that finished. The first two try a quarter as many guesses at each level down. The three share
//! 72 million units of work, a unit being one place of one code against 64 guesses. The computer's guesses
//! depend on where that work runs out, so the budget and the order of a budgeted search must not change.
//!
//! The strategy `optimal` is this search with no budget, and in a quicker order. It solves a guess's small groups first,
//! which leaves the large ones a low ceiling, and before that raises each large group's floor to the lowest of
//! its own guesses' floors.

use std::cell::Cell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::candidates::{Candidates, Limits, Priced};
use super::cost::{self, Cost, UNBOUNDED};
use super::lanes::{CLASSES, losing_clues};
use super::memo::{Known, Memo};
use super::symmetry::Symmetry;
use super::table::{Id, Table, Widest};
use crate::{Error, Result, Stop};

/// Smaller sets are not worth handing to another thread.
const SHARED_SIZE: usize = 48;

/// From this size, the widest split says little of a set, and the sizes of its groups are worth counting.
const LOOK_AHEAD_SIZE: usize = 48;

/// The work of a step apart from its rows of the table, in rows.
const STEP_WORK: usize = 100;

/// Counting the sizes of groups is this much more work than counting the groups.
const SIZING_WORK: usize = 4;

/// Is told of codes that are done with. Each guess that is tried goes through all of them once.
pub(super) type Advance<'a> = &'a (dyn Fn(usize) + Sync);

/// How hard a search may try.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    /// To the end, on every thread of the pool.
    Shared,
    /// On one thread, so that it runs out at the same step on every run, after reading this many rows.
    /// It then fails with [`Error::TooLarge`].
    Limited(u64),
}

/// Codes that fit, and what is left to crack them with.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub set: &'a [Id],
    pub guesses_left: usize,
    pub symmetry: &'a Symmetry,
    /// How many of the likeliest guesses to try; a quarter as many are tried after each. `None` tries
    /// them all, and only then is the answer exact.
    pub breadth: Option<usize>,
}

impl<'a> Node<'a> {
    pub fn exact(set: &'a [Id], guesses_left: usize, symmetry: &'a Symmetry) -> Self {
        Self {
            set,
            guesses_left,
            symmetry,
            breadth: None,
        }
    }
}

pub(super) struct Search<'a> {
    table: &'a Table,
    memo: &'a Memo,
    effort: Effort,
    work: AtomicU64,
    stop: &'a Stop,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, memo: &'a Memo, effort: Effort, stop: &'a Stop) -> Self {
        Self {
            table,
            memo,
            effort,
            work: AtomicU64::new(0),
            stop,
        }
    }

    /// The rows read so far by a search with [`Effort::Limited`].
    pub fn work_done(&self) -> u64 {
        self.work.load(Ordering::Relaxed)
    }

    /// The best guess, if it costs less than `ceiling`. Two or more guesses must be left.
    pub fn best(&self, node: Node, ceiling: Cost, advance: Advance) -> Result<Option<Priced>> {
        let known = self.size_up(node.set, node.guesses_left)?;
        let ceiling = if known.settled {
            ceiling.min(known.floor + 1)
        } else {
            ceiling
        };
        self.try_candidates(node, known.branches.into(), ceiling, true, advance)
    }

    /// The cost of `guess` followed by best play, or a floor if that is not below `ceiling`.
    pub fn price(&self, node: Node, guess: u32, ceiling: Cost) -> Result<Cost> {
        let branches = losing_clues(self.table.length());
        self.try_guess(node, guess, branches, ceiling, &|_| ())
    }

    /// The most guesses that [`Self::best`] tries: one of each family of alike ones.
    pub fn distinct_guesses(&self, node: Node) -> usize {
        let limits = Limits {
            guesses_left: node.guesses_left,
            branches: losing_clues(self.table.length()),
            ceiling: UNBOUNDED,
        };
        let is_lowest = |each: &Priced| node.symmetry.is_lowest(self.table.guess(each.guess));
        Candidates::new(self.table, node.set, limits)
            .filter(is_lowest)
            .count()
    }

    /// The cheapest guess below `ceiling`. Telling which of equals is preferred takes more work.
    fn try_candidates(
        &self,
        node: Node,
        branches: usize,
        ceiling: Cost,
        break_ties: bool,
        advance: Advance,
    ) -> Result<Option<Priced>> {
        let limits = Limits {
            guesses_left: node.guesses_left,
            branches,
            ceiling,
        };
        let mut candidates = Candidates::new(self.table, node.set, limits);
        let sizing = SIZING_WORK * (node.set.len() + 4) * self.table.blocks();
        self.spend(sizing + 4 * candidates.number())?;
        let best = Mutex::new(None::<Priced>);
        let best_so_far = || best.lock().unwrap_or_else(PoisonError::into_inner);
        let ceiling_for = |candidate: &Priced| match *best_so_far() {
            Some(best) if break_ties => candidate.ceiling_to_beat(best),
            Some(best) => best.cost,
            None => ceiling,
        };
        let try_one = |candidate: Priced| {
            let ceiling = ceiling_for(&candidate);
            if candidate.cost < ceiling {
                let unsolved = Cell::new(node.set.len());
                let solved = |codes| {
                    unsolved.set(unsolved.get() - codes);
                    advance(codes);
                };
                let cost = self.try_guess(node, candidate.guess, branches, ceiling, &solved)?;
                advance(unsolved.get());
                if cost < ceiling {
                    let priced = Priced { cost, ..candidate };
                    let mut best = best_so_far();
                    *best = Some(best.map_or(priced, |best| best.min(priced)));
                }
            }
            Ok(())
        };

        // The likeliest guess goes first and alone: its cost rules out most of the others unseen.
        let Some(first) = candidates.next() else {
            return Ok(None);
        };
        try_one(first)?;
        let mut others = candidates
            .by_ref()
            .take_while(|candidate| candidate.cost < ceiling_for(candidate))
            .filter(|candidate| node.symmetry.is_lowest(self.table.guess(candidate.guess)))
            .take(node.breadth.map_or(usize::MAX, |breadth| breadth - 1));
        match self.effort {
            Effort::Shared if node.set.len() >= SHARED_SIZE => {
                others.par_bridge().try_for_each(try_one)?
            }
            _ => others.try_for_each(try_one)?,
        }
        Ok(*best_so_far())
    }

    /// Raises the floor of each group in ever dearer steps, until their sum is exact or too high.
    fn try_guess(
        &self,
        node: Node,
        guess: u32,
        branches: usize,
        ceiling: Cost,
        solved: &dyn Fn(usize),
    ) -> Result<Cost> {
        self.spend(STEP_WORK + 2 * node.set.len())?;
        let guesses_left = node.guesses_left - 1;
        let split = self.table.split(node.set, guess);
        let mut total = node.set.len() as Cost;
        let mut open = Vec::with_capacity(CLASSES);
        for set in split.groups() {
            let known = Known {
                floor: cost::floor(set.len(), guesses_left, branches),
                settled: false,
                branches: 0,
            };
            total += known.floor;
            if set.len() > 2 && guesses_left > 1 {
                open.push((set, known));
            }
        }

        // A limited search takes the largest group first at each step. Where its work runs out decides
        // the computer's guesses, which must stay as they are, so only a shared one has quicker orders.
        let shared = matches!(self.effort, Effort::Shared);
        if shared {
            // The widest split raises a floor most, for its work, with about a code to each branch.
            sort_by_size(&mut open, &|size| {
                size.saturating_sub(branches) + 3 * branches.saturating_sub(size)
            });
        }
        for (set, known) in &mut open {
            if total >= ceiling {
                return Ok(total);
            }
            let before = known.floor;
            *known = self.size_up(set, guesses_left)?;
            known.floor = known.floor.max(before);
            total += known.floor - before;
        }
        open.retain(|(_, known)| !known.settled);

        if shared {
            // Small groups are quick, and their true costs leave the large ones a low ceiling.
            sort_by_size(&mut open, &|size| size);
            let large = open.partition_point(|(set, _)| set.len() < LOOK_AHEAD_SIZE);
            for (set, known) in &mut open[large..] {
                if total >= ceiling {
                    return Ok(total);
                }
                let others = total - known.floor;
                self.look_ahead(set, guesses_left, known, ceiling - others);
                total = others + known.floor;
            }
        }
        for (set, known) in open {
            if total >= ceiling {
                return Ok(total);
            }
            let live = self.table.digits_in(set);
            let symmetry = node.symmetry.after(self.table.guess(guess), live);
            let next = Node {
                set,
                guesses_left,
                symmetry: &symmetry,
                breadth: node.breadth.map(|breadth| breadth.div_ceil(4)),
            };
            let others = total - known.floor;
            total = others + self.solve(next, known, ceiling - others)?;
            solved(set.len());
        }
        Ok(total)
    }

    /// Raises the floor of a set to the lowest of its guesses' floors, or to `ceiling`.
    fn look_ahead(&self, set: &[Id], guesses_left: usize, known: &mut Known, ceiling: Cost) {
        let limits = Limits {
            guesses_left,
            branches: known.branches.into(),
            ceiling,
        };
        let first = Candidates::new(self.table, set, limits).next();
        known.floor = first.map_or(ceiling, |first| first.cost).max(known.floor);
        self.memo.put(self.memo.key(set, guesses_left), *known);
    }

    fn solve(&self, node: Node, mut known: Known, ceiling: Cost) -> Result<Cost> {
        let best = self.try_candidates(node, known.branches.into(), ceiling, false, &|_| ())?;
        known.floor = best.map_or(ceiling, |best| best.cost);
        known.settled = best.is_some();
        let key = self.memo.key(node.set, node.guesses_left);
        self.memo.put(key, known);
        Ok(known.floor)
    }

    /// What is known of a set without trying any guess further. Two or more guesses must be left.
    fn size_up(&self, set: &[Id], guesses_left: usize) -> Result<Known> {
        let size = set.len();
        let most_groups = losing_clues(self.table.length()) + 1;
        let sets_apart = |&id: &Id| self.table.groups(set, self.table.as_guess(id)) == size;
        if size <= most_groups && set.iter().any(sets_apart) {
            return Ok(Known {
                floor: 2 * size as Cost - 1,
                settled: true,
                branches: size as u8,
            });
        }
        let key = self.memo.key(set, guesses_left);
        if let Some(known) = self.memo.get(key) {
            return Ok(known);
        }
        self.spend(STEP_WORK + (size + 1) * self.table.blocks())?;
        let Widest { groups, fits } = self.table.widest(set);
        // At best, the widest guess leaves groups that later guesses split as widely.
        let mut floor = (2 * size - usize::from(fits)) as Cost;
        let mut capacity = 1;
        for made in 2..=guesses_left {
            let uncracked = size.saturating_sub(groups * capacity);
            if uncracked == 0 {
                break;
            }
            floor += uncracked as Cost * cost::delay(made, guesses_left);
            capacity = capacity * groups + 1;
        }
        // With one pair at most, or with two guesses, nothing is left to choose after the widest guess.
        let known = Known {
            floor,
            settled: groups + 1 >= size || guesses_left == 2,
            branches: groups as u8,
        };
        self.memo.put(key, known);
        Ok(known)
    }

    fn spend(&self, work: usize) -> Result<()> {
        self.stop.check()?;
        if let Effort::Limited(limit) = self.effort
            && self.work.fetch_add(work as u64, Ordering::Relaxed) > limit
        {
            return Err(Error::TooLarge("The search ran out of work.".into()));
        }
        Ok(())
    }
}

fn sort_by_size(groups: &mut [(&[Id], Known)], key: &dyn Fn(usize) -> usize) {
    groups.sort_by_key(|(set, _)| key(set.len()));
}
