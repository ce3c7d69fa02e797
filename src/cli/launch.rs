//! The commands that start a game or the menu.

use anyhow::{Result, bail};
use clap::ArgMatches;

use super::flags::{chosen_game, given, named_game, options};
use super::plain::Plain;
use super::{progress, wording};
use crate::config::{Config, Source};
use crate::host::console;
use crate::session::Record;
use crate::store::{Scope, Store};
use crate::tui::{self, Start};

pub fn menu(source: Source, is_plain: bool) -> Result<()> {
    let config = Config::load_for_menu(source)?;
    if is_plain {
        Plain::new(config, Store::locate()).menu()
    } else {
        tui::run(config, Store::locate(), Start::Menu)
    }
}

pub fn play(flags: &ArgMatches, config: Config) -> Result<()> {
    let (info, flags) = chosen_game(flags)?;
    let mut settings = options(info, &config, flags, &[])?;
    let seed = flags.get_one("seed").copied();
    let fixed = info.fixed_deal.and_then(|flag| given(flags, flag.name));
    let deal = |settings| Record::deal(info, settings, seed, fixed.map(String::from));
    // Options that cannot work are refused before any question is asked.
    let record = deal(settings.clone())?;
    if !flags.get_flag("plain") {
        return tui::run(config, Store::locate(), Start::Game(record.into()));
    }
    let plain = Plain::new(config, Store::locate());
    if plain.ask_options(info, &mut settings, |name| given(flags, name).is_some())? {
        plain.play(deal(settings)?)?;
    }
    Ok(())
}

pub fn resume(flags: &ArgMatches, config: Config) -> Result<()> {
    let store = Store::locate();
    let info = named_game(flags);
    let library = progress::library(&store, Scope::All);
    let Some(entry) = library.unfinished(info) else {
        config.warned();
        console::warn_of(store.folder.take_warnings());
        let kind = wording::of_game(info);
        bail!("There is no unfinished game{kind} to resume.");
    };
    let record = entry.open()?;
    drop(library);
    start(record, store, flags, config)
}

pub fn start(record: Record, store: Store, flags: &ArgMatches, config: Config) -> Result<()> {
    if flags.get_flag("plain") {
        Plain::new(config, store).play(record)
    } else {
        tui::run(config, store, Start::Game(record.into()))
    }
}
