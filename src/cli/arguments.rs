//! The commands and their flags. Those of each game come from its table of options.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;
use parlor_rules::{Flag, Kind, OptionSpec};

use crate::BadInput;
use crate::games::{Cabinet, GAMES};
use crate::text::shortened;

/// The place in the help of flags that every game has: after the game's own, and before `--help`.
const SHARED: usize = 100;

pub fn command() -> Command {
    let about = "A terminal arcade with a coach that plays perfectly. With no command, it opens the menu.";
    let config = valued("config", "FILE", "Read the defaults from this file");
    let file = positional("file", "FILE", "A saved game").value_parser(value_parser!(PathBuf));
    let shell = positional("shell", "SHELL", "Which shell").value_parser(value_parser!(Shell));
    described("parlor", about, &["", "play nim --first computer"])
        .version(env!("CARGO_PKG_VERSION"))
        .args_override_self(true)
        .arg(config.value_parser(value_parser!(PathBuf)).global(true).display_order(SHARED + 1))
        .subcommands([
            play(),
            solve(),
            described("resume", "Go on with the latest unfinished game", &["resume nim"])
                .args([game(|_| true), plain()]),
            daily(),
            described("history", "List the saved games, newest first", &["history", "history nim --json"])
                .args([game(|_| true), json()]),
            described("stats", "Show wins, streaks and accuracy", &["stats --json"]).arg(json()),
            described("review", "Grade each move of a saved game", &["review game.toml --json"])
                .args([file.required(true), json()]),
            settings(),
            described("completions", "Print a completion script for a shell", &["completions zsh > _parlor"])
                .arg(shell.required(true).ignore_case(true)),
            described("man", "Print the man page", &["man | man -l -"]),
        ])
}

/// Where the caller has not named a game, clap would speak of subcommands and name none.
pub fn explained(error: clap::Error) -> anyhow::Error {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (usage, word) = (context(ContextKind::Usage), context(ContextKind::InvalidSubcommand));
    let fault = match error.kind() {
        ErrorKind::MissingSubcommand if usage.contains("<GAME>") => "Name a game.".into(),
        ErrorKind::MissingRequiredArgument if context(ContextKind::InvalidArg) == "<GAME>" => {
            return BadInput(format!("Name a game. These have a daily: {}.", ids(crate::games::dailies())))
                .into();
        }
        ErrorKind::InvalidSubcommand if usage.contains("<GAME>") => {
            format!("There is no game \"{}\".", shortened(&word, 24))
        }
        ErrorKind::InvalidSubcommand
            if usage.contains("[COMMAND]") && crate::games::find(&word).is_some() =>
        {
            return BadInput(format!("{word} is a game, not a command. Try: parlor play {word}")).into();
        }
        ErrorKind::UnknownArgument
            if usage.contains("[COMMAND]") && context(ContextKind::InvalidArg) == "--plain" =>
        {
            "Plain mode has no menu. Use: parlor play GAME --plain.".into()
        }
        _ => return error.into(),
    };
    BadInput(format!("{fault} The games are: {}.", ids(GAMES))).into()
}

/// The names of some games, as an error lists them.
pub fn ids(games: impl IntoIterator<Item = &'static Cabinet>) -> String {
    games.into_iter().map(|cabinet| cabinet.id).collect::<Vec<_>>().join(", ")
}

fn play() -> Command {
    let read_seed = |text: &str| {
        text.trim().parse::<u64>().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
    };
    let seed = valued("seed", "N", "Deal from this seed, the same on every machine").value_parser(read_seed);
    let game = |cabinet: &Cabinet| {
        described(cabinet.id, cabinet.name, &[&format!("play {} --seed 7", cabinet.id)])
            .args(cabinet.options.iter().map(option))
            .args(cabinet.fixed_deal.iter().map(flag))
    };
    let examples = ["play code --length 5", "play blackjack --seed 7 --plain"];
    per_game(described("play", "Start a new game", &examples), game)
        .args([seed.display_order(SHARED).global(true), plain().global(true)])
}

