//! Plays every secret of a board by one strategy.

use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::census::all_codes;
use super::cost::UNBOUNDED;
use super::greedy::Greedy;
use super::lanes::{class_of, winning_class};
use super::rating::Measure;
use super::search::{Effort, Halt, Node, Search};
use super::symmetry::{Symmetry, digits_of};
use super::table::{Id, Table};
use crate::code::{Code, Space};
use crate::error::quoted;
use crate::{Error, Result, Stop};

/// More guesses than best play needs on any board that is searched.
const NO_LIMIT: usize = 20;

/// A way to choose each guess. Ties go to a code that fits, then to the lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The guess whose largest group of remaining codes is smallest.
    Knuth,
    /// The guess that makes the most groups.
    MostParts,
    /// The guess whose clue tells the most, in bits.
    Entropy,
    /// The guess that leads to the fewest guesses over all secrets.
    Optimal,
}

/// How a strategy did over every secret of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Totals {
    opening: Code,
    histogram: Vec<u64>,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &'static [Self] = &[Self::Knuth, Self::MostParts, Self::Entropy, Self::Optimal];

    /// Plays every secret of `space`, starting with `opening` or else with the strategy's own choice.
    ///
    /// It runs on the current rayon pool, and the result does not depend on the number of threads.
    /// `progress` is told how much is done and out of how much. A board that would take more than
    /// some minutes is refused with [`Error::TooLarge`].
    pub fn play_all(
        self,
        space: Space,
        opening: Option<Code>,
        progress: &(dyn Fn(u64, u64) + Sync),
        stop: &Stop,
    ) -> Result<Totals> {
        stop.check()?;
        opening.iter().try_for_each(|opening| space.check(opening))?;
        self.check_size(space)?;
        match self {
            Self::Knuth => play_greedily(space, Measure::LargestGroup, opening, progress, stop),
            Self::MostParts => play_greedily(space, Measure::MissingGroups, opening, progress, stop),
            Self::Entropy => play_greedily(space, Measure::Uncertainty, opening, progress, stop),
            Self::Optimal => play_optimally(space, opening, progress, stop),
        }
    }

    fn check_size(self, space: Space) -> Result<()> {
        let (limit, boards) = match self {
            // Without repeats a clue tells less, so the search goes deeper.
            Self::Optimal if !space.repeats() => (840, " without repeats"),
            Self::Optimal => (3125, ""),
            _ => (600_000, ""),
        };
        if space.size() <= limit {
            return Ok(());
        }
        Err(Error::TooLarge(format!(
            "This board has {} codes, and {self} plays boards{boards} of at most {limit}.",
            space.size()
        )))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Knuth => "knuth",
            Self::MostParts => "most-parts",
            Self::Entropy => "entropy",
            Self::Optimal => "optimal",
        })
    }
}

/// Letter case does not matter.
impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Self::ALL.iter().find(|strategy| strategy.to_string().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or_else(|| {
            let names: Vec<String> = Self::ALL.iter().map(Self::to_string).collect();
            Error::Options(format!("{} is not one of the strategies {}.", quoted(text), names.join(", ")))
        })
    }
}

impl Totals {
    /// The first guess.
    pub fn opening(&self) -> Code {
        self.opening
    }

    /// The number of secrets played.
    pub fn secrets(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// The guesses made over all secrets.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.histogram).map(|(guesses, secrets)| guesses * secrets).sum()
    }

    /// The most guesses that one secret took.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// How many secrets were cracked in one guess, in two, and so on.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }
}

fn play_greedily(
    space: Space,
    measure: Measure,
    opening: Option<Code>,
    progress: &(dyn Fn(u64, u64) + Sync),
    stop: &Stop,
) -> Result<Totals> {
    let greedy = Greedy::new(space, measure);
    let symmetry = Symmetry::new(space);
    let opening = opening.map_or_else(|| greedy.choose(greedy.everything(), &symmetry, stop), Ok)?;
    let progress = Progress::new(space.size(), progress);
    let choose = |fitting: &[Code], symmetry: &Symmetry, _| greedy.choose(fitting, symmetry, stop);
    let histogram =
        Player { choose: &choose, progress: &progress }.play(greedy.everything(), opening, &symmetry, 1)?;
    Ok(Totals { opening, histogram })
}

