//! The solver's twin: the same answers by brute force, with no bounds, symmetry or vectors.

use std::collections::HashMap;

use crate::code::solver::Forecast;
use crate::code::{Clue, Code, Space};

/// Every code, lowest first.
pub fn codes(space: Space) -> Vec<Code> {
    let mut rows = vec![Vec::new()];
    for _ in 0..space.length() {
        let longer = |row: &Vec<u8>| {
            space
                .digits()
                .iter()
                .map(|digit| [row, &[digit][..]].concat())
                .collect::<Vec<_>>()
        };
        rows = rows.iter().flat_map(longer).collect();
        rows.retain(|row| space.repeats() || !row[..row.len() - 1].contains(&row[row.len() - 1]));
    }
    rows.iter().map(|row| Code::new(row).unwrap()).collect()
}

pub fn fitting(space: Space, clues: &[(Code, Clue)]) -> Vec<Code> {
    let fits = |code: &Code| clues.iter().all(|(guess, clue)| code.score(guess) == *clue);
    codes(space).into_iter().filter(fits).collect()
}

/// `codes`, grouped by the clue that each gives `guess`.
pub fn groups(codes: &[Code], guess: Code) -> Vec<Vec<Code>> {
    let mut groups: Vec<(Clue, Vec<Code>)> = Vec::new();
    for code in codes {
        let clue = code.score(&guess);
        match groups.iter_mut().find(|(other, _)| *other == clue) {
            Some((_, group)) => group.push(*code),
            None => groups.push((clue, vec![*code])),
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// Some of the fitting codes, a bit for each.
type Set = u128;

/// The codes never cracked, and the guesses made over all codes.
type Cost = (u32, u32);

/// Best play from a position in which at most 128 codes fit.
pub struct Twin {
    fitting: Vec<Code>,
    /// For each guess, the code that it cracks and the groups that it makes of the others.
    splits: Vec<(Code, Set, Vec<Set>)>,
    known: HashMap<(Set, usize), Cost>,
}

impl Twin {
    pub fn new(space: Space, clues: &[(Code, Clue)]) -> Self {
        let fitting = fitting(space, clues);
        let set = |codes: &[Code]| -> Set {
            codes
                .iter()
                .filter_map(|code| fitting.binary_search(code).ok())
                .map(|place| 1 << place)
                .sum()
        };
        let split = |guess| {
            let cracked = set(&[guess]);
            (
                guess,
                cracked,
                groups(&fitting, guess)
                    .iter()
                    .map(|group| set(group) & !cracked)
                    .collect(),
            )
        };
        Self {
            splits: codes(space).into_iter().map(split).collect(),
            fitting,
            known: HashMap::new(),
        }
    }

    /// The cheapest guess; among equals, one that fits, and then the lowest.
    pub fn best_guess(&mut self, guesses_left: usize) -> Code {
        let guesses = 0..self.splits.len();
        let rank = |&guess: &usize| {
            (
                self.price(self.all(), guess, guesses_left),
                self.splits[guess].1 == 0,
            )
        };
        let best = guesses.min_by_key(rank).unwrap();
        self.splits[best].0
    }

    pub fn weigh(&mut self, guess: Code, guesses_left: usize) -> Forecast {
        let guess = self
            .splits
            .iter()
            .position(|(other, ..)| *other == guess)
            .unwrap();
        let (missed, guesses) = self.price(self.all(), guess, guesses_left);
        let codes = self.fitting.len() as f64;
        Forecast {
            win_chance: (codes - f64::from(missed)) / codes,
            guesses: f64::from(guesses) / codes,
            exact: true,
        }
    }

    fn all(&self) -> Set {
        Set::MAX >> (128 - self.fitting.len())
    }

    fn price(&mut self, set: Set, guess: usize, guesses_left: usize) -> Cost {
        (0..self.splits[guess].2.len()).fold((0, set.count_ones()), |(missed, guesses), group| {
            let later = self.solve(set & self.splits[guess].2[group], guesses_left - 1);
            (missed + later.0, guesses + later.1)
        })
    }

    fn solve(&mut self, set: Set, guesses_left: usize) -> Cost {
        if guesses_left == 0 {
            return (set.count_ones(), 0);
        }
        if set.count_ones() <= 1 {
            return (0, set.count_ones());
        }
        if let Some(&cost) = self.known.get(&(set, guesses_left)) {
            return cost;
        }
        let cost = (0..self.splits.len())
            .map(|guess| self.price(set, guess, guesses_left))
            .min()
            .unwrap();
        self.known.insert((set, guesses_left), cost);
        cost
    }
}

/// How many of `fitting` each guess cracks, when it is the one of `all` that `rate` puts lowest.
pub fn histogram(all: &[Code], fitting: &[Code], rate: &dyn Fn(&[Vec<Code>]) -> u64) -> Vec<u64> {
    let guess = *all
        .iter()
        .min_by_key(|guess| (rate(&groups(fitting, **guess)), !fitting.contains(guess)))
        .unwrap();
    let mut cracked = vec![u64::from(fitting.contains(&guess))];
    for group in groups(fitting, guess)
        .into_iter()
        .filter(|group| group[0] != guess)
    {
        let later = histogram(all, &group, rate);
        cracked.resize(cracked.len().max(later.len() + 1), 0);
        cracked[1..]
            .iter_mut()
            .zip(later)
            .for_each(|(sum, secrets)| *sum += secrets);
    }
    cracked
}
