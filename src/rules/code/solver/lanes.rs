//! Scores 64 codes at once, one to each byte of a vector.
//!
//! Everything that takes a `simd` is inlined, so that it is compiled for the instruction set that the
//! caller's `dispatch!` chose.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x64, u32x16};

use crate::code::clue::MAX_LENGTH;
use crate::code::{Clue, Code};

pub(super) const LANES: usize = 64;

/// Clues are numbered by the digits shared, then by those correct: this is where each run starts.
const FIRST_CLASS: [u8; 16] = [0, 1, 3, 6, 10, 15, 21, 28, 36, 0, 0, 0, 0, 0, 0, 0];

/// More than the class of any clue.
pub(super) const CLASSES: usize = 48;

/// The number that stands for a clue. One with more digits than a code has gets a number that none gives.
pub(super) fn class_of(clue: Clue) -> u8 {
    let shared = usize::from(clue.close) + usize::from(clue.correct);
    if shared <= MAX_LENGTH {
        FIRST_CLASS[shared] + clue.correct
    } else {
        u8::MAX
    }
}

/// The class of a full match, which is the last one.
pub(super) fn winning_class(length: usize) -> usize {
    usize::from(FIRST_CLASS[length]) + length
}

/// How many clues a wrong guess can get. All but one correct and the last one close cannot happen.
pub(super) fn losing_clues(length: usize) -> usize {
    winning_class(length) - 1
}

/// `codes` by the class of the clue that each gives `guess`, the winning class last.
pub(super) fn grouped(codes: &[Code], guess: &Code) -> Vec<Vec<Code>> {
    let mut groups = vec![Vec::new(); winning_class(guess.digits().len()) + 1];
    codes
        .iter()
        .for_each(|code| groups[usize::from(class_of(code.score(guess)))].push(*code));
    groups
}

/// A number for each code of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row<T = u8>(pub [T; LANES]);

impl Row {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, lanes: u8x64<S>) {
        lanes.store_array(&mut self.0);
    }
}

/// Replaces each lane, which must be below 16, by that entry of `table`.
#[inline(always)]
pub(super) fn look_up<S: Simd>(simd: S, table: [u8; 16], lanes: u8x64<S>) -> u8x64<S> {
    u8x64::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(lanes)
}

/// A code, prepared to be scored against blocks.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    length: usize,
    pegs: [Peg; MAX_LENGTH],
    /// Each peg's row in a [`Lookup`].
    rows: [u16; MAX_LENGTH],
}

/// Bytes are kept four times over because a word is broadcast straight from memory and a byte is not.
#[derive(Clone, Copy, Default)]
struct Peg {
    digit: u32,
    /// How often the digit stands further left. The peg is shared with any code that has more than that.
    earlier: u32,
}

impl Probe {
    pub fn new(code: &Code) -> Self {
        let fourfold = |byte: u8| u32::from_ne_bytes([byte; 4]);
        let mut counts = [0; 10];
        let mut pegs = [Peg::default(); MAX_LENGTH];
        let mut rows = [0; MAX_LENGTH];
        for (place, &digit) in code.digits().iter().enumerate() {
            let earlier = counts[usize::from(digit)];
            pegs[place] = Peg {
                digit: fourfold(digit),
                earlier: fourfold(earlier),
            };
            rows[place] = Lookup::row(place, earlier, digit) as u16;
            counts[usize::from(digit)] += 1;
        }
        Self {
            length: code.digits().len(),
            pegs,
            rows,
        }
    }
}

/// Up to 64 codes, turned sideways.
#[derive(Clone)]
pub(super) struct Block {
    places: [Row; MAX_LENGTH],
    /// How often each digit occurs, by the digit itself.
    counts: [Row; 10],
}

impl Block {
    /// Spare lanes repeat the first code, so they never hold an answer that the block does not.
    pub fn new(codes: &[Code]) -> Self {
        let mut block = Self {
            places: [Row::ZERO; MAX_LENGTH],
            counts: [Row::ZERO; 10],
        };
        for lane in 0..LANES {
            let code = codes.get(lane).unwrap_or(&codes[0]);
            for (place, &digit) in block.places.iter_mut().zip(code.digits()) {
                place.0[lane] = digit;
                block.counts[usize::from(digit)].0[lane] += 1;
            }
        }
        block
    }

