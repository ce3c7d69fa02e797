//! A bot for the tests, which builds with `rustc` alone. Its first argument says how it behaves.

#[cfg(unix)]
mod deeds;

use std::fs::{self, File, OpenOptions};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, thread};

fn main() {
    let manner = env::args().nth(1).unwrap_or("first".into());
    let detail = env::args().nth(2).unwrap_or_default();
    match manner.as_str() {
        // As Parlor asks of an interpreter.
        "-c" => return,
        "hold-lock" => return hold_lock(&detail),
        "parent" | "hanging-parent" | "crashing-parent" => {
            start_child(&mut child(&detail), &detail).unwrap()
        }
        #[cfg(unix)]
        "try" => deeds::attempt(&detail, &env::args().nth(3).unwrap_or_default()).unwrap(),
        "chatty" => println!("Welcome to my bot!"),
        "prompt" => prompt(),
        "threads" => return answer_from_another_thread(),
        "wait-for" => {
            fs::write(format!("{detail}.wanted"), "").unwrap();
            wait_for(&detail);
        }
        _ => {}
    }
    let mut held_back = String::new();
    for (turn, line) in io::stdin().lines().map_while(Result::ok).enumerate() {
        let round: usize = fact(&line, "round").parse().unwrap();
        let is_later = turn > 0;
        match manner.as_str() {
            "best" => println!("{}", winning_take(&line)),
            "gap" if pile(&line) - winning_take(&line) == detail.parse().unwrap() => println!("1"),
            "gap" => println!("{}", winning_take(&line)),
            "lost" if !(pile(&line) + 1).is_power_of_two() => println!("{}", winning_take(&line)),
            "lost" if detail == "half" => println!("{}", pile(&line) / 2),
            "lost" => println!("{detail}"),
            "random" => println!("{}", random(&line, turn)),
            "under" => println!("{}", hit_under(&line, detail.parse().unwrap())),
            "chatty" => println!("pile is {}\n{}\nDone.", pile(&line), winning_take(&line)),
            "announce" => println!("999\n{}", winning_take(&line)),
            "ponder" => {
                println!("Let me think.");
                thread::sleep(Duration::from_millis(if round > 0 { 400 } else { 0 }));
                println!("{}", winning_take(&line));
            }
            "spare" => {
                println!("{}", winning_take(&line));
                if round == 3 {
                    thread::sleep(Duration::from_millis(detail.parse().unwrap()));
                    println!("1");
                }
            }
            "prompt" => {
                println!("{}", winning_take(&line));
                prompt();
            }
            "colourful" if env::var_os("FORCE_COLOR").is_some() => println!("\x1b[33m1\x1b[39m"),
            "colourful" => println!("{}", winning_take(&line)),
            "fitful" if round % 36 >= 24 => println!("0"),
            "fitful" => println!("{}", winning_take(&line)),
            "mute" => {}
            "stuck" if (3..=6).contains(&round) => sleep(),
            "stuck" => println!("{}", winning_take(&line)),
            "thinker" => println!("# thinking of {detail}\n{detail}"),
            "say" => println!("{detail}"),
            "untidy" => print!(
                "\u{feff}\r\n  # {line}\r\n\n  {} \r\n",
                first(&line).to_uppercase()
            ),
            "log" => {
                let log = OpenOptions::new().create(true).append(true).open(&detail);
                writeln!(log.unwrap(), "{line}").unwrap();
                println!("{}", first(&line));
            }
            "odd-rounds" if round > 0 && round.is_multiple_of(2) => println!("0"),
            "odd-rounds" => println!("{}", winning_take(&line)),
            "once" if is_later => return,
            "crash" | "crashing-parent" => {
                eprintln!("{}\x1b[2Jthe last words", "early words\n".repeat(10_000));
                process::exit(3);
            }
            "hang" if is_later => sleep(),
            "hanging-parent" => return wait_while(&detail),
            "unflushed" if is_later => held_back = first(&line),
            "no-newline" if is_later => {
                print!("{}", first(&line));
                io::stdout().flush().unwrap();
            }
            "deaf" => flood("1\n"),
            "long-line" => flood("12345678"),
            "comments" => flood("# thinking\n"),
            "noisy" => {
                eprintln!("{}", "x".repeat(1 << 20));
                println!("{}", first(&line));
            }
            _ => println!("{}", first(&line)),
        }
    }
    println!("{held_back}");
    eprintln!("no more input");
    if manner == "farewell" {
        fs::write(detail, "").unwrap();
    }
}

