//! `parlor crack`: Parlor guesses a code that only the person knows.

use anyhow::Result;
use clap::{ArgMatches, Command};
use parlor_rules::code::{Crack, Pegs};
use parlor_rules::{OptionSpec, Settings};

use super::flags::{given, options};
use super::parts::{described, flag, option, plain};
use super::plain::Plain;
use crate::catalog::code::{self, BOARD_OPTIONS};
use crate::config::Config;
use crate::store::Store;
use crate::tui::{self, Start};

pub fn command() -> Command {
    let info = &code::INFO;
    let examples = [
        "crack --pegs RGBYOW",
        "crack --digits 0-9 --repeats false --plain",
    ];
    let is_taken = |spec: &&OptionSpec| !info.not_for_solve.contains(&spec.name);
    let offered = |spec: &OptionSpec| option(spec).hide(!BOARD_OPTIONS.contains(&spec.name));
    let about = "Crack a code that is in your head or on a real board";
    described("crack", about, &examples)
        .args(info.options.iter().filter(is_taken).map(offered))
        .args(info.position_flags.iter().map(flag))
        .arg(plain())
}

pub fn run(flags: &ArgMatches, config: Config) -> Result<()> {
    let mut settings = options(&code::INFO, &config, flags, &[])?;
    let pegs = fit_to_pegs(flags, &mut settings)?;
    let crack = Crack::new(&settings, pegs)?;
    if flags.get_flag("plain") {
        return Plain::new(config, Store::locate()).crack(crack);
    }
    let open = Box::new(|context: &mut _| tui::crack(crack, context));
    tui::run(config, Store::locate(), Start::Screen(open))
}

/// Reads `--pegs`. Without `--digits`, its letters set how many digits there are.
pub fn fit_to_pegs(flags: &ArgMatches, settings: &mut Settings) -> Result<Option<Pegs>> {
    let pegs: Option<Pegs> = given(flags, "pegs").map(str::parse).transpose()?;
    if let Some(pegs) = pegs.as_ref().filter(|_| given(flags, "digits").is_none()) {
        pegs.apply(settings)?;
    }
    Ok(pegs)
}
