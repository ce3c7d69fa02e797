//! `parlor stats`: how the player is doing, and the next step.

use std::collections::BTreeMap;

use anyhow::Result;
use clap::ArgMatches;
use parlor_rules::Stop;
use serde_json::{Value, json};

use super::progress;
use super::records::graded_library;
use crate::catalog::{self, GameInfo};
use crate::host::{clock, console};
use crate::store::{Library, Scope, Store};
use crate::text;
use crate::training::{Assessment, Overview, Progress};

pub fn run(flags: &ArgMatches) -> Result<()> {
    let store = Store::locate();
    let (library, overview) = survey(&store);
    console::warn_of(store.folder.take_warnings());
    if flags.get_flag("json") {
        return Ok(console::print_json(&to_json(&library, &overview))?);
    }
    let mut lines = table(&library);
    for assessment in &overview.assessments {
        lines.push(format!("\n{}", assessment.info.name));
        lines.extend(
            sentences(assessment, &overview.progress)
                .iter()
                .map(|line| format!("  {line}")),
        );
    }
    lines.push(format!("\nNext step: {}", overview.next.text()));
    lines.push(format!("  parlor {}", overview.next.command().join(" ")));
    Ok(console::print_lines(&lines)?)
}

/// All the saved games, and what they add up to.
pub fn survey(store: &Store) -> (Library, Overview) {
    let library = graded_library(store, Scope::All, Library::unassessed);
    let overview = progress::finish(Overview::steps(store, &library));
    (library, overview)
}

pub fn sentences(assessment: &Assessment, progress: &Progress) -> Vec<String> {
    let habit = assessment
        .habit
        .as_ref()
        .map(|habit| habit.advice(progress));
    let all = [
        assessment.comparison(&Stop::new()),
        assessment.trend.clone(),
        habit,
    ];
    all.into_iter().flatten().collect()
}

fn to_json(library: &Library, overview: &Overview) -> Value {
    let figures = |info: &GameInfo| {
        let stats = library.stats(info);
        let assessment = overview.assessment(info);
        let habit = assessment.and_then(|assessment| assessment.habit.as_ref());
        json!({
            "played": stats.played,
            "practice": stats.practice(),
            "won": stats.won,
            "streak": stats.streak,
            "best_streak": stats.best_streak,
            "accuracy": stats.accuracy(),
            "given_up": assessment.map(Assessment::given_up),
            "habit": habit.map(|habit| json!({ "text": habit.text, "lesson": habit.lesson.script.id })),
        })
    };
    let games = catalog::games().iter().map(|info| (info.id, figures(info)));
    json!({
        "games": BTreeMap::from_iter(games),
        "daily_streak": library.daily_streak(&clock::local()),
        "next": { "text": overview.next.text(), "command": overview.next.command() },
    })
}

fn table(library: &Library) -> Vec<String> {
    let mut lines = vec!["Game            Played     Won  Streak    Best  Accuracy".into()];
    let mut practice = 0;
    for info in catalog::games() {
        let stats = library.stats(info);
        let counts = [stats.played, stats.won, stats.streak, stats.best_streak]
            .map(|count| format!("{count:>8}"));
        let accuracy = text::accuracy(stats.accuracy());
        lines.push(format!(
            "{:<14}{}{accuracy:>10}",
            info.name,
            counts.concat()
        ));
        practice += stats.practice();
    }
    let days = library.daily_streak(&clock::local());
    lines.push(format!("\nDaily streak: {}", text::counted(days, "day")));
    if practice > 0 {
        let games = text::counted(practice, "practice game");
        lines.push(format!(
            "Played includes {games}. The other figures leave practice out."
        ));
        lines.push("Help does not save a streak.".into());
    }
    lines
}
