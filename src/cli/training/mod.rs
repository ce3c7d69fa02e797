//! `parlor learn`, `parlor puzzle` and `parlor train`.

pub mod learn;
pub mod puzzle;
pub mod train;

use anyhow::Result;
use clap::{ArgMatches, Command};

use super::plain::Plain;
use crate::catalog::{self, GameInfo};
use crate::config::Config;
use crate::host::BadInput;
use crate::store::Store;
use crate::training::Plan;
use crate::tui::{self, Start};

pub fn commands() -> Vec<Command> {
    vec![learn::command(), puzzle::command(), train::command()]
}

pub fn start(plan: Box<dyn Plan>, flags: &ArgMatches, config: Config) -> Result<()> {
    if flags.get_flag("plain") {
        return Plain::new(config, Store::locate()).follow(plan);
    }
    tui::run(config, Store::locate(), Start::Course(plan))
}

/// Refuses a game in which there is nothing to get better at.
fn teachable(info: &'static GameInfo, what: &str) -> Result<&'static GameInfo, BadInput> {
    if info.is_taught() {
        return Ok(info);
    }
    let others = catalog::ids(catalog::taught());
    let why = format!("{} Try one of these: {others}.", info.has_no(what));
    Err(BadInput(why))
}
