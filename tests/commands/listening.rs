//! Plain mode's menu, and its wording for speech.

use crate::player::{Player, told};

fn listener() -> Player {
    let player = Player::new();
    player.configure("[ui]\nspoken = true");
    player
}

#[test]
fn codes_are_said_digit_by_digit_and_the_board_is_not_read_out() {
    let output = listener().play("play code --code 4541", "1234\n4541\n");
    let expected = [
        "1 2 3 4: 2 close, 0 correct.",
        "4 5 4 1: 0 close, 4 correct.",
        "The code was 4 5 4 1.",
        "Cracked in 2 guesses.",
    ];
    assert_eq!(told(&output), expected);
    let hint = listener().play("play code", "hint\n");
    assert!(
        hint.contains("Best: 1 1 2 3\n") && hint.contains("1296 codes"),
        "{hint}"
    );
}

#[test]
fn cards_are_named_and_nim_is_told_in_sentences() {
    let cards = listener().play("play high-low --deck AS,7H", "lower\n");
    assert!(
        cards.contains("ace of spades") && !cards.contains("7H"),
        "{cards}"
    );
    let nim = listener().play("play nim --pile 4", "1\n1\n");
    assert!(nim.contains("You took 1, leaving 3.\n"), "{nim}");
    assert!(
        nim.ends_with("The computer took the last marble.\nYou win.\n"),
        "{nim}"
    );
}

#[test]
fn autoplay_goes_to_the_end_of_a_game_of_chance_in_a_few_lines() {
    for game in ["war", "old-maid"] {
        let player = listener();
        let output = player.play(&format!("play {game} --seed 1"), "autoplay\n");
        assert!(
            output.contains("Type autoplay") && output.lines().count() < 8,
            "{output}"
        );
        assert_ne!(player.history()[0]["result"], "unfinished");
    }
}

#[test]
fn the_menu_plays_a_game_with_changed_options_and_then_finds_it() {
    let player = Player::new();
    let typed = "nim\nchange\npile\n2\n\n1\nhistory\n1\nstat\nquit\n";
    let output = player.play("", typed);
    for line in [
        "HUMAN Wins.",
        "1. Nim, won",
        "Move 1, 1: forced.",
        "Nim: won 1 of 1.",
    ] {
        assert!(output.contains(line), "no {line} in {output}");
    }
}

#[test]
fn the_menu_reaches_the_daily_the_tools_and_the_settings() {
    let player = Player::new();
    let typed =
        "daily\nhigh-low\nquit\ncrack\n\nxxxx\nsettings\nspeech\nchange\nspoken\nyes\n\nchart\n\n";
    let output = player.play("", typed);
    for line in [
        "higher or lower than",
        "The code is 1123.",
        "Saved.",
        "A pair of aces: always split.",
    ] {
        assert!(output.contains(line), "no {line} in {output}");
    }
    assert!(player.run("config show").done().contains("spoken = true"));
}
