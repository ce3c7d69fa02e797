use parlor_rules::high_low::{Call, HighLow, View};
use parlor_rules::{Coach, Level, Query, Stop};

use super::plain_chance;
use crate::cards::{position_of, view_of};
use crate::support::*;

fn position(options: &str, cards: &str) -> View {
    HighLow::position(&Query::new(settings::<HighLow>(options), cards)).unwrap()
}

#[test]
fn on_the_middle_card_the_cards_gone_decide() {
    let view = position("aces=low", "AS 9D 3C 7H");
    let advice = HighLow::advise(&view, &Stop::new()).unwrap();
    assert_eq!(
        HighLow::reasoning(&view, &advice),
        [
            "With aces low, 7 is the middle card: six ranks are above it and six below.",
            "On the middle card, count those that have gone: 1 card (9D) above it, and 2 cards (AS and 3C) below. That leaves more that are higher.",
            "Of the 48 unseen cards, higher is right on 23 and lower on 22.",
            "So call higher.",
        ]
    );
    let nudge = HighLow::nudge(&view, &advice);
    assert!(nudge.contains("have gone") && !nudge.contains("higher") && !nudge.contains("lower"));
}

#[test]
fn a_wrong_call_is_told_its_odds_and_the_rule() {
    let view = position("", "7H KS");
    let advice = HighLow::advise(&view, &Stop::new()).unwrap();
    assert_eq!(
        HighLow::why_wrong(&view, &Call::Higher, &advice),
        "Higher was right on 4 of the 50 unseen cards, and lower on 43. A king is above the middle card, 8, so more ranks are lower."
    );
}

#[test]
fn every_puzzle_has_the_answer_of_plain_search() {
    for size in 2..=10 {
        for rules in ["", "ties=win", "aces=low", "ties=win aces=low"] {
            let settings = settings::<HighLow>(&format!("cards={size} {rules}"));
            let hardest = if size == 2 { 2 } else { 5 };
            for (level, seed) in
                (1..=hardest).flat_map(|level| (0..15).map(move |seed| (level, seed)))
            {
                let puzzle = HighLow::puzzle(&settings, Level::new(level).unwrap(), seed).unwrap();
                let view = view_of::<HighLow>(&puzzle);
                let written = position_of::<HighLow>(&puzzle.position);
                assert_eq!(written.cards_in_words(), view.cards_in_words());
                assert_eq!(written.rules_in_words(), view.rules_in_words());

                let mut unseen = [4; 13];
                let mut current = 0;
                for card in view.shown() {
                    current = view.aces().place(card.rank());
                    unseen[current] -= 1;
                }
                assert_eq!(
                    current == 6,
                    level >= 3,
                    "the cards gone decide the harder levels"
                );
                let calls_left = size - view.shown().len();
                let mut chance =
                    |call| plain_chance(&mut unseen, current, call, calls_left, view.ties_win());
                let ratio = chance(Call::Higher) / chance(Call::Lower);
                assert!(ratio.max(1.0 / ratio) > 1.029);
                let best = if ratio > 1.0 {
                    Call::Higher
                } else {
                    Call::Lower
                };
                assert_eq!(puzzle.answers, [best]);
                assert!(
                    puzzle.steps[1].ends_with(&format!("are {best}.")),
                    "{puzzle:?}"
                );
            }
        }
    }
}

#[test]
fn two_cards_admit_no_puzzle_about_the_cards_gone() {
    let refused = HighLow::puzzle(&settings::<HighLow>("cards=2"), Level::new(3).unwrap(), 0);
    assert!(reason(refused).contains("a hand of 2 cards has none"));
}
