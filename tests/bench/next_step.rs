//! How soon the next step shows, among years of games of which the latest are on the largest board.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use parlor_rules::Chance;
use parlor_rules::wording::joined;
use tempfile::TempDir;

use crate::program::{Program, records};
use crate::scale::{home_with, real_records};
use crate::timing::{USUAL, Watched, median};
use crate::yardstick;

const GAMES: usize = 10_000;
const LARGE_GAMES: usize = 40;
const GUESSES: usize = 12;
const RUNS: usize = 7;
const STEP: &str = "Take the lesson";

fn home() -> TempDir {
    let home = home_with(GAMES - LARGE_GAMES, &real_records());
    let mut chance = Chance::new(1, 0);
    let words = format!("play code --length 8 --digits 0-9 --guesses {GUESSES} --plain");
    for _ in 0..LARGE_GAMES {
        let guess = |_| joined((0..8).map(|_| chance.below(10)), "") + "\n";
        Program::parlor().output(
            &words,
            home.path(),
            &(0..GUESSES).map(guess).collect::<String>(),
        );
    }
    assert_eq!(records(home.path()).len(), GAMES);
    home
}

/// Makes the games as an earlier version left them.
fn forget_slips(home: &Path) {
    for path in records(home) {
        let text = fs::read_to_string(&path).unwrap();
        let kept = text.lines().filter(|line| !line.starts_with("slips"));
        fs::write(path, joined(kept, "\n") + "\n").unwrap();
    }
    rustix::fs::sync();
}

/// The menu's first frame, and its next step.
fn time_menu(home: &Path) -> [Duration; 2] {
    let mut watched = Watched::launch(&Program::parlor(), "", home, USUAL);
    let shown = watched.until(|text| text.contains(STEP));
    [watched.first_frame, shown - watched.started]
}

fn time_command(words: &str, field: &str, home: &Path) -> Duration {
    let start = Instant::now();
    assert!(Program::parlor().output(words, home, "").contains(field));
    start.elapsed()
}

fn time_all(home: &Path) -> [Duration; 5] {
    let [first_frame, step] = time_menu(home);
    [
        yardstick::time(),
        first_frame,
        step,
        time_command("stats --json", STEP, home),
        time_command("train --json", "due", home),
    ]
}

fn print_row(name: &str, runs: &[[Duration; 5]]) {
    let column = |index: usize| median(&Vec::from_iter(runs.iter().map(|run| run[index])));
    let ratios = (1..5).map(|index| format!("{:.3}", column(index).div_duration_f64(column(0))));
    println!(
        "| {name} | {} | (a yardstick took {:.2?})",
        joined(ratios, " | "),
        column(0)
    );
}

pub fn report() {
    let home = home();
    let home = home.path();
    rustix::fs::sync();
    println!("Times are medians, in yardsticks.\n");
    println!("| games | first frame | next step on the menu | `stats --json` | `train --json` |");
    println!("|---|---|---|---|---|");
    print_row("graded", &[(); RUNS].map(|()| time_all(home)));
    forget_slips(home);
    print_row("of an earlier version, the first time", &[time_all(home)]);
    print_row("and after that", &[(); RUNS].map(|()| time_all(home)));
}
