//! Measures the Guess the Code solver against its targets. Times are in yardsticks.
//!
//! `cargo bench -p parlor-rules --bench solver [-- SECTION...]` runs the sections named, or all of them.

mod yardstick;

use std::collections::HashMap;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use parlor_rules::code::{Clue, Code, GuessTheCode, Space, Strategy, View};
use parlor_rules::{Advice, Chance, Coach, Game, Query, Settings, Stop};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

type Section = fn(&Report);

/// Hints come first because the peak of memory is that of the whole process.
const SECTIONS: [(&str, Section); 3] = [("hints", hints), ("strategies", strategies), ("averages", averages)];

/// A time is the least of this many runs, since other programs only ever add to it.
const RUNS: usize = 3;

/// A strategy gets more runs, since it is rarer for two cores to be free than one.
const TURNS: usize = 8;

/// No game of a sample needs as many guesses.
const NO_LIMIT: usize = 20;

fn main() -> ExitCode {
    let (flags, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word.starts_with('-'));
    // `cargo test --all-targets` runs this too, but without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return ExitCode::SUCCESS;
    }
    if let Some(name) = names.iter().find(|name| SECTIONS.iter().all(|(known, _)| known != name)) {
        eprintln!("{name} is not one of the sections {}.", SECTIONS.map(|(name, _)| name).join(", "));
        return ExitCode::FAILURE;
    }
    let report = Report::new();
    for (name, section) in SECTIONS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n{name:<44}{:>9}  target", "measured");
            section(&report);
        }
    }
    ExitCode::SUCCESS
}

fn hints(report: &Report) {
    let mut chance = Chance::new(1, 0);
    let default = Board::new(4, 6);
    let mut positions = early_positions(default);
    positions.extend((0..500).map(|_| Position::random(default, &mut chance)));
    report.slowest_hint("4x6", &positions, 0.1);

    let largest = Board::new(8, 9);
    let mut positions = vec![Position { board: largest, clues: Vec::new(), guesses_left: NO_LIMIT }];
    positions.extend((0..60).map(|_| Position::random(largest, &mut chance)));
    report.slowest_hint("8x9", &positions, 0.5);

    let mut positions = Vec::new();
    for board in Board::all() {
        positions.push(Position { board, clues: Vec::new(), guesses_left: 8 });
        positions.extend((0..12).map(|_| Position::random(board, &mut chance)));
    }
    report.slowest_hint("any board", &positions, 0.5);

    match peak_mebibytes() {
        Some(peak) => report.row("peak memory of all these, MiB", peak, Target::AtMost(128.0), ""),
        None => println!("peak memory is measured only on Linux"),
    }
}

/// The opening and every position after one guess, up to renaming, under every limit that can bind.
fn early_positions(board: Board) -> Vec<Position> {
    let mut histories = vec![Vec::new()];
    for opening in ["1111", "1112", "1122", "1123", "1234"] {
        let guess: Code = opening.parse().expect("a code");
        for secret in board.codes().filter(|&secret| secret != guess) {
            let clues = vec![(guess, secret.score(&guess))];
            if !histories.contains(&clues) {
                histories.push(clues);
            }
        }
    }
    let limited = |clues: &Vec<_>, guesses_left| Position { board, clues: clues.clone(), guesses_left };
    histories.iter().flat_map(|clues| (1..=8).map(move |left| limited(clues, left))).collect()
}

fn peak_mebibytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

fn strategies(report: &Report) {
    // The targets are an eighth of the fastest peer's time for Knuth, and a third for optimal.
    let jobs = [
        (Strategy::Knuth, Board::new(5, 8), Some("11223"), (183_775, Some(7)), 3.7 / 8.0),
        (Strategy::Optimal, Board::new(5, 5), None, (13_496, None), 5.0 / 3.0),
        (Strategy::Optimal, Board::new(4, 7), None, (11_228, None), 18.6 / 3.0),
    ];
    for (strategy, board, opening, (total, worst), target) in jobs {
        let opening = opening.map(|text| text.parse().expect("a code"));
        let play =
            || strategy.play_all(board.0, opening, &|_, _| (), &Stop::new()).expect("a playable board");
        let totals = play();
        assert_eq!((totals.total(), worst.and(Some(totals.worst()))), (total, worst));
        let pools =
            [1, 2].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().expect("threads"));
        let run = |pool: &ThreadPool| time(|| assert_eq!(pool.install(play), totals));
        // Taking turns lets both pools meet the same quiet moments.
        let (mut one, mut two) = (Duration::MAX, Duration::MAX);
        for _ in 0..TURNS {
            (one, two) = (one.min(run(&pools[0])), two.min(run(&pools[1])));
        }
        let (job, note) = (format!("{strategy} {board}, one thread"), format!("total {total}"));
        report.row(&job, report.yardsticks(one), Target::AtMost(target), &note);
        report.row("  speed-up on two threads", one.div_duration_f64(two), Target::AtLeast(1.6), "");
    }
}

