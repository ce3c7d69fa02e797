//! `parlor starter` and `parlor arena`. `.ci/starters` has the tests that need Python or Java.

mod confinement;
mod consent;
mod downloads;
mod faults;
mod feedback;
mod files;
mod marks;
mod protocol;
mod report;
mod students;
mod untidy;
mod zips;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::player::{Player, Run};

/// `bot.rs`, compiled. Under Wine there is no compiler, so the variable names one built beforehand.
static BOT: LazyLock<PathBuf> =
    LazyLock::new(|| env::var_os("PARLOR_TEST_BOT").map_or_else(compile_bot, PathBuf::from));

/// Why bots cannot be confined here, if they cannot. `.ci/starters` fails if they could be.
static UNCONFINED: LazyLock<Option<String>> = LazyLock::new(|| {
    let player = Player::new();
    let mut command = player.command("arena nim --games 1");
    let errors = Run::of(command.arg(bot("first")), "").errors;
    let why = errors.split_once("cannot be confined here: ")?.1;
    Some(why.split(". ").next()?.into())
});

/// Says what is skipped, where the test harness does not hide it.
#[cfg(unix)]
fn is_confined_or_skip(subject: &str) -> bool {
    if let Some(why) = &*UNCONFINED {
        let notice = format!("skipped: the confinement of {subject}, since {why}\n");
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
    }
    UNCONFINED.is_none()
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(
            started.elapsed() < Duration::from_secs(60),
            "it never happened"
        );
        thread::sleep(Duration::from_millis(10));
    }
}

fn compile_bot() -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/arena/bot.rs");
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("bot")
        .with_extension(env::consts::EXE_EXTENSION);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .args(["--edition=2024", "-O", "-o"])
        .args([&program, &source]);
    assert!(rustc.status().unwrap().success());
    program
}

/// The command line of a bot that behaves in this manner.
fn bot(manner: &str) -> String {
    format!("\"{}\" {manner}", BOT.display())
}

impl Player {
    /// `parlor arena` with these words. Its bots are confined, wherever they can be.
    fn contest(&self, words: &str) -> Command {
        let needs_trust = UNCONFINED.is_some() && !words.contains("--trust");
        let mut command = self.command(&format!("arena {words}"));
        command.args(needs_trust.then_some("--trust"));
        command
    }

    /// The same, run to its end.
    fn graded(&self, words: &str) -> Run {
        Run::of(&mut self.contest(words), "")
    }

    /// `parlor arena` with these words, and a bot for each manner. The seed is 0, unless they name one.
    fn arena(&self, words: &str, manners: &[&str]) -> Run {
        let bots = manners.iter().map(|manner| bot(manner));
        let seed = if words.contains("--seed") {
            ""
        } else {
            "--seed 0"
        };
        Run::of(self.contest(&format!("{words} {seed}")).args(bots), "")
    }

    fn report(&self, words: &str, manners: &[&str]) -> Value {
        serde_json::from_str(&self.arena(&format!("{words} --json"), manners).done()).unwrap()
    }

    fn score(&self, words: &str, manner: &str) -> Value {
        self.report(words, &[manner])["bots"][0].take()
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
