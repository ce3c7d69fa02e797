//! A right program gets its marks however it prints.

use super::text;
use crate::player::Player;

#[test]
fn lines_that_are_no_move_are_set_aside() {
    let score = Player::new().score("nim --games 20", "chatty");
    assert_eq!(score["mark"], 100.0, "{score}");
    assert!(score["first_fault"].is_null(), "{score}");
}

#[test]
fn a_bot_may_talk_and_then_think() {
    for manner in ["ponder", "threads"] {
        let score = Player::new().score("nim --pile 4 --games 2", manner);
        assert_eq!([&score["won"], &score["faults"]], [2, 0], "{score}");
    }
}

#[test]
fn a_number_that_is_no_legal_move_is_set_aside_and_told_of() {
    let score = Player::new().score("nim --games 20", "announce");
    assert_eq!(score["mark"], 100.0, "{score}");
    assert!(text(&score["first_fault"]).contains("\"999\" as well as its move"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_spare_move_is_never_taken_for_the_next() {
    for delay in [0, 1, 100] {
        let score = Player::new().score("nim --games 20", &format!("spare {delay}"));
        assert_eq!([&score["won"], &score["faults"]], [20, 0], "{score}");
        assert!(text(&score["first_fault"]).contains("Game 3: The bot printed \"1\" as well"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_prompt_is_no_part_of_the_answer() {
    assert_eq!(
        Player::new().score("nim --games 9", "prompt")["mark"],
        100.0
    );
}

#[test]
fn a_decimal_is_told_what_is_wrong_with_it() {
    let score = Player::new().score("nim --games 1", "say 19.0");
    assert!(
        text(&score["first_fault"]).contains("no decimal point: write 19."),
        "{score}"
    );
}

#[test]
fn the_users_wish_for_colour_does_not_reach_a_bot() {
    let player = Player::new();
    let mut command = player.command("arena nim --games 2 --trust --pass 100");
    command.env("FORCE_COLOR", "1").arg(super::bot("colourful"));
    crate::player::Run::of(&mut command, "").done();
}
