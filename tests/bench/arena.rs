//! Times the arena with Python bots. `docs/arena.md` has the figures.
//!
//! `cargo bench --bench arena` needs `python3`, and Linux for the memory.

#[path = "../../src/rules/benches/yardstick/mod.rs"]
mod yardstick;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

const RUNS: usize = 5;
const NIM_GAMES: &str = "20000";
const CLASS: usize = 30;

/// What a run of the arena took.
struct Taken {
    time: Duration,
    peak_mib: f64,
}

fn main() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    fs::write(folder.join("fitting.py"), include_str!("bots/fitting.py")).unwrap();
    println!("| run | seconds | yardsticks | peak MiB |\n|---|---|---|---|");
    row(
        "every secret",
        RUNS,
        folder,
        &["code", "fitting.py", "--games", "all"],
    );
    let class: Vec<String> = (0..CLASS)
        .map(|seed| format!("python3 fitting.py {seed}"))
        .collect();
    for (games, runs) in [("200", 3), ("2000", 1)] {
        let mut words = vec!["code", "--jobs", "2", "--games", games];
        words.extend(class.iter().map(String::as_str));
        row(
            &format!("{CLASS} bots, {games} games each"),
            runs,
            folder,
            &words,
        );
    }
    compare_with_bare_exchanges(folder);
}

fn row(name: &str, runs: usize, folder: &Path, words: &[&str]) {
    let measure = |_| {
        let yardstick = yardstick::time();
        let taken = arena(folder, words);
        (taken.time.div_duration_f64(yardstick), taken)
    };
    let (yardsticks, taken) = median((0..runs).map(measure).collect());
    println!(
        "| {name} | {:.2} | {yardsticks:.2} | {:.0} |",
        taken.time.as_secs_f64(),
        taken.peak_mib
    );
}

/// The bare exchanges are the very lines of the arena's run, sent to the same bot.
fn compare_with_bare_exchanges(folder: &Path) {
    let starter = parlor(folder, &["starter", "nim", "python"])
        .output()
        .unwrap();
    fs::write(folder.join("nim.py"), starter.stdout).unwrap();
    arena(
        folder,
        &[
            "nim",
            "sh -c 'tee lines | python3 nim.py'",
            "--games",
            NIM_GAMES,
        ],
    );
    let lines = fs::read_to_string(folder.join("lines")).unwrap();
    let rate = |time: Duration| lines.lines().count() as f64 / time.as_secs_f64();
    let measure = |_| {
        let bare = rate(exchange(folder, &lines));
        let graded = rate(arena(folder, &["nim", "nim.py", "--games", NIM_GAMES]).time);
        (graded / bare, graded)
    };
    let (share, graded) = median((0..RUNS).map(measure).collect());
    println!("\nNim: {graded:.0} moves a second, {share:.2} of the rate of bare exchanges.");
}

fn exchange(folder: &Path, lines: &str) -> Duration {
    let start = Instant::now();
    let mut python = Command::new("python3");
    python
        .arg(folder.join("nim.py"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut bot = python.env_remove("PYTHONUNBUFFERED").spawn().unwrap();
    let mut input = bot.stdin.take().unwrap();
    let mut answers = BufReader::new(bot.stdout.take().unwrap()).lines();
    for line in lines.split_inclusive('\n') {
        input.write_all(line.as_bytes()).unwrap();
        answers.next().unwrap().unwrap();
    }
    drop(input);
    assert!(bot.wait().unwrap().success());
    start.elapsed()
}

fn arena(folder: &Path, words: &[&str]) -> Taken {
    let start = Instant::now();
    let child = parlor(folder, &["arena"])
        .args(words)
        .arg("--json")
        .spawn()
        .unwrap();
    let id = child.id();
    let memory = thread::spawn(move || {
        let samples = std::iter::from_fn(|| peak_mib(id));
        samples
            .inspect(|_| thread::sleep(Duration::from_millis(20)))
            .last()
    });
    let output = child.wait_with_output().unwrap();
    let time = start.elapsed();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    for bot in report["bots"].as_array().unwrap() {
        assert_eq!(bot["faults"], 0, "{}", bot["first_fault"]);
    }
    Taken {
        time,
        peak_mib: memory.join().unwrap().unwrap_or(f64::NAN),
    }
}

/// `None` once the process has ended.
fn peak_mib(id: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}

fn parlor(folder: &Path, words: &[&str]) -> Command {
    let config = folder.join("config.toml");
    fs::write(&config, "").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command
        .args(words)
        .env("PARLOR_CONFIG", config)
        .current_dir(folder);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn median<T>(mut runs: Vec<(f64, T)>) -> (f64, T) {
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    runs.swap_remove(runs.len() / 2)
}
