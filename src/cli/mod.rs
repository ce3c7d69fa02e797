//! The command line: a module for the arguments, and one for each family of commands.

mod arguments;
mod launch;
mod records;
mod settings;
mod solve;
pub mod words;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ArgMatches;
use clap::error::ErrorKind;
use clap_complete::Shell;
use parlor_rules::Settings;

use crate::config::{Config, Source};
use crate::console;
use crate::games::Cabinet;

pub fn run() -> Result<()> {
    let matches = match arguments::command().try_get_matches() {
        Err(shown) if matches!(shown.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            return Ok(console::print(&shown.to_string())?);
        }
        matches => matches?,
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
    arguments::write_manual(&mut page)?;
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

/// The game that a subcommand names, and that subcommand's flags.
fn chosen_game(flags: &ArgMatches) -> Result<(&'static Cabinet, &ArgMatches)> {
    let found = flags.subcommand().and_then(|(id, flags)| Some((crate::games::find(id)?, flags)));
    found.ok_or_else(|| crate::BadInput("Name a game.".into()).into())
}

/// The configured options under the flags. Flags named in `elsewhere` are read by someone else.
fn options(cabinet: &Cabinet, config: &Config, flags: &ArgMatches, elsewhere: &[&str]) -> Result<Settings> {
    let mut settings = config.game(cabinet);
    let set: Vec<_> =
        cabinet.options.iter().filter_map(|spec| Some((spec, given(flags, spec.name)?))).collect();
    for &(spec, value) in set.iter().filter(|(spec, _)| !elsewhere.contains(&spec.name)) {
        settings.set(spec.name, value)?;
    }
    // A flag that matters only in one variant chooses that variant, unless the flags say otherwise.
    let needs: Vec<_> = set.iter().filter_map(|(spec, _)| spec.only_when).collect();
    for &(option, value) in &needs {
        if given(flags, option).is_none() && needs.iter().all(|&other| other.0 != option || other.1 == value)
        {
            settings.set(option, value)?;
        }
    }
    for (spec, _) in &set {
        if let Some((option, value)) = spec.only_when.filter(|&(option, value)| !settings.is(option, value)) {
            console::warn(&format!("--{} is ignored: it matters only when {option} is {value}.", spec.name));
        }
    }
    Ok(settings)
}
