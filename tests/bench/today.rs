//! What the day's card and a challenge cost, among years of games.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::ToSpan;
use jiff::civil::Date;
use serde_json::Value;
use tempfile::TempDir;

use crate::program::{Program, SCRIPTS, records, still_home};
use crate::scale::{home_with, real_records};
use crate::timing::{USUAL, Watched, median};
use crate::yardstick;

const COUNTS: [usize; 2] = [4, 10_000];
const RUNS: usize = 7;
const DAILIES: usize = 4;
/// Four games in five are dailies.
const GAMES_FOR_A_DAY: usize = 5;

fn json(words: &str, home: &Path) -> Value {
    let output = Program::parlor().output(&format!("{words} --json"), home, "");
    output.parse().unwrap()
}

fn token_of(file: &Path, home: &Path) -> String {
    let review = json(&format!("review {}", file.display()), home);
    review["challenge"].as_str().unwrap().into()
}

/// Today's four are finished, as are those of every day for as far back as the games reach.
fn home_of_a_regular(count: usize, real: &[String]) -> (TempDir, usize) {
    let days = (count / GAMES_FOR_A_DAY).max(1);
    let home = home_with(count - days * DAILIES, real);
    let today: Date = json("daily", home.path())["date"]
        .as_str()
        .and_then(|date| date.parse().ok())
        .unwrap();
    for (game, script) in &SCRIPTS[..DAILIES] {
        Program::parlor().output(
            &format!("daily {game} --plain"),
            home.path(),
            &script.repeat(60),
        );
        let folder = home.path().join("games");
        let path = |date: Date| folder.join(format!("{date}-{game}-daily.toml"));
        let record = fs::read_to_string(path(today)).unwrap();
        for date in today.series(-1.day()).take(days).skip(1) {
            fs::write(
                path(date),
                record.replace(&today.to_string(), &date.to_string()),
            )
            .unwrap();
        }
    }
    rustix::fs::sync();
    (home, days)
}

/// A friend's challenge, and their reply to today's Blackjack.
fn tokens(home: &Path) -> [String; 2] {
    let is_blackjack = |path: &&PathBuf| path.to_string_lossy().ends_with("jack-daily.toml");
    let own = records(home);
    let sent = token_of(own.iter().filter(is_blackjack).max().unwrap(), home);
    let played = |words: &str, script: &str| {
        let friend = still_home();
        Program::parlor().output(words, friend.path(), &script.repeat(60));
        token_of(&records(friend.path())[0], friend.path())
    };
    [
        played("play code --plain", SCRIPTS[0].1),
        played(
            &format!("challenge {sent} --plain"),
            "bet 20\ndecline\nstand\n",
        ),
    ]
}

/// From the start of the process until a frame shows all of these.
fn time_until(words: &str, entry: Option<&str>, shown: &[&str], home: &Path) -> Duration {
    let mut watched = Watched::launch(&Program::parlor(), words, home, USUAL);
    if let Some(entry) = entry {
        watched.pty.send(watched.click_on(entry));
    }
    let is_shown = |text: &str| shown.iter().all(|part| text.contains(part));
    if is_shown(&watched.text()) {
        return watched.first_frame;
    }
    watched.until(is_shown) - watched.started
}

pub fn report() {
    let real = real_records();
    println!("Times are medians, in yardsticks.\n");
    println!("| games | Today from the menu | `daily` | `daily --json` | a challenge | a reply |");
    println!("|---|---|---|---|---|---|");
    for count in COUNTS {
        let (home, days) = home_of_a_regular(count, &real);
        let home = home.path();
        assert_eq!(records(home).len(), count);
        let [challenge, reply] = tokens(home).map(|token| format!("challenge {token}"));
        let card = [&format!("Streak: {days} day"), "4 of 4 done", "Accuracy"];
        let time_json = || {
            let start = Instant::now();
            assert_eq!(json("daily", home)["streak"], days);
            start.elapsed()
        };
        let run = |_| {
            [
                yardstick::time(),
                time_until("", Some("Today"), &card, home),
                time_until("daily", None, &card, home),
                time_json(),
                time_until(&challenge, None, &["guess 1 of 8"], home),
                time_until(&reply, None, &["chose better"], home),
            ]
        };
        let runs: Vec<_> = (0..RUNS).map(run).collect();
        let column = |index: usize| median(&Vec::from_iter(runs.iter().map(|run| run[index])));
        print!("| {count} |");
        for index in 1..runs[0].len() {
            print!(" {:.3} |", column(index).div_duration_f64(column(0)));
        }
        println!(" (a yardstick took {:.2?})", column(0));
    }
}
