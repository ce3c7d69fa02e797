//! The programs that are measured, and the folders that they run in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::pty::environment;

#[derive(Clone)]
pub struct Program {
    pub name: &'static str,
    pub path: String,
}

impl Program {
    pub fn parlor() -> Self {
        Self::from_variable("Parlor", "PARLOR").unwrap_or(Self {
            name: "Parlor",
            path: env!("CARGO_BIN_EXE_parlor").into(),
        })
    }

    pub fn nbsdgames() -> Option<Self> {
        Self::from_variable("nbsdgames", "NBSDGAMES")
    }

    /// This build, and an earlier one if it is at hand.
    pub fn versions() -> Vec<Self> {
        [Self::parlor()]
            .into_iter()
            .chain(Self::from_variable("earlier build", "PARLOR_BEFORE"))
            .collect()
    }

    fn from_variable(name: &'static str, variable: &str) -> Option<Self> {
        Some(Self {
            name,
            path: std::env::var(variable).ok()?,
        })
    }

    /// Starts it with pipes for input and output.
    pub fn spawn(&self, words: &str, home: &Path) -> Child {
        let mut command = Command::new(&self.path);
        command
            .args(words.split_whitespace())
            .env_clear()
            .envs(environment(home))
            .current_dir(home);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    }

    /// The output of a run, which must succeed. The input must fit in a pipe.
    pub fn output(&self, words: &str, home: &Path, input: &str) -> String {
        let output = self.try_output(words, home, input);
        output.unwrap_or_else(|| panic!("{} {words}", self.name))
    }

    /// The same, unless the run fails.
    pub fn try_output(&self, words: &str, home: &Path, input: &str) -> Option<String> {
        let mut process = self.spawn(words, home);
        // A game may be over before it has read anything.
        let _ = process.stdin.take().unwrap().write_all(input.as_bytes());
        let ended = process.wait_with_output().unwrap();
        let output = String::from_utf8(ended.stdout).unwrap();
        ended.status.success().then_some(output)
    }
}

/// Lines that, repeated, finish a game with its default options.
pub const SCRIPTS: [(&str, &str); 6] = [
    ("code", "1122\n1344\n3526\n1462\n3632\n"),
    ("nim", "1\n"),
    ("high-low", "higher\nlower\n"),
    ("blackjack", "bet 10\ndecline\nhit\nstand\n"),
    ("war", "flip\n"),
    ("old-maid", "1\n"),
];

/// With no animations, the frame that follows a key is that key's own.
pub fn still_home() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(
        home.path().join("config.toml"),
        "[ui]\nanimations = false\n[code]\n",
    )
    .unwrap();
    home
}

/// The files of the saved games.
pub fn records(home: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(home.join("games")).into_iter().flatten();
    let paths = listing.map(|item| item.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|kind| kind == "toml"))
        .collect()
}
