//! Finds the codes that fit the clues, on boards of any size.
//!
//! A code is a head and a tail of at most four places each. Only heads and tails are listed, and a
//! whole code is one bit, so the 100 million codes of the largest board take 12 MiB at most.
//!
//! The digits that a code shares with a guess do not depend on the order of its head or of its tail, and the
//! correct ones are the head's plus the tail's. So each mix of a head is scored once with each mix of a tail.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::{CLASSES, LANES, Probe};
use super::listing::{Halves, TAIL_LENGTH, code};
use super::symmetry::digits_of;
use super::{Position, Survey};
use crate::code::{Clue, Code, Space};
use crate::{Chance, Error, Result, Stop};

/// The places of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

fn correct_in(head: &[u8], guess: &Code) -> usize {
    let pairs = head.iter().zip(guess.digits());
    pairs.filter(|(a, b)| a == b).count()
}

/// For each number of correct digits that a tail can have, a word for each block of tails.
type ByCorrect = [Vec<u64>; TAIL_LENGTH + 1];

/// The tails that fit with one head.
#[derive(Clone)]
struct Tails {
    count: u64,
    /// A word for each block of tails.
    words: Vec<u64>,
}

pub(super) struct Census {
    pub level: Level,
    space: Space,
    halves: Arc<Halves>,
    /// For each head, its tails if any fit.
    fitting: Vec<Option<Tails>>,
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
        let halves = Halves::of(space);
        let mut census = Self {
            level,
            space,
            fitting: vec![None; halves.heads.len()],
            count: 0,
            halves,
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
        let mut words = Vec::new();
        for family in &self.halves.head_families {
            stop.check()?;
            let sharing = self.tails_sharing(simd, &self.halves.heads[family[0]], &shares);
            if sharing.iter().all(|&word| word == 0) {
                continue;
            }
            for &head in family {
                words.clone_from(&sharing);
                for ((guess, clue), tails) in clues.iter().zip(&by_correct) {
                    let lacking = usize::from(clue.correct)
                        .checked_sub(correct_in(&self.halves.heads[head], guess));
                    match lacking.and_then(|lacking| tails.get(lacking)) {
                        Some(tails) => words
                            .iter_mut()
                            .zip(tails)
                            .for_each(|(word, tails)| *word &= tails),
                        None => words.clear(),
                    }
                }
                let count = words.iter().map(|word| u64::from(word.count_ones())).sum();
                if count > 0 {
                    let words = std::mem::take(&mut words);
                    self.fitting[head] = Some(Tails { count, words });
                    self.count += count;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn tails_by_correct<S: Simd>(&self, simd: S, guess: &Code) -> ByCorrect {
        let tail = Probe::new(&code(&guess.digits()[self.halves.heads[0].len()..]));
        let mut words = ByCorrect::default();
        for block in &self.halves.blocks {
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
        let mut words = vec![0; self.halves.blocks.len()];
        let mut codes = self.halves.blocks[0].clone();
        let families = self.halves.tail_families.chunks(LANES);
        for (mixes, families) in self.halves.mixes.iter().zip(families) {
            codes.join(simd, head, mixes);
            let mut word = u64::MAX >> (LANES - families.len());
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
            for lane in ones(word) {
                for tail in &families[lane] {
                    words[tail / LANES] |= 1 << (tail % LANES);
                }
            }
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
        let mut ranks = ranks.peekable();
        let mut codes = Vec::new();
        let mut end = 0;
        for (head, tails) in self.heads() {
            let mut before = end;
            let mut block = 0;
            end += tails.count;
            while let Some(rank) = ranks.next_if(|&rank| rank < end) {
                while before + u64::from(tails.words[block].count_ones()) <= rank {
                    before += u64::from(tails.words[block].count_ones());
                    block += 1;
                }
                let lane = ones(tails.words[block])
                    .nth((rank - before) as usize)
                    .expect("the word holds the rank");
                let tail = self.halves.tails[block * LANES + lane];
                codes.push(code(&[head, tail.digits()].concat()));
            }
        }
        codes
    }

    /// The heads with which some code fits, lowest first.
    fn heads(&self) -> impl Iterator<Item = (&[u8], &Tails)> {
        let heads = self.halves.heads.iter().zip(&self.fitting);
        heads.filter_map(|(head, tails)| Some((&head[..], tails.as_ref()?)))
    }

    pub fn survey(&self) -> Survey {
        let mut used = 0;
        let mut used_tails = vec![0; self.halves.blocks.len()];
        for (head, tails) in self.heads() {
            head.iter().for_each(|digit| used |= 1 << digit);
            for (used, word) in used_tails.iter_mut().zip(&tails.words) {
                *used |= word;
            }
        }
        for (tails, word) in self.halves.tails.chunks(LANES).zip(used_tails) {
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
        let mut codes = self.halves.blocks[0].clone();
        let probe = Probe::new(guess);
        for family in &self.halves.head_families {
            stop.check()?;
            for (head, words, heads) in self.alike_heads(family, guess) {
                let blocks = self.halves.blocks.iter().zip(words);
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
            let Some(Tails { words, .. }) = &self.fitting[index] else {
                continue;
            };
            let head = &self.halves.heads[index];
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
