//! The man page: one for all the commands. clap_mangen alone would point to a page for each, which
//! nobody installs.

use std::io::{self, Write};

use anyhow::Result;
use clap::builder::StyledStr;
use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

/// The sections that clap knows nothing of.
const ENDING: &str = include_str!("../../assets/man.roff");
/// The date of this version, for the page's footer.
const DATE: &str = "2027-01-02";

pub fn run() -> Result<()> {
    let mut parlor = super::arguments::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    let man = Man::new(parlor.clone()).title("PARLOR").date(DATE);
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    parlor.build();
    parlor
        .get_subcommands()
        .for_each(|command| document(&mut roff, command));
    roff.to_writer(&mut page)?;
    // A checkout on Windows may have given the text CRs.
    page.extend(ENDING.replace('\r', "").bytes());
    Ok(io::stdout().write_all(&page)?)
}

fn document(roff: &mut Roff, command: &Command) {
    let usage = command.clone().render_usage().to_string();
    roff.control("SS", [usage.trim_start_matches("Usage: ")]);
    roff.text([roman(plain(command.get_about()))]);
    let inherited =
        |arg: &Arg| arg.is_global_set() && (arg.get_id() == "config" || !command.has_subcommands());
    let is_shown = |arg: &&Arg| arg.get_id() != "help" && !arg.is_hide_set() && !inherited(arg);
    for arg in command.get_arguments().filter(is_shown) {
        roff.control("TP", [])
            .text([bold(arg.to_string())])
            .text([roman(meaning(arg))]);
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

fn plain(styled: Option<&StyledStr>) -> String {
    styled.map(ToString::to_string).unwrap_or_default()
}
