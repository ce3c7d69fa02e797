//! Gives each guess a floor from the sizes of its groups, and offers the likeliest first.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16};

use super::census::ones;
use super::cost::{self, Cost, UNBOUNDED};
use super::lanes::{LANES, Row, winning_class};
use super::table::{Id, Table};
use super::tally::{NARROW, Size, Tally, largest};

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

/// What a guess has to work within.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub guesses_left: usize,
    /// No later guess makes more groups than this.
    pub branches: usize,
    /// The cost to stay below.
    pub ceiling: Cost,
}

/// Each guess that tells something and could cost less than the ceiling, priced at its floor, in the order of
/// preference.
///
/// A search takes few of them. So they are put in order one cost at a time, and a block is read only once its
/// mixes allow that cost.
pub(super) struct Candidates<'a> {
    table: &'a Table,
    set: &'a [Id],
    limits: Limits,
    tally: Tally,
    offers: Vec<Offer>,
    /// The floors of the blocks that have been read.
    read: Vec<Floors>,
    /// Those of the cost that is being taken.
    ready: std::vec::IntoIter<Priced>,
}

/// The candidates of one block.
#[derive(Clone, Copy)]
struct Offer {
    /// A bit for each lane that may still be a candidate.
    lanes: u64,
    /// None of those has a lower floor.
    least: Cost,
    /// Whether each of those is known to be a candidate.
    is_sure: bool,
    /// The place of its floors among those read.
    floors: Option<u32>,
}

struct Floors {
    costs: [Cost; LANES],
    /// A bit for each guess that fits.
    fitting: u64,
}

impl<'a> Candidates<'a> {
    pub fn new(table: &'a Table, set: &'a [Id], limits: Limits) -> Self {
        let empty = Offer {
            lanes: 0,
            least: UNBOUNDED,
            is_sure: true,
            floors: None,
        };
        let mut candidates = Self {
            table,
            set,
            limits,
            tally: Tally::new(winning_class(table.length()) + 1),
            offers: vec![empty; table.blocks()],
            read: Vec::new(),
            ready: Default::default(),
        };
        dispatch!(table.level(), simd => candidates.offer_mixes(simd));
        candidates
    }

    /// How many there are. None must have been taken.
    pub fn number(&mut self) -> usize {
        let on_offer = (0..self.offers.len()).map(|block| self.lanes(block).count_ones());
        on_offer.sum::<u32>() as usize
    }

    /// Whether `guess` is one of them. None must have been taken.
    pub fn has(&mut self, guess: u32) -> bool {
        let column = self.table.guesses().columns[guess as usize] as usize;
        self.lanes(column / LANES) & 1 << (column % LANES) != 0
    }

    /// A bit for each candidate of a block.
    fn lanes(&mut self, block: usize) -> u64 {
        if !self.offers[block].is_sure {
            self.read_block(block);
        }
        self.offers[block].lanes
    }

    /// At best a guess's correct digits split evenly the codes that share as many, and at worst not at all.
    #[inline(always)]
    fn offer_mixes<S: Simd>(&mut self, simd: S) {
        let length = self.table.length();
        let codes = self.set.len() as u32;
        let limits = self.limits;
        let mut tally = Tally::new(length + 1);
        for index in 0..self.table.guesses().mixes.len() {
            let sizes = &mut self.table.sharing(simd, self.set, index, &mut tally)[..=length];
            let worst = floors(sizes, |_| 1, codes, limits);
            // Beyond a byte the sizes come out too small, which only the best case can bear.
            let sure = match self.set.len() {
                ..=NARROW => below(simd, &worst, limits.ceiling) & all_below(simd, sizes, codes),
                _ => 0,
            };
            // One code that shares every digit may be cracked.
            let losing = sizes[length].load(simd).saturating_sub(1);
            sizes[length].store(losing);
            let best = floors(sizes, |shared| shared + 1, codes, limits);
            for mix in ones(below(simd, &best, limits.ceiling)) {
                for &(block, lanes) in self.table.guesses().span(index * LANES + mix) {
                    let offer = &mut self.offers[block];
                    offer.lanes |= lanes;
                    offer.least = offer.least.min(best[mix]);
                    offer.is_sure &= sure & 1 << mix != 0;
                }
            }
        }
    }

    fn read_block(&mut self, block: usize) {
        dispatch!(self.table.level(), simd => self.size_groups(simd, block))
    }

