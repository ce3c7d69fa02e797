//! The clue of every guess against every fitting code, and what one look at all guesses tells.

use std::cell::Cell;
use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::census::ones;
use super::lanes::{CLASSES, LANES, Probe, Row, winning_class};
use super::listing::Guesses;
use super::symmetry::{Digits, digits_of};
use super::tally::{NARROW, Tally, count_groups};
use crate::code::clue::MAX_LENGTH;
use crate::code::{Code, Space};

thread_local! {
    /// The room of this thread's last table. Large tables of many sizes would leave the heap full of holes.
    static SPARE: Cell<Vec<Row>> = const { Cell::new(Vec::new()) };
}

/// A fitting code, by its place in the table.
pub(super) type Id = u16;

/// The most groups that any guess makes of a set, and whether a guess that fits makes as many.
#[derive(Clone, Copy)]
pub(super) struct Widest {
    pub groups: usize,
    pub fits: bool,
}

pub(super) struct Table {
    level: Level,
    length: usize,
    guesses: Arc<Guesses>,
    /// Each fitting code's place among the guesses, and its digits.
    secrets: Vec<(u32, Digits)>,
    /// For each block of guesses, a row of classes for each fitting code.
    rows: Vec<Row>,
    /// The same for each block of mixes, but of the digits shared.
    shared: Vec<Row>,
}

impl Table {
    pub fn new(level: Level, space: Space, fitting: &[Code]) -> Self {
        let mut table = Self {
            level,
            length: space.length(),
            guesses: Guesses::of(space),
            secrets: Vec::new(),
            rows: SPARE.take(),
            shared: Vec::new(),
        };
        let secret = |code| (table.find(code), digits_of(code));
        table.secrets = fitting.iter().map(secret).collect();
        let probes: Vec<_> = fitting.iter().map(Probe::new).collect();
        dispatch!(level, simd => table.fill(simd, &probes));
        table
    }

