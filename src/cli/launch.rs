//! The commands that start a game or the menu.

use anyhow::{Context, Result, bail};
use clap::ArgMatches;
use jiff::civil::Date;

use super::flags::{chosen_game, given, named_game, options};
use super::plain::Plain;
use super::wording;
use crate::catalog;
use crate::config::{Config, Source};
use crate::host::{BadInput, clock, console};
use crate::session::Record;
use crate::store::{Scope, Store};
use crate::text::shortened;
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
    let library = store.library(Scope::All);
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

pub fn daily(flags: &ArgMatches, config: Config) -> Result<()> {
    let info = named_game(flags).context("Name a game.")?;
    if !info.has_daily {
        let others = catalog::ids(catalog::with_daily());
        let why = format!("{} These have one: {others}.", info.has_no("daily"));
        bail!(BadInput(why));
    }
    let today = clock::local().date();
    let date = given(flags, "date").map_or(Ok(today), read_date)?;
    let store = Store::locate();
    let record = store
        .library(Scope::Daily(info, date))
        .daily(info, date, today)?;
    if flags.get_flag("plain")
        && let Some(why) = record.metadata.why_practice()
    {
        console::complain(&format!("This game is practice: {why}."));
    }
    start(record, store, flags, config)
}

fn start(record: Record, store: Store, flags: &ArgMatches, config: Config) -> Result<()> {
    if flags.get_flag("plain") {
        Plain::new(config, store).play(record)
    } else {
        tui::run(config, store, Start::Game(record.into()))
    }
}

fn read_date(text: &str) -> Result<Date, BadInput> {
    match text.trim().parse::<Date>() {
        Ok(date) if date.to_string() == text.trim() && date.year() >= 0 => Ok(date),
        _ => Err(BadInput(format!(
            "--date must be a real date, written YYYY-MM-DD, not \"{}\".",
            shortened(text, 24)
        ))),
    }
}