fn solve() -> Command {
    let game = |cabinet: &Cabinet| {
        let replaced = |spec: &OptionSpec| cabinet.position_flags.iter().any(|flag| flag.name == spec.name);
        let words = |help| positional("position", "POSITION", help).num_args(0..).action(ArgAction::Append);
        described(cabinet.id, cabinet.name, cabinet.solve_examples)
            .args(cabinet.position_words.map(words))
            .args(cabinet.position_flags.iter().map(flag))
            .args(cabinet.options.iter().filter(|spec| !replaced(spec)).map(option))
            .args(cabinet.extra.into_iter().flat_map(|extra| (extra.flags)()))
    };
    let examples: Vec<&str> = GAMES.iter().flat_map(|cabinet| cabinet.solve_examples).copied().collect();
    per_game(described("solve", "Ask the coach about any position", &examples), game).arg(json().global(true))
}

fn daily() -> Command {
    let examples = ["daily code", "daily nim --date 2026-01-31"];
    described("daily", "Play today's deal, the same for everyone", &examples).args([
        game(|cabinet| cabinet.has_decisions).required(true),
        valued("date", "YYYY-MM-DD", "Play another day's deal, as practice"),
        plain(),
    ])
}

fn settings() -> Command {
    described("config", "Find, show or create the config file", &["config show"])
        .subcommand_required(true)
        .disable_help_subcommand(true)
        .subcommands([
            described("path", "Print the path of the config file in effect", &["config path"]),
            described("show", "Print the settings in effect, as TOML", &["config show"]),
            described("init", "Create a commented config file; never overwrites one", &["config init"]),
        ])
}

fn per_game(command: Command, game: impl Fn(&Cabinet) -> Command) -> Command {
    command
        .subcommand_required(true)
        .subcommand_value_name("GAME")
        .subcommand_help_heading("Games")
        .disable_help_subcommand(true)
        .subcommands(GAMES.iter().map(game))
}

fn described(name: &'static str, about: &'static str, examples: &[&str]) -> Command {
    let title = if examples.len() > 1 { "Examples:" } else { "Example:" };
    let line = |example| format!("\n  parlor {example}").trim_end().to_string();
    let lines: String = examples.iter().map(line).collect();
    Command::new(name).about(about).after_help(format!("{title}{lines}"))
}

/// A game that is not `offered` is still accepted, so that the command can say why it will not do.
fn game(offered: fn(&Cabinet) -> bool) -> Arg {
    let ids = GAMES.iter().map(|cabinet| PossibleValue::new(cabinet.id).hide(!offered(cabinet)));
    positional("game", "GAME", "Which game").value_parser(ids.collect::<Vec<_>>())
}

fn plain() -> Arg {
    switch("plain", "Play as lines of text, for screen readers, dumb terminals and scripts")
}

fn json() -> Arg {
    switch("json", "Print JSON")
}

fn option(spec: &OptionSpec) -> Arg {
    let (value, words): (_, &[&str]) = match spec.kind {
        Kind::Flag => ("BOOL", &["true", "false"]),
        Kind::Choice(words) => ("WORD", words),
        Kind::Number(..) => ("N", &[]),
        _ => ("VALUE", &[]),
    };
    let help = format!("{}: {} (built in: {})", spec.help, spec.kind, spec.default);
    valued(spec.name, value, "").help(help).value_parser(Completing(words)).hide_possible_values(true)
}

fn flag(flag: &Flag) -> Arg {
    valued(flag.name, "VALUE", flag.help)
}

fn positional(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).value_name(value).help(help)
}

/// A negative number is taken as the value, so that the error can say what is allowed.
fn valued(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    positional(name, value, help).long(name).allow_negative_numbers(true)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help).display_order(SHARED)
}

/// Offers words for a shell to complete, but takes any text: the game's table is the judge of it.
#[derive(Clone)]
struct Completing(&'static [&'static str]);

impl TypedValueParser for Completing {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}
