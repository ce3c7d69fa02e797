//! The parts that commands are built from.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command};
use parlor_rules::{Flag, Kind, OptionSpec};

use crate::catalog;
use crate::catalog::GameInfo;
use crate::host::paths;

/// The place in the help of flags that every game has: after the game's own, and before `--help`.
pub const SHARED: usize = 100;

pub fn seed(help: &'static str) -> Arg {
    let read = |text: &str| {
        text.trim()
            .parse::<u64>()
            .map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
    };
    valued("seed", "N", help)
        .value_parser(read)
        .display_order(SHARED)
}

/// Reads every path on the command line. A shell leaves the `~` of `--save=~/out` as it is.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| paths::expanded(&path))
}

pub fn per_game(command: Command, game: impl Fn(&GameInfo) -> Command) -> Command {
    command
        .subcommand_required(true)
        .subcommand_value_name("GAME")
        .subcommand_help_heading("Games")
        .disable_help_subcommand(true)
        .subcommands(catalog::games().iter().map(game))
}

pub fn described(name: &'static str, about: &'static str, examples: &[&str]) -> Command {
    let title = if examples.len() > 1 {
        "Examples:"
    } else {
        "Example:"
    };
    let line = |example| format!("\n  parlor {example}").trim_end().to_string();
    let lines: String = examples.iter().map(line).collect();
    Command::new(name)
        .about(about)
        .after_help(format!("{title}{lines}"))
}

/// A game that is not `offered` is still accepted, so that the command can say why it will not do.
pub fn game(offered: fn(&GameInfo) -> bool) -> Arg {
    let ids = catalog::games()
        .iter()
        .map(|info| PossibleValue::new(info.id).hide(!offered(info)));
    positional("game", "GAME", "Which game").value_parser(ids.collect::<Vec<_>>())
}

pub fn plain() -> Arg {
    let help = "Play as lines of text, for screen readers, dumb terminals and scripts";
    switch("plain", help)
}

pub fn json() -> Arg {
    switch("json", "Print JSON")
}

/// For a command that is played unless JSON is asked for.
pub fn json_instead(help: &'static str) -> Arg {
    switch("json", help).conflicts_with("plain")
}

pub fn option(spec: &OptionSpec) -> Arg {
    let (value, words): (_, &[&str]) = match spec.kind {
        Kind::Flag => ("BOOL", &["true", "false"]),
        Kind::Choice(words) => ("WORD", words),
        Kind::Number(..) => ("N", &[]),
        _ => ("VALUE", &[]),
    };
    let help = format!("{}: {} (built in: {})", spec.help, spec.kind, spec.default);
    valued(spec.name, value, "")
        .help(help)
        .value_parser(Completing(move || words.to_vec()))
        .hide_possible_values(true)
}

pub fn flag(flag: &Flag) -> Arg {
    valued(flag.name, "VALUE", flag.help)
}

pub fn positional(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).value_name(value).help(help)
}

/// A negative number is taken as the value, so that the error can say what is allowed.
pub fn valued(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    positional(name, value, help)
        .long(name)
        .allow_negative_numbers(true)
}

pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name)
        .long(name)
        .action(ArgAction::SetTrue)
        .help(help)
        .display_order(SHARED)
}

/// Offers words for a shell to complete, but takes any text: the command is the judge of it.
#[derive(Clone)]
pub struct Completing<F>(pub F);

impl<F> TypedValueParser for Completing<F>
where
    F: Fn() -> Vec<&'static str> + Clone + Send + Sync + 'static,
{
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let words = self.0();
        (!words.is_empty()).then(|| Box::new(words.into_iter().map(PossibleValue::new)) as _)
    }
}
