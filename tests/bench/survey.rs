//! Every command and screen, for a newcomer and for someone with ten years of games, the latest of
//! them at the largest options. The arena has its own benchmark.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use parlor_rules::Chance;
use parlor_rules::wording::joined;
use tempfile::TempDir;

use crate::program::{Program, records, still_home};
use crate::scale::{home_with, real_records};
use crate::timing::{USUAL, Watched, median};
use crate::yardstick;

const RUNS: usize = 3;
const BETWEEN_KEYS: Duration = Duration::from_millis(450);
const FEW_GAMES: usize = 12;
const MANY_GAMES: usize = 10_000;
const OF_EACH_LARGE_GAME: usize = 20;

/// Those that read the saved games.
const READING: [&str; 11] = [
    "history",
    "history --json",
    "history --zip ZIP",
    "stats",
    "daily --json",
    "daily --plain",
    "train --json",
    "train --plain",
    "chart blackjack --drill --plain",
    "learn --json",
    "--plain",
];

/// The rest, each with lines that are typed again and again, and how often.
const OTHERS: [(&str, &str, usize); 38] = [
    ("config show", "", 0),
    ("completions zsh", "", 0),
    ("man", "", 0),
    ("starter code java", "", 0),
    ("chart blackjack", "", 0),
    (
        "chart blackjack --decks 8 --soft-17 hit --peek false",
        "",
        0,
    ),
    ("solve blackjack 2,2 vs A", "", 0),
    ("solve nim --heaps 30,29,28,27,26,25,24,23", "", 0),
    ("solve nim --pile 1000 --take 1,7,13,20", "", 0),
    ("solve high-low --cards 10 8H", "", 0),
    ("solve code", "", 0),
    ("solve code 1122=o", "", 0),
    ("solve code --length 5 --digits 1-8 11223=xo", "", 0),
    ("solve code --length 6 --digits 1-9 112233=oo", "", 0),
    ("solve code --length 8 --digits 0-9", "", 0),
    ("solve code --length 8 --digits 0-9 00112233=xoo", "", 0),
    (
        "solve code --length 8 --digits 0-9 --repeats false 01234567=xoooooo",
        "",
        0,
    ),
    ("solve code --all --strategy knuth", "", 0),
    ("solve code --all --strategy optimal", "", 0),
    (
        "solve code --length 5 --digits 1-8 --all --strategy entropy",
        "",
        0,
    ),
    ("crack --plain", "xo\nundo\n", 10),
    ("crack --length 7 --digits 0-9 --plain", "xo\nundo\n", 10),
    ("puzzle code --level 5 --count 1000 --json", "", 0),
    (
        "puzzle code --length 8 --digits 0-9 --level 5 --count 100 --json",
        "",
        0,
    ),
    ("puzzle nim --level 5 --count 1000 --json", "", 0),
    (
        "puzzle high-low --cards 10 --level 5 --count 1000 --json",
        "",
        0,
    ),
    ("puzzle blackjack --level 4 --count 1000 --json", "", 0),
    ("learn blackjack-pairs --plain", "skip\n", 6),
    ("play code --plain --seed 1", "hint\n1122\n", 8),
    (
        "play code --length 8 --digits 0-9 --guesses 20 --cracker computer --plain --seed 1",
        "",
        0,
    ),
    (
        "play nim --pile 1000 --take 1-2 --plain --seed 1",
        "hint\n1\n",
        500,
    ),
    (
        "play high-low --cards 10 --ties win --plain --seed 1",
        "hint\nundo\n",
        10,
    ),
    ("play blackjack --plain --seed 1", BLACKJACK, 10),
    (
        "play blackjack --hands 100 --chips 10000 --plain --seed 1",
        BLACKJACK,
        100,
    ),
    (
        "play blackjack --hands 100 --chips 10000 --plain --seed 2",
        "10\nx\nchart\nwhy\ns\n",
        100,
    ),
    ("play war --rounds 10000 --plain --seed 4", "autoplay\n", 1),
    ("play war --rounds 10000 --plain --seed 5", "flip\n", 1000),
    ("play old-maid --players 4 --plain --seed 1", "1\n", 60),
];

const BLACKJACK: &str = "bet 10\ndecline\nsplit\nhit\nstand\nstand\n";

/// A command's words, an entry of the menu to click on, keys, and what is shown once it is all there.
const SCREENS: [[&str; 4]; 13] = [
    ["", "", "", "the lesson"],
    ["", "Today", "", "Streak"],
    ["", "Learn", "", " due"],
    ["", "Progress", "", "Luck aside"],
    ["", "Settings", "", "Animations"],
    ["play blackjack", "", "b", "missed"],
    ["play blackjack", "", "\rxc", "Best: "],
    ["play high-low --cards 10", "", "c", "Best: "],
    [
        "play code --length 8 --digits 0-9",
        "",
        "00112233\rc",
        "Best: ",
    ],
    ["crack --length 8 --digits 0-9", "", "", "pins"],
    ["train", "", "", "Enter"],
    ["chart blackjack --drill", "", "", "From your chart"],
    ["puzzle blackjack", "", "", "Find the best"],
];

