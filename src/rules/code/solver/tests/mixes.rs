//! Ruling guesses out by their mixes changes nothing that a search sees, and so not where its work runs out.

use fearless_simd::Level;

use super::*;
use crate::code::solver::candidates::{Candidates, Limits, Priced};
use crate::code::solver::cost::{self, Cost, UNBOUNDED};
use crate::code::solver::lanes::{grouped, losing_clues};
use crate::code::solver::table::Table;

/// Sets on both sides of the most codes whose groups are counted in bytes.
fn sets() -> Vec<(Space, Vec<Code>)> {
    let mut chance = Chance::new(2, 0);
    let mut sets = Vec::new();
    for space in [
        board(2, 9),
        board(4, 7),
        board(5, 5),
        board(8, 3),
        board_without_repeats(5, 7),
    ] {
        for most in [6, 20, 60, 250, 900] {
            let clues = clues_leaving(most, space, &mut chance);
            let mut codes = twin::codes(space);
            codes.retain(|code| clues.iter().all(|(guess, clue)| code.score(guess) == *clue));
            sets.push((space, codes));
        }
    }
    sets
}

/// The sizes of the groups that each guess leaves uncracked.
fn splits(space: Space, codes: &[Code]) -> Vec<Vec<usize>> {
    let split = |guess: &Code| {
        let groups = grouped(codes, guess);
        let losing = groups[..groups.len() - 1].iter().map(Vec::len);
        losing.filter(|&size| size > 0).collect()
    };
    twin::codes(space).iter().map(split).collect()
}

#[test]
fn the_widest_split_is_that_of_all_guesses() {
    for (space, codes) in sets() {
        let width = |sizes: &Vec<usize>| {
            let fits = sizes.iter().sum::<usize>() < codes.len();
            (sizes.len() + usize::from(fits), fits)
        };
        let (groups, fits) = splits(space, &codes).iter().map(width).max().unwrap();
        let table = Table::new(Level::new(), space, &codes);
        let widest = table.widest(&table.everything());
        assert_eq!(widest.groups, groups, "{codes:?}");
        assert!(widest.fits == fits || groups == codes.len(), "{codes:?}");
    }
}

#[test]
fn the_candidates_are_all_the_guesses_below_the_ceiling_in_order() {
    for (space, codes) in sets() {
        let splits = splits(space, &codes);
        let table = Table::new(Level::new(), space, &codes);
        let set = table.everything();
        for (guesses_left, branches) in [(2, losing_clues(space.length())), (3, 4), (8, 9)] {
            let floor = |&size: &usize| cost::floor(size, guesses_left - 1, branches);
            let price = |(guess, sizes): (u32, &Vec<usize>)| Priced {
                cost: codes.len() as Cost + sizes.iter().map(floor).sum::<Cost>(),
                unfitting: sizes.iter().sum::<usize>() == codes.len(),
                guess,
            };
            let telling = (0..).zip(&splits);
            let telling = telling.filter(|(_, sizes)| **sizes != [codes.len()]);
            let mut all: Vec<_> = telling.map(price).collect();
            all.sort_unstable();
            let middle = all[all.len() / 2].cost;
            for ceiling in [all[0].cost, all[0].cost + 1, middle, UNBOUNDED] {
                let limits = Limits {
                    guesses_left,
                    branches,
                    ceiling,
                };
                let expected = &all[..all.partition_point(|each| each.cost < ceiling)];
                let mut counted = Candidates::new(&table, &set, limits);
                assert_eq!(counted.number(), expected.len(), "{codes:?}");
                assert!(expected.iter().all(|each| counted.has(each.guess)));
                for candidates in [counted, Candidates::new(&table, &set, limits)] {
                    assert!(candidates.eq(expected.iter().copied()), "{codes:?}");
                }
            }
        }
    }
}
