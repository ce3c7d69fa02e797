//! Practising for a real table.

use super::rig::Rig;
use crate::keys::Help;

const SIXTEEN_AGAINST_SIX: &str = "blackjack correct=true deal=10H,6S,6D,10C,5H,9D";

#[test]
fn a_wrong_play_is_saved_and_told_before_its_card_is_shown() {
    let mut rig = Rig::game(SIXTEEN_AGAINST_SIX);
    rig.press("Enter h")
        .sees("The chart says to stand")
        .sees("Hard 13 to 16")
        .sees("You 16")
        .lacks("21");
    let saved = rig.saved();
    let entry = &saved.entries()[0];
    assert_eq!(Vec::from_iter(entry.moves()), ["bet 10", "hit"]);
    assert_eq!(*entry.help, [Help::Chart]);

    rig.press("s h b").sees("Strategy chart");
    rig.press("Esc").sees("Not by the chart");
    rig.press("Enter").lacks("Not by the chart").sees("You 21");
}

#[test]
fn a_right_play_goes_straight_on_and_so_does_any_play_at_the_usual_table() {
    let mut rig = Rig::game(SIXTEEN_AGAINST_SIX);
    rig.press("Enter s").sees("Dealer 21").lacks("chart says");
    let mut rig = Rig::game("blackjack deal=10H,6S,6D,10C,5H,9D");
    rig.press("Enter h").sees("You 21").lacks("chart says");
}

#[test]
fn a_game_that_is_left_at_a_correction_goes_on_after_the_play() {
    let mut rig = Rig::game(SIXTEEN_AGAINST_SIX);
    rig.press("Enter h Esc Enter").sees("You 21");
    let mut rig = Rig::game(SIXTEEN_AGAINST_SIX);
    rig.press("Enter h u").lacks("chart says").sees("You 16");
}

#[test]
fn the_chart_marks_a_miss_until_the_drill_puts_it_right() {
    let mut rig = Rig::game("blackjack deal=10H,6S,6D,10C,5H,9D");
    rig.press("Enter h b").sees("✗S").sees("drill your misses");
    rig.press("Enter").sees("From your chart");
    rig.press("h Enter").sees("1 hand still marked");
    rig.press("Enter s Enter").sees("no misses left");
    rig.press("Enter").sees("Strategy chart").lacks("✗");
}

#[test]
fn with_no_hole_card_the_dealer_shows_no_card_back() {
    let backs = |options: &str| {
        let mut rig = Rig::game(&format!("blackjack {options} deal=10H,6S,6D,10C"));
        rig.press("Enter").text().matches('▚').count()
    };
    assert!(backs("peek=false") < backs("peek=true"));
}

#[test]
fn a_late_blackjack_is_named_where_it_beats_a_21() {
    let mut rig = Rig::game("blackjack peek=false deal=6H,10S,5D,KC,AC");
    rig.press("Enter d").sees("Dealer blackjack").sees("You 21");
}
