//! The two commands and their flags.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use parlor_rules::OptionSpec;

use crate::arena::{Games, MOST_BOTS, MOST_GAMES};
use crate::catalog::GameInfo;
use crate::cli::parts::{
    SHARED, described, game, json, option, path, per_game, positional, seed, switch, valued,
};

/// The task that is no game.
pub const CODE_BOARD: &str = "code-board";
const MOST_JOBS: i64 = 64;
const LONGEST_MOVE: f64 = 3600.0;

pub fn commands() -> Vec<Command> {
    let language = positional("language", "LANGUAGE", "Which language")
        .value_parser(["python", "java"])
        .ignore_case(true);
    let task = game(|info| info.bots.is_some());
    let mut tasks = task.get_possible_values();
    tasks.push(PossibleValue::new(CODE_BOARD));
    let task = task
        .value_parser(tasks)
        .help("Which game, or the class to write");
    let about = "Print a working bot for you to improve, or a class to fill in";
    let examples = [
        "starter nim python > bot.py",
        "starter code-board java > GuessTheCodeGame.java",
    ];
    let words = [task, language].map(|arg| arg.required(true));
    let starter = described("starter", about, &examples).args(words);
    let arena = described(
        "arena",
        "Grade your own program, or a whole class's",
        &[
            "arena nim bot.py",
            "arena blackjack Bot.java --watch",
            "arena code-board submissions.zip --out feedback",
        ],
    );
    vec![starter, per_game(arena, of_game).subcommand(of_board())]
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

pub fn is_for_people(info: &GameInfo, option: &OptionSpec) -> bool {
    let name = Some(option.name);
    info.seat_options.contains(&name) || info.correct_option == name
}

fn of_game(info: &GameInfo) -> Command {
    let offered = |spec: &OptionSpec| option(spec).hide(is_for_people(info, spec));
    let own = [
        valued("games", "N|all", "")
            .help(format!("How many games each bot plays, up to {MOST_GAMES}; in Guess the Code, all plays every secret"))
            .value_parser(str::parse::<Games>)
            .default_value(info.bots.as_ref().map_or(1, |bots| bots.usual_games).to_string()),
        seed("Deal every game from this seed; by default, a new one each run"),
        move_time("How long a move may take, not counting any wait for a core", "20"),
        valued("save", "DIR", "Keep the games with the costliest moves here, for parlor review")
            .value_parser(path()),
        switch("watch", "Show one bot's games on the board").group("output"),
    ];
    let kinds = "A .py, .java or .js file, an executable, a command in quotes";
    let command = described(info.id, info.name, &[&format!("arena {} bot.py", info.id)])
        .hide(info.bots.is_none())
        .arg(works(kinds).required(info.bots.is_some()))
        .args(info.options.iter().map(offered));
    with_flags(command, own)
}

fn of_board() -> Command {
    let own = [
        // The checks use no chance, but a script may give every task its seed.
        seed("").hide(true),
        move_time(
            "How long one call may take, not counting any wait for a core",
            "2",
        ),
    ];
    let about = "A class that keeps the board of Guess the Code";
    let command = described(
        CODE_BOARD,
        about,
        &["arena code-board GuessTheCodeGame.java"],
    );
    with_flags(
        command.arg(works("A .py or .java file").required(true)),
        own,
    )
}

/// A task's own flags, and then those that every task has.
fn with_flags(command: Command, own: impl IntoIterator<Item = Arg>) -> Command {
    let shared = [
        valued(
            "out",
            "DIR",
            "Write marks.csv here, and a page of feedback for each student",
        )
        .value_parser(path()),
        valued("pass", "MARK", "End with status 1 if a mark is below this").value_parser(read_mark),
        switch(
            "single",
            "Take each folder or zip as one student's work, never a class's",
        ),
        valued(
            "with",
            "PATH",
            "Give every program a copy of this file or folder; may be repeated",
        )
        .value_parser(path())
        .action(ArgAction::Append),
        valued(
            "jobs",
            "N",
            "How many programs run at once; by default, one for each core",
        )
        .value_parser(value_parser!(u16).range(1..=MOST_JOBS)),
        switch(
            "trust",
            "Run the programs unconfined, with all your own rights",
        ),
        json().group("output"),
        switch("csv", "Print a row for each student, for a spreadsheet").group("output"),
    ];
    let placed = own.into_iter().chain(shared).zip(SHARED / 2..);
    command.args(placed.map(|(flag, place)| flag.display_order(place)))
}

fn works(kinds: &str) -> Arg {
    positional("bots", "PATH", "")
        .help(format!(
            "{kinds}, or a class's folder or zip; {MOST_BOTS} students at most"
        ))
        .value_parser(path())
        .action(ArgAction::Append)
        .num_args(1..)
}

fn move_time(help: &'static str, usual: &'static str) -> Arg {
    valued("move-time", "SECONDS", help)
        .value_parser(read_seconds)
        .default_value(usual)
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
