use std::fs;

use serde_json::json;

use super::puzzle::{answers, sheet};
use crate::player::{Player, fixture};

const FILE: &str = "data/training/progress.json";

/// Plays a game whose one mistake is to take 4 from 12.
fn blunder(player: &Player) {
    player.play("play nim --pile 12", "4\n1\n1\n1\n");
}

#[test]
fn a_new_player_has_nothing_due_at_level_1() {
    let fresh = json!({ "level": 1, "solved": 0, "best_streak": 0 });
    let games = json!({ "code": fresh, "nim": fresh, "high-low": fresh, "blackjack": fresh });
    assert_eq!(
        Player::new().json("train"),
        json!({ "due": 0, "games": games })
    );
}

#[test]
fn a_mistake_is_due_until_it_is_put_right_and_again_when_it_is_made_again() {
    let player = Player::new();
    blunder(&player);
    blunder(&player);
    assert_eq!(player.json("train")["due"], 1);
    assert_eq!(player.json("train code")["due"], 0);
    let missed = player.play("train nim", "3\n");
    assert!(
        missed.contains("from today's game") && missed.contains("Best: 5"),
        "{missed}"
    );
    assert_eq!(player.json("train")["due"], 1);
    assert!(player.play("train", "5\n").contains("Right!"));
    assert_eq!(player.json("train")["due"], 0);
    assert_eq!(player.history().len(), 2);
    blunder(&player);
    assert_eq!(player.json("train")["due"], 1);
}

#[test]
fn a_round_has_ten_positions_of_which_at_most_five_are_mistakes() {
    let player = Player::new();
    for pile in 9..=14 {
        player.play(&format!("play nim --pile {pile}"), "1\n".repeat(5));
    }
    assert_eq!(player.json("train")["due"], 6);
    let output = player.play("train", "skip\n".repeat(20));
    assert_eq!(output.matches("Your own game.").count(), 5, "{output}");
    assert!(output.contains("0 of 10 right."));
}

#[test]
fn the_games_of_earlier_versions_give_mistakes() {
    let player = Player::new();
    for name in ["blackjack", "code", "high-low", "nim", "nim-classic", "war"] {
        player.write(&format!("data/{name}.toml"), fixture(name));
    }
    assert!(player.json("train")["due"].as_u64().unwrap() > 0);
    assert!(player.play("train", "").contains("where you slipped"));
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_kept_and_training_goes_on() {
    let cut_short = "{\n  \"format\": 1,\n  \"lessons\": [";
    for (text, cause) in [
        (cut_short, "damaged"),
        ("", "damaged"),
        ("{\"format\": 2}", "format 2"),
    ] {
        let player = Player::new();
        let path = player.write(FILE, text);
        blunder(&player);
        assert!(
            player
                .feed("train nim --plain", "5\n")
                .warned(cause)
                .contains("Right!")
        );
        let report = player.run("train --json").warned("progress.json");
        assert!(
            report.contains("\"solved\": 1") && report.contains("\"due\": 0"),
            "{report}"
        );
        assert_eq!(fs::read_to_string(path).unwrap(), text);
        assert_eq!(player.history().len(), 1);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_told_of_once() {
    let player = Player::new();
    player.write("data/training", "in the way");
    player
        .feed("train nim --plain", "skip\nskip\n")
        .warned("Training cannot be saved");
}

#[test]
fn two_arcades_that_train_at_once_lose_nothing() {
    let player = Player::new();
    let words = "nim --level 2 --seed 3 --count 40";
    let input = answers(&sheet(&player, words));
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let run = player.feed(&format!("puzzle {words} --plain"), &input);
                assert_eq!(run.status, Some(0), "{}", run.errors);
                // On a busy disk, one may be warned that the other holds the lock.
                for warning in run.errors.lines() {
                    assert!(warning.contains("Another program keeps"), "{warning}");
                }
            });
        }
    });
    assert_eq!(player.json("train")["games"]["nim"]["solved"], 80);
}

#[test]
fn format_1_opens_whole_beside_a_sync_tools_copy() {
    let player = Player::new();
    player.write(
        FILE,
        include_str!("../../fixtures/training-1/progress.json"),
    );
    blunder(&player);
    let report = player.json("train");
    assert_eq!(
        report["games"]["nim"],
        json!({ "level": 3, "solved": 21, "best_streak": 6 })
    );
    assert_eq!(report["due"], 0);
    assert_eq!(player.json("learn")["lessons"][0]["done"], true);
    let copy = json!({ "format": 1, "games": { "nim": { "answered": 7, "solved": 7, "best-streak": 7 } } });
    player.write(
        "data/training/progress (conflicted copy).json",
        copy.to_string(),
    );
    assert_eq!(
        player.json("train")["games"]["nim"],
        json!({ "level": 3, "solved": 21, "best_streak": 7 })
    );
}
