//! Times the arena, and shows how far the seed moves a mark. `docs/arena.md` has the figures.
//!
//! `cargo bench --bench arena` needs `python3`, `java` and `node`, and Linux for the memory. With
//! `PARLOR_BEFORE` as the path of an earlier binary, that is timed too, turn and turn about.

#[path = "../../src/rules/benches/yardstick/mod.rs"]
mod yardstick;

use std::ffi::OsString;
use std::io::{BufRead, BufReader, Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::Value;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
const RUNS: usize = 5;
const NIM_GAMES: &str = "20000";
const CLASS: usize = 30;
const SEEDS: usize = 20;
const FITTING: &str = include_str!("bots/fitting.py");
const STUDENTS: &str = include_str!("../fixtures/students/code-board.toml");
const NODE_BOT: &str =
    "require('readline').createInterface(process.stdin).on('line', () => console.log('higher'))";

/// Starters with one line changed, so that they are neither careless nor perfect.
const MIDDLING: [(&str, &str, &str); 3] = [
    (
        "nim",
        "moves[0]",
        "next((m for m in moves if heaps[0] - int(m) in (1, 7, 15, 31, 63)), moves[0])",
    ),
    (
        "high-low",
        "\"higher\"\n",
        "'higher' if shown[-1] <= 12 else 'lower'\n",
    ),
    (
        "blackjack",
        "\"hit\" if total < 17",
        "'hit' if total < (13 if dealer < 9 else 17)",
    ),
];

struct Bench {
    folder: TempDir,
    /// The real Python comes first, since a shim such as pyenv's would be most of a bot's start.
    path: OsString,
    before: Option<PathBuf>,
}

/// What a run of the arena took.
struct Taken {
    seconds: f64,
    peak_mib: f64,
    report: Value,
}

fn main() {
    let bench = Bench::new();
    let parts: Vec<String> = env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let all = [
        ("starts", Bench::starts as fn(&Bench)),
        ("classes", Bench::classes),
        ("boards", Bench::boards),
        ("downloads", Bench::downloads),
        ("exchanges", Bench::exchanges),
        ("seeds", Bench::seeds),
    ];
    for (name, part) in all {
        if parts.is_empty() || parts.iter().any(|wanted| wanted == name) {
            part(&bench);
        }
    }
}

impl Bench {
    fn new() -> Self {
        let mut python = Command::new("python3");
        let asked = python.args(["-c", "import sys; print(sys.executable)"]);
        let real = String::from_utf8(asked.output().unwrap().stdout).unwrap();
        let first = Path::new(real.trim()).parent().unwrap().to_path_buf();
        let rest = env::var_os("PATH").unwrap();
        let bench = Self {
            folder: TempDir::new().unwrap(),
            path: env::join_paths([first].into_iter().chain(env::split_paths(&rest))).unwrap(),
            before: env::var_os("PARLOR_BEFORE").map(PathBuf::from),
        };
        bench.write("config.toml", "");
        bench
    }

    /// One game for each bot, one bot at a time.
    fn starts(&self) {
        println!("\n| ms for each bot | confined | trusted | before |\n|---|---|---|---|");
        let sources = [
            ("py", self.starter("high-low", "python")),
            ("java", self.starter("high-low", "java")),
            ("js", NODE_BOT.into()),
        ];
        for (ending, source) in sources {
            for count in [1, 10] {
                let class = self.class(ending, &source, count);
                let words = format!("high-low {class} --games 1 --jobs 1");
                let each = |taken: Taken| 1000.0 * taken.seconds / count as f64;
                let measure = |_| {
                    [
                        each(self.now(&words)),
                        each(self.now(&format!("{words} --trust"))),
                        self.before(&words).map_or(f64::NAN, each),
                    ]
                };
                let [confined, trusted, before] = medians((0..2 * RUNS + 1).map(measure));
                println!("| {count} .{ending} | {confined:.1} | {trusted:.1} | {before:.1} |");
            }
        }
    }

    fn classes(&self) {
        println!("\n| run | seconds | yardsticks | of before | peak MiB |\n|---|---|---|---|---|");
        self.write("lone/fitting.py", FITTING);
        self.row("every secret", "code lone --games all");
        for number in 0..CLASS {
            let seeded = FITTING.replace("SEED: int = 0", &format!("SEED = {number} + 1"));
            self.write(&format!("fitting/{number}.py"), &seeded);
        }
        self.row("code", "code fitting");
        for (game, source) in self.middling() {
            let class = self.class("py", &source, CLASS);
            if game != "nim" {
                self.row(
                    &format!("{game}, 200 games"),
                    &format!("{game} {class} --games 200"),
                );
            }
            self.row(game, &format!("{game} {class}"));
        }
        // The coach keeps its work, which would flatter a class of copies.
        let starter = self.starter("blackjack", "python");
        for number in 0..CLASS {
            let play = format!(
                "'double' if 'double' in moves and total in range({}, 12) else \
                 'hit' if total < ({} if dealer < {} else 17)",
                9 + number % 3,
                12 + number % 2,
                5 + number % 5
            );
            let source = starter.replace("\"hit\" if total < 17", &play);
            self.write(&format!("unlike/{number}.py"), &source);
        }
        self.row("blackjack, no two alike", "blackjack unlike");
        let class = self.class("java", &self.starter("nim", "java"), CLASS);
        self.row("nim in Java", &format!("nim {class}"));
    }

    /// The starter's careless guesses leave the coach a new position at every move.
    fn boards(&self) {
        println!(
            "\n| board | seconds | yardsticks | of before | peak MiB |\n|---|---|---|---|---|"
        );
        self.write("starter.py", &self.starter("code", "python"));
        self.row("5 x 8", "code starter.py --length 5 --digits 1-8");
    }

    /// Canvas's zips, graded into a new folder of feedback.
    fn downloads(&self) {
        println!(
            "\n| download | seconds | yardsticks | of by hand | peak MiB |\n|---|---|---|---|---|"
        );
        let students: toml::Table = STUDENTS.parse().unwrap();
        let source = |student: &str| {
            let mut files = students[student]["files"].as_table().unwrap().values();
            files.next().unwrap().as_str().unwrap().to_string()
        };
        let [(_, nim), ..] = self.middling();
        let classes = [
            ("nim", "bot.py", nim.clone(), 100),
            ("nim", "bot.py", nim.clone(), 300),
            ("nim", "bot.py", nim, 1000),
            ("code-board", "game.py", source("counter"), CLASS),
            (
                "code-board",
                "GuessTheCodeGame.java",
                source("careful"),
                CLASS,
            ),
            (
                "code-board",
                "GuessTheCodeGame.java",
                source("careful"),
                300,
            ),
        ];
        for (task, file, source, count) in classes {
            fs::write(
                self.folder.path().join("class.zip"),
                download(file, &source, count),
            )
            .unwrap();
            let is_compared = file.ends_with(".java") && count == CLASS;
            let by_hand = || is_compared.then(|| self.compile_and_start(file, &source));
            let name = format!("{count} x {task} {file}");
            self.compared_row(&name, &format!("{task} class.zip --out feedback"), by_hand);
        }
    }

    /// The least that a grading script does: `javac` and `java` for each student, two at a time, with no check.
    fn compile_and_start(&self, file: &str, source: &str) -> f64 {
        let start = Instant::now();
        let half = |job: usize| {
            self.write(&format!("{job}/{file}"), source);
            self.write(
                &format!("{job}/Main.java"),
                "class Main { public static void main(String[] words) {} }",
            );
            for _ in 0..CLASS / 2 {
                let mut javac = self.command("javac", &format!("{job}/{file} {job}/Main.java"));
                let mut java = self.command("java", &format!("-cp {job} Main"));
                assert!(javac.status().unwrap().success() && java.status().unwrap().success());
            }
        };
        thread::scope(|scope| {
            scope.spawn(|| half(0));
            half(1);
        });
        start.elapsed().as_secs_f64()
    }

    fn row(&self, name: &str, words: &str) {
        let before = || Some(self.before(&format!("{words} --jobs 2"))?.seconds);
        self.compared_row(name, words, before);
    }

    /// `other` gives the seconds that something else takes for the same job.
    fn compared_row(&self, name: &str, words: &str, other: impl Fn() -> Option<f64>) {
        let measure = |_| {
            let yardstick = yardstick::time().as_secs_f64();
            let now = self.now(&format!("{words} --jobs 2"));
            let _ = fs::remove_dir_all(self.folder.path().join("feedback"));
            [
                now.seconds,
                now.seconds / yardstick,
                now.seconds / other().unwrap_or(f64::NAN),
                now.peak_mib,
            ]
        };
        let [seconds, yardsticks, ratio, peak] = medians((0..RUNS).map(measure));
        println!("| {name} | {seconds:.2} | {yardsticks:.2} | {ratio:.2} | {peak:.0} |");
    }

    /// The bare exchanges are the very lines of the arena's run, sent to the same bot.
    fn exchanges(&self) {
        self.write("nim.py", &self.starter("nim", "python"));
        let mut logged = self.command(
            PARLOR,
            &format!("arena nim --games {NIM_GAMES} --trust --seed 0"),
        );
        logged
            .arg("sh -c 'tee lines | python3 nim.py'")
            .output()
            .unwrap();
        let lines = fs::read_to_string(self.folder.path().join("lines")).unwrap();
        let measure = |_| {
            let bare = self.exchange(&lines).as_secs_f64();
            let graded = self.now(&format!("nim nim.py --games {NIM_GAMES}")).seconds;
            [lines.lines().count() as f64 / graded, bare / graded]
        };
        let [rate, share] = medians((0..RUNS).map(measure));
        println!("\nNim: {rate:.0} moves a second, {share:.2} of the rate of bare exchanges.");
    }

    fn exchange(&self, lines: &str) -> Duration {
        let start = Instant::now();
        let mut python = self.command("python3", "nim.py");
        python.stdin(Stdio::piped()).env_remove("PYTHONUNBUFFERED");
        let mut bot = python.spawn().unwrap();
        let mut input = bot.stdin.take().unwrap();
        let mut answers = BufReader::new(bot.stdout.take().unwrap()).lines();
        for line in lines.split_inclusive('\n') {
            input.write_all(line.as_bytes()).unwrap();
            answers.next().unwrap().unwrap();
        }
        drop(input);
        assert!(bot.wait().unwrap().success());
        start.elapsed()
    }

    fn seeds(&self) {
        println!("\n| {SEEDS} seeds | mean mark | furthest from it |\n|---|---|---|");
        for (game, source) in [("code", FITTING.into())]
            .into_iter()
            .chain(self.middling())
        {
            let class = self.class("py", &source, 1);
            let mark = |seed| {
                let taken = self.arena(PARLOR.as_ref(), &format!("{game} {class} --seed {seed}"));
                taken.report["bots"][0]["mark"].as_f64().unwrap()
            };
            let marks: Vec<f64> = (100..).take(SEEDS).map(mark).collect();
            let mean = marks.iter().sum::<f64>() / SEEDS as f64;
            let furthest = marks
                .iter()
                .map(|mark| (mark - mean).abs())
                .fold(0.0, f64::max);
            println!("| {game} | {mean:.1} | {furthest:.1} |");
        }
    }

    fn middling(&self) -> [(&'static str, String); 3] {
        MIDDLING.map(|(game, old, new)| (game, self.starter(game, "python").replacen(old, new, 1)))
    }

    /// The name of a folder that holds just so many copies of a bot.
    fn class(&self, ending: &str, source: &str, count: usize) -> String {
        let name = format!("{count}-{ending}");
        for number in 0..count {
            self.write(&format!("{name}/Bot{number}.{ending}"), source);
        }
        name
    }

    fn starter(&self, game: &str, language: &str) -> String {
        let mut command = self.command(PARLOR, &format!("starter {game} {language}"));
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn now(&self, words: &str) -> Taken {
        self.arena(PARLOR.as_ref(), &format!("{words} --seed 0"))
    }

    fn before(&self, words: &str) -> Option<Taken> {
        Some(self.arena(self.before.as_ref()?, &format!("{words} --seed 0")))
    }

    fn arena(&self, parlor: &Path, words: &str) -> Taken {
        let start = Instant::now();
        let mut command = self.command(parlor, &format!("arena {words} --json"));
        let child = command.spawn().unwrap();
        let id = child.id();
        let memory = thread::spawn(move || {
            let samples = std::iter::from_fn(|| peak_mib(id));
            samples
                .inspect(|_| thread::sleep(Duration::from_millis(20)))
                .last()
        });
        let output = child.wait_with_output().unwrap();
        let seconds = start.elapsed().as_secs_f64();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        for bot in report["bots"].as_array().unwrap() {
            assert!(bot["first_fault"].is_null(), "{}", bot["first_fault"]);
            assert!(bot["checks"].is_null() || bot["mark"] == 100.0, "{bot}");
        }
        Taken {
            seconds,
            peak_mib: memory.join().unwrap().unwrap_or(f64::NAN),
            report,
        }
    }

    fn command(&self, program: impl AsRef<Path>, words: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .args(words.split(' '))
            .env("PARLOR_CONFIG", self.folder.path().join("config.toml"))
            .env("PATH", &self.path)
            .current_dir(self.folder.path())
            .stdout(Stdio::piped());
        command
    }
}

/// Every other student has zipped their file.
fn download(file: &str, source: &str, count: usize) -> Vec<u8> {
    let zipped = |files: Vec<(String, Vec<u8>)>| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(&bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    };
    let upload = |id: usize| match id % 2 {
        0 => (format!("student_{id}_{id}_{file}"), source.into()),
        _ => (
            format!("student_{id}_{id}_hw.zip"),
            zipped(vec![(format!("hw/src/{file}"), source.into())]),
        ),
    };
    zipped((1..=count).map(upload).collect())
}

/// `None` once the process has ended.
fn peak_mib(id: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? / 1024.0)
}

/// The median of each figure.
fn medians<const N: usize>(runs: impl Iterator<Item = [f64; N]>) -> [f64; N] {
    let mut runs: Vec<[f64; N]> = runs.collect();
    std::array::from_fn(|figure| {
        runs.sort_by(|a, b| a[figure].total_cmp(&b[figure]));
        runs[runs.len() / 2][figure]
    })
}
