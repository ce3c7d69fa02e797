//! Someone with a home, a data folder and a working folder of their own, all temporary.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");
pub const GAMES: [&str; 6] = ["code", "nim", "high-low", "blackjack", "war", "old-maid"];

pub struct Player {
    root: PathBuf,
    _folder: TempDir,
}

/// A command that has ended.
#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

/// A game in plain mode that is waiting at its prompt.
pub struct Seat {
    pub process: Child,
    output: BufReader<ChildStdout>,
}

impl Player {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // The temporary folder may lie behind a link, and the working folder is reported without it.
        let root = if cfg!(unix) {
            folder.path().canonicalize().unwrap()
        } else {
            folder.path().into()
        };
        fs::create_dir(root.join("work")).unwrap();
        Self {
            root,
            _folder: folder,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        // Joined part by part, for the separator that Windows prints.
        name.split('/')
            .fold(self.root.clone(), |path, part| path.join(part))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn configure(&self, text: &str) -> PathBuf {
        self.write("config/parlor/config.toml", text)
    }

    /// `parlor` with these words as its arguments.
    pub fn command(&self, words: &str) -> Command {
        let mut command = self.program(PARLOR.as_ref());
        command.args(words.split_whitespace());
        command
    }

    pub fn program(&self, path: &Path) -> Command {
        let mut command = Command::new(path);
        let folders = [
            ("HOME", "home"),
            ("USERPROFILE", "home"),
            ("APPDATA", "config"),
            ("XDG_CONFIG_HOME", "config"),
            ("XDG_DATA_HOME", "share"),
            ("XDG_CACHE_HOME", "cache"),
            ("LOCALAPPDATA", "cache"),
            ("PARLOR_DATA_DIR", "data"),
        ];
        command.envs(folders.map(|(variable, name)| (variable, self.path(name))));
        command
            .env_remove("PARLOR_CONFIG")
            .env("TZ", "UTC0")
            .current_dir(self.path("work"));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, words: &str) -> Run {
        self.feed(words, "")
    }

    pub fn feed(&self, words: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(words), input)
    }

    /// The output of a game in plain mode that gives no warning.
    pub fn play(&self, words: &str, input: impl AsRef<[u8]>) -> String {
        self.feed(&format!("{words} --plain"), input).done()
    }

    pub fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{words} --json")).done()).unwrap()
    }

    pub fn history(&self) -> Vec<Value> {
        self.json("history")["games"].as_array().unwrap().clone()
    }

    /// Everything in the data folder.
    pub fn files(&self) -> Vec<PathBuf> {
        fs::read_dir(self.path("data"))
            .into_iter()
            .flatten()
            .map(|item| item.unwrap().path())
            // Windows cannot lock the folder itself.
            .filter(|path| !path.ends_with(".parlor.lock"))
            .filter(|path| !path.ends_with("training"))
            .collect()
    }

    pub fn sit(&self, words: &str) -> Seat {
        let mut process = self.command(words).arg("--plain").spawn().unwrap();
        let mut seat = Seat {
            output: BufReader::new(process.stdout.take().unwrap()),
            process,
        };
        seat.await_prompt();
        seat
    }
}

impl Run {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut process = command.spawn().unwrap();
        let mut pipe = process.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        // A game may end before it has read everything, and may print more than a pipe holds.
        std::thread::spawn(move || pipe.write_all(&input));
        let ended = process.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: ended.status.code(),
            output: text(ended.stdout),
            errors: text(ended.stderr),
        }
    }

    /// The output of a run that succeeded with nothing to add.
    #[track_caller]
    pub fn done(self) -> String {
        assert_eq!(
            (self.status, self.errors.as_str()),
            (Some(0), ""),
            "{}",
            self.output
        );
        self.output
    }

    /// The output of a run that succeeded with one line on standard error, which has `cause` in it.
    #[track_caller]
    pub fn warned(self, cause: &str) -> String {
        assert_eq!(
            (self.status, self.errors.lines().count()),
            (Some(0), 1),
            "{self:?}"
        );
        assert!(self.errors.contains(cause), "no {cause:?} in {self:?}");
        self.output
    }

    /// Checks for one error that has `cause` in it, and no output.
    #[track_caller]
    pub fn failed(self, status: i32, cause: &str) {
        assert_eq!(
            (self.status, self.output.as_str()),
            (Some(status), ""),
            "{self:?}"
        );
        assert_eq!(self.errors.matches("error: ").count(), 1, "{self:?}");
        assert!(self.errors.contains(cause), "no {cause:?} in {self:?}");
    }
}

impl Seat {
    /// Makes a move. It has been saved by the time that the next prompt comes.
    pub fn say(&mut self, line: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.await_prompt();
    }

    fn await_prompt(&mut self) {
        let prompted = self
            .output
            .by_ref()
            .lines()
            .any(|line| line.unwrap().ends_with(':'));
        assert!(prompted, "the game ended without a prompt");
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn fixture(name: &str) -> String {
    let path = format!(
        "{}/tests/fixtures/format-1/{name}.toml",
        env!("CARGO_MANIFEST_DIR")
    );
    fs::read_to_string(path).unwrap()
}

/// A game's lines without its prompts.
pub fn told(output: &str) -> Vec<&str> {
    output.lines().filter(|line| !line.ends_with(':')).collect()
}

#[track_caller]
pub fn assert_near(figure: &Value, expected: f64) {
    assert!(
        (figure.as_f64().unwrap() - expected).abs() < 1e-6,
        "{figure} is not {expected}"
    );
}
