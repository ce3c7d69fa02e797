//! Follows a strategy down every branch, and counts the secrets that each guess cracks.

use fearless_simd::Level;
use rayon::prelude::*;

use super::Totals;
use super::cost::UNBOUNDED;
use super::greedy::Greedy;
use super::lanes::grouped;
use super::listing::all_codes;
use super::memo::{self, Memo};
use super::progress::{Progress, Report};
use super::rating::Measure;
use super::search::{Advance, Effort, Node, Search};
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
        let opening = match self.opening {
            Some(opening) => opening,
            None => choose(greedy.everything(), &symmetry, 0)?,
        };
        Player::new(&choose, &progress).play_all(greedy.everything(), opening, &symmetry)
    }

    pub fn optimal(&self) -> Result<Totals> {
        let codes = all_codes(self.space);
        let table = Table::new(self.level, self.space, &codes);
        let memo = Memo::new(codes.len(), memo::MOST_SETS);
        let search = Search::new(&table, &memo, Effort::Shared, self.stop);
        let set = table.everything();
        let symmetry = Symmetry::new(self.space);
        let root = Node::exact(&set, NO_LIMIT, &symmetry);

        // Trying an opening is a pass over every secret, and playing the best is one more.
        let openings = match self.opening {
            Some(_) => 0,
            None => search.distinct_guesses(root) as u64,
        };
        let progress = Progress::new((openings + 1) * self.space.size(), self.report);
        let best = |node: Node, advance: Advance| {
            let best = search.best(node, UNBOUNDED, advance)?;
            Ok(*table.guess(best.expect("some guess is best").guess))
        };
        let opening = match self.opening {
            Some(opening) => opening,
            None => best(root, &|codes| progress.add(codes as u64))?,
        };
        progress.skip_to(openings * self.space.size());

        let choose = |fitting: &[Code], symmetry: &Symmetry, made: usize| {
            let set: Vec<Id> = fitting.iter().map(|code| table.find(code) as Id).collect();
            best(Node::exact(&set, NO_LIMIT - made, symmetry), &|_| ())
        };
        Player::new(&choose, &progress).play_all(&codes, opening, &symmetry)
    }
}

struct Player<'a> {
    choose: Choose<'a>,
    progress: &'a Progress<'a>,
}

impl<'a> Player<'a> {
    fn new(choose: Choose<'a>, progress: &'a Progress<'a>) -> Self {
        Self { choose, progress }
    }

    fn play_all(&self, codes: &[Code], opening: Code, symmetry: &Symmetry) -> Result<Totals> {
        let histogram = self.play(codes, opening, symmetry, 1)?;
        Ok(Totals { opening, histogram })
    }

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
            let live = group.iter().fold(0, |live, code| live | digits_of(code));
            let symmetry = symmetry.after(&guess, live);
            let next = (self.choose)(group, &symmetry, made)?;
            self.play(group, next, &symmetry, made + 1)
        };
        let played = groups.par_iter().with_max_len(1).map(play_group);
        let mut histogram = vec![cracked];
        for later in played.collect::<Result<Vec<_>>>()? {
            histogram.resize(histogram.len().max(later.len() + 1), 0);
            for (sum, secrets) in histogram[1..].iter_mut().zip(later) {
                *sum += secrets;
            }
        }
        let sizes = groups.iter().map(|group| group.len() as u64);
        let in_small_groups: u64 = sizes.filter(|&size| size <= 2).sum();
        self.progress.add(cracked + in_small_groups);
        Ok(histogram)
    }
}