fn averages(report: &Report) {
    // The targets are the averages of Knuth's strategy over every secret.
    let jobs = [
        (Board::new(4, 9), None, Target::AtMost(5.505)),
        (Board::new(5, 8), Some(3000), Target::AtMost(5.608)),
        (Board::new(6, 9), Some(2000), Target::AtMost(6.429)),
        (Board::new(8, 9), Some(500), Target::None),
    ];
    for (board, sample, target) in jobs {
        let mut chance = Chance::new(2, 0);
        let secrets: Vec<Code> = match sample {
            Some(size) => (0..size).map(|_| board.draw(board.digits(), &mut chance)).collect(),
            None => board.codes().collect(),
        };
        let games = follow_coach(&Position { board, clues: Vec::new(), guesses_left: NO_LIMIT }, &secrets);
        let count = games.len() as f64;
        let mean = games.iter().sum::<usize>() as f64 / count;
        let variance =
            games.iter().map(|&guesses| (guesses as f64 - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let note = match sample {
            Some(size) => format!("standard error {:.3} over {size} secrets", (variance / count).sqrt()),
            None => "every secret".into(),
        };
        let worst = games.iter().max().expect("there are games");
        report.row(&format!("guesses on {board}"), mean, target, &format!("{note}, worst {worst}"));
    }
}

/// The guesses that each of `secrets` takes. Games share the advice for as long as their clues agree.
fn follow_coach(position: &Position, secrets: &[Code]) -> Vec<usize> {
    let guess = position.advise().best;
    let mut groups: HashMap<Clue, Vec<Code>> = HashMap::new();
    secrets.iter().for_each(|secret| groups.entry(secret.score(&guess)).or_default().push(*secret));
    let play = |(clue, group): (Clue, Vec<Code>)| {
        let clues = [&position.clues[..], &[(guess, clue)]].concat();
        if group[0] == guess {
            return vec![clues.len(); group.len()];
        }
        follow_coach(&Position { clues, guesses_left: position.guesses_left - 1, ..*position }, &group)
    };
    groups.into_par_iter().flat_map(play).collect()
}

fn time(job: impl FnOnce()) -> Duration {
    let start = Instant::now();
    job();
    start.elapsed()
}

fn least(run: impl Fn() -> Duration) -> Duration {
    (0..RUNS).map(|_| run()).min().expect("there are runs")
}

#[derive(Clone, Copy)]
enum Target {
    AtMost(f64),
    AtLeast(f64),
    None,
}

struct Report {
    yardstick: Duration,
}

impl Report {
    fn new() -> Self {
        let yardstick = least(yardstick::time);
        println!("One yardstick is {yardstick:.2?}.");
        Self { yardstick }
    }

    fn yardsticks(&self, time: Duration) -> f64 {
        time.div_duration_f64(self.yardstick)
    }

    fn row(&self, job: &str, measured: f64, target: Target, note: &str) {
        let (target, met) = match target {
            Target::AtMost(most) => (format!("<= {most:.3}"), measured <= most),
            Target::AtLeast(least) => (format!(">= {least:.3}"), measured >= least),
            Target::None => (String::new(), true),
        };
        println!("{job:<44}{measured:>9.3}  {target:<11}{:<7}{note}", if met { "" } else { "SHORT" });
    }

    /// Also times the price of a poor guess, which a review asks for.
    fn slowest_hint(&self, boards: &str, positions: &[Position], target: f64) {
        let jobs: [(_, fn(&Position), _); 2] = [
            ("hint", |position| drop(position.advise()), Target::AtMost(target)),
            ("review of a move", Position::weigh_poor_guess, Target::None),
        ];
        for (name, job, target) in jobs {
            let mut slowest = (Duration::ZERO, &positions[0]);
            for position in positions {
                let run = || time(|| job(position));
                if run() > slowest.0 {
                    slowest = std::cmp::max_by_key(slowest, (least(run), position), |&(time, _)| time);
                }
            }
            let job = format!("slowest {name} of {}, {boards}", positions.len());
            self.row(&job, self.yardsticks(slowest.0), target, &slowest.1.to_string());
        }
    }
}

#[derive(Clone, Copy)]
struct Board(Space);

impl Board {
    fn new(length: usize, digits: u8) -> Self {
        Self(Space::new((1..=digits).collect(), length, true).expect("a board"))
    }

    fn all() -> impl Iterator<Item = Self> {
        let shapes = (1..=8).flat_map(|length| (2..=9).map(move |digits| (length, digits)));
        let spaces = |(length, digits)| {
            [true, false].map(|repeats| Space::new((1..=digits).collect(), length, repeats))
        };
        shapes.flat_map(spaces).flatten().map(Self)
    }

    fn digits(self) -> usize {
        self.0.digits().count()
    }

    /// Every code of a board with repeats.
    fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.0.size() as usize).map(move |number| {
            let digit = |place| (number / self.digits().pow(place) % self.digits()) as u8 + 1;
            Code::new(&(0..self.0.length() as u32).map(digit).collect::<Vec<_>>()).expect("a code")
        })
    }

    /// A random code of the lowest `digits` digits, or of as many more as it needs.
    fn draw(self, digits: usize, chance: &mut Chance) -> Code {
        let digits = if self.0.repeats() { digits } else { digits.max(self.0.length()) };
        let mut row = Vec::new();
        while row.len() < self.0.length() {
            let digit = chance.below(digits) as u8 + 1;
            row.extend(self.0.check_digit(digit, &row).ok().map(|()| digit));
        }
        Code::new(&row).expect("a code")
    }
}

impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}x{}{}",
            self.0.length(),
            self.digits(),
            if self.0.repeats() { "" } else { " no repeats" }
        )
    }
}

struct Position {
    board: Board,
    clues: Vec<(Code, Clue)>,
    guesses_left: usize,
}

impl Position {
    /// A game of careless guesses, many with few digits, and often too few guesses left.
    fn random(board: Board, chance: &mut Chance) -> Self {
        let secret = board.draw(board.digits(), chance);
        let made = chance.below(board.0.length() + 2);
        let guesses = (0..made).map(|_| board.draw(1 + chance.below(board.digits()), chance));
        let clues =
            guesses.filter(|&guess| guess != secret).map(|guess| (guess, secret.score(&guess))).collect();
        Self { board, clues, guesses_left: 2 + chance.below(7) }
    }

    fn advise(&self) -> Advice<Code> {
        GuessTheCode::advise(&self.view(), &Stop::new()).expect("advice")
    }

    fn weigh_poor_guess(&self) {
        let guess = self.board.draw(2, &mut Chance::new(3, 0));
        GuessTheCode::weigh(&self.view(), &guess, &Stop::new()).expect("a legal guess");
    }

    fn view(&self) -> View {
        let Board(space) = self.board;
        let mut settings = Settings::new(GuessTheCode::OPTIONS);
        for (name, value) in [
            ("digits", space.digits().to_string()),
            ("length", space.length().to_string()),
            ("repeats", space.repeats().to_string()),
            ("guesses", (self.clues.len() + self.guesses_left).to_string()),
        ] {
            settings.set(name, &value).expect("a valid option");
        }
        GuessTheCode::position(&Query::new(settings, &self.written_clues())).expect("a position in play")
    }

    fn written_clues(&self) -> String {
        let word = |(guess, clue): &(Code, Clue)| {
            let marks = "x".repeat(clue.correct().into()) + &"o".repeat(clue.close().into());
            format!(" {guess}={marks:-<1}")
        };
        self.clues.iter().map(word).collect()
    }
}

impl std::fmt::Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}, {} left{}", self.board, self.guesses_left, self.written_clues())
    }
}
