//! The command line: a module for the arguments, and one for each family of commands.

mod arena;
mod arguments;
mod challenge;
mod chart;
mod completions;
mod crack;
mod daily;
mod flags;
mod launch;
mod manual;
mod parts;
mod plain;
mod progress;
mod records;
mod settings;
mod solve;
mod stats;
mod strategies;
mod training;
mod transfer;
mod wording;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::catalog::{self, GameInfo};
use crate::config::{Config, Source};
use crate::host::{BadInput, console, platform};
use crate::text;

/// Runs the command that these words give, the program's name first, in an arcade of these games.
pub fn run(games: &'static [GameInfo], words: Vec<OsString>) -> ExitCode {
    catalog::offer(games);
    if let Some(status) = crate::arena::run_as_helper() {
        return status;
    }
    platform::survive_file_limits();
    let Err(error) = obey(words) else {
        return ExitCode::SUCCESS;
    };
    // Whoever reads the output, such as `head`, has seen enough.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        console::complain(&usage.to_string());
        return ExitCode::from(2);
    }
    console::complain(&format!("error: {}", text::escaped(&error.to_string())));
    let is_callers_fault = error.is::<BadInput>() || error.is::<parlor_rules::Error>();
    ExitCode::from(if is_callers_fault { 2 } else { 1 })
}

fn obey(words: Vec<OsString>) -> Result<()> {
    // The menu opens sooner if the commands are not built.
    if words.len() <= 1 {
        return launch::menu(Source::find(None), false);
    }
    let matches = match arguments::command().try_get_matches_from(words) {
        Err(shown) if !shown.use_stderr() => {
            return Ok(console::print(&shown.to_string())?);
        }
        matches => matches.map_err(arguments::explained)?,
    };
    let named = matches.get_one::<PathBuf>("config").cloned();
    let config = || Config::load(Source::find(named.clone()));
    let is_plain = matches.get_flag("plain-menu");
    let Some((name, flags)) = matches.subcommand() else {
        return launch::menu(Source::find(named), is_plain);
    };
    if is_plain {
        let why = format!("--plain goes after the command: parlor {name} ... --plain");
        bail!(BadInput(why));
    }
    if named.is_some() && ["history", "stats", "review"].contains(&name) {
        config()?;
    }
    match name {
        "play" => launch::play(flags, config()?),
        "resume" => launch::resume(flags, config()?),
        "daily" => daily::run(flags, config()?),
        "challenge" => challenge::run(flags, config()?),
        "solve" => solve::run(flags, &config()?.warned()),
        "crack" => crack::run(flags, config()?),
        "chart" => chart::run(flags, config()?),
        "learn" => training::learn::run(flags, config()?),
        "puzzle" => training::puzzle::run(flags, config()?),
        "train" => training::train::run(flags, config()?),
        "starter" => config().and_then(|_| arena::starter(flags)),
        "arena" => arena::contest(flags, config()?),
        "history" => records::history(flags),
        "stats" => stats::run(flags),
        "review" => records::review(flags),
        "config" => settings::run(flags, named),
        "completions" => completions::run(flags),
        _ => manual::run(),
    }
}
