//! The commands that start a game or the menu.

use anyhow::Result;
use clap::ArgMatches;
use jiff::ZonedDateTime;
use jiff::civil::Date;
use parlor_rules::Stop;

use super::{chosen_game, given, named_game, options, warned};
use crate::config::Config;
use crate::games::{self, Cabinet};
use crate::sitting::Sitting;
use crate::store::{self, Store};
use crate::text::shortened;
use crate::{BadInput, app, plain};

/// The settings in effect, with the warnings about them.
type Loaded = (Config, Vec<String>);

pub fn menu((config, warnings): Loaded) -> Result<()> {
    config.check_games()?;
    app::run(config, Store::locate(), None, warnings)
}

pub fn play(flags: &ArgMatches, mut loaded: Loaded) -> Result<()> {
    let (cabinet, flags) = chosen_game(flags)?;
    let mut settings = options(cabinet, &loaded.0, flags, &[])?;
    let fixed = cabinet.fixed_deal.and_then(|flag| given(flags, flag.name)).map(String::from);
    let deal = |settings| Sitting::deal(cabinet, settings, flags.get_one("seed").copied(), fixed.clone());
    // Options that cannot work are refused before any question is asked.
    let mut sitting = deal(settings.clone())?;
    if flags.get_flag("plain") {
        loaded = (warned(loaded), Vec::new());
        if !plain::ask_options(cabinet, &mut settings, |name| given(flags, name).is_some())? {
            return Ok(());
        }
        sitting = deal(settings)?;
    }
    start(sitting, Store::locate(), flags, loaded)
}

pub fn resume(flags: &ArgMatches, (config, mut warnings): Loaded) -> Result<()> {
    let (store, cabinet) = (Store::locate(), named_game(flags));
    let mut library = store.library(&Stop::new());
    warnings.append(&mut library.warnings);
    let Some(entry) = library.unfinished(cabinet) else {
        warned((config, warnings));
        let kind = cabinet.map(|cabinet| format!(" of {}", cabinet.name)).unwrap_or_default();
        anyhow::bail!("There is no unfinished game{kind} to resume.");
    };
    start(store::open(&entry.path)?, store, flags, (config, warnings))
}

pub fn daily(flags: &ArgMatches, (config, mut warnings): Loaded) -> Result<()> {
    let cabinet = with_daily(given(flags, "game").unwrap_or_default())?;
    let today = ZonedDateTime::now().date();
    let date = given(flags, "date").map_or(Ok(today), read_date)?;
    let store = Store::locate();
    let mut library = store.library(&Stop::new());
    warnings.append(&mut library.warnings);
    let sitting = library.daily(cabinet, date, today)?;
    if let Some(practice) = sitting.facts.practice.filter(|_| flags.get_flag("plain")) {
        crate::console::complain(&format!("This game is practice: {}.", practice.reason()));
    }
    start(sitting, store, flags, (config, warnings))
}

fn start(sitting: Sitting, store: Store, flags: &ArgMatches, loaded: Loaded) -> Result<()> {
    if flags.get_flag("plain") {
        let configured = warned(loaded).game(sitting.cabinet);
        plain::run(sitting, &store, &configured)
    } else {
        app::run(loaded.0, store, Some(sitting), loaded.1)
    }
}

fn with_daily(id: &str) -> Result<&'static Cabinet, BadInput> {
    games::dailies().find(|cabinet| cabinet.id == id).ok_or_else(|| {
        let others = super::arguments::ids(games::dailies());
        BadInput(format!("{id} is pure chance, so it has no daily. These have one: {others}."))
    })
}

fn read_date(text: &str) -> Result<Date, BadInput> {
    let date =
        text.trim().parse::<Date>().ok().filter(|date| date.to_string() == text.trim() && date.year() >= 0);
    date.ok_or_else(|| {
        BadInput(format!("--date must be a real date, written YYYY-MM-DD, not \"{}\".", shortened(text, 24)))
    })
}