    #[inline(always)]
    fn size_groups<S: Simd>(&mut self, simd: S, block: usize) {
        let rows = self.table.rows(block);
        let offer = &mut self.offers[block];
        let codes = self.set.len() as u32;
        let floors = if self.set.len() <= NARROW {
            let sizes = self.tally.narrow(
                simd,
                self.set,
                #[inline(always)]
                |&id| rows[usize::from(id)].load(simd),
            );
            offer.narrow_down(simd, sizes, codes, self.limits)
        } else {
            let sizes = self.tally.wide(
                simd,
                self.set,
                #[inline(always)]
                |&id| rows[usize::from(id)].load(simd),
            );
            offer.narrow_down(simd, sizes, codes, self.limits)
        };
        offer.floors = Some(self.read.len() as u32);
        self.read.push(floors);
    }

    /// Takes those whose floor is the least that any could have, in order. There may be none.
    fn take_cheapest(&mut self) -> Option<Vec<Priced>> {
        let on_offer = self.offers.iter().filter(|offer| offer.lanes != 0);
        let cost = on_offer.map(|offer| offer.least).min()?;
        let mut cheapest = Vec::new();
        for block in 0..self.offers.len() {
            if self.offers[block].least == cost && self.offers[block].floors.is_none() {
                self.read_block(block);
            }
            let offer = &mut self.offers[block];
            let Some(floors) = offer.floors.filter(|_| offer.least <= cost) else {
                continue;
            };
            let Floors { costs, fitting } = &self.read[floors as usize];
            offer.least = UNBOUNDED;
            for lane in ones(offer.lanes) {
                if costs[lane] == cost {
                    offer.lanes &= !(1 << lane);
                    cheapest.push(Priced {
                        cost,
                        unfitting: fitting & 1 << lane == 0,
                        guess: self.table.guesses().by_column[block * LANES + lane],
                    });
                } else {
                    offer.least = offer.least.min(costs[lane]);
                }
            }
        }
        cheapest.sort_unstable();
        Some(cheapest)
    }
}

impl Iterator for Candidates<'_> {
    type Item = Priced;

    fn next(&mut self) -> Option<Priced> {
        while self.ready.len() == 0 {
            self.ready = self.take_cheapest()?.into_iter();
        }
        self.ready.next()
    }
}

impl Offer {
    /// Keeps the candidates among guesses that make groups of these sizes.
    #[inline(always)]
    fn narrow_down<S: Simd, T: Size>(
        &mut self,
        simd: S,
        sizes: &[Row<T>],
        codes: u32,
        limits: Limits,
    ) -> Floors {
        let (losing, winning) = sizes.split_at(sizes.len() - 1);
        let costs = floors(losing, |_| 1, codes, limits);
        self.lanes &= below(simd, &costs, limits.ceiling) & all_below(simd, losing, codes);
        self.least = costs.into_iter().fold(UNBOUNDED, Cost::min);
        self.is_sure = true;
        Floors {
            costs,
            fitting: !all_below(simd, winning, 1),
        }
    }
}

/// The sum of [`cost::floor`] over each guess's groups, plus the guess itself, for a block at once.
/// Each row of `losing` is split evenly into so many `parts`.
#[inline(always)]
fn floors<T: Size>(
    losing: &[Row<T>],
    parts: impl Fn(u32) -> u32,
    codes: u32,
    limits: Limits,
) -> [Cost; LANES] {
    let mut floors = [codes; LANES];
    // The most codes of one group that the guesses after this one can have cracked.
    let mut capacity = 0;
    for made in 1..=limits.guesses_left {
        if capacity >= codes {
            break;
        }
        let mut uncracked = [T::default(); LANES];
        for (row, Row(sizes)) in losing.iter().enumerate() {
            if let Ok(limit) = T::try_from(capacity * parts(row as u32)) {
                for (uncracked, &size) in uncracked.iter_mut().zip(sizes) {
                    *uncracked = uncracked.plus_excess(size, limit);
                }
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

/// A bit for each guess whose every group is smaller than `limit`.
#[inline(always)]
fn all_below<S: Simd, T: Size>(simd: S, sizes: &[Row<T>], limit: u32) -> u64 {
    let mut widened = [0; LANES];
    for (wide, size) in widened.iter_mut().zip(largest(sizes)) {
        *wide = size.into();
    }
    below(simd, &widened, limit)
}

/// A bit for each of `numbers` that is below `limit`.
#[inline(always)]
fn below<S: Simd>(simd: S, numbers: &[u32; LANES], limit: u32) -> u64 {
    let mut bits = 0;
    for (quarter, numbers) in numbers.as_chunks().0.iter().enumerate() {
        let is_below = u32x16::load_array_ref(simd, numbers).simd_lt(limit);
        bits |= is_below.to_bitmask() << (16 * quarter);
    }
    bits
}
