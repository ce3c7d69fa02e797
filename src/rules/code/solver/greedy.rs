//! Picks the guess that rates best among all there are: the step of Knuth's strategy and its kin.

use fearless_simd::Level;

use super::lanes::{Block, LANES, Probe};
use super::listing::all_codes;
use super::rating::{Measure, Rater};
use super::symmetry::Symmetry;
use crate::code::{Code, Space};
use crate::{Result, Stop};

/// With this many codes, rating a guess costs more than finding out that a lower one is like it.
const WORTH_SIFTING: usize = 200;

pub(super) struct Greedy {
    rater: Rater,
    guesses: Vec<Code>,
    blocks: Vec<Block>,
    /// The digits that all the guesses of each block start with.
    heads: Vec<Vec<u8>>,
}

/// The best guess so far. Guesses are offered in order of preference, so a tie keeps the earlier one.
struct Contest<'a> {
    rater: &'a Rater,
    codes: Vec<Probe>,
    rating: u64,
    guess: Code,
    stop: &'a Stop,
}

impl Greedy {
    pub fn new(level: Level, space: Space, measure: Measure) -> Self {
        let guesses = all_codes(space);
        let head = |codes: &[Code]| {
            let first = codes[0].digits();
            let ends = first.iter().zip(codes[codes.len() - 1].digits());
            first[..ends.take_while(|(a, b)| a == b).count()].to_vec()
        };
        let heads = guesses.chunks(LANES).map(head).collect();
        Self {
            rater: Rater {
                level,
                length: space.length(),
                measure,
            },
            blocks: Block::all(&guesses),
            heads,
            guesses,
        }
    }

    pub fn everything(&self) -> &[Code] {
        &self.guesses
    }

    /// The best guess for `fitting`, which is in ascending order.
    pub fn choose(&self, fitting: &[Code], symmetry: &Symmetry, stop: &Stop) -> Result<Code> {
        let codes = fitting.iter().map(Probe::new).collect();
        let mut contest = Contest {
            rater: &self.rater,
            codes,
            rating: u64::MAX,
            guess: fitting[0],
            stop,
        };
        contest.enter_lowest(fitting, symmetry)?;
        let blocks = self.guesses.chunks(LANES).zip(&self.blocks);
        let blocks = blocks
            .zip(&self.heads)
            .filter(|(_, head)| symmetry.may_start(head))
            .map(|(block, _)| block);
        if fitting.len() >= WORTH_SIFTING {
            contest.enter_lowest(blocks.flat_map(|(guesses, _)| guesses), symmetry)?;
        } else {
            contest.enter(blocks)?;
        }
        Ok(contest.guess)
    }
}

impl Contest<'_> {
    fn enter_lowest<'a>(
        &mut self,
        guesses: impl IntoIterator<Item = &'a Code>,
        symmetry: &Symmetry,
    ) -> Result<()> {
        let is_lowest = |guess: &&Code| symmetry.is_lowest(guess);
        let guesses: Vec<Code> = guesses.into_iter().filter(is_lowest).copied().collect();
        self.enter(guesses.chunks(LANES).zip(&Block::all(&guesses)))
    }

    fn enter<'a>(
        &mut self,
        mut blocks: impl Iterator<Item = (&'a [Code], &'a Block)>,
    ) -> Result<()> {
        let ideal = self.rater.ideal(self.codes.len());
        let mut scratch = self.rater.scratch();
        while self.rating > ideal
            && let Some((guesses, block)) = blocks.next()
        {
            self.stop.check()?;
            if let Some((rating, lane)) =
                self.rater
                    .best_in(block, &self.codes, self.rating, &mut scratch)
            {
                self.rating = rating;
                self.guess = guesses[lane];
            }
        }
        Ok(())
    }
}
