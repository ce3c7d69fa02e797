//! The commands and their flags. Those of each game come from its table of options.

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, Command, value_parser};
use clap_complete::Shell;
use parlor_rules::OptionSpec;

use super::parts::{
    SHARED, described, flag, game, json, option, path, per_game, plain, positional, seed, valued,
};
use super::{arena, chart, crack, strategies, training};
use crate::catalog::{self, GameInfo};
use crate::host::BadInput;
use crate::text::shortened;

pub fn command() -> Command {
    let about =
        "A terminal arcade with a coach that plays perfectly. With no command, it opens the menu.";
    let config = valued("config", "FILE", "Read the defaults from this file");
    let file = positional("file", "FILE", "A saved game").value_parser(path());
    let shell = positional("shell", "SHELL", "Which shell").value_parser(value_parser!(Shell));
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
            described(
                "resume",
                "Go on with the latest unfinished game",
                &["resume nim"],
            )
            .args([game(|_| true), plain()]),
            daily(),
            crack::command(),
            chart::command(),
        ])
        .subcommands(training::commands())
        .subcommands(arena::commands())
        .subcommands([
            described(
                "history",
                "List the saved games, newest first",
                &["history", "history nim --json"],
            )
            .args([game(|_| true), json()]),
            described(
                "stats",
                "Show wins, streaks and accuracy",
                &["stats --json"],
            )
            .arg(json()),
            described(
                "review",
                "Grade each move of a saved game",
                &["review game.toml --json"],
            )
            .args([file.required(true), json()]),
            settings(),
            described(
                "completions",
                "Print a completion script for a shell",
                &["completions zsh > _parlor"],
            )
            .arg(shell.required(true).ignore_case(true)),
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
        ErrorKind::MissingRequiredArgument if usage.contains(" daily ") => {
            let games = catalog::ids(catalog::with_daily());
            return BadInput(format!("Name a game. These have a daily: {games}.")).into();
        }
        ErrorKind::InvalidSubcommand if usage.contains("<GAME>") => {
            format!("There is no game \"{}\".", shortened(&word, 24))
        }
        ErrorKind::InvalidSubcommand
            if usage.contains("[COMMAND]") && catalog::find(&word).is_some() =>
        {
            return BadInput(format!(
                "{word} is a game, not a command. Try: parlor play {word}"
            ))
            .into();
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
        let replaced = |spec: &OptionSpec| {
            info.position_flags
                .iter()
                .any(|flag| flag.name == spec.name)
        };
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
            .args(
                info.options
                    .iter()
                    .filter(|spec| !replaced(spec))
                    .map(offered),
            )
            .args(strategies::flags(info))
    };
    let examples: Vec<&str> = catalog::games()
        .iter()
        .flat_map(|info| info.solve_examples)
        .copied()
        .collect();
    per_game(
        described("solve", "Ask the coach about any position", &examples),
        game,
    )
    .arg(json().global(true))
}

fn daily() -> Command {
    let examples = ["daily code", "daily nim --date 2026-01-31"];
    described(
        "daily",
        "Play today's deal, the same for everyone",
        &examples,
    )
    .args([
        game(|info| info.has_daily).required(true),
        valued("date", "YYYY-MM-DD", "Play another day's deal, as practice"),
        plain(),
    ])
}

fn settings() -> Command {
    described(
        "config",
        "Find, show or create the config file",
        &["config show"],
    )
    .subcommand_required(true)
    .disable_help_subcommand(true)
    .subcommands([
        described(
            "path",
            "Print the path of the config file in effect",
            &["config path"],
        ),
        described(
            "show",
            "Print the settings in effect, as TOML",
            &["config show"],
        ),
        described(
            "init",
            "Create a commented config file; never overwrites one",
            &["config init"],
        ),
    ])
}
