//! The clue of every guess against every fitting code, and what one look at all guesses tells.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::census::{all_codes, ones};
use super::cost::{self, Cost};
use super::lanes::{Block, LANES, Probe, Row, winning_class};
use super::symmetry::{Digits, digits_of};
use super::tally::{Tally, count_groups};
use crate::code::{Code, Space};

/// A fitting code, by its place in the table.
pub(super) type Id = u16;

/// A guess and a cost. The order is the order of preference: cheapest, then fitting, then lowest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Priced {
    pub cost: Cost,
    pub unfitting: bool,
    /// The guess, by its place in the table.
    pub guess: u32,
}

/// The most groups that any guess makes of a set, and whether a guess that fits makes as many.
#[derive(Clone, Copy)]
pub(super) struct Widest {
    pub groups: usize,
    pub fits: bool,
}

pub(super) struct Table {
    level: Level,
    length: usize,
    guesses: Vec<Code>,
    /// Each fitting code's place among the guesses, and its digits.
    secrets: Vec<(u32, Digits)>,
    blocks: usize,
    /// For each fitting code, a row of classes for each block of guesses.
    rows: Vec<Row>,
}

impl Table {
    pub fn new(space: Space, fitting: &[Code]) -> Self {
        let guesses = all_codes(space);
        let secrets = fitting
            .iter()
            .map(|code| (guesses.partition_point(|guess| guess < code) as u32, digits_of(code)));
        let secrets = secrets.collect();
        let (level, blocks) = (Level::new(), guesses.len().div_ceil(LANES));
        let mut table = Self { level, length: space.length(), guesses, secrets, blocks, rows: Vec::new() };
        dispatch!(level, simd => table.fill(simd, fitting));
        table
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, fitting: &[Code]) {
        let blocks = Block::all(&self.guesses);
        self.rows.reserve_exact(fitting.len() * blocks.len());
        for code in fitting {
            let probe = Probe::new(code);
            for block in &blocks {
                self.rows.push(Row(block.classes(simd, &probe).to_array()));
            }
        }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn blocks(&self) -> usize {
        self.blocks
    }

    pub fn everything(&self) -> Vec<Id> {
        (0..self.secrets.len() as Id).collect()
    }

    pub fn guess(&self, guess: u32) -> &Code {
        &self.guesses[guess as usize]
    }

    /// The place of a legal guess.
    pub fn find(&self, guess: &Code) -> u32 {
        self.guesses.partition_point(|other| other < guess) as u32
    }

    /// The guess that cracks a fitting code.
    pub fn as_guess(&self, id: Id) -> u32 {
        self.secrets[usize::from(id)].0
    }

    pub fn digits_in(&self, set: &[Id]) -> Digits {
        set.iter().fold(0, |digits, &id| digits | self.secrets[usize::from(id)].1)
    }

    pub fn class(&self, id: Id, guess: u32) -> usize {
        self.row(id, guess as usize / LANES).0[guess as usize % LANES].into()
    }

    #[inline(always)]
    fn row(&self, id: Id, block: usize) -> &Row {
        &self.rows[usize::from(id) * self.blocks + block]
    }

    /// How many groups one guess makes of `set`.
    pub fn groups(&self, set: &[Id], guess: u32) -> usize {
        set.iter().fold(0_u64, |seen, &id| seen | 1 << self.class(id, guess)).count_ones() as usize
    }

    /// The widest split of `set`. It stops looking once a guess sets every code apart.
    pub fn widest(&self, set: &[Id]) -> Widest {
        dispatch!(self.level, simd => self.find_widest(simd, set))
    }

    #[inline(always)]
    fn find_widest<S: Simd>(&self, simd: S, set: &[Id]) -> Widest {
        let perfect = (2 * set.len()).min(u8::MAX.into()) as u8;
        let mut best = u8x64::splat(simd, 0);
        for block in 0..self.blocks {
            let (groups, fits) = count_groups(
                simd,
                self.length,
                set,
                #[inline(always)]
                |&id| self.row(id, block).load(simd),
            );
            best = best.max(groups + groups + fits);
            if best.simd_ge(perfect).any_true() {
                break;
            }
        }
        let best = best.reduce_max();
        Widest { groups: usize::from(best / 2), fits: best % 2 == 1 }
    }

    /// Each guess that could cost less than `ceiling`, priced at the least that it could cost.
    ///
    /// No later guess may make more than `branches` groups, and two or more guesses must be left.
    pub fn candidates(&self, set: &[Id], guesses_left: usize, branches: usize, ceiling: Cost) -> Vec<Priced> {
        dispatch!(self.level, simd => self.find_candidates(simd, set, guesses_left, branches, ceiling))
    }

    #[inline(always)]
    fn find_candidates<S: Simd>(
        &self,
        simd: S,
        set: &[Id],
        guesses_left: usize,
        branches: usize,
        ceiling: Cost,
    ) -> Vec<Priced> {
        let mut tally = Tally::new(self.length);
        let mut candidates = Vec::new();
        for block in 0..self.blocks {
            let sizes = tally.wide(
                simd,
                set,
                #[inline(always)]
                |&id| self.row(id, block).load(simd),
            );
            let (losing, winning) = sizes.split_at(winning_class(self.length));
            let mut floors = [set.len() as Cost; LANES];
            let mut capacity = 0;
            for made in 1..=guesses_left {
                if capacity >= set.len() as u32 {
                    break;
                }
                let mut uncracked = [0_u32; LANES];
                for sizes in losing {
                    for lane in 0..LANES {
                        uncracked[lane] = uncracked[lane].wrapping_add(sizes[lane].saturating_sub(capacity));
                    }
                }
                let delay = cost::delay(made, guesses_left);
                for lane in 0..LANES {
                    floors[lane] = floors[lane].wrapping_add(uncracked[lane].wrapping_mul(delay));
                }
                capacity = capacity * branches as u32 + 1;
            }
            let cheap = (0..LANES).fold(0, |bits, lane| bits | u64::from(floors[lane] < ceiling) << lane);
            for lane in ones(cheap).filter(|lane| block * LANES + lane < self.guesses.len()) {
                let guess = (block * LANES + lane) as u32;
                candidates.push(Priced { cost: floors[lane], unfitting: winning[0][lane] == 0, guess });
            }
        }
        candidates
    }

    /// The groups that `guess` makes of `set`, without the code that it cracks.
    pub fn split(&self, set: &[Id], guess: u32) -> Split {
        let mut ends = [0; super::lanes::CLASSES];
        set.iter().for_each(|&id| ends[self.class(id, guess)] += 1);
        let mut groups = Vec::with_capacity(winning_class(self.length));
        let mut start = 0;
        for (class, end) in ends[..=winning_class(self.length)].iter_mut().enumerate() {
            let size = std::mem::replace(end, start);
            if size > 0 && class != winning_class(self.length) {
                groups.push((size, start));
            }
            start += size;
        }
        let mut ids = vec![0; set.len()];
        for &id in set {
            let end = &mut ends[self.class(id, guess)];
            ids[usize::from(*end)] = id;
            *end += 1;
        }
        groups.sort_unstable_by(|a, b| b.cmp(a));
        Split { ids, groups }
    }
}

/// A set, sorted into groups.
pub(super) struct Split {
    ids: Vec<Id>,
    /// The size and start of each.
    groups: Vec<(u16, u16)>,
}

impl Split {
    /// The groups, largest first.
    pub fn groups(&self) -> impl Iterator<Item = &[Id]> {
        self.groups.iter().map(|&(size, start)| &self.ids[start.into()..][..size.into()])
    }
}
