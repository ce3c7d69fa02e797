//! Finds the codes that fit the clues, on boards of any size.
//!
//! A code is a head and a tail of at most four places each. Only heads and tails are listed, and a
//! whole code is one bit, so the 100 million codes of the largest board take 12 MiB.
//!
//! The digits that a code shares with a guess do not depend on the order of its head, and the correct
//! ones are the head's plus the tail's. So tails are scored once for all the orders of a head.

use std::collections::BTreeMap;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::{Block, CLASSES, LANES, Probe};
use super::symmetry::digits_of;
use super::{Position, Survey};
use crate::code::{Clue, Code, Space};
use crate::{Chance, Error, Result, Stop};

const TAIL_LENGTH: usize = 4;

/// Every code of a space, lowest first: as many as its [size](Space::size).
pub fn all_codes(space: Space) -> Vec<Code> {
    let mut codes = Vec::with_capacity(space.size() as usize);
    each_row(space, space.length(), &mut Vec::new(), &mut |digits| {
        codes.push(code(digits))
    });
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

/// The indices of the rows that are orders of the same digits.
pub(super) fn families(rows: &mut dyn Iterator<Item = &[u8]>) -> Vec<Vec<usize>> {
    let mut families = BTreeMap::<u64, Vec<usize>>::new();
    for (index, row) in rows.enumerate() {
        let mix = row.iter().map(|digit| 1 << (4 * digit)).sum();
        families.entry(mix).or_default().push(index);
    }
    families.into_values().collect()
}

fn correct_in(head: &[u8], guess: &Code) -> usize {
    let pairs = head.iter().zip(guess.digits());
    pairs.filter(|(a, b)| a == b).count()
}

/// For each number of correct digits that a tail can have, a word for each block of tails.
type ByCorrect = [Vec<u64>; TAIL_LENGTH + 1];

pub(super) struct Census {
    pub level: Level,
    space: Space,
    heads: Vec<Vec<u8>>,
    /// The indices of the heads that are orders of the same digits.
    families: Vec<Vec<usize>>,
    tails: Vec<Code>,
    blocks: Vec<Block>,
    /// For each head, a word for each block of tails.
    fitting: Vec<u64>,
    count: u64,
}

impl Census {
    /// The census of a position, in which some code must fit.
    pub fn of(level: Level, position: Position, stop: &Stop) -> Result<Self> {
        let census = Self::take(level, position.space, position.clues, stop)?;
        if census.count == 0 {
            return Err(Error::Position("No code fits these clues.".into()));
        }
        Ok(census)
    }

    pub fn take(level: Level, space: Space, clues: &[(Code, Clue)], stop: &Stop) -> Result<Self> {
        let tail_length = space.length().min(TAIL_LENGTH);
        let head_length = space.length() - tail_length;
        let mut heads = Vec::new();
        let mut tails = Vec::new();
        let mut add_head = |row: &[u8]| heads.push(row.to_vec());
        let mut add_tail = |row: &[u8]| tails.push(code(row));
        each_row(space, head_length, &mut Vec::new(), &mut add_head);
        each_row(space, tail_length, &mut Vec::new(), &mut add_tail);
        let blocks = Block::all(&tails);
        let fitting = vec![0; heads.len() * blocks.len()];
        let mut census = Self {
            level,
            space,
            families: families(&mut heads.iter().map(Vec::as_slice)),
            heads,
            tails,
            blocks,
            fitting,
            count: 0,
        };
        dispatch!(level, simd => census.sift(simd, clues, stop))?;
        Ok(census)
    }

    #[inline(always)]
    fn sift<S: Simd>(&mut self, simd: S, clues: &[(Code, Clue)], stop: &Stop) -> Result<()> {
        let mut by_correct = Vec::new();
        let mut shares = Vec::new();
        for (guess, clue) in clues {
            by_correct.push(self.tails_by_correct(simd, guess));
            shares.push((Probe::new(guess), clue.close.saturating_add(clue.correct)));
        }
        let width = self.blocks.len();
        for family in &self.families {
            stop.check()?;
            let sharing = self.tails_sharing(simd, &self.heads[family[0]], &shares);
            if sharing.iter().all(|&word| word == 0) {
                continue;
            }
            for &head in family {
                let words = &mut self.fitting[head * width..][..width];
                words.copy_from_slice(&sharing);
                for ((guess, clue), tails) in clues.iter().zip(&by_correct) {
                    let lacking =
                        usize::from(clue.correct).checked_sub(correct_in(&self.heads[head], guess));
                    match lacking.and_then(|lacking| tails.get(lacking)) {
                        Some(tails) => words
                            .iter_mut()
                            .zip(tails)
                            .for_each(|(word, tails)| *word &= tails),
                        None => words.fill(0),
                    }
                }
                let counts = words.iter().map(|word| u64::from(word.count_ones()));
                self.count += counts.sum::<u64>();
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn tails_by_correct<S: Simd>(&self, simd: S, guess: &Code) -> ByCorrect {
        let tail = Probe::new(&code(&guess.digits()[self.heads[0].len()..]));
        let mut words = ByCorrect::default();
        for block in &self.blocks {
            let (_, correct) = block.score(simd, &tail);
            for (count, words) in words.iter_mut().enumerate() {
                words.push(correct.simd_eq(count as u8).to_bitmask());
            }
        }
        words
    }

    /// The tails that make a legal code with `head`, which shares so many digits with each guess.
    #[inline(always)]
    fn tails_sharing<S: Simd>(&self, simd: S, head: &[u8], shares: &[(Probe, u8)]) -> Vec<u64> {
        let mut words = Vec::with_capacity(self.blocks.len());
        let mut codes = self.blocks[0].clone();
        for (block, tails) in self.blocks.iter().zip(self.tails.chunks(LANES)) {
            codes.join(simd, head, block);
            let mut word = u64::MAX >> (LANES - tails.len());
            if !self.space.repeats() {
                word &= codes.without_repeats(simd);
            }
            // Later clues tend to rule out more, so they are tried first.
            for (guess, wanted) in shares.iter().rev() {
                if word == 0 {
                    break;
                }
                let (shared, _) = codes.score(simd, guess);
                word &= shared.simd_eq(*wanted).to_bitmask();
            }
            words.push(word);
        }
        words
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
        let draw = |stretch| {
            start(stretch) + chance.below((start(stretch + 1) - start(stretch)) as usize) as u64
        };
        let mut sample = self.at_ranks((0..size).map(draw));
        chance.shuffle(&mut sample);
        sample
    }

    /// The fitting codes with these ascending ranks among them.
    fn at_ranks(&self, ranks: impl Iterator<Item = u64>) -> Vec<Code> {
        let mut word = 0;
        let mut before = 0;
        let code_at = |rank: u64| {
            while before + u64::from(self.fitting[word].count_ones()) <= rank {
                before += u64::from(self.fitting[word].count_ones());
                word += 1;
            }
            let lane = ones(self.fitting[word])
                .nth((rank - before) as usize)
                .expect("the word holds the rank");
            let tail = self.tails[word % self.blocks.len() * LANES + lane];
            code(&[&self.heads[word / self.blocks.len()], tail.digits()].concat())
        };
        ranks.map(code_at).collect()
    }

    pub fn survey(&self) -> Survey {
        let width = self.blocks.len();
        let mut used = 0;
        let mut used_tails = vec![0; width];
        for (head, words) in self.heads.iter().zip(self.fitting.chunks(width)) {
            if words.iter().any(|&word| word != 0) {
                head.iter().for_each(|digit| used |= 1 << digit);
                for (used, word) in used_tails.iter_mut().zip(words) {
                    *used |= word;
                }
            }
        }
        for (tails, word) in self.tails.chunks(LANES).zip(used_tails) {
            ones(word).for_each(|lane| used |= digits_of(&tails[lane]));
        }
        Survey::new(self.space, self.count, used, || self.codes())
    }

    /// How many fitting codes would answer `guess` with each class of clue.
    pub fn group_sizes(&self, guess: &Code, stop: &Stop) -> Result<[u64; CLASSES]> {
        dispatch!(self.level, simd => self.count_classes(simd, guess, stop))
    }

    #[inline(always)]
    fn count_classes<S: Simd>(&self, simd: S, guess: &Code, stop: &Stop) -> Result<[u64; CLASSES]> {
        // Neighbouring codes often get one clue; with a counter to each lane they do not wait in line.
        let mut sizes = [[0_u32; LANES]; CLASSES];
        let mut codes = self.blocks[0].clone();
        let probe = Probe::new(guess);
        for family in &self.families {
            stop.check()?;
            for (head, words, heads) in self.alike_heads(family, guess) {
                let blocks = self.blocks.iter().zip(words);
                for (block, &word) in blocks.filter(|(_, word)| **word != 0) {
                    codes.join(simd, head, block);
                    let classes = codes.classes(simd, &probe).to_array();
                    ones(word).for_each(|lane| sizes[usize::from(classes[lane])][lane] += heads);
                }
            }
        }
        Ok(sizes.map(|lanes| lanes.into_iter().map(u64::from).sum()))
    }

    /// Heads of a family that fit with the same tails and give `guess` the same clues: one of each
    /// kind, with its tails and how many heads it stands for.
    fn alike_heads(&self, family: &[usize], guess: &Code) -> Vec<(&[u8], &[u64], u32)> {
        let mut kinds: Vec<(&[u8], &[u64], u32)> = Vec::new();
        for &index in family {
            let head = &self.heads[index];
            let words = &self.fitting[index * self.blocks.len()..][..self.blocks.len()];
            let alike = kinds.iter_mut().find(|(other, tails, _)| {
                correct_in(other, guess) == correct_in(head, guess) && *tails == words
            });
            match alike {
                Some((_, _, heads)) => *heads += 1,
                None => kinds.push((head, words, 1)),
            }
        }
        kinds
    }
}
