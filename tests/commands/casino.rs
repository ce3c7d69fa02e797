//! Practising for a real table.

use serde_json::json;

use crate::player::Player;

#[test]
fn the_table_corrects_a_play_before_the_next_card_and_the_game_is_practice() {
    let player = Player::new();
    let deal = "play blackjack --correct true --deck 10H,6S,6D,10C,4H,KD";
    let output = player.play(deal, "bet 10\nhit\nhit\n");
    let told = Vec::from_iter(output.lines().filter(|line| !line.ends_with(':')));
    assert_eq!(
        told[3..9],
        [
            "The chart says to stand, not hit.",
            "Hard 13 to 16: stand against 2 to 6, otherwise hit.",
            "Your hand: 10H 6D 4H, making 20.",
            "The chart says to stand, not hit.",
            "Hard 20: always stand.",
            "Your hand: 10H 6D 4H KD, making 30.",
        ]
    );

    let player = Player::new();
    player.configure("blackjack.correct = true");
    player.play("play blackjack", "bet 10\n");
    let game = &player.history()[0];
    assert_eq!(
        (&game["practice"], &game["help"]),
        (&json!(true), &json!(["chart"]))
    );
}

#[test]
fn even_money_is_insurance_on_a_blackjack() {
    let player = Player::new();
    for hole in ["KC", "5C"] {
        let deal = format!("play blackjack --hands 1 --deck AH,AS,KD,{hole}");
        assert!(
            player
                .play(&deal, "bet 20\nEven Money\n")
                .contains("Chips: 220")
        );
        assert_eq!(player.history()[0]["moves"], json!(["bet 20", "insure"]));
    }
    let refused = player.play("play blackjack --deck 9H,AS,KD,5C", "10\neven money\n");
    assert!(refused.contains("Even money is for a blackjack of your own"));
    let refused = player.play(
        "play blackjack --pays 6:5 --deck AH,AS,KD,5C",
        "10\neven money\n",
    );
    assert!(refused.contains("There is no even money"));
}

#[test]
fn a_misplayed_pair_comes_back_in_training_even_when_chips_were_short() {
    for chips in [200, 30] {
        let player = Player::new();
        let deal = format!("play blackjack --hands 1 --chips {chips} --deck 8H,6S,8D,10C,5H");
        player.play(&deal, "bet 10\nstand\n");
        assert_eq!(player.json("train")["due"], 1);
        assert!(player.play("train blackjack", "split\n").contains("Right!"));
    }
}

#[test]
fn a_miss_in_a_game_or_a_puzzle_is_drilled_until_it_is_put_right() {
    let player = Player::new();
    let drill = |answers| player.play("chart blackjack --drill", answers);
    assert!(drill("").contains("no misses"));
    let misplay = || player.play("play blackjack --deck 6H,5S,5D,10C,9H", "bet 10\nhit\n");
    misplay();
    assert!(drill("stand\n").contains("1 hand still marked"));
    assert!(drill("double\n").contains("no misses left"));
    assert!(!drill("").contains("making"));
    misplay();
    assert!(drill("double\n").contains("making 11"));

    let hand = |output: String| {
        let prompt = output
            .lines()
            .find(|line| line.contains("Will you"))
            .unwrap();
        prompt.split(" against").next().unwrap().to_string()
    };
    let missed = hand(player.play("puzzle blackjack --level 3 --seed 1 --count 1", "skip\n"));
    assert_eq!(hand(drill("")), missed);
}

#[test]
fn a_miss_is_kept_through_an_undo_and_stays_put_right_as_its_game_goes_on() {
    let player = Player::new();
    let drill = |answers| player.play("chart blackjack --drill", answers);
    let deal = "play blackjack --deck 6H,5S,5D,10C,9H,10D,KH,7S,KD,10S";
    player.play(deal, "10\nhit\nundo\nhit\nstand\n");
    assert!(drill("double\n").contains("no misses left"));
    player.play("resume", "10\nstand\n");
    assert!(drill("").contains("has no misses"));

    player.play(deal, "10\nhit\nundo\ndouble\n");
    assert!(drill("double\n").contains("no misses left"));
}

#[test]
fn a_miss_is_found_in_a_game_that_training_knows_nothing_of() {
    let player = Player::new();
    player.play("play blackjack --deck 6H,5S,5D,10C,9H", "10\nhit\n");
    std::fs::remove_dir_all(player.path("data/training")).unwrap();
    let drill = |answers| player.play("chart blackjack --drill", answers);
    assert!(drill("double\n").contains("no misses left"));
    assert!(drill("").contains("has no misses"));
}

#[test]
fn the_misses_that_version_0_3_kept_are_still_drilled() {
    let player = Player::new();
    let kept = include_str!("../fixtures/training-1/misses.json");
    player.write("data/training/progress.json", kept);
    assert!(
        player
            .play("chart blackjack --drill", "")
            .contains("1 of 4")
    );
}

#[test]
fn a_drill_asks_only_for_the_play_that_was_missed() {
    for (table, deck, moves, answer) in [
        ("--peek false", "6H,10S,5D,9C,7C", "double", "hit"),
        ("--surrender true", "10H,10S,6D,9C,KC", "hit", "surrender"),
        ("--surrender true", "8H,10S,4D,9C,3C", "hit\nstand", "hit"),
        ("", "AH,4S,2D,9C,5C,3D", "hit\nhit", "stand"),
    ] {
        let player = Player::new();
        player.play(
            &format!("play blackjack {table} --deck {deck}"),
            format!("10\n{moves}\n"),
        );
        let drill = |table| {
            player.play(
                &format!("chart blackjack --drill {table}"),
                format!("{answer}\n"),
            )
        };
        assert!(
            table.is_empty() || drill("").contains("has no misses"),
            "{deck}"
        );
        assert!(drill(table).contains("no misses left"), "{deck}");
    }
}

#[test]
fn a_challenge_carries_the_table() {
    let sender = Player::new();
    let table = "--peek false --double 10-11 --resplit-aces true --hands 1 --correct true";
    sender.play(
        &format!("play blackjack {table} --deck 5H,KS,4D,AH"),
        "10\nstand\n",
    );
    let token = sender.token();
    let output = Player::new().play(&format!("challenge {token}"), "10\ndouble\nstand\n");
    assert!(!output.contains("The chart says to hit, not"), "{output}");
    assert!(output.contains("doubles only a hard 10 or 11"), "{output}");
    assert!(
        output.contains("The dealer has KS AH, blackjack."),
        "{output}"
    );
}
