//! Reading the flags that several commands share.

use std::collections::HashMap;

use anyhow::Result;
use clap::ArgMatches;
use parlor_rules::{OptionSpec, Settings};

use crate::catalog::{self, GameInfo};
use crate::config::Config;
use crate::host::BadInput;
use crate::text::shortened;

/// A flag's value, if the command has that flag and it was given.
pub fn given<'a>(flags: &'a ArgMatches, name: &str) -> Option<&'a str> {
    let value: &String = flags.try_get_one(name).ok()??;
    Some(value)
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
    let with_value = |spec: &'static OptionSpec| Some((spec, given(flags, spec.name)?));
    let flagged: Vec<_> = info.options.iter().filter_map(with_value).collect();
    let mut choosers = HashMap::new();
    for &(spec, value) in &flagged {
        choosers.insert(spec.name, spec.name);
        if !elsewhere.contains(&spec.name) {
            settings.set(spec.name, value)?;
        }
    }
    // A flag that matters only in one variant chooses that variant, and no other flag may disagree.
    for (spec, _) in flagged {
        let name = spec.name;
        let Some((option, value)) = spec.only_when.filter(|_| !spec.is_excepted(&settings)) else {
            continue;
        };
        if let Some(rival) = choosers.insert(option, name)
            && !settings.is(option, value)
        {
            let typed = shortened(given(flags, rival).unwrap_or_default(), 24);
            let when = spec.condition().unwrap_or_default();
            let why =
                format!("--{name} matters only {when}, so it cannot go with --{rival} {typed}.");
            return Err(BadInput(why).into());
        }
        settings.set(option, value)?;
    }
    if settings == config.game(info) {
        config.check_game(info)?;
    }
    Ok(settings)
}
