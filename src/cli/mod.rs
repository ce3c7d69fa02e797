//! The command line: a module for the arguments, and one for each family of commands.

mod arguments;
mod launch;
mod manual;
mod records;
mod settings;
mod solve;
pub mod words;

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ArgMatches;
use clap::error::ErrorKind;
use clap_complete::Shell;
use parlor_rules::Settings;

use crate::config::{Config, Source};
use crate::games::{self, Cabinet};
use crate::text::shortened;
use crate::{BadInput, console};

pub fn run() -> Result<()> {
    let matches = match arguments::command().try_get_matches() {
        Err(shown) if matches!(shown.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            return Ok(console::print(&shown.to_string())?);
        }
        matches => matches.map_err(arguments::explained)?,
    };
    let named = matches.get_one::<PathBuf>("config").cloned();
    let config = || Config::load(Source::find(named.clone()));
    let Some((name, flags)) = matches.subcommand() else { return launch::menu(config()?) };
    if named.is_some() && ["history", "stats", "review"].contains(&name) {
        config()?;
    }
    match name {
        "play" => launch::play(flags, config()?),
        "resume" => launch::resume(flags, config()?),
        "daily" => launch::daily(flags, config()?),
        "solve" => solve::run(flags, &warned(config()?)),
        "history" => records::history(flags),
        "stats" => records::stats(flags),
        "review" => records::review(flags),
        "config" => settings::run(flags, named),
        "completions" => completions(flags),
        _ => manual(),
    }
}

fn completions(flags: &ArgMatches) -> Result<()> {
    let mut script = Vec::new();
    if let Some(&shell) = flags.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut arguments::command(), "parlor", &mut script);
    }
    Ok(std::io::stdout().write_all(&script)?)
}

fn manual() -> Result<()> {
    let mut page = Vec::new();
    manual::write(&mut page)?;
    Ok(std::io::stdout().write_all(&page)?)
}

fn warned((config, warnings): (Config, Vec<String>)) -> Config {
    warnings.iter().for_each(|warning| console::warn(warning));
    config
}

/// A flag's value, if the command has that flag and it was given.
fn given<'a>(flags: &'a ArgMatches, name: &str) -> Option<&'a str> {
    flags.try_get_one::<String>(name).ok().flatten().map(String::as_str)
}

/// The game given as a command's argument, if one was.
fn named_game(flags: &ArgMatches) -> Option<&'static Cabinet> {
    given(flags, "game").and_then(games::find)
}

/// The game that a subcommand names, and that subcommand's flags.
fn chosen_game(flags: &ArgMatches) -> Result<(&'static Cabinet, &ArgMatches)> {
    let found = flags.subcommand().and_then(|(id, flags)| Some((games::find(id)?, flags)));
    found.ok_or_else(|| BadInput("Name a game.".into()).into())
}

/// The configured options under the flags. Flags named in `elsewhere` are read by someone else.
fn options(cabinet: &Cabinet, config: &Config, flags: &ArgMatches, elsewhere: &[&str]) -> Result<Settings> {
    let mut settings = config.game(cabinet);
    let flagged = || cabinet.options.iter().filter_map(|spec| Some((spec, given(flags, spec.name)?)));
    for (spec, value) in flagged().filter(|(spec, _)| !elsewhere.contains(&spec.name)) {
        settings.set(spec.name, value)?;
    }
    // A flag that matters only in one variant chooses that variant, and no other flag may disagree.
    let mut choosers: HashMap<&str, &str> = flagged().map(|(spec, _)| (spec.name, spec.name)).collect();
    for (name, (option, value)) in flagged().filter_map(|(spec, _)| Some((spec.name, spec.only_when?))) {
        if let Some(rival) = choosers.insert(option, name).filter(|_| !settings.is(option, value)) {
            let rival = format!("--{rival} {}", shortened(given(flags, rival).unwrap_or_default(), 24));
            let why = format!("--{name} is only for {option} {value}, so it cannot go with {rival}.");
            return Err(BadInput(why).into());
        }
        settings.set(option, value)?;
    }
    if settings == config.game(cabinet) {
        config.check_game(cabinet)?;
    }
    Ok(settings)
}
