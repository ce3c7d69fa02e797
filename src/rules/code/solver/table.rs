//! The clue of every guess against every fitting code, and what one look at all guesses tells.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u32x16};

use super::census::{all_codes, ones};
use super::cost::{self, Cost};
use super::lanes::{Block, CLASSES, LANES, Probe, Row, winning_class};
use super::symmetry::{Digits, digits_of};
use super::tally::{NARROW, Size, Tally, count_groups, largest};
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

impl Priced {
    /// What this guess must cost less than to be preferred to `rival`.
    pub fn ceiling_to_beat(self, rival: Self) -> Cost {
        let wins_a_tie = (self.unfitting, self.guess) < (rival.unfitting, rival.guess);
        rival.cost + Cost::from(wins_a_tie)
    }
}

/// The most groups that any guess makes of a set, and whether a guess that fits makes as many.
#[derive(Clone, Copy)]
pub(super) struct Widest {
    pub groups: usize,
    pub fits: bool,
}

/// What a guess has to work within.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub guesses_left: usize,
    /// No later guess makes more groups than this.
    pub branches: usize,
    /// The cost to stay below.
    pub ceiling: Cost,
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
    pub fn new(level: Level, space: Space, fitting: &[Code]) -> Self {
        let guesses = all_codes(space);
        let place = |code| guesses.partition_point(|guess| guess < code) as u32;
        let secrets = fitting.iter().map(|code| (place(code), digits_of(code)));
        let secrets = secrets.collect();
        let blocks = guesses.len().div_ceil(LANES);
        let mut table = Self {
            level,
            length: space.length(),
            guesses,
            secrets,
            blocks,
            rows: Vec::new(),
        };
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
        set.iter()
            .fold(0, |digits, &id| digits | self.secrets[usize::from(id)].1)
    }

    pub fn class(&self, id: Id, guess: u32) -> usize {
        // Where every code fits, the guess has a row too, which holds the clues of a set close together.
        let (row, column) = if self.secrets.len() == self.guesses.len() {
            (guess as Id, usize::from(id))
        } else {
            (id, guess as usize)
        };
        self.row(row, column / LANES).0[column % LANES].into()
    }

    #[inline(always)]
    fn row(&self, id: Id, block: usize) -> &Row {
        &self.rows[usize::from(id) * self.blocks + block]
    }

    /// How many groups one guess makes of `set`.
    pub fn groups(&self, set: &[Id], guess: u32) -> usize {
        set.iter()
            .fold(0_u64, |seen, &id| seen | 1 << self.class(id, guess))
            .count_ones() as usize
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
        Widest {
            groups: usize::from(best / 2),
            fits: best % 2 == 1,
        }
    }

    /// Each guess that tells something and could cost less than the ceiling, priced at its floor.
    pub fn candidates(&self, set: &[Id], limits: Limits) -> Vec<Priced> {
        dispatch!(self.level, simd => self.find_candidates(simd, set, limits))
    }

    #[inline(always)]
    fn find_candidates<S: Simd>(&self, simd: S, set: &[Id], limits: Limits) -> Vec<Priced> {
        let mut tally = Tally::new(self.length);
        let mut candidates = Vec::new();
        let codes = set.len() as u32;
        for block in 0..self.blocks {
            if set.len() <= NARROW {
                let sizes = tally.narrow(
                    simd,
                    set,
                    #[inline(always)]
                    |&id| self.row(id, block).load(simd),
                );
                self.add_candidates(simd, block, sizes, codes, limits, &mut candidates);
            } else {
                let sizes = tally.wide(
                    simd,
                    set,
                    #[inline(always)]
                    |&id| self.row(id, block).load(simd),
                );
                self.add_candidates(simd, block, sizes, codes, limits, &mut candidates);
            }
        }
        candidates
    }

    #[inline(always)]
    fn add_candidates<S: Simd, T: Size>(
        &self,
        simd: S,
        block: usize,
        sizes: &[Row<T>],
        codes: u32,
        limits: Limits,
        candidates: &mut Vec<Priced>,
    ) {
        let (losing, winning) = sizes.split_at(winning_class(self.length));
        let floors = floors(losing, codes, limits);
        let mut cheap = 0;
        for (quarter, floors) in floors.as_chunks().0.iter().enumerate() {
            let is_cheap = u32x16::load_array_ref(simd, floors).simd_lt(limits.ceiling);
            cheap |= is_cheap.to_bitmask() << (16 * quarter);
        }
        if cheap == 0 {
            return;
        }
        let largest = largest(losing);
        for lane in ones(cheap) {
            let guess = block * LANES + lane;
            if guess < self.guesses.len() && largest[lane].into() < codes {
                let unfitting = winning[0].0[lane] == T::default();
                candidates.push(Priced {
                    cost: floors[lane],
                    unfitting,
                    guess: guess as u32,
                });
            }
        }
    }

    /// The groups that `guess` makes of `set`, without the code that it cracks.
    pub fn split(&self, set: &[Id], guess: u32) -> Split {
        let mut ends = [0; CLASSES];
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

/// The sum of [`cost::floor`] over each guess's groups, plus the guess itself, for a block at once.
#[inline(always)]
fn floors<T: Size>(losing: &[Row<T>], codes: u32, limits: Limits) -> [Cost; LANES] {
    let mut floors = [codes; LANES];
    // The most codes of one group that the guesses after this one can have cracked.
    let mut capacity = 0;
    for made in 1..=limits.guesses_left {
        let Some(limit) = T::try_from(capacity).ok().filter(|_| capacity < codes) else {
            break;
        };
        let mut uncracked = [T::default(); LANES];
        for Row(sizes) in losing {
            for (uncracked, &size) in uncracked.iter_mut().zip(sizes) {
                *uncracked = uncracked.plus_excess(size, limit);
            }
        }
        let delay = cost::delay(made, limits.guesses_left);
        for (floor, &uncracked) in floors.iter_mut().zip(&uncracked) {
            *floor = floor.wrapping_add(delay.wrapping_mul(uncracked.into()));
        }
        capacity = capacity * limits.branches as u32 + 1;
    }
    floors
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
        self.groups
            .iter()
            .map(|&(size, start)| &self.ids[start.into()..][..size.into()])
    }
}
