//! The day's games in a row, their card and the calendar.

use jiff::civil::date;

use super::rig::{FULL_COLOUR, Rig, distinct_guesses, noon};
use crate::catalog;
use crate::keys::Help;
use crate::session::Practice;
use crate::store::Store;
use crate::tui::app::Start;

/// Plays the game on the screen to its end with no help.
fn finish(rig: &mut Rig) {
    let keys = match rig.text().split_whitespace().next().unwrap() {
        "Guess" => distinct_guesses("22", 8),
        "Nim" => "1 Enter ".repeat(20),
        "High/Low" => "h h h h".into(),
        _ => "Enter x s ".repeat(30),
    };
    let is_over = keys.split_whitespace().any(|key| rig.press(key).is_over());
    assert!(is_over, "{}", rig.text());
}

fn play_the_day(rig: &mut Rig) {
    rig.press("@Today Enter Enter");
    for next in [
        "Next: Nim",
        "Next: High/Low",
        "Next: Blackjack",
        "See your card",
    ] {
        finish(rig);
        rig.sees(next).press("Enter");
    }
    rig.sees("4 of 4 done").sees("▸ Copy the card");
}

#[test]
fn enter_leads_through_the_four_to_a_card_that_can_be_had_again() {
    let mut rig = Rig::menu();
    play_the_day(&mut rig);
    let card = rig.sees("Streak: 1 day").press("Enter").copied();
    assert!(card.starts_with("Parlor daily 2026-01-01\n") && card.ends_with("streak 1"));
    assert!(rig.saved().entries().iter().all(|entry| entry.counts()));
    rig.press("Esc").sees("4 of 4 · streak 1");
    assert_eq!(rig.press("Enter y").copied(), card);
    rig.press("Down Enter")
        .sees("Guess the Code")
        .sees("Review");
    assert_eq!(rig.saved().entries().len(), 4);
}

#[test]
fn the_day_reaches_its_card_though_nothing_can_be_saved() {
    let mut rig = Rig::unopened(Start::Menu, "", FULL_COLOUR);
    rig.app.context.saved.store = Store::at(rig.home.path().join("config.toml/games"));
    play_the_day(&mut rig);
    assert!(!rig.press("y").copied().contains("to play"));
}

#[test]
fn a_loss_with_no_slip_reads_as_a_perfect_game() {
    let mut rig = Rig::starting(Start::Day(date(2026, 12, 31), None), "", FULL_COLOUR);
    rig.press("Down Down Enter Up")
        .sees("A perfect game.")
        .lacks("You lose");
    rig.press("Esc").sees("perfect").lacks("lost");
    Rig::game("high-low deal=2C,2H")
        .press("Down")
        .sees("You lose");
}

#[test]
fn the_calendar_opens_any_past_day_and_no_later_one() {
    let mut rig = Rig::menu();
    rig.press("@Today Enter Right PageDown").click("15");
    rig.sees("Thursday 1 January 2026")
        .press("y")
        .sees("once a game is finished");
    rig.press("Left").sees("Wednesday 31 December 2025");
    rig.press("PageUp")
        .click("17")
        .sees("Monday 17 November 2025");
    rig.press("Enter").sees("daily 2025-11-17 · practice");
    finish(&mut rig);
    rig.press("Esc").sees("17○").sees("Streak: 0 days");
    assert!(rig.press("y").copied().contains("· practice"));
}

#[test]
fn a_daily_that_crosses_midnight_counts_for_the_day_it_was_dealt() {
    let mut rig = Rig::new(None, "[code]\nlength = 2", FULL_COLOUR);
    rig.press("@Today Enter Enter")
        .sees("4 digits from 1-6")
        .press("1111 Enter Esc Enter")
        .sees("guess 2 of 8");
    rig.app.context.clock = || noon().tomorrow().unwrap();
    let card = rig.press(&distinct_guesses("22", 7)).press("y").copied();
    assert!(card.starts_with("Parlor daily 2026-01-01") && !card.contains("1111"));
    rig.press("Esc")
        .sees("0 of 4 done")
        .sees("Streak: 1 day")
        .sees(" 1●")
        .press("Enter")
        .sees("daily 2026-01-02")
        .lacks("practice");
}

#[test]
fn a_daily_that_was_seen_with_help_or_ahead_of_its_day_is_practice() {
    let mut rig = Rig::menu();
    rig.press("@Today Enter Down Enter c Right Enter Esc");
    assert_eq!(rig.saved().entries()[0].help[..], [Help::Hint]);

    let info = catalog::find("code").unwrap();
    let today = noon().date();
    let early = rig
        .saved()
        .daily(info, today, today.yesterday().unwrap())
        .unwrap();
    let mut early = rig.store().session(early);
    early.play("1111").unwrap();
    early.undo().unwrap();
    assert_eq!(
        rig.saved()
            .daily(info, today, today)
            .unwrap()
            .metadata
            .practice,
        Some(Practice::OtherDate)
    );
}

#[test]
fn an_earlier_days_card_has_the_streak_of_that_day() {
    let mut rig = Rig::menu();
    play_the_day(&mut rig);
    let today = noon().date();
    let info = catalog::find("high-low").unwrap();
    let past = rig.saved().daily(info, today.yesterday().unwrap(), today);
    let mut past = rig.store().session(past.unwrap());
    while past.play("higher").is_ok() {}
    rig.app.context.saved.note(past.record());
    let card = rig.press("Left y").copied();
    assert!(card.starts_with("Parlor daily 2025-12-31\n") && card.ends_with("streak 0"));
}

#[test]
fn play_again_after_a_daily_has_the_configured_options() {
    let mut rig = Rig::new(None, "[high-low]\ncards = 8", FULL_COLOUR);
    rig.press("@Today Enter Down Down Enter")
        .sees("call 1 of 4")
        .press("Up Up Up Up u r u r")
        .click("Play again")
        .sees("call 1 of 7");
}
