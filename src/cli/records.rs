//! The commands that read saved games.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use clap::ArgMatches;
use jiff::ZonedDateTime;
use parlor_rules::{Grade, Stop};
use serde::Serialize;
use serde_json::json;

use super::{named_game, words};
use crate::games::GAMES;
use crate::store::{self, Entry, Library, Store};
use crate::{BadInput, console, text};

/// Typed, and not built as `json!`, because there may be a hundred thousand.
#[derive(Serialize)]
struct Listed<'a> {
    file: std::borrow::Cow<'a, str>,
    game: &'static str,
    result: &'static str,
    moves: Vec<&'a str>,
    played_at: String,
    practice: bool,
    daily: Option<String>,
    accuracy: Option<f64>,
}

fn library() -> Library {
    let library = Store::locate().graded_library();
    library.warnings.iter().for_each(|warning| console::warn(warning));
    library
}

pub fn history(flags: &ArgMatches) -> Result<()> {
    let (mut entries, cabinet) = (library().entries, named_game(flags));
    entries.retain(|entry| cabinet.is_none_or(|wanted| wanted == entry.cabinet));
    if flags.get_flag("json") {
        let games: Vec<Listed> = entries.iter().map(listed).collect();
        return Ok(console::print_json(&BTreeMap::from([("games", games)]))?);
    }
    if entries.is_empty() {
        let kind = cabinet.map(|cabinet| format!(" of {}", cabinet.name)).unwrap_or_default();
        return Ok(console::print(&format!("No games{kind} yet. Each one is saved as you play it."))?);
    }
    let row = |[when, game, result, accuracy, kind, file]: [&str; 6]| {
        format!("{when:<16}  {game:<9}  {result:<10}  {accuracy:>8}  {kind:<15}  {file}\n")
    };
    // Through a pipe every line is a game.
    let mut table = String::new();
    if io::stdout().is_terminal() {
        table += &row(["Played", "Game", "Result", "Accuracy", "Kind", "File"]);
    }
    let zone = jiff::tz::TimeZone::system();
    for entry in &entries {
        let when = text::moment(entry.played, &zone);
        let (result, accuracy) = (text::result(entry.outcome), text::accuracy(entry.accuracy));
        let file = text::escaped(&entry.path.to_string_lossy());
        table += &row([&when, entry.cabinet.id, result, &accuracy, entry.kind(), &file]);
    }
    Ok(console::print(&table)?)
}

fn listed(entry: &Entry) -> Listed<'_> {
    Listed {
        file: entry.path.to_string_lossy(),
        game: entry.cabinet.id,
        result: text::result(entry.outcome),
        moves: entry.moves().collect(),
        played_at: format!("{:.0}", entry.played),
        practice: entry.practice.is_some(),
        daily: entry.daily.map(|date| date.to_string()),
        accuracy: entry.accuracy,
    }
}

pub fn stats(flags: &ArgMatches) -> Result<()> {
    let library = library();
    let daily_streak = library.daily_streak(ZonedDateTime::now().date());
    let all = GAMES.iter().map(|cabinet| (cabinet, library.stats(cabinet)));
    if flags.get_flag("json") {
        let games = all.map(|(cabinet, stats)| {
            let figures = json!({
                "played": stats.played,
                "won": stats.won,
                "streak": stats.streak,
                "best_streak": stats.best_streak,
                "accuracy": stats.accuracy(),
            });
            (cabinet.id, figures)
        });
        let games: BTreeMap<_, _> = games.collect();
        return Ok(console::print_json(&json!({ "games": games, "daily_streak": daily_streak }))?);
    }
    let mut table = String::from("Game            Played     Won  Streak    Best  Accuracy\n");
    for (cabinet, stats) in all {
        let counts =
            [stats.played, stats.won, stats.streak, stats.best_streak].map(|count| format!("{count:>8}"));
        table +=
            &format!("{:<14}{}{:>10}\n", cabinet.name, counts.concat(), text::accuracy(stats.accuracy()));
    }
    Ok(console::print(&format!("{table}\nDaily streak: {}", text::amount(daily_streak, "day", "days")))?)
}

pub fn review(flags: &ArgMatches) -> Result<()> {
    let path = flags.get_one::<PathBuf>("file").cloned().unwrap_or_default();
    let sitting = store::open(&path).map_err(|why| BadInput(why.to_string()))?;
    let (review, result) = (sitting.game().review(&Stop::new())?, text::result(sitting.outcome()));
    if !flags.get_flag("json") {
        let lines = words::review(&review).join("\n");
        return Ok(console::print(&format!("{}, {result}.\n{lines}", sitting.cabinet.name))?);
    }
    let graded = |grade: &Grade| {
        json!({
            "move": grade.played,
            "best": grade.best,
            "loss": grade.loss,
            "unit": grade.unit.to_string(),
            "exact": grade.exact,
            "verdict": grade.verdict.to_string(),
            "reason": grade.reason,
        })
    };
    Ok(console::print_json(&json!({
        "game": sitting.cabinet.id,
        "result": result,
        "accuracy": review.accuracy,
        "luck": review.luck,
        "luck_unit": review.unit.to_string(),
        "moves": review.moves.iter().map(graded).collect::<Vec<_>>(),
    }))?)
}
