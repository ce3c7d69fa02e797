//! The man page: one for all the commands. clap_mangen alone would point to a page for each, which
//! nobody installs.

use std::io::{self, Write};

use clap::builder::StyledStr;
use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use textwrap::{Options, WordSplitter};

const LONGEST_LINE: usize = 76;
const ENVIRONMENT: &[(&str, &str)] = &[
    (
        "PARLOR_CONFIG",
        "The config file, unless --config names one.",
    ),
    ("PARLOR_DATA_DIR", "The folder of saved games."),
    ("NO_COLOR", "Turns colour off while the theme is auto."),
];
const FILES: &[(&str, &str)] = &[
    (
        "./config.toml",
        "The config file, if none is named and a line of it opens a game's table.",
    ),
    (
        "~/.config/parlor/config.toml",
        "The config file otherwise. XDG_CONFIG_HOME moves it.",
    ),
    (
        "~/.local/share/parlor",
        "The saved games, a file each. XDG_DATA_HOME moves them.",
    ),
];
const EXIT_STATUS: &[(&str, &str)] = &[
    ("0", "Done."),
    ("1", "Any other failure."),
    ("2", "Bad usage or input."),
];

/// The date of this version, for the page's footer.
const DATE: &str = "2026-12-25";

pub fn run() -> anyhow::Result<()> {
    let mut page = Vec::new();
    write(&mut page)?;
    Ok(io::stdout().write_all(tidied(&String::from_utf8(page)?).as_bytes())?)
}

/// Breaks running text into short lines, as mandoc asks. roff joins them again.
fn tidied(page: &str) -> String {
    let options = Options::new(LONGEST_LINE)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    let mut tidy = String::new();
    let mut request = "";
    for line in page.lines().map(str::trim_end) {
        if line.starts_with('.') {
            request = line;
        }
        if line.starts_with('.') || request == ".nf" {
            tidy += &format!("{line}\n");
            continue;
        }
        for part in textwrap::wrap(line, &options) {
            let guard = if part.starts_with(['.', '\'']) {
                "\\&"
            } else {
                ""
            };
            tidy += &format!("{guard}{part}\n");
        }
    }
    tidy
}

fn write(page: &mut dyn Write) -> io::Result<()> {
    let mut parlor = super::arguments::command().disable_help_subcommand(true);
    let man = Man::new(parlor.clone()).title("PARLOR").date(DATE);
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    parlor.build();
    parlor
        .get_subcommands()
        .for_each(|command| document(&mut roff, command));
    for (title, terms) in [
        ("ENVIRONMENT", ENVIRONMENT),
        ("FILES", FILES),
        ("EXIT STATUS", EXIT_STATUS),
    ] {
        roff.control("SH", [title]);
        terms
            .iter()
            .for_each(|(term, meaning)| define(&mut roff, term, meaning));
    }
    roff.to_writer(page)
}

fn document(roff: &mut Roff, command: &Command) {
    let usage = command.clone().render_usage().to_string();
    roff.control("SS", [usage.trim_start_matches("Usage: ")]);
    roff.text([roman(plain(command.get_about()))]);
    let inherited =
        |arg: &Arg| arg.is_global_set() && (arg.get_id() == "config" || !command.has_subcommands());
    for arg in command
        .get_arguments()
        .filter(|arg| arg.get_id() != "help" && !arg.is_hide_set() && !inherited(arg))
    {
        define(roff, &arg.to_string(), &meaning(arg));
    }
    let examples = plain(command.get_after_help());
    roff.control("PP", [])
        .control("nf", [])
        .text([roman(examples)])
        .control("fi", []);
    command
        .get_subcommands()
        .for_each(|command| document(roff, command));
}

fn meaning(arg: &Arg) -> String {
    let values = arg.get_possible_values();
    let shown: Vec<&str> = values
        .iter()
        .filter(|value| !value.is_hide_set())
        .map(|value| value.get_name())
        .collect();
    let help = plain(arg.get_help());
    if shown.is_empty() || arg.is_hide_possible_values_set() {
        help
    } else {
        format!("{help}: {}", shown.join(", "))
    }
}

fn define(roff: &mut Roff, term: &str, meaning: &str) {
    roff.control("TP", [])
        .text([bold(term)])
        .text([roman(meaning)]);
}

fn plain(styled: Option<&StyledStr>) -> String {
    styled.map(ToString::to_string).unwrap_or_default()
}
