//! Rates guesses by the groups they make, looking no further ahead.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::{Block, LANES, Lookup, Probe, Row, losing_clues, winning_class};
use super::tally::{NARROW, Size, Tally, largest};

/// Logarithms have this many binary places.
const PRECISION: u32 = 24;

/// The [`uncertainty`] of all but the largest groups, by their size.
static UNCERTAINTIES: LazyLock<Vec<u64>> = LazyLock::new(|| (0..4096).map(uncertainty).collect());

/// What makes a split bad. Lower is better.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Measure {
    LargestGroup,
    MissingGroups,
    /// The bits still unknown after the clue, summed over the codes.
    Uncertainty,
}

/// `size * log2(size)` in fixed point. It uses whole numbers because platforms round logarithms differently.
pub(super) fn uncertainty(size: u64) -> u64 {
    let Some(whole) = size.checked_ilog2() else {
        return 0;
    };
    let mut log = u64::from(whole);
    let mut rest = (size << 31) >> whole;
    for _ in 0..PRECISION {
        rest = (rest * rest) >> 31;
        let carry = rest >> 32;
        log = log << 1 | carry;
        rest >>= carry;
    }
    size * log
}

pub(super) struct Rater {
    pub level: Level,
    pub length: usize,
    pub measure: Measure,
}

/// Room to rate in.
pub(super) struct Scratch {
    tally: Tally,
    /// Only many codes are worth a lookup.
    lookup: Option<Box<Lookup>>,
}

impl Rater {
    /// No guess rates lower than this on so many codes.
    pub fn ideal(&self, codes: usize) -> u64 {
        let groups = codes.min(losing_clues(self.length) + 1);
        match self.measure {
            Measure::LargestGroup => codes.div_ceil(groups) as u64,
            Measure::MissingGroups => (winning_class(self.length) + 1 - groups) as u64,
            Measure::Uncertainty => 0,
        }
    }

    pub fn scratch(&self) -> Scratch {
        Scratch {
            tally: Tally::new(winning_class(self.length) + 1),
            lookup: None,
        }
    }

    /// The rating and lane of the first best guess in `block`, if it rates below `to_beat`.
    pub fn best_in(
        &self,
        block: &Block,
        codes: &[Probe],
        to_beat: u64,
        scratch: &mut Scratch,
    ) -> Option<(u64, usize)> {
        dispatch!(self.level, simd => self.rate(simd, block, codes, to_beat, scratch))
    }

    #[inline(always)]
    fn rate<S: Simd>(
        &self,
        simd: S,
        block: &Block,
        codes: &[Probe],
        to_beat: u64,
        scratch: &mut Scratch,
    ) -> Option<(u64, usize)> {
        if codes.len() <= NARROW {
            let sizes = scratch.tally.narrow(
                simd,
                codes,
                #[inline(always)]
                |code| block.classes(simd, code),
            );
            self.pick(sizes, codes.len(), to_beat)
        } else {
            self.pick(self.sizes(block, codes, scratch), codes.len(), to_beat)
        }
    }

    /// The sizes of the groups that the guesses of `block` make, by class and then by lane.
    #[inline(never)]
    pub fn sizes<'a>(
        &self,
        block: &Block,
        codes: &[Probe],
        scratch: &'a mut Scratch,
    ) -> &'a [Row<u32>] {
        let lookup = scratch.lookup.get_or_insert_with(Lookup::blank);
        let tally = &mut scratch.tally;
        dispatch!(self.level, simd => {
            lookup.fill(simd, block, self.length);
            tally.wide(simd, codes, #[inline(always)] |code| lookup.classes(simd, code))
        })
    }

    #[inline(always)]
    fn pick<T: Size>(&self, sizes: &[Row<T>], codes: usize, to_beat: u64) -> Option<(u64, usize)> {
        if self.measure == Measure::LargestGroup {
            return first_least(&largest(sizes), to_beat);
        }
        let mut missing = [0_u8; LANES];
        for Row(sizes) in sizes {
            for (missing, &size) in missing.iter_mut().zip(sizes) {
                *missing = missing.wrapping_add(u8::from(size == T::default()));
            }
        }
        if self.measure == Measure::MissingGroups {
            return first_least(&missing, to_beat);
        }
        let known = &UNCERTAINTIES[..];
        let look_up = |size: u32| match known.get(size as usize) {
            Some(&known) => known,
            None => uncertainty(size.into()),
        };
        let mut best = None;
        for (lane, missing) in missing.into_iter().enumerate() {
            let to_beat = best.map_or(to_beat, |(rating, _)| rating);
            // Each code after the first of its group adds two bits or more, which rules out most guesses.
            let crowded = codes - (sizes.len() - usize::from(missing));
            if (2 * crowded as u64) << PRECISION < to_beat {
                let rating = sizes
                    .iter()
                    .map(|Row(sizes)| look_up(sizes[lane].into()))
                    .sum();
                if rating < to_beat {
                    best = Some((rating, lane));
                }
            }
        }
        best
    }
}

#[inline(always)]
fn first_least<T: Size>(ratings: &[T; LANES], to_beat: u64) -> Option<(u64, usize)> {
    let least = ratings
        .iter()
        .fold(ratings[0], |least, &rating| least.min(rating));
    if u64::from(least.into()) >= to_beat {
        return None;
    }
    let lane = ratings.iter().position(|&rating| rating == least)?;
    Some((least.into().into(), lane))
}
