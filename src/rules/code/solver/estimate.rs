//! Finds a good guess where search is out of reach: it rates a pool of guesses against the fitting codes,
//! or a sample of them, and improves the best few one change at a time.
//!
//! It judges guesses by the entropy of their clue (with two guesses left, by the number of groups)
//! over the fitting codes, or over an even sample of 8,192 of them. The pool is the whole board up to 32,768
//! codes; beyond that it is the sample and 8,192 random guesses. The best twelve are improved one digit or swap
//! at a time and meet the best twelve that fit. `model.rs` forecasts each finalist's chance and guesses from its
//! group sizes, and the best forecast wins.

use std::cmp::Reverse;

use super::census::Census;
use super::lanes::{Block, CLASSES, LANES, Probe};
use super::listing::Guesses;
use super::model::Model;
use super::rating::{Measure, Rater, Scratch};
use super::{Forecast, Position};
use crate::code::{Code, Space};
use crate::{Chance, Result, Stop};

/// The most fitting codes that a guess is judged against.
const SAMPLE: usize = 8192;
/// The most that the whole pool is rated against.
const SCREENING_SAMPLE: usize = 1024;
/// A board of up to this many codes has all of them in the pool.
const WHOLE_POOL: u64 = 32_768;
/// A larger board has this many drawn at random, beside the fitting ones.
const DRAWN_POOL: usize = 8192;
const FINALISTS: usize = 12;
const MOST_CHANGES: usize = 8;

pub(super) struct Estimate {
    pub guess: Code,
    model: Model,
}

impl Estimate {
    pub fn new(position: Position, census: &Census, stop: &Stop) -> Result<Self> {
        let space = position.space;
        let guesses_left = position.guesses_left;
        let mut chance = Chance::new(0, 0);
        let sample = census.sample(SAMPLE, &mut chance);
        // With two guesses left, one code of each group is cracked, however large it is.
        let measure = if guesses_left == 2 {
            Measure::MissingGroups
        } else {
            Measure::Uncertainty
        };
        let rater = Rater {
            level: census.level,
            length: space.length(),
            measure,
        };
        let mut judge = Judge {
            scratch: rater.scratch(),
            rater,
            codes: sample.iter().map(Probe::new).collect(),
            stop,
        };

        // A guess that fits may win at once, which ratings do not see, so those have their own heat.
        let mut fitting = sample.clone();
        fitting.sort_unstable();
        let mut finalists = judge.leaders(&fitting, SCREENING_SAMPLE, FINALISTS)?;
        let pool = if space.size() <= WHOLE_POOL {
            Guesses::of(space).codes.clone()
        } else {
            let drawn = (0..DRAWN_POOL).map(|_| space.draw(&mut chance));
            drawn.chain(fitting).collect()
        };
        for leader in judge.leaders(&pool, SCREENING_SAMPLE, FINALISTS)? {
            finalists.push(judge.improve(space, leader)?);
        }

        let splits = judge.splits(&finalists);
        let evenest = splits
            .iter()
            .min_by_key(|sizes| sizes.iter().map(|size| size * size).sum::<u64>())
            .expect("there are finalists");
        let model = Model::new(space.length(), guesses_left, evenest);
        let scale = census.count() as f64 / sample.len() as f64;
        let rank = |&(guess, sizes): &(Code, &[u64; CLASSES])| {
            let forecast = model.forecast(sizes, scale);
            // Chances that differ by less than the model can tell are left to the guesses to decide.
            let chance = Reverse((forecast.win_chance * 1e4).round() as u64);
            let unfitting = !position.fits(&guess);
            (chance, forecast.guesses.to_bits(), unfitting, guess)
        };
        let best = finalists.into_iter().zip(&splits).min_by_key(rank);
        let (guess, _) = best.expect("there are finalists");
        Ok(Self { guess, model })
    }

    /// The prospects after a guess that makes these groups of all the fitting codes.
    pub fn forecast(&self, sizes: &[u64; CLASSES]) -> Forecast {
        self.model.forecast(sizes, 1.0)
    }
}

struct Judge<'a> {
    rater: Rater,
    scratch: Scratch,
    codes: Vec<Probe>,
    stop: &'a Stop,
}

impl Judge<'_> {
    /// The `count` best of the winners of each block of `guesses`, against at most `codes` of the codes.
    fn leaders(&mut self, guesses: &[Code], codes: usize, count: usize) -> Result<Vec<Code>> {
        let codes = &self.codes[..codes.min(self.codes.len())];
        let mut leaders = Vec::new();
        for guesses in guesses.chunks(LANES) {
            self.stop.check()?;
            let last = leaders.get(count - 1);
            let to_beat = last.map_or(u64::MAX, |&(rating, _)| rating);
            let block = Block::new(guesses);
            if let Some((rating, lane)) =
                self.rater
                    .best_in(&block, codes, to_beat, &mut self.scratch)
            {
                let place = leaders.partition_point(|&(other, _)| other <= rating);
                leaders.insert(place, (rating, guesses[lane]));
                leaders.truncate(count);
            }
        }
        Ok(leaders.into_iter().map(|(_, guess)| guess).collect())
    }

    /// The sizes of the groups that each of a block of guesses makes.
    fn splits(&mut self, guesses: &[Code]) -> Vec<[u64; CLASSES]> {
        let block = Block::new(guesses);
        let sizes = self.rater.sizes(&block, &self.codes, &mut self.scratch);
        let split = |lane: usize| {
            std::array::from_fn(|class| sizes.get(class).map_or(0, |sizes| sizes.0[lane].into()))
        };
        (0..guesses.len()).map(split).collect()
    }

    /// Changes a digit or swaps two for as long as that helps.
    fn improve(&mut self, space: Space, mut guess: Code) -> Result<Code> {
        for _ in 0..MOST_CHANGES {
            let better = self.leaders(&neighbours(space, guess), SAMPLE, 1)?[0];
            if better == std::mem::replace(&mut guess, better) {
                break;
            }
        }
        Ok(guess)
    }
}

/// `guess` itself, then the legal guesses that are one change away.
fn neighbours(space: Space, guess: Code) -> Vec<Code> {
    let mut neighbours = vec![guess];
    let is_other_guess = |code: &Code| *code != guess && space.check(code).is_ok();
    let mut add = |change: &dyn Fn(&mut [u8])| {
        let mut digits = guess.digits().to_vec();
        change(&mut digits);
        neighbours.extend(Code::new(&digits).ok().filter(is_other_guess));
    };
    for place in 0..space.length() {
        for digit in space.digits().iter() {
            add(&|digits| digits[place] = digit);
        }
        (0..place).for_each(|other| add(&|digits| digits.swap(place, other)));
    }
    neighbours
}
