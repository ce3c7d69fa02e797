//! `parlor daily`: one of the day's games, all of them in a row, or their card as JSON.

use anyhow::{Result, bail};
use clap::{ArgMatches, Command};
use jiff::civil::Date;
use serde_json::{Map, Value, json};

use super::flags::{given, named_game};
use super::parts::{described, game, json_instead, plain, valued};
use super::plain::Plain;
use super::{launch, progress};
use crate::catalog::{self, GameInfo};
use crate::config::Config;
use crate::host::{BadInput, clock, console};
use crate::share::{Day, Look, Medium, Scorecard};
use crate::store::{Scope, Store};
use crate::text::{self, shortened};
use crate::tui::{self, Start};

pub fn command() -> Command {
    let examples = ["daily", "daily --json", "daily nim --date 2026-01-31"];
    let about = "Play today's games, the same for everyone, and get a card to share";
    described("daily", about, &examples).args([
        game(|info| info.has_daily).help("Play only this game"),
        valued(
            "date",
            "YYYY-MM-DD",
            "Play another day's deals, as practice",
        ),
        plain(),
        json_instead("Print the day's results and its card as JSON").conflicts_with("game"),
    ])
}

pub fn run(flags: &ArgMatches, config: Config) -> Result<()> {
    let today = clock::local().date();
    let date = given(flags, "date").map_or(Ok(today), read_date)?;
    let store = Store::locate();
    if let Some(info) = named_game(flags) {
        return one_game(info, date, today, flags, store, config);
    }
    if flags.get_flag("json") {
        config.warned();
        return print_json(date, &store);
    }
    if flags.get_flag("plain") {
        return Plain::new(config, store).play_day(date);
    }
    let library = progress::library(&store, Scope::Day(date));
    let next = Day::next(library.dailies_done(date).map(|entry| entry.info));
    let next = next.map(|info| library.daily(info, date, today).map(Box::new));
    drop(library);
    tui::run(config, store, Start::Day(date, next.transpose()?))
}

fn one_game(
    info: &'static GameInfo,
    date: Date,
    today: Date,
    flags: &ArgMatches,
    store: Store,
    config: Config,
) -> Result<()> {
    if !info.has_daily {
        let others = catalog::ids(catalog::with_daily());
        let why = format!("{} These have one: {others}.", info.has_no("daily"));
        bail!(BadInput(why));
    }
    let record = progress::library(&store, Scope::Day(date)).daily(info, date, today)?;
    if flags.get_flag("plain")
        && let Some(why) = record.metadata.why_practice()
    {
        console::complain(&format!("This game is practice: {why}."));
    }
    launch::start(record, store, flags, config)
}

fn print_json(date: Date, store: &Store) -> Result<()> {
    let library = progress::library(store, Scope::All);
    console::warn_of(store.folder.take_warnings());
    let day = progress::finish(Day::steps(date, library.open_dailies(date)))?;
    let now = clock::local();
    let figures = |game: &Scorecard| {
        json!({
            "result": text::result(game.outcome),
            "accuracy": game.accuracy,
            "practice": game.is_practice,
        })
    };
    let listed = |info: &GameInfo| (info.id.into(), day.game(info).map(figures).into());
    let games: Map<String, Value> = catalog::with_daily().map(listed).collect();
    Ok(console::print_json(&json!({
        "date": date.to_string(),
        "streak": library.daily_streak(&now),
        "games": games,
        "share": day.card(library.streak_on(date, &now), Medium::offline(Look::Squares)),
    }))?)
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
