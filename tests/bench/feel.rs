//! What a player feels: the start, each key, and the cost of leaving the program open.

use std::fs;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use crate::process;
use crate::timing::{Watched, summary};

/// The programs take turns, so that the machine's noise falls on all alike.
const ROUNDS: usize = 30;
const KEYS_A_ROUND: usize = 8;
const SETTLING: Duration = Duration::from_millis(500);
const STILL: Duration = Duration::from_secs(3);

struct Subject<'a> {
    line: &'a str,
    keys: &'a [&'a str],
    answers: bool,
    first_frames: Vec<Duration>,
    key_times: Vec<Duration>,
}

impl<'a> Subject<'a> {
    fn new(line: &'a str, keys: &'a [&'a str]) -> Self {
        Self { line, keys, answers: true, first_frames: Vec::new(), key_times: Vec::new() }
    }

    fn round(&mut self, home: &Path) -> Watched {
        let mut watched = Watched::launch(self.line, home, self.answers);
        self.first_frames.push(watched.first_frame);
        self.key_times.extend(watched.time_keys(self.keys, KEYS_A_ROUND));
        watched
    }

    fn print_row(&mut self) {
        let home = new_home();
        let mut watched = self.round(home.path());
        watched.bytes_within(SETTLING);
        let before = process::switches(watched.id());
        let bytes = watched.bytes_within(STILL);
        println!(
            "| `{}`{} | {} | {} | {:.1} | {bytes} | {} | {:.2} |",
            self.line,
            if self.answers { "" } else { ", query unanswered" },
            summary(&self.first_frames),
            summary(&self.key_times),
            process::figure(watched.id(), "VmHWM") as f64 / 1024.0,
            process::switches(watched.id()).abs_diff(before),
            fs::metadata(format!("/proc/{}/exe", watched.id())).unwrap().len() as f64 / 1e6,
        );
    }
}

/// With no animations, the frame that follows a key is that key's own.
fn new_home() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("config.toml"), "[ui]\nanimations = false\n[code]\n").unwrap();
    home
}

pub fn report(peers: &[String]) {
    let mut subjects = vec![
        Subject::new("parlor", &["j", "k"]),
        Subject { answers: false, ..Subject::new("parlor", &["j", "k"]) },
        Subject::new("parlor play code", &["1", "\x7f"]),
        Subject::new("parlor play war", &[" "]),
    ];
    subjects.extend(peers.iter().map(|line| Subject::new(line, &["j", "k"])));
    for _ in 1..ROUNDS {
        subjects.iter_mut().for_each(|subject| drop(subject.round(new_home().path())));
    }
    println!("\nTimes are medians, with the 95th percentile. A still screen is watched for {STILL:?}.\n");
    println!("| command | first frame, ms | key, ms | peak MiB | bytes when still | wake-ups | binary, MB |");
    println!("|---|---|---|---|---|---|---|");
    println!("| target | 16 | 2 | 8 | 0 | 0 | 5 |");
    subjects.iter_mut().for_each(Subject::print_row);
}