    #[inline(always)]
    fn fill<S: Simd>(&mut self, simd: S, fitting: &[Probe]) {
        self.rows.reserve(fitting.len() * self.blocks());
        for block in &self.guesses.blocks {
            for code in fitting {
                self.rows.push(Row(block.classes(simd, code).to_array()));
            }
        }
        for mixes in &self.guesses.mixes {
            for code in fitting {
                self.shared.push(Row(mixes.score(simd, code).0.to_array()));
            }
        }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn guesses(&self) -> &Guesses {
        &self.guesses
    }

    pub fn length(&self) -> usize {
        self.length
    }

    pub fn blocks(&self) -> usize {
        self.guesses.blocks.len()
    }

    pub fn everything(&self) -> Vec<Id> {
        (0..self.secrets.len() as Id).collect()
    }

    pub fn guess(&self, guess: u32) -> &Code {
        &self.guesses.codes[guess as usize]
    }

    /// The place of a legal guess.
    pub fn find(&self, guess: &Code) -> u32 {
        self.guesses.codes.partition_point(|other| other < guess) as u32
    }

    /// The guess that cracks a fitting code.
    pub fn as_guess(&self, id: Id) -> u32 {
        self.secrets[usize::from(id)].0
    }

    pub fn digits_in(&self, set: &[Id]) -> Digits {
        set.iter()
            .fold(0, |digits, &id| digits | self.secrets[usize::from(id)].1)
    }

    /// Gives the class of the clue that each fitting code gives `guess`.
    pub fn classes(&self, guess: u32) -> impl Fn(Id) -> usize {
        let column = self.guesses.columns[guess as usize] as usize;
        let rows = self.rows(column / LANES);
        move |id| rows[usize::from(id)].0[column % LANES].into()
    }

    /// Each fitting code's row for one block.
    #[inline(always)]
    pub fn rows(&self, block: usize) -> &[Row] {
        &self.rows[block * self.secrets.len()..]
    }

    /// How many groups one guess makes of `set`.
    pub fn groups(&self, set: &[Id], guess: u32) -> usize {
        let class = self.classes(guess);
        set.iter()
            .fold(0_u64, |seen, &id| seen | 1 << class(id))
            .count_ones() as usize
    }

    /// For one block of mixes, a row for each number of digits: how many of `set` share so many, up to 255.
    #[inline(always)]
    pub fn sharing<S: Simd>(
        &self,
        simd: S,
        set: &[Id],
        block: usize,
        tally: &mut Tally,
    ) -> [Row; MAX_LENGTH + 1] {
        let shared = &self.shared[block * self.secrets.len()..];
        let mut totals = [Row::ZERO; MAX_LENGTH + 1];
        for set in set.chunks(NARROW) {
            let sizes = tally.narrow(
                simd,
                set,
                #[inline(always)]
                |&id| shared[usize::from(id)].load(simd),
            );
            for (total, size) in totals.iter_mut().zip(sizes) {
                total.store(total.load(simd).saturating_add(size.load(simd)));
            }
        }
        totals
    }

    /// The widest split of `set`. It stops looking once a guess sets every code apart.
    pub fn widest(&self, set: &[Id]) -> Widest {
        let width = dispatch!(self.level, simd => self.find_widest(simd, set));
        Widest {
            groups: usize::from(width / 2),
            fits: width % 2 == 1,
        }
    }

    /// A guess's width is twice its groups, plus one if it fits. The mixes that allow the most are tried first.
    #[inline(always)]
    fn find_widest<S: Simd>(&self, simd: S, set: &[Id]) -> u8 {
        let (bounds, highest) = self.width_bounds(simd, set);
        let mut is_tried = vec![false; self.blocks()];
        let mut best = 0;
        for bound in (0..=highest).rev() {
            for (index, bounds) in bounds.iter().enumerate() {
                let mixes = u8x64::load_array_ref(simd, bounds).simd_eq(bound);
                for lane in ones(mixes.to_bitmask()) {
                    for &(block, _) in self.guesses.span(index * LANES + lane) {
                        if best >= bound {
                            return best;
                        }
                        if !std::mem::replace(&mut is_tried[block], true) {
                            let rows = self.rows(block);
                            let (groups, fits) = count_groups(
                                simd,
                                self.length,
                                set,
                                #[inline(always)]
                                |&id| rows[usize::from(id)].load(simd),
                            );
                            best = best.max((groups + groups + fits).reduce_max());
                        }
                    }
                }
            }
        }
        best
    }

    /// The most width that each mix allows, and the highest of those.
    #[inline(always)]
    fn width_bounds<S: Simd>(&self, simd: S, set: &[Id]) -> (Vec<[u8; LANES]>, u8) {
        let perfect = (2 * set.len()).min(u8::MAX.into()) as u8;
        let mut bounds = Vec::with_capacity(self.guesses.mixes.len());
        let mut highest = u8x64::splat(simd, 0);
        let mut tally = Tally::new(self.length + 1);
        for block in 0..self.guesses.mixes.len() {
            let sizes = self.sharing(simd, set, block, &mut tally);
            let mut groups = u8x64::splat(simd, 0);
            for (shared, size) in sizes.iter().enumerate() {
                // From none to all of the shared digits are correct, but never all but one of a whole code.
                groups += size.load(simd).min(self.length.min(shared + 1) as u8);
            }
            let fits = sizes[self.length].load(simd).min(1);
            let bound = (groups + groups + fits).min(perfect);
            highest = highest.max(bound);
            bounds.push(bound.to_array());
        }
        (bounds, highest.reduce_max())
    }

    /// The groups that `guess` makes of `set`, without the code that it cracks.
    pub fn split(&self, set: &[Id], guess: u32) -> Split {
        let class_of = self.classes(guess);
        let mut ends = [0; CLASSES];
        set.iter().for_each(|&id| ends[class_of(id)] += 1);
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
            let end = &mut ends[class_of(id)];
            ids[usize::from(*end)] = id;
            *end += 1;
        }
        groups.sort_unstable_by(|a, b| b.cmp(a));
        Split { ids, groups }
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        self.rows.clear();
        // A thread that is ending keeps nothing.
        let _ = SPARE.try_with(|spare| spare.set(std::mem::take(&mut self.rows)));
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
        self.groups
            .iter()
            .map(|&(size, start)| &self.ids[start.into()..][..size.into()])
    }
}
