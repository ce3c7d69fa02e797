use std::collections::{HashMap, HashSet};

use parlor_rules::blackjack::{Action, Blackjack, Chart, HouseRules, Section, UpCard, View};
use parlor_rules::{Coach, Level, Puzzle, Stop};

use super::{Twin, pips};
use crate::cards::{position_of, view_of};
use crate::support::*;

const TABLES: [&str; 5] = [
    "",
    "decks=1 soft-17=hit surrender=true chips=10 hands=1",
    "decks=2 double-after-split=false pays=6:5",
    "decks=8 soft-17=hit surrender=true double-after-split=false",
    "peek=false surrender=true double=9-11 resplit-aces=true",
];

fn puzzle(options: &str, level: u8, seed: u64) -> Puzzle<Action> {
    Blackjack::puzzle(
        &settings::<Blackjack>(options),
        Level::new(level).unwrap(),
        seed,
    )
    .unwrap()
}

#[test]
fn the_deal_the_written_position_and_the_chart_all_give_the_one_answer() {
    for options in TABLES {
        let chart = Chart::new(HouseRules::new(&settings::<Blackjack>(options)).unwrap());
        for (level, seed) in (1..=5).flat_map(|level| (0..100).map(move |seed| (level, seed))) {
            let puzzle = puzzle(options, level, seed);
            let view = view_of::<Blackjack>(&puzzle);
            let advice = Blackjack::advise(&view, &Stop::new()).unwrap();
            let written = position_of::<Blackjack>(&puzzle.position);
            assert_eq!(written.rules(), chart.rules());
            let mut answer = Blackjack::advise(&written, &Stop::new()).unwrap();
            assert!(answer.notes.remove(0).starts_with("Your hand is"));
            assert_eq!(answer, advice);
            let (row, up) = view.chart_cell().unwrap();
            assert_eq!(puzzle.answers, [advice.best]);
            assert_eq!(puzzle.answers, chart.moves(row, up)[..1]);
            for (_, worth) in advice
                .moves
                .iter()
                .filter(|(action, _)| *action != advice.best)
            {
                assert!(advice.worth.value - worth.value > 0.001, "{puzzle:?}");
            }
            let section = [Section::Hard, Section::Hard, Section::Soft, Section::Pairs];
            assert!(
                section
                    .get(usize::from(level) - 1)
                    .is_none_or(|&each| each == row.section())
            );
            assert_eq!(puzzle.steps.last(), Some(&format!("So {}.", advice.best)));
        }
    }
}

/// The best play other than a split, the slow way.
fn twins_best(view: &View) -> Action {
    let twin = Twin::of(view);
    let hand: Vec<usize> = view.hands()[0].cards().iter().map(pips).collect();
    let plays = view
        .choices()
        .into_iter()
        .filter(|&action| action != Action::Split);
    let worths = plays.map(|action| (action, twin.worth(&hand, action)));
    worths.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

#[test]
fn the_answers_are_the_plain_twins() {
    let mut compared = HashSet::new();
    for options in TABLES {
        for (level, seed) in (1..=5).flat_map(|level| (0..25).map(move |seed| (level, seed))) {
            let puzzle = puzzle(options, level, seed);
            let view = view_of::<Blackjack>(&puzzle);
            let hand = view.hands()[0].cards().iter().map(pips).sum::<usize>();
            let up = pips(&view.dealer()[0]);
            // The twin tries every order, and small cards have too many.
            if puzzle.answers != [Action::Split]
                && (hand >= 12 || hand >= 8 && up >= 10)
                && compared.insert((options, hand, up, level))
            {
                assert_eq!(puzzle.answers, [twins_best(&view)], "{puzzle:?}");
            }
        }
    }
    assert!(compared.len() > 150, "{}", compared.len());
}

#[test]
fn puzzles_repeat_by_seed_and_no_one_answer_gets_far() {
    for level in 1..=5 {
        assert_eq!(puzzle("", level, 7), puzzle("", level, 7));
        let mut answers = HashMap::new();
        for seed in 0..200 {
            *answers
                .entry(puzzle("", level, seed).answers[0].to_string())
                .or_insert(0) += 1;
        }
        assert!(answers.values().all(|&count| count < 125), "{answers:?}");
    }
}

#[test]
fn every_decision_has_a_puzzle_whose_answer_is_the_charts_and_the_coachs() {
    for options in TABLES {
        let chart = Chart::new(HouseRules::new(&settings::<Blackjack>(options)).unwrap());
        let settings = chart.rules().settings();
        for row in Section::ALL.into_iter().flat_map(Section::rows) {
            for up in UpCard::ALL {
                for decision in chart.decisions(row, up) {
                    let puzzle = decision.puzzle(&settings, 1).unwrap();
                    let view = view_of::<Blackjack>(&puzzle);
                    let play = decision.play();
                    // No hand asks for these: a pair that cannot be split goes by its total, and
                    // chips too few for a split are too few for a double.
                    if view.chart_cell() != Some((row, up)) || !view.choices().contains(&play) {
                        assert!(row.section() == Section::Pairs && view.chips() == 0);
                        continue;
                    }
                    assert_eq!(puzzle.answers, [play]);
                    assert_eq!(view.charted(), Some(play), "{decision}");
                    assert_eq!(
                        puzzle.steps.last(),
                        Some(&format!("So {play}.")),
                        "{decision}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_table_has_every_level() {
    for decks in 1..=8 {
        for rules in 0..12 {
            let options = format!(
                "decks={decks} soft-17={} surrender={} double-after-split={} peek={} double={}",
                ["stand", "hit"][rules & 1],
                rules & 2 > 0,
                rules & 4 > 0,
                (rules + decks) % 5 > 1,
                ["any", "9-11", "10-11"][rules % 3]
            );
            for level in 1..=5 {
                assert_eq!(puzzle(&options, level, 0).level.number(), level);
            }
        }
    }
}
