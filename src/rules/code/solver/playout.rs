//! Follows a strategy down every branch, and counts the secrets that each guess cracks.

use fearless_simd::Level;
use rayon::prelude::*;

use super::Totals;
use super::census::all_codes;
use super::cost::UNBOUNDED;
use super::greedy::Greedy;
use super::lanes::grouped;
use super::memo::{self, Memo};
use super::progress::{Progress, Report};
use super::rating::Measure;
use super::search::{Advance, Effort, Halt, Node, Search};
use super::symmetry::{Symmetry, digits_of};
use super::table::{Id, Table};
use crate::code::{Code, Space};
use crate::{Result, Stop};

/// More guesses than best play needs on any board that is searched.
const NO_LIMIT: usize = 20;

/// Gives the guess for these fitting codes after so many guesses.
type Choose<'a> = &'a (dyn Fn(&[Code], &Symmetry, usize) -> Result<Code> + Sync);

/// A board whose every secret is to be played.
pub(super) struct Playout<'a> {
    pub level: Level,
    pub space: Space,
    pub opening: Option<Code>,
    pub report: Report<'a>,
    pub stop: &'a Stop,
}

impl Playout<'_> {
    pub fn greedy(&self, measure: Measure) -> Result<Totals> {
        let progress = Progress::new(self.space.size(), self.report);
        let greedy = Greedy::new(self.level, self.space, measure);
        let symmetry = Symmetry::new(self.space);
        let choose =
            |fitting: &[Code], symmetry: &Symmetry, _| greedy.choose(fitting, symmetry, self.stop);
        let opening = self
            .opening
            .map_or_else(|| choose(greedy.everything(), &symmetry, 0), Ok)?;
        let player = Player {
            choose: &choose,
            progress: &progress,
        };
        Ok(Totals::new(
            opening,
            player.play(greedy.everything(), opening, &symmetry, 1)?,
        ))
    }

    pub fn optimal(&self) -> Result<Totals> {
        let codes = all_codes(self.space);
        let table = Table::new(self.level, self.space, &codes);
        let memo = Memo::new(codes.len(), memo::MOST_SETS);
        let search = Search::new(&table, &memo, Effort::Shared, self.stop);
        let set = table.everything();
        let symmetry = Symmetry::new(self.space);
        let root = Node {
            set: &set,
            guesses_left: NO_LIMIT,
            symmetry: &symmetry,
            breadth: None,
        };

        // Trying an opening is a pass over every secret, and playing the best is one more.
        let openings = if self.opening.is_none() {
            search.distinct_guesses(root) as u64
        } else {
            0
        };
        let progress = Progress::new((openings + 1) * self.space.size(), self.report);
        let best = |node: Node, advance: Advance| {
            let best = search
                .best(node, UNBOUNDED, advance)
                .map_err(Halt::into_error)?;
            Ok(*table.guess(best.expect("some guess is best").guess))
        };
        let opening = self
            .opening
            .map_or_else(|| best(root, &|codes| progress.add(codes as u64)), Ok)?;
        progress.skip_to(openings * self.space.size());

        let choose = |fitting: &[Code], symmetry: &Symmetry, made: usize| {
            let set: Vec<Id> = fitting.iter().map(|code| table.find(code) as Id).collect();
            best(
                Node {
                    set: &set,
                    guesses_left: NO_LIMIT - made,
                    symmetry,
                    breadth: None,
                },
                &|_| (),
            )
        };
        let player = Player {
            choose: &choose,
            progress: &progress,
        };
        Ok(Totals::new(
            opening,
            player.play(&codes, opening, &symmetry, 1)?,
        ))
    }
}

struct Player<'a> {
    choose: Choose<'a>,
    progress: &'a Progress<'a>,
}

impl Player<'_> {
    /// How many of `fitting` are cracked by `guess`, which is guess number `made`, and by each later one.
    fn play(
        &self,
        fitting: &[Code],
        guess: Code,
        symmetry: &Symmetry,
        made: usize,
    ) -> Result<Vec<u64>> {
        let mut groups = grouped(fitting, &guess);
        let cracked = groups.pop().map_or(0, |winning| winning.len() as u64);
        groups.retain(|group| !group.is_empty());
        let play_group = |group: &Vec<Code>| {
            if group.len() <= 2 {
                return Ok(vec![1; group.len()]);
            }
            let symmetry = symmetry.after(
                &guess,
                group.iter().fold(0, |live, code| live | digits_of(code)),
            );
            self.play(
                group,
                (self.choose)(group, &symmetry, made)?,
                &symmetry,
                made + 1,
            )
        };
        let mut histogram = vec![cracked];
        for later in groups
            .par_iter()
            .with_max_len(1)
            .map(play_group)
            .collect::<Result<Vec<_>>>()?
        {
            histogram.resize(histogram.len().max(later.len() + 1), 0);
            histogram[1..]
                .iter_mut()
                .zip(later)
                .for_each(|(sum, secrets)| *sum += secrets);
        }
        self.progress.add(
            cracked
                + groups
                    .iter()
                    .map(|group| group.len() as u64)
                    .filter(|&size| size <= 2)
                    .sum::<u64>(),
        );
        Ok(histogram)
    }
}
