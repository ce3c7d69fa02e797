//! A mark runs from careless play to perfect play, and the seed does not decide it.

use std::collections::BTreeMap;

use serde_json::Value;

use super::protocol::lines_sent;
use super::{bot, text};
use crate::player::{Player, Run, assert_near};

fn mark(score: &Value) -> f64 {
    score["mark"].as_f64().unwrap()
}

#[test]
fn a_list_of_losing_piles_is_marked_by_the_games_that_its_gap_loses_under_any_seed() {
    let player = Player::new();
    for seed in 0..8 {
        let report = player.report(&format!("nim --seed {seed}"), &["gap 3", "gap 63"]);
        assert_eq!(report["bots"][0]["name"], bot("gap 63"));
        // Of the 88 piles that can be won, 51 are below 63. One reply in three forgives the other.
        for (place, expected) in [(0, 58.0), (1, 33.0)] {
            let mark = mark(&report["bots"][place]);
            assert!((mark - expected).abs() < 4.0, "{mark} with seed {seed}");
        }
    }
}

#[test]
fn careless_play_has_about_0_and_perfect_play_100() {
    let cases = [
        ("nim", "random"),
        ("code", "random"),
        ("high-low", "random"),
        ("high-low", "first"),
        ("blackjack --games 50", "under 17"),
        ("blackjack --games 50", "under 0"),
    ];
    for (words, manner) in cases {
        let report = Player::new().report(words, &[manner]);
        assert!(mark(&report["bots"][0]) < 5.0, "{words}: {report}");
        assert_eq!(report["bots"][0]["faults"], 0);
        assert_eq!(report["perfect"]["mark"], 100.0);
    }
}

#[test]
fn careless_blackjack_is_hitting_below_17() {
    let table = Player::new()
        .arena("blackjack --games 30", &["under 17"])
        .done();
    let careless = table.lines().find(|row| row.starts_with("Careless"));
    let given_up = careless.unwrap().rsplit(' ').next().unwrap();
    assert!(table.lines().nth(3).unwrap().contains(given_up), "{table}");
}

#[test]
fn a_sound_method_for_the_code_is_marked_by_its_extra_guesses() {
    // It takes 1.42 guesses more than the best, and random guesses give up 4.63.
    let score = Player::new().score("code --games all", "first");
    assert!((mark(&score) - 69.3).abs() < 3.0, "{score}");
}

#[test]
fn each_pile_and_each_first_card_comes_equally_often() {
    for (words, key, kinds) in [
        ("nim --games 176", "heaps=", 88),
        ("high-low --games 26", "shown=", 13),
    ] {
        let mut openings = BTreeMap::new();
        for line in lines_sent(&Player::new(), words) {
            let round = line.split(' ').nth(1).unwrap().to_string();
            let value = line.split(key).nth(1).unwrap().split(' ').next().unwrap();
            let opening = value.trim_end_matches(['C', 'D', 'H', 'S']).to_string();
            openings.entry(round).or_insert(opening);
        }
        openings.remove("round=0");
        let mut counts = BTreeMap::new();
        for opening in openings.values() {
            *counts.entry(opening).or_insert(0) += 1;
        }
        assert_eq!(counts.into_values().collect::<Vec<_>>(), vec![2; kinds]);
    }
}

#[test]
fn a_fault_where_good_play_never_comes_costs_up_to_ten_marks() {
    let player = Player::new();
    let always = player.score("nim --games 20", "lost 0");
    assert_eq!([&always["games"], &always["won"]], [20, 20]);
    assert_eq!(always["faults"], 30);
    assert_near(&always["mark"], 90.0);
    assert!(text(&always["first_fault"]).contains("round=0 variant=marbles last=loses heaps=1 "));
    // Its answer is legal on every lost pile but the smallest.
    let last_marble = player.score("nim --games 20", "lost half");
    assert_near(&last_marble["mark"], 100.0 - 10.0 / 6.0);
}

#[test]
fn a_forfeit_gives_up_what_careless_play_does() {
    // Two games give up nothing and two are forfeit: the deviation is 100 / √3, and its half is the error.
    let score = Player::new().score("nim --games 4", "odd-rounds");
    assert_near(&score["mark"], 50.0);
    assert_near(&score["mark_error"], 50.0 / 3f64.sqrt());
}

#[test]
fn where_no_choice_matters_only_a_fault_can_fail() {
    let player = Player::new();
    let words = "nim --pile 7 --games 3";
    assert!(player.score(&format!("{words} --pass 100"), "first")["mark"].is_null());
    assert_eq!(player.score(words, "crash")["mark"], 0.0);
}

#[test]
fn the_deals_are_new_each_run_and_their_seed_repeats_them() {
    let player = Player::new();
    let report = |words: &str| -> Value {
        let mut command = player.contest(&format!("code --games 9 --json {words}"));
        serde_json::from_str(&Run::of(command.arg(bot("first")), "").done()).unwrap()
    };
    let first = report("");
    assert_ne!(first["seed"], report("")["seed"]);
    assert_eq!(first, report(&format!("--seed {}", first["seed"])));
}

#[test]
fn the_few_games_of_a_slow_bot_span_the_piles() {
    for seed in 0..8 {
        let words = format!("nim --games 12 --seed {seed}");
        let won = Player::new().score(&words, "gap 63")["won"]
            .as_u64()
            .unwrap();
        assert!((6..=8).contains(&won), "{won} with seed {seed}");
    }
}
