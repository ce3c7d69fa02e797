//! Reading the flags that several commands share.

use std::collections::HashMap;

use anyhow::Result;
use clap::ArgMatches;
use parlor_rules::Settings;

use crate::catalog::{self, GameInfo};
use crate::config::Config;
use crate::host::BadInput;
use crate::text::shortened;

/// A flag's value, if the command has that flag and it was given.
pub fn given<'a>(flags: &'a ArgMatches, name: &str) -> Option<&'a str> {
    flags
        .try_get_one::<String>(name)
        .ok()
        .flatten()
        .map(String::as_str)
}

/// The game given as a command's argument, if one was.
pub fn named_game(flags: &ArgMatches) -> Option<&'static GameInfo> {
    given(flags, "game").and_then(catalog::find)
}

/// The game that a subcommand names, and that subcommand's flags.
pub fn chosen_game(flags: &ArgMatches) -> Result<(&'static GameInfo, &ArgMatches)> {
    let found = flags
        .subcommand()
        .and_then(|(id, flags)| Some((catalog::find(id)?, flags)));
    found.ok_or_else(|| BadInput("Name a game.".into()).into())
}

/// The configured options under the flags. Flags named in `elsewhere` are read by someone else.
pub fn options(
    info: &GameInfo,
    config: &Config,
    flags: &ArgMatches,
    elsewhere: &[&str],
) -> Result<Settings> {
    let mut settings = config.game(info);
    let flagged = || {
        info.options
            .iter()
            .filter_map(|spec| Some((spec, given(flags, spec.name)?)))
    };
    for (spec, value) in flagged().filter(|(spec, _)| !elsewhere.contains(&spec.name)) {
        settings.set(spec.name, value)?;
    }
    // A flag that matters only in one variant chooses that variant, and no other flag may disagree.
    let mut choosers: HashMap<&str, &str> =
        flagged().map(|(spec, _)| (spec.name, spec.name)).collect();
    for (name, (option, value)) in
        flagged().filter_map(|(spec, _)| Some((spec.name, spec.only_when?)))
    {
        if let Some(rival) = choosers
            .insert(option, name)
            .filter(|_| !settings.is(option, value))
        {
            let rival = format!(
                "--{rival} {}",
                shortened(given(flags, rival).unwrap_or_default(), 24)
            );
            let why =
                format!("--{name} is only for {option} {value}, so it cannot go with {rival}.");
            return Err(BadInput(why).into());
        }
        settings.set(option, value)?;
    }
    if settings == config.game(info) {
        config.check_game(info)?;
    }
    Ok(settings)
}
