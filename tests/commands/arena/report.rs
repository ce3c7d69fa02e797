//! The figures, and the forms that they come in.

use std::fs;

use serde_json::Value;

use super::{bot, text};
use crate::player::{Player, Run, assert_near};

#[test]
fn the_lowest_code_that_fits_and_perfect_play_have_their_known_totals() {
    let player = Player::new();
    let report = player.report("code --games all --guesses 20", &["first"]);
    assert_eq!(report["bots"][0]["guesses"], 7471);
    assert_eq!(report["perfect"]["guesses"], 5625);
    assert_eq!(report["perfect"]["accuracy"], 100.0);
    assert_eq!(player.score("code --games all", "first")["won"], 1290);
}

#[test]
fn the_report_is_the_same_whatever_the_jobs_and_the_order_of_the_bots() {
    let player = Player::new();
    for game in ["code", "nim", "high-low", "blackjack"] {
        let report =
            |jobs, manners| player.report(&format!("{game} --games 12 --jobs {jobs}"), manners);
        assert_eq!(
            report(1, &["first", "untidy", "crash"]),
            report(4, &["crash", "untidy", "first"])
        );
    }
}

#[test]
fn bots_are_listed_by_mark_and_then_by_name() {
    let report = Player::new().report("nim --games 9", &["untidy", "first", "best", "crash"]);
    let names: Vec<&str> = (0..4)
        .map(|place| text(&report["bots"][place]["name"]))
        .collect();
    assert_eq!(names[0], bot("best"));
    let place = |manner| names.iter().position(|name| *name == bot(manner));
    assert!(place("first") < place("untidy"));
}

#[test]
fn a_game_is_graded_as_its_review_grades_it() {
    for game in ["code", "nim", "high-low --seed 2", "blackjack"] {
        let player = Player::new();
        let score = player.score(&format!("{game} --games 1 --save kept"), "first");
        let saved: Vec<_> = fs::read_dir(player.path("work/kept"))
            .unwrap()
            .flatten()
            .collect();
        assert_eq!(saved.len(), 1, "{game}");
        let review = Run::of(player.command("review --json").arg(saved[0].path()), "").done();
        let review: Value = serde_json::from_str(&review).unwrap();
        assert_near(&score["accuracy"], review["accuracy"].as_f64().unwrap());

        let losses = |moves: &Value| -> Vec<f64> {
            let moves = moves.as_array().unwrap().iter();
            moves
                .map(|each| each["loss"].as_f64().unwrap())
                .filter(|&loss| loss > 0.0)
                .collect()
        };
        let mut costliest = losses(&review["moves"]);
        costliest.sort_by(|a, b| b.total_cmp(a));
        costliest.truncate(3);
        assert_eq!(score["worst"].as_array().unwrap().len(), costliest.len());
        for (rank, loss) in costliest.into_iter().enumerate() {
            assert_near(&score["worst"][rank]["loss"], loss);
        }
    }
}

#[test]
fn a_slip_is_told_once_with_its_line_and_its_reason() {
    let player = Player::new();
    let score = player.score("nim --pile 12 --games 5", "first");
    let [slip] = &score["worst"].as_array().unwrap()[..] else {
        panic!("{score}")
    };
    assert!(
        text(&slip["line"])
            .ends_with("round=1 variant=marbles last=loses heaps=12 take=half moves=1,2,3,4,5,6")
    );
    assert_eq!([&slip["move"], &slip["best"]], ["1", "5"]);
    assert!(text(&slip["why"]).contains("left 11"));
    let table = player.arena("nim --pile 12 --games 5", &["first"]).done();
    assert!(
        table.contains(text(&slip["line"])) && table.contains("Best was 5."),
        "{table}"
    );
}

#[test]
fn the_error_is_that_of_the_mean_over_the_games() {
    // Two games score 100 and two are forfeit: the deviation is 100 / √3, and its half is the error.
    let score = Player::new().score("nim --games 4", "odd-rounds");
    assert_near(&score["accuracy"], 50.0);
    assert_near(&score["accuracy_error"], 50.0 / 3f64.sqrt());
}

#[test]
fn only_a_bot_below_the_pass_mark_changes_the_status() {
    let player = Player::new();
    let run = |mark| {
        player.arena(
            &format!("nim --games 4 --pass {mark}"),
            &["best", "odd-rounds"],
        )
    };
    assert!(!run("50").done().contains("FAIL"));
    let failed = run("50.1");
    assert_eq!(failed.status, Some(1));
    assert_eq!(failed.output.matches("FAIL").count(), 1, "{failed:?}");
    assert!(failed.errors.contains("1 of 2 bots"), "{failed:?}");
}

#[test]
fn the_csv_has_the_plain_fields_of_the_json() {
    let player = Player::new();
    for game in ["code --games 4", "nim --games 4"] {
        let report = player.report(game, &["first", "crash"]);
        let table = player
            .arena(&format!("{game} --csv"), &["first", "crash"])
            .done();
        assert_eq!(table.lines().count(), 3);
        let mut reader = csv::Reader::from_reader(table.as_bytes());
        let headers = reader.headers().unwrap().clone();
        for (row, score) in reader.records().zip(report["bots"].as_array().unwrap()) {
            assert_eq!(headers.len() + 1, score.as_object().unwrap().len());
            for (field, cell) in headers.iter().zip(&row.unwrap()) {
                match &score[field] {
                    Value::Null => assert_eq!(cell, ""),
                    Value::String(words) => assert_eq!(cell, words.replace('\n', " | ")),
                    Value::Array(notes) => assert_eq!(cell.is_empty(), notes.is_empty()),
                    number => assert_eq!(cell, number.to_string()),
                }
            }
        }
    }
}

#[test]
fn nothing_is_saved_unasked() {
    let player = Player::new();
    player.arena("nim --games 3", &["first"]).done();
    assert!(player.files().is_empty());
    assert_eq!(fs::read_dir(player.path("work")).unwrap().count(), 0);
}
