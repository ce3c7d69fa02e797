//! `parlor learn`.

use anyhow::Result;
use clap::{ArgMatches, Command};
use serde_json::{Value, json};

use super::{start, teachable};
use crate::catalog;
use crate::cli::flags::given;
use crate::cli::parts::{Completing, described, json_instead, plain, positional};
use crate::cli::plain::Plain;
use crate::config::Config;
use crate::host::{BadInput, console};
use crate::store::Store;
use crate::text::{normalized, shortened};
use crate::training::{Lesson, Tracker, lessons};
use crate::tui::{self, Start};

pub fn command() -> Command {
    let examples = ["learn", "learn nim", "learn blackjack-soft --plain"];
    let ids = || {
        let games = catalog::taught().map(|info| info.id);
        let lessons = lessons().iter().map(|lesson| lesson.script.id.as_str());
        games.chain(lessons).collect()
    };
    let help = "A lesson's id, or a game for its next lesson";
    let lesson = positional("lesson", "LESSON", help).value_parser(Completing(ids));
    described(
        "learn",
        "Take a short lesson, or a trial, on the real board",
        &examples,
    )
    .args([
        lesson.hide_possible_values(true),
        plain(),
        json_instead("List the lessons as JSON"),
    ])
}

pub fn run(flags: &ArgMatches, config: Config) -> Result<()> {
    let named = given(flags, "lesson").map(find).transpose()?;
    match named {
        _ if flags.get_flag("json") => list(config),
        Some(lesson) => start(lesson.plan(), flags, config),
        None if flags.get_flag("plain") => Plain::new(config, Store::locate()).learn(),
        None => {
            let open = Box::new(tui::training::learn);
            tui::run(config, Store::locate(), Start::Screen(open))
        }
    }
}

fn find(typed: &str) -> Result<&'static Lesson, BadInput> {
    let id = normalized(typed);
    let found = match catalog::find(&id) {
        Some(info) => Tracker::open(Store::locate())
            .progress()
            .next_lesson(teachable(info, "lessons")?),
        None => Lesson::find(&id),
    };
    found.ok_or_else(|| {
        let ids: Vec<&str> = lessons().iter().map(|lesson| &*lesson.script.id).collect();
        BadInput(format!(
            "There is no lesson \"{}\". The lessons are: {}.",
            shortened(typed, 24),
            ids.join(", ")
        ))
    })
}

fn list(config: Config) -> Result<()> {
    config.warned();
    let store = Store::locate();
    let tracker = Tracker::open(store.clone());
    console::warn_of(store.folder.take_warnings());
    let to_json = |lesson: &Lesson| {
        json!({
            "id": lesson.script.id,
            "game": lesson.info.id,
            "title": lesson.script.title,
            "trial": lesson.script.trial,
            "done": tracker.progress().is_done(lesson),
            "best_time": tracker.progress().best_time(lesson).map(|best| best.as_secs_f64()),
        })
    };
    let lessons: Vec<Value> = lessons().iter().map(to_json).collect();
    Ok(console::print_json(&json!({ "lessons": lessons }))?)
}
