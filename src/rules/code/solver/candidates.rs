//! Gives each guess a floor from the sizes of its groups, and offers the likeliest first.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16};

use super::census::ones;
use super::cost::{self, Cost};
use super::guesses::Guesses;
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
/// preference. A search takes few of them, so they are put in order one cost at a time.
pub(super) struct Candidates<'a> {
    guesses: &'a Guesses,
    offers: Vec<Offer>,
    /// Those of the cost that is being taken.
    ready: std::vec::IntoIter<Priced>,
}

/// The candidates of one block.
struct Offer {
    block: usize,
    /// A bit for each lane that is still on offer.
    lanes: u64,
    /// None of those has a lower floor.
    least: Cost,
    floors: [Cost; LANES],
    fitting: u64,
}

impl<'a> Candidates<'a> {
    pub fn new(table: &'a Table, set: &[Id], limits: Limits) -> Self {
        let mut candidates = Self {
            guesses: table.guesses(),
            offers: Vec::new(),
            ready: Default::default(),
        };
        dispatch!(table.level(), simd => candidates.gather(simd, table, set, limits));
        candidates
    }

    /// How many are left.
    pub fn len(&self) -> usize {
        let on_offer = self.offers.iter().map(|offer| offer.lanes.count_ones());
        self.ready.len() + on_offer.sum::<u32>() as usize
    }

    #[inline(always)]
    fn gather<S: Simd>(&mut self, simd: S, table: &Table, set: &[Id], limits: Limits) {
        let mut tally = Tally::new(winning_class(table.length()) + 1);
        let codes = set.len() as u32;
        for block in hopeful_blocks(simd, table, set, limits) {
            if set.len() <= NARROW {
                let sizes = tally.narrow(
                    simd,
                    set,
                    #[inline(always)]
                    |&id| table.row(id, block).load(simd),
                );
                self.offer(simd, block, sizes, codes, limits);
            } else {
                let sizes = tally.wide(
                    simd,
                    set,
                    #[inline(always)]
                    |&id| table.row(id, block).load(simd),
                );
                self.offer(simd, block, sizes, codes, limits);
            }
        }
    }

    #[inline(always)]
    fn offer<S: Simd, T: Size>(
        &mut self,
        simd: S,
        block: usize,
        sizes: &[Row<T>],
        codes: u32,
        limits: Limits,
    ) {
        let (losing, winning) = sizes.split_at(sizes.len() - 1);
        let floors = floors(losing, |_| 1, codes, limits);
        let guesses = LANES.min(self.guesses.codes.len() - block * LANES);
        let cheap = below(simd, &floors, limits.ceiling) & u64::MAX >> (LANES - guesses);
        if cheap != 0 {
            self.offers.push(Offer {
                block,
                lanes: cheap & below(simd, &largest(losing).map(T::into), codes),
                least: floors.into_iter().fold(Cost::MAX, Cost::min),
                floors,
                fitting: !below(simd, &winning[0].0.map(T::into), 1),
            });
        }
    }

    /// Takes those whose floor is the least that any could have, in order. There may be none.
    fn take_cheapest(&mut self) -> Option<Vec<Priced>> {
        let on_offer = self.offers.iter().filter(|offer| offer.lanes != 0);
        let cost = on_offer.map(|offer| offer.least).min()?;
        let mut cheapest = Vec::new();
        for offer in self.offers.iter_mut().filter(|offer| offer.least == cost) {
            offer.least = Cost::MAX;
            for lane in ones(offer.lanes) {
                if offer.floors[lane] == cost {
                    offer.lanes &= !(1 << lane);
                    cheapest.push(Priced {
                        cost,
                        unfitting: offer.fitting & 1 << lane == 0,
                        guess: self.guesses.by_column[offer.block * LANES + lane],
                    });
                } else {
                    offer.least = offer.least.min(offer.floors[lane]);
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

/// The blocks with a mix that would stay below the ceiling if its correct digits split the codes evenly.
#[inline(always)]
fn hopeful_blocks<S: Simd>(simd: S, table: &Table, set: &[Id], limits: Limits) -> Vec<usize> {
    let length = table.length();
    let mut blocks = Vec::new();
    let mut next = 0;
    for (index, sizes) in table.sharing(set).chunks_mut(length + 1).enumerate() {
        // One code that shares every digit may be cracked.
        let losing = sizes[length].load(simd).saturating_sub(1);
        sizes[length].store(losing);
        let floors = floors(sizes, |shared| shared + 1, set.len() as u32, limits);
        for lane in ones(below(simd, &floors, limits.ceiling)) {
            let span = table.guesses().span(index * LANES + lane);
            blocks.extend(span.start.max(next)..span.end);
            next = span.end.max(next);
        }
    }
    blocks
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
