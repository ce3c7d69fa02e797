//! The commands and their flags. Those of each game come from its table of options.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use parlor_rules::{Flag, OptionSpec};

use crate::games::{Cabinet, GAMES};

const ENVIRONMENT: &[(&str, &str)] = &[
    ("PARLOR_CONFIG", "The config file, unless --config names one."),
    ("PARLOR_DATA_DIR", "The folder of saved games."),
    ("NO_COLOR", "Turns colour off while the theme is auto."),
];

pub fn command() -> Command {
    let ids = || GAMES.iter().map(|cabinet| cabinet.id);
    let game =
        || Arg::new("game").value_name("GAME").value_parser(ids().collect::<Vec<_>>()).help("Which game");
    let plain = || switch("plain", "Play as lines of text, for screen readers, dumb terminals and scripts");
    let json = || switch("json", "Print JSON");
    let seed = valued("seed", "N", "Deal from this seed, 0 to 18446744073709551615")
        .value_parser(value_parser!(u64));
    let config =
        valued("config", "FILE", "Read the defaults from this file").value_parser(value_parser!(PathBuf));
    let per_game = |command: Command| {
        command
            .subcommand_required(true)
            .subcommand_value_name("GAME")
            .subcommand_help_heading("Games")
            .disable_help_subcommand(true)
    };
    described(
        "parlor",
        "A terminal arcade with a coach that plays perfectly. With no command, it opens the menu.",
        &["", "play nim --first computer"],
    )
    .version(env!("CARGO_PKG_VERSION"))
    .args_override_self(true)
    .arg(config.global(true).display_order(usize::MAX))
    .subcommands([
        per_game(described(
            "play",
            "Start a new game",
            &["play code --length 5", "play blackjack --seed 7 --plain"],
        ))
        .args([seed.global(true), plain().global(true)])
        .subcommands(GAMES.iter().map(play)),
        per_game(described(
            "solve",
            "Ask the coach about any position",
            &GAMES.iter().flat_map(|cabinet| cabinet.solve_examples).copied().collect::<Vec<_>>(),
        ))
        .arg(json().global(true))
        .subcommands(GAMES.iter().map(solve)),
        described("resume", "Go on with the latest unfinished game", &["resume nim"]).args([game(), plain()]),
        described(
            "daily",
            "Play today's deal, the same for everyone",
            &["daily code", "daily nim --date 2026-01-31"],
        )
        .args([
            game().required(true),
            valued("date", "YYYY-MM-DD", "Play another day's deal, as practice"),
            plain(),
        ]),
        described("history", "List the saved games, newest first", &["history --json"]).arg(json()),
        described("stats", "Show wins, streaks and accuracy", &["stats --json"]).arg(json()),
        described("review", "Grade each move of a saved game", &["review game.toml --json"]).args([
            Arg::new("file")
                .value_name("FILE")
                .required(true)
                .value_parser(value_parser!(PathBuf))
                .help("A saved game"),
            json(),
        ]),
        described("config", "Find, show or create the config file", &["config show"])
            .subcommand_required(true)
            .subcommands([
                described("path", "Print the path of the config file in effect", &["config path"]),
                described("show", "Print the settings in effect, as TOML", &["config show"]),
                described("init", "Create a commented config file; never overwrites one", &["config init"]),
            ]),
        described("completions", "Print a completion script for a shell", &["completions zsh > _parlor"])
            .arg(
                Arg::new("shell")
                    .value_name("SHELL")
                    .required(true)
                    .ignore_case(true)
                    .value_parser(value_parser!(Shell))
                    .help("Which shell"),
            ),
        described("man", "Print the man page", &["man | man -l -"]),
    ])
}

fn play(cabinet: &Cabinet) -> Command {
    let example = format!("play {} --seed 7", cabinet.id);
    described(cabinet.id, cabinet.name, &[&example])
        .args(cabinet.options.iter().map(option))
        .args(cabinet.fixed_deal.iter().map(flag))
}

fn solve(cabinet: &Cabinet) -> Command {
    let replaced = |spec: &&OptionSpec| cabinet.position_flags.iter().any(|flag| flag.name == spec.name);
    let position = cabinet.position_words.map(|help| {
        Arg::new("position").value_name("POSITION").num_args(0..).action(ArgAction::Append).help(help)
    });
    described(cabinet.id, cabinet.name, cabinet.solve_examples)
        .args(position)
        .args(cabinet.position_flags.iter().map(flag))
        .args(cabinet.options.iter().filter(|spec| !replaced(spec)).map(option))
        .args(cabinet.extra.into_iter().flat_map(|extra| (extra.flags)()))
}

fn described(name: &'static str, about: &'static str, examples: &[&str]) -> Command {
    let lines: String =
        examples.iter().map(|example| format!("\n  parlor {example}").trim_end().to_string()).collect();
    Command::new(name)
        .about(about)
        .after_help(format!("Example{}:{lines}", if examples.len() > 1 { "s" } else { "" }))
}

fn option(spec: &OptionSpec) -> Arg {
    valued(spec.name, "VALUE", "").help(format!("{}: {} (built in: {})", spec.help, spec.kind, spec.default))
}

fn flag(flag: &Flag) -> Arg {
    valued(flag.name, "VALUE", flag.help)
}

/// A negative number is taken as the value, so that the error can say what is allowed.
fn valued(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).allow_negative_numbers(true).help(help)
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

/// One page for all the commands. clap_mangen alone would point to a page for each, which nobody installs.
pub fn write_manual(page: &mut dyn Write) -> io::Result<()> {
    let mut parlor = command().disable_help_subcommand(true);
    let man = Man::new(parlor.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    parlor.build();
    parlor.get_subcommands().for_each(|command| document(&mut roff, command));
    roff.control("SH", ["ENVIRONMENT"]);
    for (name, meaning) in ENVIRONMENT {
        roff.control("TP", []).text([bold(*name)]).text([roman(*meaning)]);
    }
    roff.control("SH", ["EXIT STATUS"])
        .text([roman("0 when done, 2 for bad usage or input, 1 for any other failure.")]);
    roff.to_writer(page)
}

fn document(roff: &mut Roff, command: &Command) {
    let text =
        |styled: Option<&clap::builder::StyledStr>| styled.map(ToString::to_string).unwrap_or_default();
    roff.control("SS", [command.clone().render_usage().to_string().trim_start_matches("Usage: ")]);
    roff.text([roman(text(command.get_about()))]);
    let inherited =
        |arg: &&Arg| arg.is_global_set() && (arg.get_id() == "config" || !command.has_subcommands());
    for arg in command.get_arguments().filter(|arg| arg.get_id() != "help" && !inherited(arg)) {
        roff.control("TP", []).text([bold(arg.to_string())]).text([roman(text(arg.get_help()))]);
    }
    roff.control("PP", []).control("nf", []).text([roman(text(command.get_after_help()))]).control("fi", []);
    command.get_subcommands().for_each(|command| document(roff, command));
}