/// The words and the input of games at the largest options, played carelessly.
fn large_games(chance: &mut Chance) -> [(String, String); 5] {
    let mut pick = |values: &[&'static str]| *chance.pick(values).unwrap();
    let table = format!(
        "--decks {} --soft-17 {} --surrender {}",
        pick(&["1", "2", "4", "6", "8"]),
        pick(&["stand", "hit"]),
        pick(&["true", "false"])
    );
    let guess = |_| joined((0..8).map(|_| chance.below(10)), "") + "\n";
    [
        (
            "code --length 8 --digits 0-9 --guesses 12".into(),
            (0..12).map(guess).collect(),
        ),
        ("nim --pile 1000 --take 1-2".into(), "1\n".repeat(500)),
        ("high-low --cards 10".into(), "h\nl\n".repeat(5)),
        (
            format!("blackjack --hands 100 --chips 10000 {table}"),
            BLACKJACK.repeat(200),
        ),
        ("war --rounds 10000".into(), "autoplay\n".into()),
    ]
}

/// The two players' folders, and a game of each kind at the largest options.
fn homes() -> ([TempDir; 2], Vec<PathBuf>) {
    let real = real_records();
    let of_each_kind = Vec::from_iter(real.iter().step_by(47).cloned());
    let homes = [
        home_with(FEW_GAMES, &of_each_kind),
        home_with(MANY_GAMES, &real),
    ];
    let home = homes[1].path();
    let mut chance = Chance::new(1, 0);
    for _ in 0..OF_EACH_LARGE_GAME {
        for (game, input) in large_games(&mut chance) {
            Program::parlor().output(&format!("play {game} --plain"), home, &input);
        }
    }
    let mut all = records(home);
    all.sort();
    let largest = ["code", "nim", "high-low", "blackjack", "war"].map(|game| {
        let is_of_game = |path: &&PathBuf| path.to_string_lossy().contains(&format!("-{game}-"));
        all.iter().rev().find(is_of_game).unwrap().clone()
    });
    (homes, largest.into())
}

fn print_heading() {
    let names = Program::versions().into_iter().map(|program| program.name);
    println!("Medians of {RUNS}, in yardsticks; a dash for what a build lacks.\n");
    println!("| what | {} |\n|---|---|", joined(names, " | "));
}

/// The builds take turns.
fn print_row(what: &str, yardstick: Duration, time: impl Fn(&Program) -> Option<Duration>) {
    let programs = Program::versions();
    let runs = [(); RUNS].map(|()| Vec::from_iter(programs.iter().map(&time)));
    let figure = |index: usize| {
        let times: Option<Vec<Duration>> = runs.iter().map(|run| run[index]).collect();
        let ratio = times.map(|times| median(&times).div_duration_f64(yardstick));
        ratio.map_or("-".into(), |ratio| format!("{ratio:.3}"))
    };
    println!(
        "| {what} | {} |",
        joined((0..programs.len()).map(figure), " | ")
    );
}

fn time_command(program: &Program, words: &str, home: &Path, input: &str) -> Option<Duration> {
    let start = Instant::now();
    program.try_output(words, home, input)?;
    Some(start.elapsed())
}

pub fn commands() {
    let (homes, largest) = homes();
    let yardstick = median(&[(); RUNS].map(|()| yardstick::time()));
    print_heading();
    for (home, count) in homes.iter().zip([FEW_GAMES, MANY_GAMES]) {
        let zip = home.path().join("ZIP");
        for words in READING {
            print_row(&format!("`{words}`, {count} games"), yardstick, |program| {
                let _ = words.contains("ZIP").then(|| fs::remove_file(&zip));
                time_command(program, words, home.path(), "")
            });
        }
        let load = format!("history --load {}", zip.display());
        print_row(
            &format!("`history --load`, {count} games"),
            yardstick,
            |program| time_command(program, &load, still_home().path(), ""),
        );
    }
    for path in largest {
        let name = path.file_name().unwrap().display();
        let words = format!("review {}", path.display());
        print_row(&format!("`review {name}`"), yardstick, |program| {
            time_command(program, &words, still_home().path(), "")
        });
    }
    for (words, lines, count) in OTHERS {
        print_row(&format!("`{words}`"), yardstick, |program| {
            time_command(program, words, still_home().path(), &lines.repeat(count))
        });
    }
}

fn time_screen(
    program: &Program,
    [words, entry, keys, shown]: [&str; 4],
    home: &Path,
) -> Option<Duration> {
    // An earlier build may not know the misses.
    let is_new = words.contains("--drill") || shown == "missed";
    if is_new
        && program
            .try_output("chart blackjack --drill --help", home, "")
            .is_none()
    {
        return None;
    }
    let mut watched = Watched::launch(program, words, home, USUAL);
    if !entry.is_empty() {
        watched.pty.send(watched.click_on(entry));
    }
    // Keys that come together would be taken for a slip of the finger.
    for key in keys.split_inclusive('\r') {
        watched.bytes_within(BETWEEN_KEYS);
        watched.pty.send(key);
    }
    let typed = if keys.is_empty() {
        watched.started
    } else {
        Instant::now()
    };
    if watched.text().contains(shown) {
        return Some(watched.first_frame);
    }
    Some(watched.until(|text| text.contains(shown)) - typed)
}

pub fn screens() {
    let (homes, _) = homes();
    let yardstick = median(&[(); RUNS].map(|()| yardstick::time()));
    print_heading();
    for (home, count) in homes.iter().zip([FEW_GAMES, MANY_GAMES]) {
        for screen @ [words, entry, _, shown] in SCREENS {
            let what = format!("`parlor {words}` {entry}, until \"{shown}\", {count} games");
            print_row(&what, yardstick, |program| {
                time_screen(program, screen, home.path())
            });
        }
    }
}
