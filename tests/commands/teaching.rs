//! The coach's reasoning, in commands and in plain mode.

use serde_json::json;

use crate::player::Player;

#[test]
fn solve_gives_the_possible_digits_and_the_steps_that_cite_their_clues() {
    let answer = Player::new().json("solve code 1234=oo 2332=- 4446=xx");
    assert_eq!(answer["places"], json!(["456", "1456", "1456", "156"]));
    assert!(
        answer["deductions"][0]
            .as_str()
            .unwrap()
            .starts_with("Clue 2")
    );
}

#[test]
fn marks_are_no_help_but_a_nudge_and_the_possible_digits_are() {
    let player = Player::new();
    let game = "play code --code 4541";
    let output = player.play(game, "1234\n2332\nmark 2, 3\nmark 7\n");
    assert!(output.contains("Crossed out: 2, 3.\n") && output.contains("digits from 1-6"));
    assert_eq!(player.history()[0]["help"], json!([]));
    let output = player.play("resume", "board\nnudge\npossible\n");
    assert!(
        output.contains("Crossed out: 2, 3.\n") && output.contains("Place 1 can be 4, 5, 6.\n")
    );
    assert!(!output.contains("Best"));
    assert_eq!(player.history()[0]["help"], json!(["nudge", "possible"]));
}

#[test]
fn the_review_says_what_was_wrong_with_the_move_that_was_made() {
    let player = Player::new();
    player.play("play code --code 4541", "1234\n2332\n3456\n4541\n");
    let file = player.history()[0]["file"].clone();
    let mut command = player.command("review --json");
    let review = crate::player::Run::of(command.arg(file.as_str().unwrap()), "").done();
    let review: serde_json::Value = serde_json::from_str(&review).unwrap();
    let why = review["moves"][2]["why"].as_str().unwrap();
    assert!(
        why.starts_with("3456 cannot be the code, by clue 2"),
        "{why}"
    );
}
