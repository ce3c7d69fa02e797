//! A game that no file of the arcade knows of is played, saved and reviewed by it.

mod game;

use std::fs;
use std::process::{Command, ExitCode};

use game::{Card, LastCard};
use parlor_rules::{Game, Settings, Setup};
use serde_json::Value;
use tempfile::TempDir;

/// The other tests start this one as a process, with their own `WORDS`.
#[test]
fn the_arcade_runs() {
    let words = std::env::var("WORDS").unwrap_or("--version".into());
    let arguments = ["parlor"].into_iter().chain(words.split(' '));
    let arguments = arguments.map(Into::into).collect();
    assert_eq!(parlor::run(&[game::INFO], arguments), ExitCode::SUCCESS);
}

/// What an arcade of this one game prints.
fn run(home: &TempDir, words: &str, input: &str) -> String {
    let typed = home.path().join("input");
    fs::write(&typed, input).unwrap();
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["--exact", "the_arcade_runs", "--format", "terse"])
        .current_dir(home.path())
        .env("WORDS", words)
        .env("PARLOR_DATA_DIR", home.path().join("data"))
        .env("PARLOR_CONFIG", home.path().join("config.toml"))
        .stdin(fs::File::open(typed).unwrap())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let printed = String::from_utf8(output.stdout).unwrap();
    let (_, printed) = printed.split_once("running 1 test\n").unwrap();
    printed.rsplit_once(".\ntest result").unwrap().0.into()
}

fn json(home: &TempDir, words: &str) -> Value {
    serde_json::from_str(&run(home, &format!("{words} --json"), "")).unwrap()
}

/// Each seat's cards, lowest first.
fn hands(seed: u64) -> [Vec<Card>; 2] {
    let setup = Setup::new(Settings::new(LastCard::OPTIONS), seed);
    LastCard::deal(&setup).unwrap().hands.map(|mut hand| {
        hand.sort();
        hand
    })
}

#[test]
fn the_computer_plays_from_its_own_hand_and_the_person_sees_none_of_it() {
    for seed in 0..10 {
        let home = TempDir::new().unwrap();
        let [own, other] = hands(seed);
        let input = format!("board\nhint\n{}\nboard\n", own[0]);
        let printed = run(
            &home,
            &format!("play last-card --seed {seed} --plain"),
            &input,
        );
        assert!(printed.contains(&format!("Best: {}", own[0])), "{printed}");
        let reply = format!("You threw {}.\nThe computer threw {}.\n", own[0], other[0]);
        assert!(printed.contains(&reply), "{printed}");
        for hidden in &other[1..] {
            assert!(!printed.contains(&hidden.to_string()), "{printed}");
        }
    }
}

#[test]
fn it_is_saved_resumed_undone_and_reviewed() {
    // With an unseen card between the two highest, throwing the highest costs.
    let seed = (0..)
        .find(|&seed| hands(seed)[0][2].0 > hands(seed)[0][1].0 + 2)
        .unwrap();
    let home = TempDir::new().unwrap();
    let [own, other] = hands(seed);
    run(
        &home,
        &format!("play last-card --seed {seed} --plain"),
        &format!("{}\n", own[1]),
    );
    assert_eq!(json(&home, "history")["games"][0]["result"], "unfinished");
    let input = format!("undo\n{}\n{}\n", own[0], own[2]);
    let printed = run(&home, "resume --plain", &input);
    assert!(printed.ends_with(&format!("The last cards: {} {}.\n", own[1], other[2])));

    let history = json(&home, "history");
    let name = history["games"][0]["file"]
        .as_str()
        .unwrap()
        .rsplit(['/', '\\'])
        .next();
    let review = json(&home, &format!("review data/{}", name.unwrap()));
    assert_eq!(
        review["result"],
        if own[1] > other[2] { "won" } else { "lost" }
    );
    let moves = review["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 2, "the computer's moves are not graded");
    assert_eq!(moves[0]["verdict"], "best");
    assert_eq!(moves[1]["best"], own[1].to_string());
}

#[test]
fn each_of_two_people_is_asked_from_their_own_hand() {
    let home = TempDir::new().unwrap();
    let [first, second] = hands(2);
    let input = format!("{}\n", first[0]);
    let printed = run(
        &home,
        "play last-card --opponent human --seed 2 --plain",
        &input,
    );
    let lines = Vec::from_iter(printed.lines());
    assert_eq!(lines[1], format!("Player 1 threw {}.", first[0]));
    for (prompt, hand) in [(lines[0], first), (lines[2], second)] {
        assert!(
            hand.iter().all(|card| prompt.contains(&card.to_string())),
            "{printed}"
        );
    }
}
