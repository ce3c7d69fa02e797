//! Nudges, reasoning, explained mistakes and puzzles.

use std::collections::{BTreeSet, HashMap};

use parlor_rules::nim::{Nim, Variant};
use parlor_rules::{Coach, Game, Level, Query, Seat};

use super::BruteForce;
use crate::support::*;

fn reasoning(options: &str) -> Vec<String> {
    let game = seeded::<Nim>(options, 0);
    Nim::reasoning(game.state(), &advice(&game))
}

fn why_wrong(options: &str, take: &str) -> String {
    let game = seeded::<Nim>(options, 0);
    Nim::why_wrong(game.state(), &take.parse().unwrap(), &advice(&game))
}

#[test]
fn marbles_are_worked_back_from_one() {
    assert_eq!(
        reasoning("pile=40")[3..],
        [
            "Each losing pile is double the one before, plus 1: 1, 3, 7, 15, 31.",
            "The nearest losing pile below 40 is 31.",
            "So take 9, which leaves 31.",
        ]
    );
    assert_eq!(reasoning("pile=7")[3], "You face 7, a losing pile.");
}

#[test]
fn the_nim_sum_leads_to_a_heap_and_a_number() {
    let steps = reasoning("variant=classic last=wins heaps=3,6,9");
    assert_eq!(
        steps[0],
        "Split each heap into 8s, 4s, 2s and 1s, biggest first: 3 = 2+1, 6 = 4+2, 9 = 8+1."
    );
    assert_eq!(
        steps[3..],
        [
            "Choose a heap with the biggest of those, the 8: heap 3.",
            "Cover it, and the other heaps need a 4 and a 1 to pair up: heap 3 must become 5.",
            "So take 4 from heap 3, which leaves heaps of 3, 6 and 5.",
        ]
    );
}

#[test]
fn the_ending_where_the_last_loses_counts_singles() {
    assert_eq!(
        reasoning("variant=classic heaps=1,5,1")[2..],
        [
            "Beside it you have 2 singles, so heap 2 must become one more.",
            "So take 4 from heap 2, which leaves 3 single marbles.",
        ]
    );
}

#[test]
fn a_mistake_is_shown_its_refutation() {
    assert_eq!(
        why_wrong("pile=12", "4"),
        "That left 8, from which taking 1 leaves you 7, a losing pile. Taking 5 would have left 7."
    );
    assert_eq!(
        why_wrong("variant=classic heaps=4", "1:4"),
        "That took the last marble, which loses. Taking 3 from heap 1 would have left 1."
    );
    assert_eq!(
        why_wrong("variant=classic last=wins heaps=2,5", "1:2"),
        "That left 5. Now taking 5 from heap 2 wins at once. Taking 3 from heap 2 would have left heaps of 2 and 2."
    );
}

#[test]
fn every_small_position_is_taught_and_no_nudge_gives_the_move() {
    let piles = (1..70).map(|pile| format!("pile={pile}"));
    let heaps = (1..6_u32.pow(3)).flat_map(|number| {
        let sizes = [36, 6, 1].map(|unit| number / unit % 6);
        let heaps = spaced(sizes.iter().filter(|&&size| size > 0)).replace(' ', ",");
        ["wins", "loses"].map(|last| format!("variant=classic last={last} heaps={heaps}"))
    });
    for options in piles.chain(heaps) {
        let game = seeded::<Nim>(&options, 0);
        let advice = advice(&game);
        let nudge = Nim::nudge(game.state(), &advice);
        let steps = reasoning(&options);
        let take = format!("So take {}", advice.best.count());
        assert_eq!(
            steps.last().unwrap().starts_with(&take),
            game.state().is_winnable()
        );
        assert!(
            !nudge
                .split([' ', ',', '.'])
                .any(|word| word.parse::<u32>().is_ok())
        );
        assert!(nudge.is_ascii() && steps.concat().is_ascii());
    }
}

#[test]
fn a_puzzle_lists_every_winning_move_and_most_moves_lose() {
    for number in 1..=5 {
        let variant = match number {
            1 | 2 => Variant::Marbles,
            3 | 4 => Variant::LastWins,
            _ => Variant::LastLoses,
        };
        let mut search = BruteForce {
            at_most_half: variant == Variant::Marbles,
            last_wins: variant == Variant::LastWins,
            known: HashMap::new(),
        };
        let mut questions = BTreeSet::new();
        for seed in 0..200 {
            let options = settings::<Nim>("opponent=human first=computer");
            let puzzle = Nim::puzzle(&options, Level::new(number).unwrap(), seed).unwrap();
            let game = Nim::deal(&puzzle.setup).unwrap();
            assert!(game.variant() == variant && game.to_move() == Some(Seat::FIRST));
            let legal = search.takes(game.heaps());
            let winning: Vec<_> = legal
                .iter()
                .filter(|&&take| search.take_wins(game.heaps(), take))
                .map(|&(heap, count)| game.take(heap, count))
                .collect();
            assert_eq!(puzzle.answers, winning);
            assert!(!winning.is_empty() && 2 * winning.len() < legal.len());

            let mut query = Query::new(settings::<Nim>(""), "");
            for pair in puzzle.position.chunks(2) {
                match &pair[0][2..] {
                    "heaps" => query.flags.push(("heaps", pair[1].clone())),
                    name => query.settings.set(name, &pair[1]).unwrap(),
                }
            }
            assert_eq!(Nim::position(&query).unwrap(), game);
            questions.insert(puzzle.question);
        }
        assert!(questions.len() >= 15);
    }
}
