//! Whether arcades that train at once lose answers around a stall of the folder's lock.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::program::Program;

const ARCADES: usize = 64;
/// Each arcade gives one answer during the stall, and so many after it.
const ANSWERS_AFTER: usize = 20;
const STALL: Duration = Duration::from_secs(1);
const PUZZLES: &str = "puzzle nim --level 1 --seed 1 --count 30";

struct Arcade {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Arcade {
    fn open(program: &Program, home: &Path) -> Self {
        let mut process = program.spawn(&format!("{PUZZLES} --plain"), home);
        let lines = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, lines }
    }

    fn answer(&mut self, answer: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{answer}").unwrap();
        assert!(self.lines.any(|line| line.unwrap() == "Right!"));
    }
}

impl Drop for Arcade {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn all_answer(arcades: &mut [Arcade], answers: &[&str]) {
    std::thread::scope(|scope| {
        for arcade in arcades {
            scope.spawn(|| answers.iter().for_each(|answer| arcade.answer(answer)));
        }
    });
}

fn print_row(program: &Program) {
    let home = TempDir::new().unwrap();
    let json = |words: &str| -> Value {
        let output = program.output(&format!("{words} --json"), home.path(), "");
        output.parse().unwrap()
    };
    let solved = || json("train")["games"]["nim"]["solved"].as_u64().unwrap() as usize;
    let sheet = json(PUZZLES);
    let answer = |index: usize| sheet["puzzles"][index]["answers"][0].as_str().unwrap();
    let answers: Vec<&str> = (0..=ANSWERS_AFTER).map(answer).collect();
    let mut arcades = [(); ARCADES].map(|()| Arcade::open(program, home.path()));

    let folder = home.path().join("games");
    fs::create_dir_all(&folder).unwrap();
    let lock = File::open(folder).unwrap();
    lock.lock().unwrap();
    let locked = Instant::now();
    all_answer(&mut arcades, &answers[..1]);
    std::thread::sleep(STALL.saturating_sub(locked.elapsed()));
    drop(lock);
    let during = solved();

    let released = Instant::now();
    all_answer(&mut arcades, &answers[1..]);
    let seconds = released.elapsed().as_secs_f64();
    println!(
        "| {} | {during} of {ARCADES} | {} of {} | {seconds:.1} |",
        program.name,
        solved() - during,
        ARCADES * ANSWERS_AFTER
    );
}

pub fn report() {
    println!("Answers kept of {ARCADES} arcades, when the lock is held for {STALL:?}.\n");
    println!("| program | during the stall | after it | seconds for those |");
    println!("|---|---|---|---|");
    Program::versions().iter().for_each(print_row);
}
