//! Counts the groups into which each of 64 guesses splits the codes that fit.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::lanes::{CLASSES, LANES, Row, look_up, winning_class};

/// Classes are counted eight at a time, a page, since a vector shuffle looks up in a small table.
const PAGE: usize = 8;

/// The most that half a byte can count.
const BATCH: usize = 15;

/// The most codes whose group sizes fit in bytes.
pub(super) const NARROW: usize = 255;

/// Each lane's place on `page`, or `PAGE` if its class is on another.
#[inline(always)]
fn on_page<S: Simd>(classes: u8x64<S>, page: usize) -> u8x64<S> {
    (classes - (page * PAGE) as u8).min(PAGE as u8)
}

/// How many groups each guess makes of `codes`, and 1 where the guess is among them.
#[inline(always)]
pub(super) fn count_groups<S: Simd, C>(
    simd: S,
    length: usize,
    codes: &[C],
    classes: impl Fn(&C) -> u8x64<S>,
) -> (u8x64<S>, u8x64<S>) {
    // A fixed number of pages keeps them in registers.
    match winning_class(length) / PAGE {
        0 | 1 => count_on_pages::<S, C, 2>(simd, length, codes, classes),
        2 => count_on_pages::<S, C, 3>(simd, length, codes, classes),
        3 => count_on_pages::<S, C, 4>(simd, length, codes, classes),
        _ => count_on_pages::<S, C, { CLASSES / PAGE }>(simd, length, codes, classes),
    }
}

#[inline(always)]
fn count_on_pages<S: Simd, C, const PAGES: usize>(
    simd: S,
    length: usize,
    codes: &[C],
    classes: impl Fn(&C) -> u8x64<S>,
) -> (u8x64<S>, u8x64<S>) {
    const BITS: [[u8; 16]; 2] = [
        [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128],
    ];
    let mut seen = [u8x64::splat(simd, 0); PAGES];
    for code in codes {
        let classes = classes(code);
        for (page, seen) in seen.iter_mut().enumerate() {
            // The classes of two pages can be looked up as they are.
            *seen |= if PAGES == 2 {
                look_up(simd, BITS[page], classes)
            } else {
                look_up(simd, BITS[0], on_page(classes, page))
            };
        }
    }
    let mut groups = u8x64::splat(simd, 0);
    for seen in seen {
        groups += seen.count_ones();
    }
    let winning = winning_class(length);
    (groups, seen[winning / PAGE] >> (winning % PAGE) as u32)
}

/// A byte for the sizes of up to [`NARROW`] codes, which is four times as quick, or a word for more.
pub(super) trait Size: Copy + Ord + Default + Into<u32> + TryFrom<u32> + 'static {
    /// `self` plus whatever `size` has above `limit`.
    fn plus_excess(self, size: Self, limit: Self) -> Self;
}

impl Size for u8 {
    #[inline(always)]
    fn plus_excess(self, size: Self, limit: Self) -> Self {
        self.wrapping_add(size.saturating_sub(limit))
    }
}

impl Size for u32 {
    #[inline(always)]
    fn plus_excess(self, size: Self, limit: Self) -> Self {
        self.wrapping_add(size.saturating_sub(limit))
    }
}

/// The size of each guess's largest group.
#[inline(always)]
pub(super) fn largest<T: Size>(sizes: &[Row<T>]) -> [T; LANES] {
    let mut largest = [T::default(); LANES];
    for sizes in sizes {
        for (largest, &size) in largest.iter_mut().zip(&sizes.0) {
            *largest = size.max(*largest);
        }
    }
    largest
}

/// Room to count group sizes in. Each answer is by class, the winning one last, then by guess.
pub(super) struct Tally {
    classes: usize,
    batch: [Row; BATCH],
    narrow: [Row; CLASSES],
    wide: Vec<Row<u32>>,
}

impl Tally {
    pub fn new(classes: usize) -> Self {
        Self {
            classes,
            batch: [Row::ZERO; BATCH],
            narrow: [Row::ZERO; CLASSES],
            wide: Vec::new(),
        }
    }

    /// The group sizes of at most [`NARROW`] codes.
    #[inline(always)]
    pub fn narrow<S: Simd, C>(
        &mut self,
        simd: S,
        codes: &[C],
        classes: impl Fn(&C) -> u8x64<S>,
    ) -> &[Row] {
        for (number, codes) in codes.chunks(BATCH).enumerate() {
            for (row, code) in self.batch.iter_mut().zip(codes) {
                row.store(classes(code));
            }
            self.add_batch(simd, codes.len(), number == 0);
        }
        &self.narrow[..self.classes]
    }

    /// Its callers share one copy for each instruction set, which keeps the binary small.
    #[inline(never)]
    fn add_batch<S: Simd>(&mut self, simd: S, codes: usize, afresh: bool) {
        simd.vectorize(
            #[inline(always)]
            || {
                let pages = &mut self.narrow.as_chunks_mut().0[..self.classes.div_ceil(PAGE)];
                for (page, sizes) in pages.iter_mut().enumerate() {
                    count_page(simd, &self.batch[..codes], page, afresh, sizes);
                }
            },
        )
    }

    /// The group sizes of any number of codes.
    #[inline(always)]
    pub fn wide<S: Simd, C>(
        &mut self,
        simd: S,
        codes: &[C],
        classes: impl Fn(&C) -> u8x64<S> + Copy,
    ) -> &[Row<u32>] {
        self.wide.clear();
        self.wide.resize(self.classes, Row([0; LANES]));
        for codes in codes.chunks(NARROW) {
            self.narrow(simd, codes, classes);
            for (wide, narrow) in self.wide.iter_mut().zip(&self.narrow) {
                for (total, &size) in wide.0.iter_mut().zip(&narrow.0) {
                    *total = total.wrapping_add(size.into());
                }
            }
        }
        &self.wide
    }
}

/// Adds a batch to the sizes of one page. Two classes share each byte, which halves the work.
#[inline(always)]
fn count_page<S: Simd>(simd: S, batch: &[Row], page: usize, afresh: bool, sizes: &mut [Row; PAGE]) {
    const HALF_BYTES: [[u8; 16]; PAGE / 2] = [
        [1, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        [0, 0, 1, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 1, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 1, 16, 0, 0, 0, 0, 0, 0, 0, 0],
    ];
    let mut pairs = [u8x64::splat(simd, 0); PAGE / 2];
    for row in batch {
        let places = on_page(row.load(simd), page);
        for (pair, table) in pairs.iter_mut().zip(HALF_BYTES) {
            *pair += look_up(simd, table, places);
        }
    }
    for (pair, sizes) in pairs.into_iter().zip(sizes.as_chunks_mut::<2>().0) {
        for (half, size) in [pair & 15, pair >> 4].into_iter().zip(sizes) {
            size.store(if afresh { half } else { size.load(simd) + half });
        }
    }
}
