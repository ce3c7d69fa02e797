//! The commands and their flags. Those of each game come from its table of options.

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, Command, value_parser};
use clap_complete::Shell;
use parlor_rules::OptionSpec;

use super::parts::{
    SHARED, described, flag, game, json, option, path, per_game, plain, positional, seed, valued,
};
use super::{arena, challenge, chart, crack, daily, strategies, training};
use crate::catalog::{self, GameInfo};
use crate::host::BadInput;
use crate::text::shortened;

pub fn command() -> Command {
    let about =
        "A terminal arcade with a coach that plays perfectly. With no command, it opens the menu.";
    let config = valued("config", "FILE", "Read the defaults from this file");
    described("parlor", about, &["", "play nim --first computer"])
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true)
        .arg(
            config
                .value_parser(path())
                .global(true)
                .display_order(SHARED + 1),
        )
        .arg(
            plain()
                .id("plain-menu")
                .help("Open the menu as lines of text, for screen readers and dumb terminals"),
        )
        .subcommands([
            play(),
            solve(),
            resume(),
            daily::command(),
            challenge::command(),
            crack::command(),
            chart::command(),
        ])
        .subcommands(training::commands())
        .subcommands(arena::commands())
        .subcommands([
            history(),
            stats(),
            review(),
            settings(),
            completions(),
            described("man", "Print the man page", &["man | man -l -"]),
        ])
}

/// Where the caller has not named a game, clap would speak of subcommands and name none.
pub fn explained(error: clap::Error) -> anyhow::Error {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let usage = context(ContextKind::Usage);
    let word = context(ContextKind::InvalidSubcommand);
    let fault = match error.kind() {
        ErrorKind::MissingSubcommand if usage.contains("<GAME>") => "Name a game.".into(),
        ErrorKind::InvalidSubcommand if usage.contains("<GAME>") => {
            format!("There is no game \"{}\".", shortened(&word, 24))
        }
        ErrorKind::InvalidSubcommand
            if usage.contains("[COMMAND]") && catalog::find(&word).is_some() =>
        {
            let why = format!("{word} is a game, not a command. Try: parlor play {word}");
            return BadInput(why).into();
        }

        _ => return error.into(),
    };
    BadInput(format!("{fault} The games are: {}.", games_offered(&usage))).into()
}

/// The games that are offered by the command with this usage line.
fn games_offered(usage: &str) -> String {
    let all = command();
    let named = usage.split(' ').find_map(|word| all.find_subcommand(word));
    let games = named
        .into_iter()
        .flat_map(Command::get_subcommands)
        .filter(|game| !game.is_hide_set());
    games.map(Command::get_name).collect::<Vec<_>>().join(", ")
}

fn play() -> Command {
    let game = |info: &GameInfo| {
        described(info.id, info.name, &[&format!("play {} --seed 7", info.id)])
            .args(info.options.iter().map(option))
            .args(info.fixed_deal.iter().map(flag))
    };
    let examples = ["play code --length 5", "play blackjack --seed 7 --plain"];
    per_game(described("play", "Start a new game", &examples), game).args([
        seed("Deal from this seed, the same on every machine").global(true),
        plain().global(true),
    ])
}

fn solve() -> Command {
    let game = |info: &GameInfo| {
        let replaced = |name| info.position_flags.iter().any(|flag| flag.name == name);
        let options = info.options.iter().filter(|spec| !replaced(spec.name));
        let offered =
            |spec: &OptionSpec| option(spec).hide(info.not_for_solve.contains(&spec.name));
        let words = |help| {
            positional("position", "POSITION", help)
                .num_args(0..)
                .action(ArgAction::Append)
        };
        described(info.id, info.name, info.solve_examples)
            .args(info.position_words.map(words))
            .args(info.position_flags.iter().map(flag))
            .args(options.map(offered))
            .args(strategies::flags(info))
    };
    let examples: Vec<&str> = catalog::games()
        .iter()
        .flat_map(|info| info.solve_examples)
        .copied()
        .collect();
    let solve = described("solve", "Ask the coach about any position", &examples);
    per_game(solve, game).arg(json().global(true))
}

fn resume() -> Command {
    let about = "Go on with the latest unfinished game";
    described("resume", about, &["resume nim"]).args([game(|_| true), plain()])
}

fn history() -> Command {
    let about = "List the saved games, newest first";
    let examples = ["history", "history nim --json", "history --zip parlor.zip"];
    let file = |name, help| {
        valued(name, "FILE", help)
            .value_parser(path())
            .conflicts_with_all(["game", "json"])
    };
    let zip = file("zip", "Write all games and training to a new zip");
    let load = file("load", "Add the games and training in a zip, or one game");
    described("history", about, &examples).args([
        game(|_| true),
        zip,
        load.conflicts_with("zip"),
        json(),
    ])
}

fn stats() -> Command {
    let about = "Show your play beside perfect play, and your next step";
    described("stats", about, &["stats --json"]).arg(json())
}

fn review() -> Command {
    let about = "Grade each move of a saved game";
    let file = positional("file", "FILE", "A saved game").value_parser(path());
    described("review", about, &["review game.toml --json"]).args([file.required(true), json()])
}

fn completions() -> Command {
    let about = "Print a completion script for a shell";
    let shell = positional("shell", "SHELL", "Which shell").value_parser(value_parser!(Shell));
    described("completions", about, &["completions zsh > _parlor"])
        .arg(shell.required(true).ignore_case(true))
}

fn settings() -> Command {
    let about = "Find, show or create the config file";
    let actions = [
        ("path", "Print the path of the config file in effect"),
        ("show", "Print the settings in effect, as TOML"),
        (
            "init",
            "Create a commented config file; never overwrites one",
        ),
    ];
    let action = |(name, about)| described(name, about, &[&format!("config {name}")]);
    described("config", about, &["config show"])
        .subcommand_required(true)
        .disable_help_subcommand(true)
        .subcommands(actions.map(action))
}