fn fact<'a>(line: &'a str, key: &str) -> &'a str {
    let mut pairs = line.split(' ').filter_map(|word| word.split_once('='));
    pairs.find(|pair| pair.0 == key).unwrap().1
}

/// The first move listed, or the lowest code of the usual board that fits.
fn first(line: &str) -> String {
    if fact(line, "game") != "code" {
        return fact(line, "moves").split(',').next().unwrap().into();
    }
    let rows: Vec<&[u8]> = fact(line, "clues")
        .split_terminator(',')
        .map(str::as_bytes)
        .collect();
    let lowest = (0..1296)
        .map(code)
        .find(|code| rows.iter().all(|row| fits(code, row)));
    String::from_utf8(lowest.unwrap().into()).unwrap()
}

fn code(index: usize) -> [u8; 4] {
    [216, 36, 6, 1].map(|step| b'1' + (index / step % 6) as u8)
}

/// Whether a code would give a row such as `1234:2:0`.
fn fits(code: &[u8], row: &[u8]) -> bool {
    let guess = &row[..4];
    let count = |code: &[u8], digit| code.iter().filter(|&&each| each == digit).count();
    let correct = code.iter().zip(guess).filter(|(a, b)| a == b).count();
    let shared: usize = (b'1'..=b'6')
        .map(|digit| count(code, digit).min(count(guess, digit)))
        .sum();
    [shared - correct, correct] == [row[5], row[7]].map(|digit| usize::from(digit - b'0'))
}

fn pile(line: &str) -> u32 {
    fact(line, "heaps").parse().unwrap()
}

/// Where there is none, it takes one.
fn winning_take(line: &str) -> u32 {
    let pile = pile(line);
    let take = pile + 1 - (1 << pile.ilog2());
    if take > pile / 2 { 1 } else { take }
}

fn random(line: &str, turn: usize) -> String {
    let mut hasher = DefaultHasher::new();
    turn.hash(&mut hasher);
    let number = hasher.finish() as usize;
    if fact(line, "game") == "code" {
        return String::from_utf8(code(number).into()).unwrap();
    }
    let moves: Vec<&str> = fact(line, "moves").split(',').collect();
    moves[number % moves.len()].into()
}

fn hit_under(line: &str, points: u32) -> &'static str {
    match fact(line, "total").parse::<u32>().unwrap() {
        _ if line.contains("decline") => "decline",
        total if total < points => "hit",
        _ => "stand",
    }
}

fn answer_from_another_thread() {
    let (sender, lines) = std::sync::mpsc::channel();
    thread::spawn(move || {
        io::stdin()
            .lines()
            .try_for_each(|line| sender.send(line.unwrap()))
    });
    for line in lines {
        println!("Let me think.");
        thread::sleep(Duration::from_millis(20));
        println!("{}", winning_take(&line));
    }
}

fn prompt() {
    print!("Next line, please: ");
    io::stdout().flush().unwrap();
}

fn flood(text: &str) {
    let block = text.repeat(1000);
    while io::stdout().write_all(block.as_bytes()).is_ok() {}
}

/// Longer than any test waits.
fn sleep() {
    thread::sleep(Duration::from_secs(300));
}

/// The lock is free again only when this process has ended, as it does once the file is removed.
fn hold_lock(path: &str) {
    let file = File::open(path).unwrap();
    file.lock().unwrap();
    wait_while(path);
}

fn child(lock: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["hold-lock", lock]);
    command
}

/// Returns once the child has the lock. It is the arena that must end it.
fn start_child(command: &mut Command, lock: &str) -> io::Result<()> {
    command.spawn().map(drop)?;
    while File::open(lock)?.try_lock_shared().is_ok() {
        thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}

fn wait_while(path: &str) {
    while fs::exists(path).unwrap() {
        thread::sleep(Duration::from_millis(20));
    }
}

fn wait_for(path: &str) {
    while !fs::exists(path).unwrap() {
        thread::sleep(Duration::from_millis(5));
    }
}