    pub fn all(codes: &[Code]) -> Vec<Self> {
        codes.chunks(LANES).map(Self::new).collect()
    }

    /// Becomes the codes that start with `head` and go on with those of `tails`.
    #[inline(always)]
    pub fn join<S: Simd>(&mut self, simd: S, head: &[u8], tails: &Self) {
        self.counts = tails.counts;
        for (place, &digit) in self.places.iter_mut().zip(head) {
            place.store(u8x64::splat(simd, digit));
            let count = &mut self.counts[usize::from(digit)];
            count.store(count.load(simd) + 1);
        }
        for (place, tail) in self.places[head.len()..].iter_mut().zip(&tails.places) {
            place.store(tail.load(simd));
        }
    }

    /// A bit for each code that has no digit twice.
    #[inline(always)]
    pub fn without_repeats<S: Simd>(&self, simd: S) -> u64 {
        let mut most = u8x64::splat(simd, 0);
        for count in &self.counts {
            most = most.max(count.load(simd));
        }
        most.simd_le(1).to_bitmask()
    }

    /// The class of the clue between `probe` and each code. It does not matter which is the secret.
    #[inline(always)]
    pub fn classes<S: Simd>(&self, simd: S, probe: &Probe) -> u8x64<S> {
        let (shared, correct) = self.score(simd, probe);
        look_up(simd, FIRST_CLASS, shared) + correct
    }

    /// How many digits each code shares with `probe`, and how many of those are correct.
    #[inline(always)]
    pub fn score<S: Simd>(&self, simd: S, probe: &Probe) -> (u8x64<S>, u8x64<S>) {
        let mut correct = u8x64::splat(simd, 0);
        let mut shared = u8x64::splat(simd, 0);
        for (place, peg) in self.places.iter().zip(&probe.pegs).take(probe.length) {
            let digit = u32x16::splat(simd, peg.digit).to_bytes();
            let earlier = u32x16::splat(simd, peg.earlier).to_bytes();
            let count = self.counts[usize::from(peg.digit as u8)].load(simd);
            correct = place.load(simd).simd_eq(digit).select(correct + 1, correct);
            shared = count.simd_gt(earlier).select(shared + 1, shared);
        }
        (shared, correct)
    }
}

/// What each peg that a code could have earns against a block: 16 if it is shared, and 1 more if it is correct.
///
/// It takes as long to fill as a hundred codes take to score, and then scores them twice as fast.
pub(super) struct Lookup([Row; LOOKUP_ROWS]);

/// A power of two, so that a row is found without a check.
const LOOKUP_ROWS: usize = 512;

impl Lookup {
    pub fn blank() -> Box<Self> {
        Box::new(Self([Row::ZERO; LOOKUP_ROWS]))
    }

    /// The row of a digit in a place, when it stands so often further left.
    fn row(place: usize, earlier: u8, digit: u8) -> usize {
        10 * (place * (place + 1) / 2 + usize::from(earlier)) + usize::from(digit)
    }

    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, block: &Block, length: usize) {
        let nothing = u8x64::splat(simd, 0);
        for (place, digits) in block.places.iter().enumerate().take(length) {
            for (digit, counts) in (0..).zip(&block.counts) {
                let is_correct = digits.load(simd).simd_eq(digit);
                let correct = is_correct.select(nothing + 1, nothing);
                for earlier in 0..=place as u8 {
                    let is_shared = counts.load(simd).simd_gt(earlier);
                    let earned = is_shared.select(correct + 16, correct);
                    self.0[Self::row(place, earlier, digit)].store(earned);
                }
            }
        }
    }

    /// The same as [`Block::classes`] of the block that was drawn.
    #[inline(always)]
    pub fn classes<S: Simd>(&self, simd: S, probe: &Probe) -> u8x64<S> {
        let mut earned = u8x64::splat(simd, 0);
        for &row in probe.rows.iter().take(probe.length) {
            earned += self.0[usize::from(row) % LOOKUP_ROWS].load(simd);
        }
        look_up(simd, FIRST_CLASS, earned >> 4) + (earned & 15)
    }
}
