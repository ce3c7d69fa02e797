//! `parlor train`.

use anyhow::Result;
use clap::{ArgMatches, Command};
use serde_json::{Map, Value, json};

use super::{start, teachable};
use crate::catalog::{self, GameInfo};
use crate::cli::flags::named_game;
use crate::cli::parts::{described, game, json_instead, plain, switch};
use crate::cli::progress;
use crate::cli::records::graded_library;
use crate::config::Config;
use crate::host::console;
use crate::store::{Library, Scope, Store};
use crate::training::{Activity, Overview};

pub fn command() -> Command {
    let about = "Spend five minutes on your own mistakes, and on puzzles at your level";
    let streak = "Solve puzzles that get harder, until the first miss";
    described("train", about, &["train", "train blackjack --streak"]).args([
        game(|info| info.is_taught()).help("Which game (default: all of them)"),
        switch("streak", streak),
        plain(),
        json_instead("Print what is due and your levels as JSON"),
    ])
}

pub fn run(flags: &ArgMatches, config: Config) -> Result<()> {
    let info = named_game(flags)
        .map(|info| teachable(info, "training"))
        .transpose()?;
    if flags.get_flag("json") {
        config.warned();
        return report(info);
    }
    let activity = if flags.get_flag("streak") {
        Activity::Streak
    } else {
        Activity::Round
    };
    start(activity.plan(info, &config), flags, config)
}

fn report(info: Option<&'static GameInfo>) -> Result<()> {
    let store = Store::locate();
    let library = graded_library(&store, Scope::Recent, Library::unsearched);
    let overview = progress::finish(Overview::steps(&store, &library));
    console::warn_of(store.folder.take_warnings());
    let progress = &overview.progress;
    let to_json = |game: &GameInfo| {
        let figures = json!({
            "level": progress.level(game).number(),
            "solved": progress.solved(game),
            "best_streak": progress.best_streak(Some(game)),
        });
        (game.id.to_string(), figures)
    };
    let games: Map<String, Value> = catalog::taught().map(to_json).collect();
    let answer = json!({ "due": overview.due(info), "games": games });
    Ok(console::print_json(&answer)?)
}
