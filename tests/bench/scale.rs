//! What many saved games cost.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::pty::environment;
use crate::timing::{Watched, quantile, summary};
use crate::{process, yardstick};

const COUNTS: [usize; 4] = [0, 1_000, 10_000, 100_000];
const LAUNCHES: usize = 40;
const STATS_RUNS: usize = 5;
const KEYS: usize = 100;
const DEALS_OF_EACH_GAME: usize = 20;
/// Lines that, repeated, finish a game with its default options.
const SCRIPTS: [(&str, &str); 6] = [
    ("code", "1122\n1344\n3526\n1462\n3632\n"),
    ("nim", "1\n"),
    ("high-low", "higher\nlower\n"),
    ("blackjack", "bet 10\ndecline\nhit\nstand\n"),
    ("war", "flip\n"),
    ("old-maid", "1\n"),
];

struct Shelf {
    count: usize,
    home: TempDir,
    first_frames: Vec<Duration>,
    stats_times: Vec<Duration>,
}

fn parlor(home: &Path, words: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
    command.args(words).env_clear().envs(environment(home)).current_dir(home);
    command
}

/// Finished and graded games of every kind, as the binary saves them.
fn real_records() -> Vec<Vec<u8>> {
    let home = TempDir::new().unwrap();
    for (game, script) in SCRIPTS.repeat(DEALS_OF_EACH_GAME) {
        let mut command = parlor(home.path(), &["play", game, "--plain"]);
        let mut player = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        player.stdin.take().unwrap().write_all(script.repeat(60).as_bytes()).unwrap();
        assert!(player.wait().unwrap().success());
    }
    let files = fs::read_dir(home.path().join("games")).unwrap();
    files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect()
}

impl Shelf {
    fn new(count: usize, records: &[Vec<u8>]) -> Self {
        let home = TempDir::new().unwrap();
        let folder = home.path().join("games");
        fs::create_dir(&folder).unwrap();
        for (number, record) in (0..count).zip(records.iter().cycle()) {
            fs::write(folder.join(format!("{number}.toml")), record).unwrap();
        }
        Self { count, home, first_frames: Vec::new(), stats_times: Vec::new() }
    }

    fn time_stats(&mut self) {
        let start = Instant::now();
        let output = parlor(self.home.path(), &["stats", "--json"]).output().unwrap();
        self.stats_times.push(start.elapsed());
        let stats: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let played = SCRIPTS.iter().map(|(game, _)| stats["games"][game]["played"].as_u64().unwrap());
        assert_eq!(played.sum::<u64>(), self.count as u64);
    }

    fn print_row(&self, yardstick: Duration) {
        let mut menu = Watched::launch("parlor", self.home.path(), true);
        if self.count > 0 {
            menu.until(|text| text.contains("Won"));
        }
        let stats = quantile(&self.stats_times, 0.5);
        println!(
            "| {} | {} | {:.0} | {:.3} | {} | {:.1} |",
            self.count,
            summary(&self.first_frames),
            stats.as_secs_f64() * 1e3,
            stats.div_duration_f64(yardstick),
            summary(&menu.time_keys(&["j", "k"], KEYS)),
            process::figure(menu.id(), "VmHWM") as f64 / 1024.0,
        );
    }
}

pub fn report() {
    let records = real_records();
    let mut shelves = COUNTS.map(|count| Shelf::new(count, &records));
    // Or the disk would be busy with the new files while they are timed.
    rustix::fs::sync();
    let mut yardsticks = Vec::new();
    for _ in 0..STATS_RUNS {
        yardsticks.push(yardstick::time());
        shelves.iter_mut().for_each(Shelf::time_stats);
    }
    for _ in 0..LAUNCHES {
        for shelf in &mut shelves {
            shelf.first_frames.push(Watched::launch("parlor", shelf.home.path(), true).first_frame);
        }
    }
    let yardstick = quantile(&yardsticks, 0.5);
    println!("\nA yardstick took {yardstick:.2?}. The target for 10000 games is 0.4 of one.\n");
    println!(
        "| games | first frame, ms | `stats`, ms | `stats`, yardsticks | menu key, ms | menu's peak MiB |"
    );
    println!("|---|---|---|---|---|---|");
    shelves.iter().for_each(|shelf| shelf.print_row(yardstick));
}
