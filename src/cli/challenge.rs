//! `parlor challenge`: a friend's deal.

use std::ffi::OsString;

use anyhow::Result;
use clap::{ArgAction, ArgMatches, Command, value_parser};

use super::parts::{described, plain, positional};
use super::plain::Plain;
use super::progress;
use crate::config::Config;
use crate::host::{BadInput, clock};
use crate::share::Challenge;
use crate::store::Store;
use crate::text::joined;
use crate::tui::{self, Start};

pub fn command() -> Command {
    let about = "Play a friend's deal, and then see both games side by side";
    let help = "The token from their card, or the whole message or link";
    let token = positional("token", "TOKEN", help)
        .value_parser(value_parser!(OsString))
        .action(ArgAction::Append)
        .required(true);
    let example = "challenge PLRBRH2UJHXENWMRVRWM2WEUTJGRK6Q";
    described("challenge", about, &[example]).args([token, plain()])
}

pub fn run(flags: &ArgMatches, config: Config) -> Result<()> {
    let words = flags.get_many::<OsString>("token").into_iter().flatten();
    let message = joined(words.map(|word| word.display()), " ");
    let challenge = Challenge::find(&message).map_err(|why| BadInput(why.to_string()))?;
    let store = Store::locate();
    if flags.get_flag("plain") {
        return Plain::new(config, store).challenge(&challenge);
    }
    let today = clock::local().date();
    let accepted = challenge.accept(
        &store,
        &progress::library(&store, challenge.scope(today)),
        today,
    )?;
    tui::run(config, store, Start::Challenge(accepted.into()))
}
