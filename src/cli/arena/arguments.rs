//! The two commands and their flags.

use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use parlor_rules::OptionSpec;

use crate::arena::{Games, MOST_BOTS, MOST_GAMES};
use crate::catalog::GameInfo;
use crate::cli::parts::{
    SHARED, described, game, json, option, path, per_game, positional, seed, switch, valued,
};

const MOST_JOBS: i64 = 64;
const LONGEST_MOVE: f64 = 3600.0;

pub fn commands() -> Vec<Command> {
    let language = positional("language", "LANGUAGE", "Which language")
        .value_parser(["python", "java"])
        .ignore_case(true);
    let about = "Print a working bot for you to improve";
    let examples = [
        "starter nim python > bot.py",
        "starter code java > Bot.java",
    ];
    let words = [game(|info| info.bots.is_some()), language];
    let starter = described("starter", about, &examples).args(words.map(|arg| arg.required(true)));
    let arena = described(
        "arena",
        "Let your own programs play, and have the coach grade them",
        &[
            "arena nim bot.py",
            "arena code class --csv --pass 80",
            "arena blackjack Bot.java --watch",
        ],
    );
    vec![starter, per_game(arena, of_game)]
}

/// The value of a flag that has a default.
pub fn value<T: Clone + Send + Sync + 'static>(flags: &ArgMatches, name: &str) -> T {
    flags
        .get_one(name)
        .cloned()
        .expect("the flag has a default")
}

pub fn paths(flags: &ArgMatches, name: &str) -> Vec<PathBuf> {
    flags.get_many(name).unwrap_or_default().cloned().collect()
}

fn of_game(info: &GameInfo) -> Command {
    let is_seat = |name| info.seat_options.contains(&Some(name));
    let offered = |spec: &OptionSpec| option(spec).hide(is_seat(spec.name));
    let bots = positional("bots", "BOT", "")
        .help(format!(
            "A .py, .java or .js file, an executable, a folder of them, or a command in quotes; \
             {MOST_BOTS} bots at most"
        ))
        .value_parser(path())
        .action(ArgAction::Append)
        .num_args(1..)
        .required(info.bots.is_some());
    let flags = [
        valued("games", "N|all", "")
            .help(format!("How many games each bot plays, up to {MOST_GAMES}; in Guess the Code, all plays every secret"))
            .value_parser(str::parse::<Games>)
            .default_value(info.bots.as_ref().map_or(1, |bots| bots.usual_games).to_string()),
        seed("Deal every game from this seed; by default, a new one each run"),
        valued("jobs", "N", "How many bots play at once; by default, one for each core")
            .value_parser(value_parser!(u16).range(1..=MOST_JOBS)),
        valued("move-time", "SECONDS", "How long a move may take, not counting any wait for a core")
            .value_parser(read_seconds)
            .default_value("20"),
        valued("pass", "MARK", "End with status 1 if a bot's mark is below this")
            .value_parser(read_mark),
        valued("save", "DIR", "Keep the games with the costliest moves here, for parlor review")
            .value_parser(path()),
        valued("with", "PATH", "Give every bot a copy of this file or folder; may be repeated")
            .value_parser(path())
            .action(ArgAction::Append),
        switch("trust", "Run the bots unconfined, with all your own rights"),
        switch("watch", "Show one bot's games on the board"),
        json(),
        switch("csv", "Print a row for each bot, for a spreadsheet"),
    ];
    let placed = flags.into_iter().zip(SHARED / 2..);
    described(info.id, info.name, &[&format!("arena {} bot.py", info.id)])
        .hide(info.bots.is_none())
        .arg(bots)
        .args(info.options.iter().map(offered))
        .args(placed.map(|(flag, place)| flag.display_order(place)))
        .group(ArgGroup::new("output").args(["watch", "json", "csv"]))
}

fn read_seconds(text: &str) -> Result<Duration, String> {
    match text.trim().trim_end_matches('s').parse() {
        Ok(seconds @ 0.001..=LONGEST_MOVE) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!(
            "give a number of seconds from 0.001 to {LONGEST_MOVE}"
        )),
    }
}

fn read_mark(text: &str) -> Result<f64, &'static str> {
    match text.trim().trim_end_matches('%').parse() {
        Ok(mark @ 0.0..=100.0) => Ok(mark),
        _ => Err("give a mark from 0 to 100"),
    }
}
