//! What many saved games cost.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use tempfile::TempDir;

use crate::program::{Program, SCRIPTS, records, still_home};
use crate::timing::{USUAL, Watched, median};
use crate::{process, yardstick};

const COUNTS: [usize; 2] = [10_000, 100_000];
const RUNS: usize = 5;
const DEALS_OF_EACH_GAME: usize = 100;
/// In seconds. The games are played in the 1990s, and so are told apart from new ones by name.
const FIRST_GAME: i64 = 631_152_000;
const BETWEEN_GAMES: i64 = 3_000;

/// A name, a command's words, an entry of the menu to click on, and keys that end with a move.
const WAYS_IN: [[&str; 4]; 3] = [
    ["new game from the menu", "", "", "\r\r1234\r"],
    ["daily from the menu", "", "Today", "\r1234\r"],
    ["`daily code`", "daily code", "", "1234\r"],
];

/// Finished and graded games of every kind, each from a seed of its own, as the binary saves them.
pub fn real_records() -> Vec<String> {
    let home = TempDir::new().unwrap();
    for (game, script) in SCRIPTS.repeat(DEALS_OF_EACH_GAME) {
        Program::parlor().output(
            &format!("play {game} --plain"),
            home.path(),
            &script.repeat(60),
        );
    }
    records(home.path())
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// Each game has a time of its own, or it would be taken for a copy.
pub fn home_with(count: usize, real: &[String]) -> TempDir {
    let home = still_home();
    let folder = home.path().join("games");
    fs::create_dir(&folder).unwrap();
    for (number, record) in (0..).zip(real.iter().cycle().take(count)) {
        let time = Timestamp::from_second(FIRST_GAME + number * BETWEEN_GAMES).unwrap();
        let redated = |line: &str| match line.split_once(" = ") {
            Some((key @ ("started" | "played"), _)) => format!("{key} = \"{time}\"\n"),
            _ => format!("{line}\n"),
        };
        let name = format!(
            "{}-game-{number:08x}.toml",
            time.strftime("%Y-%m-%d-%H%M%S")
        );
        fs::write(
            folder.join(name),
            record.lines().map(redated).collect::<String>(),
        )
        .unwrap();
    }
    // Or the disk would be busy with the new files while they are timed.
    rustix::fs::sync();
    home
}

/// From the start of the process until the move reaches the folder, with every key typed ahead.
fn time_first_move(program: &Program, home: &Path, [_, words, entry, keys]: [&str; 4]) -> Duration {
    let changed = || home.join("games").metadata().unwrap().modified().unwrap();
    let before = changed();
    let mut watched = Watched::launch(program, words, home, USUAL);
    if !entry.is_empty() {
        watched.pty.send(watched.click_on(entry));
    }
    watched.pty.send(keys);
    while changed() == before {
        assert!(
            watched.started.elapsed().as_secs() < 60,
            "no move was saved"
        );
        watched.bytes_within(Duration::from_millis(1));
    }
    let time = watched.started.elapsed();
    drop(watched);
    for item in fs::read_dir(home.join("games")).unwrap().flatten() {
        if !item.file_name().to_string_lossy().starts_with("199") {
            fs::remove_file(item.path()).unwrap();
        }
    }
    time
}

fn time_stats(program: &Program, home: &Path, count: usize) -> Duration {
    let start = Instant::now();
    let output = program.output("stats --json", home, "");
    let time = start.elapsed();
    let stats: serde_json::Value = output.parse().unwrap();
    let played = SCRIPTS
        .iter()
        .map(|(game, _)| stats["games"][game]["played"].as_u64().unwrap());
    assert_eq!(played.sum::<u64>(), count as u64);
    time
}

/// The pipe holds the process back, so that it can be looked at until its last lines.
fn history_mebibytes(program: &Program, home: &Path) -> f64 {
    let mut running = program.spawn("history --json", home);
    let mut output = running.stdout.take().unwrap();
    let mut peak = None;
    while output.read(&mut [0; 1 << 14]).unwrap() > 0 {
        peak = peak.max(process::figure(running.id(), "VmHWM"));
    }
    assert!(running.wait().unwrap().success());
    peak.unwrap() as f64 / 1024.0
}

/// The first frame, each way to a first move, and `stats`.
fn time_all(program: &Program, home: &Path, count: usize) -> Vec<Duration> {
    let mut times = vec![Watched::launch(program, "", home, USUAL).first_frame];
    times.extend(WAYS_IN.map(|way| time_first_move(program, home, way)));
    times.push(time_stats(program, home, count));
    times
}

pub fn report() {
    let real = real_records();
    let programs = Program::versions();
    let ways = WAYS_IN.map(|way| way[0]).join(" | ");
    println!("Times are medians, in yardsticks.\n");
    println!("| games | program | first frame | {ways} | `stats` | `history --json`, MiB |");
    println!("|---|---|---|---|---|---|---|---|");
    let mut all_yardsticks = Vec::new();
    for count in COUNTS {
        let home = home_with(count, &real);
        let mut yardsticks = Vec::new();
        let mut runs = vec![Vec::new(); programs.len()];
        // The programs and the yardstick take turns, so that noise falls on all alike.
        for _ in 0..RUNS {
            yardsticks.push(yardstick::time());
            for (program, runs) in programs.iter().zip(&mut runs) {
                runs.push(time_all(program, home.path(), count));
            }
        }
        for (program, runs) in programs.iter().zip(runs) {
            print!("| {count} | {} |", program.name);
            for column in 0..runs[0].len() {
                let times: Vec<Duration> = runs.iter().map(|run| run[column]).collect();
                print!(
                    " {:.3} |",
                    median(&times).div_duration_f64(median(&yardsticks))
                );
            }
            println!(" {:.0} |", history_mebibytes(program, home.path()));
        }
        all_yardsticks.extend(yardsticks);
    }
    println!("\nA yardstick took {:.2?}.", median(&all_yardsticks));
}
