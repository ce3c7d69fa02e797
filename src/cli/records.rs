//! The commands that read saved games.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use clap::ArgMatches;
use parlor_rules::Grade;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::flags::named_game;
use super::progress::{self, Progress};
use super::wording;
use crate::host::{BadInput, clock, console};
use crate::keys::Help;
use crate::session::Record;
use crate::share::Challenge;
use crate::store::{self, Entry, Library, Scope, Store};
use crate::text;
use crate::training::Lesson;

/// So many rows of the history are written at a time.
const ROWS_AT_ONCE: usize = 1000;

/// Each game is put in its JSON form only as it is written, since there may be a hundred thousand.
#[derive(Serialize)]
struct History<'a> {
    #[serde(serialize_with = "as_listed")]
    games: Vec<&'a Entry>,
}

#[derive(Serialize)]
struct Listed<'a> {
    file: Cow<'a, str>,
    game: &'static str,
    result: &'static str,
    moves: Vec<&'a str>,
    played_at: String,
    practice: bool,
    help: &'a [Help],
    daily: Option<String>,
    accuracy: Option<f64>,
}

fn as_listed<S: Serializer>(entries: &[&Entry], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(entries.iter().map(|entry| Listed {
        file: entry.path.to_string_lossy(),
        game: entry.info.id,
        result: text::result(entry.outcome),
        moves: entry.moves().collect(),
        played_at: format!("{:.0}", entry.played),
        practice: !entry.counts(),
        help: &entry.help,
        daily: entry.daily.map(|date| date.to_string()),
        accuracy: entry.accuracy,
    }))
}

/// The saved games, with those that are `wanted` graded, however long that takes.
pub fn graded_library(
    store: &Store,
    scope: Scope,
    wanted: fn(&Library) -> BTreeSet<PathBuf>,
) -> Library {
    let mut library = progress::library(store, scope);
    let paths = wanted(&library);
    if !paths.is_empty() {
        let bar = Progress::new();
        library.add_grades(&store.grade_now(paths, |done, total| bar.show(done, total)));
    }
    library
}

pub fn history(flags: &ArgMatches) -> Result<()> {
    if let Some(path) = flags.get_one::<PathBuf>("zip") {
        return super::transfer::zip(path);
    }
    if let Some(path) = flags.get_one::<PathBuf>("load") {
        return super::transfer::load(path).map_err(|why| BadInput(why.to_string()).into());
    }
    let store = Store::locate();
    let library = graded_library(&store, Scope::All, Library::ungraded);
    console::warn_of(store.folder.take_warnings());
    let info = named_game(flags);
    let is_wanted = |entry: &&Entry| info.is_none_or(|wanted| wanted == entry.info);
    let games: Vec<&Entry> = library.entries().iter().filter(is_wanted).collect();
    if flags.get_flag("json") {
        return Ok(console::print_json(&History { games })?);
    }
    if games.is_empty() {
        let kind = wording::of_game(info);
        let words = format!("No games{kind} yet. Each one is saved as you play it.");
        return Ok(console::print(&words)?);
    }
    let row = |[when, game, result, accuracy, kind, file]: [&str; 6]| {
        format!("{when:<16}  {game:<9}  {result:<10}  {accuracy:>8}  {kind:<15}  {file}")
    };
    // Through a pipe every line is a game.
    if io::stdout().is_terminal() {
        let titles = ["Played", "Game", "Result", "Accuracy", "Kind", "File"];
        console::print(&row(titles))?;
    }
    let zone = clock::zone();
    let row_of = |entry: &&Entry| {
        row([
            &text::moment(entry.played, &zone),
            entry.info.id,
            text::result(entry.outcome),
            &text::accuracy(entry.accuracy),
            entry.kind(),
            &text::escaped(&entry.path.to_string_lossy()),
        ])
    };
    for some in games.chunks(ROWS_AT_ONCE) {
        console::print_lines(&some.iter().map(row_of).collect::<Vec<_>>())?;
    }
    Ok(())
}

pub fn review(flags: &ArgMatches) -> Result<()> {
    let path: &PathBuf = flags.get_one("file").expect("the file is required");
    let record = store::open(path).map_err(|why| BadInput(why.to_string()))?;
    let review = progress::finish(record.review())?;
    let result = text::result(record.outcome());
    if !flags.get_flag("json") {
        let lines = wording::review(&review, &record).join("\n");
        let name = record.info.name;
        return Ok(console::print(&format!("{name}, {result}.\n{lines}"))?);
    }
    let graded = |grade: &Grade| {
        let mut fields = json!({
            "move": grade.played,
            "best": grade.best,
            "loss": grade.loss,
            "unit": grade.unit.to_string(),
            "exact": grade.exact,
            "verdict": grade.verdict.to_string(),
            "reason": grade.reason,
            "why": grade.why,
            "lesson": Lesson::for_slip(record.info, grade).map(|lesson| &lesson.script.id),
        });
        if let Some(player) = record.name(grade.seat).number() {
            fields["player"] = player.into();
        }
        fields
    };
    let mut fields = json!({
        "game": record.info.id,
        "result": result,
        "accuracy": review.accuracy,
        "luck": review.luck,
        "luck_unit": review.unit.to_string(),
        "moves": review.moves.iter().map(graded).collect::<Value>(),
        "challenge": Challenge::of(&record).ok().map(|own| own.token().to_string()),
    });
    if let Some(rival) = Challenge::rival_of(&record) {
        // The sender's moves could give the deal away.
        let shown = record.outcome().map(|_| rival_fields(rival.record()));
        fields["rival"] = shown.transpose()?.into();
    }
    let players = record.players_in(&review);
    if !players.is_empty() {
        let accuracy =
            |&(seat, player)| json!({ "player": player, "accuracy": review.accuracy_of(seat) });
        fields["players"] = players.iter().map(accuracy).collect();
    }
    Ok(console::print_json(&fields)?)
}

fn rival_fields(record: &Record) -> Result<Value> {
    let review = progress::finish(record.review())?;
    Ok(json!({
        "result": text::result(record.outcome()),
        "moves": review.moves.iter().map(|grade| grade.played.as_str()).collect::<Value>(),
        "accuracy": review.accuracy,
    }))
}
