//! Whether a move that has been shown can be lost.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::time::Duration;

use crate::program::{Program, records, still_home};
use crate::timing::{USUAL, Watched, contains};

const KILLS: usize = 1000;
/// The call `h` turns the only spade in sight.
const GAME: &str = "play high-low --deck 7H,KS,2C";

fn kill_plain_mode(program: &Program, home: &Path) {
    let mut process = program.spawn(&format!("{GAME} --plain"), home);
    process.stdin.as_ref().unwrap().write_all(b"h\n").unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("KS")));
    process.kill().unwrap();
    process.wait().unwrap();
}

fn kill_full_screen(program: &Program, home: &Path) {
    let mut watched = Watched::launch(program, GAME, home, USUAL);
    watched.pty.send("h");
    let mut shown = Vec::new();
    while !contains(&shown, "♠") {
        let bytes = watched.pty.receive(Duration::from_secs(60)).unwrap();
        assert!(!bytes.is_empty(), "the card was never shown");
        shown.extend(bytes);
    }
    // Dropping it sends SIGKILL.
}

fn moves_lost(program: &Program, kill: fn(&Program, &Path)) -> usize {
    let is_lost = |_: &usize| {
        let home = still_home();
        kill(program, home.path());
        let has_move = |path| fs::read_to_string(path).unwrap().contains("[\"higher\"]");
        !records(home.path()).into_iter().any(has_move)
    };
    (0..KILLS).filter(is_lost).count()
}

pub fn report() {
    println!("Moves lost in {KILLS} kills, each as soon as the move's result shows.\n");
    println!("| program | plain mode | full screen |");
    println!("|---|---|---|");
    for program in Program::versions() {
        let plain = moves_lost(&program, kill_plain_mode);
        let full = moves_lost(&program, kill_full_screen);
        println!("| {} | {plain} | {full} |", program.name);
    }
}
