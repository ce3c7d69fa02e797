//! Finds the codes that fit the clues, on boards of any size.
//!
//! A code is a head and a tail of at most four places each. Only heads and tails are listed, and a
//! whole code is one bit, so the 43 million codes of the largest board take 5 MiB.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::Survey;
use super::lanes::{Block, CLASSES, LANES, Probe, class_of};
use crate::code::{Clue, Code, Space};
use crate::{Chance, Result, Stop};

const TAIL_LENGTH: usize = 4;
const MOST_LISTED: u64 = 20;

/// Every code of a space, lowest first.
pub(super) fn all_codes(space: Space) -> Vec<Code> {
    let mut codes = Vec::with_capacity(space.size() as usize);
    each_row(space, space.length(), &mut Vec::new(), &mut |digits| codes.push(code(digits)));
    codes
}

/// Visits each legal way to make `row` `length` digits long, lowest first.
fn each_row(space: Space, length: usize, row: &mut Vec<u8>, visit: &mut impl FnMut(&[u8])) {
    if row.len() == length {
        return visit(row);
    }
    for digit in space.digits().iter() {
        if space.repeats() || !row.contains(&digit) {
            row.push(digit);
            each_row(space, length, row, visit);
            row.pop();
        }
    }
}

fn code(digits: &[u8]) -> Code {
    Code::new(digits).expect("a space holds valid codes")
}

/// The places of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

pub(super) struct Census {
    level: Level,
    space: Space,
    heads: Vec<Vec<u8>>,
    tails: Vec<Code>,
    blocks: Vec<Block>,
    /// For each head, a word for each block of tails.
    fitting: Vec<u64>,
    count: u64,
}

impl Census {
    pub fn take(level: Level, space: Space, clues: &[(Code, Clue)], stop: &Stop) -> Result<Self> {
        let tail_length = space.length().min(TAIL_LENGTH);
        let (mut heads, mut tails) = (Vec::new(), Vec::new());
        each_row(space, space.length() - tail_length, &mut Vec::new(), &mut |row| heads.push(row.to_vec()));
        each_row(space, tail_length, &mut Vec::new(), &mut |row| tails.push(code(row)));
        let blocks = Block::all(&tails);
        let fitting = Vec::with_capacity(heads.len() * blocks.len());
        let mut census = Self { level, space, heads, tails, blocks, fitting, count: 0 };
        // Later clues tend to rule out more, so they are tried first.
        let clues: Vec<_> =
            clues.iter().rev().map(|(guess, clue)| (Probe::new(guess), class_of(*clue))).collect();
        dispatch!(level, simd => census.sift(simd, &clues, stop))?;
        Ok(census)
    }

    #[inline(always)]
    fn sift<S: Simd>(&mut self, simd: S, clues: &[(Probe, u8)], stop: &Stop) -> Result<()> {
        let mut codes = self.blocks[0].clone();
        for head in &self.heads {
            stop.check()?;
            for (block, tails) in self.blocks.iter().zip(self.tails.chunks(LANES)) {
                codes.join(simd, head, block);
                let mut fitting = u64::MAX >> (LANES - tails.len());
                if !self.space.repeats() {
                    fitting &= codes.without_repeats(simd);
                }
                for (guess, class) in clues {
                    if fitting == 0 {
                        break;
                    }
                    fitting &= codes.classes(simd, guess).simd_eq(*class).to_bitmask();
                }
                self.fitting.push(fitting);
                self.count += u64::from(fitting.count_ones());
            }
        }
        Ok(())
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// The lowest code that fits. There must be one.
    pub fn lowest(&self) -> Code {
        self.at_ranks(0..1)[0]
    }

    /// All the codes that fit, lowest first.
    pub fn codes(&self) -> Vec<Code> {
        self.at_ranks(0..self.count)
    }

    /// At most `size` of the codes that fit, spread evenly over them, in random order.
    pub fn sample(&self, size: usize, chance: &mut Chance) -> Vec<Code> {
        let size = self.count.min(size as u64);
        let start = |stretch: u64| stretch * self.count / size;
        let draw =
            |stretch| start(stretch) + chance.below((start(stretch + 1) - start(stretch)) as usize) as u64;
        let mut sample = self.at_ranks((0..size).map(draw));
        chance.shuffle(&mut sample);
        sample
    }

    /// The fitting codes with these ascending ranks among them.
    fn at_ranks(&self, ranks: impl Iterator<Item = u64>) -> Vec<Code> {
        let (mut word, mut before) = (0, 0);
        let code_at = |rank: u64| {
            while before + u64::from(self.fitting[word].count_ones()) <= rank {
                before += u64::from(self.fitting[word].count_ones());
                word += 1;
            }
            let lane =
                ones(self.fitting[word]).nth((rank - before) as usize).expect("the word holds the rank");
            let tail = self.tails[word % self.blocks.len() * LANES + lane];
            code(&[&self.heads[word / self.blocks.len()], tail.digits()].concat())
        };
        ranks.map(code_at).collect()
    }

    fn by_head(&self) -> impl Iterator<Item = (&Vec<u8>, &[u64])> {
        self.heads.iter().zip(self.fitting.chunks(self.blocks.len()))
    }

    pub fn survey(&self) -> Survey {
        let mut used = [false; 10];
        let mut mark = |digits: &[u8]| digits.iter().for_each(|&digit| used[usize::from(digit)] = true);
        let mut used_tails = vec![0; self.blocks.len()];
        for (head, words) in self.by_head().filter(|(_, words)| words.iter().any(|&word| word != 0)) {
            mark(head);
            used_tails.iter_mut().zip(words).for_each(|(used, word)| *used |= word);
        }
        for (tails, word) in self.tails.chunks(LANES).zip(used_tails) {
            ones(word).for_each(|lane| mark(tails[lane].digits()));
        }
        Survey {
            count: self.count,
            listed: if self.count <= MOST_LISTED { self.codes() } else { Vec::new() },
            ruled_out: self.space.digits().iter().filter(|&digit| !used[usize::from(digit)]).collect(),
        }
    }

    /// How many fitting codes would answer `guess` with each class of clue.
    pub fn group_sizes(&self, guess: &Code, stop: &Stop) -> Result<[u64; CLASSES]> {
        dispatch!(self.level, simd => self.count_classes(simd, &Probe::new(guess), stop))
    }

    #[inline(always)]
    fn count_classes<S: Simd>(&self, simd: S, guess: &Probe, stop: &Stop) -> Result<[u64; CLASSES]> {
        // Neighbouring codes often get one clue; with a counter to each lane they do not wait in line.
        let mut sizes = [[0_u32; LANES]; CLASSES];
        let mut codes = self.blocks[0].clone();
        for (head, words) in self.by_head() {
            stop.check()?;
            for (block, &word) in self.blocks.iter().zip(words).filter(|(_, word)| **word != 0) {
                codes.join(simd, head, block);
                let classes = codes.classes(simd, guess).to_array();
                ones(word).for_each(|lane| sizes[usize::from(classes[lane])][lane] += 1);
            }
        }
        Ok(sizes.map(|lanes| lanes.into_iter().map(u64::from).sum()))
    }
}
