//! Whether saving each round slows a game of War that plays itself.

use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::program::{Program, still_home};
use crate::timing::{USUAL, Watched, median};

const GAME: &str = "play war --seed 3";
const RUNS: usize = 3;

fn watched(program: &Program, home: &Path) -> Duration {
    let mut watched = Watched::launch(program, GAME, home, USUAL);
    let start = Instant::now();
    watched.pty.send("a");
    watched.until(|text| text.contains("Play again")) - start
}

pub fn report() {
    println!("Seconds from the key to the ending of `{GAME}`; medians of {RUNS}.\n");
    println!("| program | with animations | without |");
    println!("|---|---|---|");
    for program in Program::versions() {
        let homes: [fn() -> TempDir; 2] = [|| TempDir::new().unwrap(), still_home];
        let [animated, still] = homes.map(|home| {
            median(&[(); RUNS].map(|()| watched(&program, home().path()))).as_secs_f64()
        });
        println!("| {} | {animated:.2} | {still:.2} |", program.name);
    }
}
