//! How long puzzles and a round's first position take, and how much memory.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::{process, yardstick};

const SEEDS: u64 = 20;
const SAVED_GAMES: usize = 10_000;
const RUNS: usize = 5;
const BOARDS: [&str; 8] = [
    "code",
    "code --length 5 --digits 1-8",
    "code --length 8 --digits 0-9",
    "nim",
    "high-low",
    "high-low --cards 10",
    "blackjack",
    "blackjack --decks 1 --surrender true",
];
/// Lines that, repeated, finish a game badly.
const SCRIPTS: [(&str, &str); 4] = [
    ("code", "1122\n1344\n3526\n1462\n3632\n"),
    ("nim", "1\n"),
    ("high-low", "higher\nlower\n"),
    ("blackjack", "bet 10\ndecline\nhit\nstand\n"),
];
const DEALS_OF_EACH_GAME: usize = 50;

fn parlor(home: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(words.split(' ')).env_clear().env("HOME", home);
    command.env("PARLOR_DATA_DIR", home.join("games"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    command
}

fn time(home: &Path, words: &str) -> (Duration, bool) {
    let start = Instant::now();
    let output = parlor(home, words).output().unwrap();
    (start.elapsed(), output.status.success())
}

/// Saves games whose oldest are copies, each under a name and a start of its own.
fn fill(home: &Path) {
    for (game, script) in SCRIPTS.repeat(DEALS_OF_EACH_GAME) {
        let mut player = parlor(home, &format!("play {game} --plain"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // The game may end before it has read everything.
        let _ = player
            .stdin
            .take()
            .unwrap()
            .write_all(script.repeat(60).as_bytes());
        assert!(player.wait().unwrap().success());
    }
    let folder = home.join("games");
    let files = fs::read_dir(&folder)
        .unwrap()
        .flatten()
        .filter(|file| file.path().is_file());
    let records: Vec<String> = files
        .map(|file| fs::read_to_string(file.path()).unwrap())
        .collect();
    for (number, record) in (records.len()..SAVED_GAMES).zip(records.iter().cycle()) {
        let dated = |line: &str| match line.split_once(" = ") {
            Some((key @ ("started" | "played"), _)) => {
                format!("{key} = \"2020-01-01T00:00:00.{number:06}Z\"\n")
            }
            _ => format!("{line}\n"),
        };
        let copy: String = record.lines().map(dated).collect();
        fs::write(folder.join(format!("2020-01-01-{number:06}.toml")), copy).unwrap();
    }
    rustix::fs::sync();
}

/// The time to a round's first prompt, and the peak MiB by its last. Nothing of it is kept.
fn round(home: &Path, words: &str) -> (Duration, f64) {
    let start = Instant::now();
    let mut player = parlor(home, words).spawn().unwrap();
    let lines = BufReader::new(player.stdout.take().unwrap()).lines();
    let mut prompts = lines.map(Result::unwrap).filter(|line| line.ends_with(':'));
    prompts.next().unwrap();
    let first = start.elapsed();
    for _ in 1..10 {
        writeln!(player.stdin.as_ref().unwrap(), "skip").unwrap();
        prompts.next().unwrap();
    }
    let peak = process::figure(player.id(), "VmHWM").unwrap() as f64 / 1024.0;
    player.wait().unwrap();
    fs::remove_dir_all(home.join("games/training")).unwrap();
    (first, peak)
}

pub fn report() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    println!("\n| puzzles | median, yardsticks | slowest | refused |\n|---|---|---|---|");
    for board in BOARDS {
        let yardstick = yardstick::time();
        let one = |number: u64| {
            time(
                home,
                &format!(
                    "puzzle {board} --level {} --seed {number} --json",
                    1 + number % 5
                ),
            )
        };
        let mut runs: Vec<(Duration, bool)> = (0..5 * SEEDS).map(one).collect();
        runs.sort();
        let at = |index: usize| runs[index].0.div_duration_f64(yardstick);
        let refused = runs.iter().filter(|(_, is_made)| !is_made).count();
        println!(
            "| {board} | {:.3} | {:.3} | {refused} |",
            at(runs.len() / 2),
            at(runs.len() - 1)
        );
    }

    fill(home);
    println!(
        "\n| with {SAVED_GAMES} games | median, yardsticks | slowest | peak MiB |\n|---|---|---|---|"
    );
    for words in ["train --plain", "train code --plain"] {
        let run = |_| {
            let yardstick = yardstick::time();
            let (first, peak) = round(home, words);
            (first.div_duration_f64(yardstick), peak)
        };
        let mut runs: Vec<(f64, f64)> = (0..RUNS).map(run).collect();
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        let peak = runs.iter().map(|run| run.1).fold(0.0, f64::max);
        println!(
            "| {words} | {:.3} | {:.3} | {peak:.1} |",
            runs[RUNS / 2].0,
            runs[RUNS - 1].0
        );
    }
}
