//! `parlor starter` and `parlor arena`. `.ci/starters` has the tests that need Python or Java.

mod faults;
mod files;
mod marks;
mod protocol;
mod report;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use crate::player::{Player, Run};

/// `bot.rs`, compiled. Under Wine there is no compiler, so the variable names one built beforehand.
static BOT: LazyLock<PathBuf> =
    LazyLock::new(|| env::var_os("PARLOR_TEST_BOT").map_or_else(compile_bot, PathBuf::from));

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
    /// `parlor arena` with these words, and a bot for each manner. The seed is 0, unless they name one.
    fn arena(&self, words: &str, manners: &[&str]) -> Run {
        let bots = manners.iter().map(|manner| bot(manner));
        let seed = if words.contains("--seed") {
            ""
        } else {
            "--seed 0"
        };
        Run::of(
            self.command(&format!("arena {words} {seed}")).args(bots),
            "",
        )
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
