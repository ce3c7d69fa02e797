//! What a player feels: the start, each key, and the cost of leaving the program open.

use std::path::Path;
use std::time::Duration;

use crate::process;
use crate::program::{Program, still_home};
use crate::timing::{USUAL, Watched, median, summary};

/// The programs take turns, so that the machine's noise falls on all alike.
const ROUNDS: usize = 60;
const KEYS_A_ROUND: usize = 8;
const SETTLING: Duration = Duration::from_millis(500);
const STILL: Duration = Duration::from_secs(3);

/// A name, a command's words, and keys that each change what it shows.
type Scene = (&'static str, &'static str, &'static [&'static str]);

const MENU: Scene = ("menu", "", &["j", "k"]);
const SCENES: [Scene; 3] = [
    MENU,
    ("typing a guess", "play code", &["1", "\x7f"]),
    ("moves of War", "play war", &[" "]),
];

struct Subject {
    program: Program,
    scene: Scene,
    first_frames: Vec<Duration>,
    key_times: Vec<Duration>,
    /// In KiB. It varies with where the system places the code.
    peaks: Vec<u64>,
}

impl Subject {
    fn new(program: Program, scene: Scene) -> Self {
        Self {
            program,
            scene,
            first_frames: Vec::new(),
            key_times: Vec::new(),
            peaks: Vec::new(),
        }
    }

    fn round(&mut self, home: &Path) -> Watched {
        let (_, words, keys) = self.scene;
        let mut watched = Watched::launch(&self.program, words, home, USUAL);
        self.first_frames.push(watched.first_frame);
        self.key_times.extend(watched.time_keys(keys, KEYS_A_ROUND));
        self.peaks.extend(process::figure(watched.id(), "VmHWM"));
        watched
    }

    fn print_row(&mut self) {
        let home = still_home();
        let mut watched = self.round(home.path());
        watched.bytes_within(SETTLING);
        let before = process::switches(watched.id());
        let bytes = watched.bytes_within(STILL);
        self.peaks.sort_unstable();
        let mebibytes =
            |percent: usize| self.peaks[self.peaks.len() * percent / 100] as f64 / 1024.0;
        println!(
            "| {}, {} | {} | {} | {:.2} ({:.2}) | {bytes} | {} |",
            self.program.name,
            self.scene.0,
            summary(&self.first_frames),
            summary(&self.key_times),
            mebibytes(50),
            mebibytes(95),
            process::switches(watched.id()).abs_diff(before),
        );
    }

    fn print_ratios(&self, peer: &Self) {
        println!(
            "Against {}, {}: first frame {:.2}x, key {:.2}x.",
            peer.program.name,
            peer.scene.0,
            median(&self.first_frames).div_duration_f64(median(&peer.first_frames)),
            median(&self.key_times).div_duration_f64(median(&peer.key_times)),
        );
    }
}

pub fn report() {
    let mut groups: Vec<Vec<Subject>> = Vec::new();
    for scene in SCENES {
        let peer = Program::nbsdgames().filter(|_| scene == MENU);
        let programs = Program::versions().into_iter().chain(peer);
        groups.push(
            programs
                .map(|program| Subject::new(program, scene))
                .collect(),
        );
    }
    for _ in 1..ROUNDS {
        for subject in groups.iter_mut().flatten() {
            subject.round(still_home().path());
        }
    }
    println!(
        "Figures are medians, with the 95th percentile. A still screen is watched for {STILL:?}.\n"
    );
    println!("| program | first frame, ms | key, ms | peak MiB | bytes when still | wake-ups |");
    println!("|---|---|---|---|---|---|");
    groups.iter_mut().flatten().for_each(Subject::print_row);
    println!();
    for group in &groups {
        group[1..]
            .iter()
            .for_each(|peer| group[0].print_ratios(peer));
    }
}
