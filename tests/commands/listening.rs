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
fn a_number_that_could_be_a_code_is_still_said_as_a_number() {
    let guesses: String = (10..20).map(|guess| format!("{guess}\n")).collect();
    let player = listener();
    player.play(
        "play code --digits 0-9 --length 2 --guesses 20 --code 99",
        &guesses,
    );
    let output = player.play("resume", "board\nhint\n99\n") + &player.play("", "history\n1\n");
    for line in [
        "Guess 10 was 1 9, with 0 close, 1 correct.\n",
        "10 guesses left.",
        "Guess 11 of 20,",
        "Best: 9 9\n",
        "The code was 9 9.\n",
        "Cracked in 11 guesses.\n",
        "Move 10, 1 9: ",
    ] {
        assert!(output.contains(line), "no {line} in {output}");
    }
    let crack = player.play(
        "crack --digits 0-9 --length 2",
        "11=-\n".repeat(9) + "board\n",
    );
    assert!(
        crack.contains("Guess 10: ") && crack.contains("Guess 9 was 1 1,"),
        "{crack}"
    );
}

#[test]
fn lessons_and_puzzles_say_their_codes_digit_by_digit() {
    let player = listener();
    let mut output = player.play("puzzle code --seed 1 --level 4", "help\n1111\n");
    let best = output.lines().find_map(|line| line.strip_prefix("Best: "));
    assert!(output.contains(&format!("The code is {}.", best.unwrap())));
    output += &player.play("play code", "help\n\n");
    for lesson in [
        "code-clues",
        "code-ruling-out",
        "code-fits",
        "code-choosing",
    ] {
        output += &player.play(&format!("learn {lesson}"), "skip\n".repeat(9));
    }
    assert!(output.contains("here is the code: 2 4 1 5."));
    for line in told(&output) {
        let mut words = line.split(|mark: char| !mark.is_alphanumeric());
        let is_code =
            |word: &str| word.len() > 2 && word.chars().all(|mark| "123456".contains(mark));
        assert!(!line.contains('`') && !words.any(is_code), "{line}");
    }
}

#[test]
fn a_take_is_said_in_words_but_what_must_be_typed_is_not() {
    let output = listener().play("play nim --heaps 3,4,5", "hint\nhelp\n");
    assert!(output.contains("Best: 2 from heap 1\n"), "{output}");
    assert!(output.contains("such as 2:3."), "{output}");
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
    let typed = "nim\nchange\npile\n2\n\n1\nhistory\n1\nprogress\nquit\n";
    let output = player.play("", typed);
    for line in [
        "HUMAN Wins.",
        "1. Nim, won",
        "Move 1, 1: forced.",
        "Nim: won 1 of 1, best run 1.",
    ] {
        assert!(output.contains(line), "no {line} in {output}");
    }
}

#[test]
fn the_menu_reaches_the_daily_the_tools_and_the_settings() {
    let player = Player::new();
    let typed = "daily\nhigh-low\nquit\ncrack\n\nxxxx\n1\ncrack\nrgbyow\n4 black\nsettings\nspeech\nchange\nspoken\nyes\n\nblackjack\nchart\n";
    let output = player.play("", typed);
    for line in [
        "higher or lower than",
        "The code is 1123.",
        "The code is RRGB.",
        "Saved.",
        "A pair of aces: always split.",
    ] {
        assert!(output.contains(line), "no {line} in {output}");
    }
    assert!(player.run("config show").done().contains("spoken = true"));
}