fn play_optimally(
    space: Space,
    opening: Option<Code>,
    progress: &(dyn Fn(u64, u64) + Sync),
    stop: &Stop,
) -> Result<Totals> {
    let codes = all_codes(space);
    let table = Table::new(space, &codes);
    let search = Search::new(&table, Effort::Shared, stop);
    let symmetry = Symmetry::new(space);
    let choose = |fitting: &[Code], symmetry: &Symmetry, made: usize| {
        let set: Vec<Id> = fitting.iter().map(|code| table.find(code) as Id).collect();
        match search
            .best(Node { set: &set, guesses_left: NO_LIMIT - made, symmetry, breadth: None }, UNBOUNDED)
        {
            Ok(best) => Ok(*table.guess(best.expect("some guess is best").guess)),
            Err(Halt::Failed(error)) => Err(error),
            Err(Halt::OutOfWork) => unreachable!("the work is not limited"),
        }
    };
    let progress = Progress::new(space.size(), progress);
    let opening = opening.map_or_else(|| choose(&codes, &symmetry, 0), Ok)?;
    let histogram = Player { choose: &choose, progress: &progress }.play(&codes, opening, &symmetry, 1)?;
    Ok(Totals { opening, histogram })
}

/// Counts work done on any thread, and reports it in order.
struct Progress<'a> {
    done: Mutex<u64>,
    all: u64,
    report: &'a (dyn Fn(u64, u64) + Sync),
}

impl<'a> Progress<'a> {
    fn new(all: u64, report: &'a (dyn Fn(u64, u64) + Sync)) -> Self {
        report(0, all);
        Self { done: Mutex::new(0), all, report }
    }

    fn add(&self, more: u64) {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done += more;
        (self.report)(*done, self.all);
    }
}

/// Gives the guess for these fitting codes after so many guesses.
type Choose<'a> = dyn Fn(&[Code], &Symmetry, usize) -> Result<Code> + Sync + 'a;

struct Player<'a> {
    choose: &'a Choose<'a>,
    progress: &'a Progress<'a>,
}

impl Player<'_> {
    /// How many of `fitting` are cracked by `guess`, which is guess number `made`, and by each later one.
    fn play(&self, fitting: &[Code], guess: Code, symmetry: &Symmetry, made: usize) -> Result<Vec<u64>> {
        let mut groups = vec![Vec::new(); winning_class(guess.digits().len()) + 1];
        fitting.iter().for_each(|code| groups[usize::from(class_of(code.score(&guess)))].push(*code));
        let cracked = groups.pop().map_or(0, |winning| winning.len() as u64);
        groups.retain(|group| !group.is_empty());
        let play_group = |group: &Vec<Code>| {
            if group.len() <= 2 {
                return Ok(vec![1; group.len()]);
            }
            let symmetry = symmetry.after(&guess, group.iter().fold(0, |live, code| live | digits_of(code)));
            self.play(group, (self.choose)(group, &symmetry, made)?, &symmetry, made + 1)
        };
        let mut histogram = vec![cracked];
        for later in groups.par_iter().with_max_len(1).map(play_group).collect::<Result<Vec<_>>>()? {
            histogram.resize(histogram.len().max(later.len() + 1), 0);
            histogram[1..].iter_mut().zip(later).for_each(|(sum, secrets)| *sum += secrets);
        }
        self.progress.add(
            cracked + groups.iter().map(|group| group.len() as u64).filter(|&size| size <= 2).sum::<u64>(),
        );
        Ok(histogram)
    }
}
