//! The slowest frame in a large window, with animations on.

use std::time::Duration;

use tempfile::TempDir;

use crate::program::{Program, SCRIPTS};
use crate::timing::{Watched, millis};

const LARGE: (u16, u16) = (200, 60);
/// Each frame counts at its quickest of so many runs, which leaves out the machine's noise.
const RUNS: usize = 5;
/// After each key the screen is drawn whole so many times, to catch each part of an animation.
const REPAINTS: usize = 5;
const BETWEEN_REPAINTS: Duration = Duration::from_millis(30);
const CTRL_L: &str = "\x0c";
const CLEAR: &str = "\x1b[2J";

/// A name, a command's words, an entry of the menu to click on, and keys.
const SCENES: [[&str; 4]; 12] = [
    ["menu", "", "", "jjjjj"],
    [
        "Guess the Code, won and reviewed",
        "play code --code 4541",
        "",
        "1234\rc4541\rv",
    ],
    ["Nim, 1,000 marbles", "play nim --pile 1000", "", "400\r"],
    [
        "Nim, eight heaps",
        "play nim --heaps 30,30,30,30,30,30,30,30",
        "",
        "c\r",
    ],
    [
        "High/Low, won",
        "play high-low --cards 3 --deck 7H,KS,2C",
        "",
        "hl",
    ],
    [
        "Blackjack, split",
        "play blackjack --deck 8H,6D,8S,10C,KD,QC",
        "",
        "\r1p1s1s",
    ],
    ["War", "play war --deck KH,KS", "", "  "],
    ["Old Maid", "play old-maid --seed 1", "", "\r\r"],
    ["Today", "", "Today", "j"],
    ["Progress", "", "Progress", "jj"],
    ["History", "", "Progress", "k\rj\r"],
    ["Settings", "", "Settings", "j?"],
];

/// The time of each key's frame, and of the whole frames after it.
fn run([_, words, entry, keys]: [&str; 4]) -> [Vec<Duration>; 2] {
    let parlor = Program::parlor();
    let home = TempDir::new().unwrap();
    for (game, script) in SCRIPTS {
        parlor.output(
            &format!("play {game} --seed 1 --plain"),
            home.path(),
            &script.repeat(60),
        );
    }
    let mut watched = Watched::launch(&parlor, words, home.path(), LARGE);
    let click = (!entry.is_empty()).then(|| watched.click_on(entry));
    let mut for_keys = Vec::new();
    let mut whole = Vec::new();
    for key in click.into_iter().chain(keys.chars().map(String::from)) {
        for_keys.push(watched.time_key(&key, ""));
        for _ in 0..REPAINTS {
            watched.bytes_within(BETWEEN_REPAINTS);
            whole.push(watched.time_key(CTRL_L, CLEAR));
        }
    }
    [for_keys, whole]
}

pub fn report() {
    println!("| scene | slowest key, ms | slowest whole frame, ms |");
    println!("|---|---|---|");
    for scene in SCENES {
        let runs = [(); RUNS].map(|()| run(scene));
        let slowest = |kind: usize| {
            let quickest = |frame: usize| runs.iter().map(|run| run[kind][frame]).min();
            millis((0..runs[0][kind].len()).filter_map(quickest).max().unwrap())
        };
        println!("| {} | {:.1} | {:.1} |", scene[0], slowest(0), slowest(1));
    }
}
