//! What helps to choose a move, short of the answer.

use super::rig::Rig;
use crate::keys::Help;

fn help_noted(rig: &Rig) -> Vec<Help> {
    rig.saved().entries()[0].help.to_vec()
}

#[test]
fn a_nudge_holds_back_the_move_and_makes_the_game_practice() {
    let mut rig = Rig::game("nim pile=40");
    rig.press("1 Enter g")
        .sees("Nudge")
        .lacks("Best")
        .sees("practice");
    assert_eq!(help_noted(&rig), [Help::Nudge]);
}

#[test]
fn marks_are_saved_and_cost_nothing_but_the_possible_digits_are_help() {
    let mut rig = Rig::game("code deal=4541");
    rig.press("1234 Enter 2332 Enter 4446 Enter m 2 3 6 6 m");
    assert_eq!(
        rig.saved().entries()[0].open().unwrap().metadata.marks,
        [2, 3]
    );
    assert_eq!(help_noted(&rig), []);
    rig.lacks("1456").press("p").sees("456  1456 1456 156");
    assert_eq!(help_noted(&rig), [Help::Possible]);
}

#[test]
fn arrows_and_enter_reach_the_coach_and_all_that_it_says() {
    let mut rig = Rig::game("nim variant=classic");
    rig.press("Left Down Down Enter")
        .sees("Best: 2 from heap 1");
    let is_read = (0..4).any(|_| rig.press("Left Down Enter").shows("PgUp: back"));
    assert!(is_read, "{}", rig.text());
}

#[test]
fn the_chart_marks_the_hand_in_play_and_counts_as_help() {
    let mut rig = Rig::game("blackjack surrender=true deal=10H,KS,6D,9C");
    rig.press("Enter b")
        .sees("▸Rh")
        .sees("House edge 0.33%")
        .press("Esc f")
        .sees("Chips 195");
    assert_eq!(help_noted(&rig), [Help::Chart]);
}

#[test]
fn the_chart_that_opens_from_the_set_up_is_for_the_table_that_is_set_up() {
    Rig::menu()
        .press("@Blackjack Enter @Pays Right @Correct Down Right Enter")
        .sees("House edge 1.76%");
}

/// Today's daily of the game in this row, after these keys.
fn daily(row: usize, keys: &str) -> Rig {
    let mut rig = Rig::menu();
    rig.press(&format!(
        "@Today Enter {} Enter {keys}",
        "Down ".repeat(row)
    ));
    rig
}

#[test]
fn help_in_a_daily_asks_first_and_no_stray_key_agrees() {
    for (row, moves, keys) in [
        (0, "1111 Enter", "Tab c g u p"),
        (1, "Enter", "Tab c g u"),
        (2, "", "Tab c g"),
        (3, "Enter", "Tab c g u b"),
    ] {
        let mut rig = daily(row, moves);
        let before = rig.saved().entries().to_vec();
        for key in keys.split(' ') {
            for refusal in [
                "Enter",
                "Esc",
                "Right Left Enter",
                "z",
                &format!("{key} Enter"),
            ] {
                rig.press(key).sees("streak.").lacks("Best");
                rig.press(refusal).lacks("Are you sure?").lacks("practice");
            }
        }
        assert_eq!(rig.saved().entries(), before);
    }
}

#[test]
fn help_in_a_daily_is_given_once_it_is_agreed_to_and_asked_about_only_once() {
    let mut rig = daily(1, "g Right Enter");
    rig.sees("Nudge").sees("· practice").press("c").sees("Best");
    assert_eq!(help_noted(&rig), [Help::Nudge, Help::Hint]);
    daily(2, "c").click("Get help anyway").sees("Best");
}

#[test]
fn a_guess_goes_on_being_typed_past_a_stray_tab_and_what_is_free_is_not_asked_about() {
    daily(0, "11 Tab 22 Enter")
        .sees("guess 2 of 8")
        .lacks("practice")
        .press("m")
        .sees("Which digit is out?");
    daily(1, "u")
        .sees("no move to undo")
        .press("t")
        .sees("Transcript");
}
