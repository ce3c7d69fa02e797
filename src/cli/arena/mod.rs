//! `parlor starter` and `parlor arena`.

mod arguments;
mod board;
mod consent;
mod folder;
mod game;
mod grading;
mod page;
mod sheet;

use anyhow::Result;
use arguments::CODE_BOARD;
pub use arguments::commands;
use clap::ArgMatches;

use super::flags::{chosen_game, given, named_game};
use crate::arena::{self, Language, Task};
use crate::config::Config;
use crate::host::console;

pub fn starter(flags: &ArgMatches) -> Result<()> {
    let task = match named_game(flags) {
        Some(info) => Task::Bot(arena::bots(info)?),
        None => Task::CodeBoard,
    };
    let language = match given(flags, "language") {
        Some(language) if language.eq_ignore_ascii_case("java") => Language::Java,
        _ => Language::Python,
    };
    Ok(console::print(&task.starter(language).unwrap_or_default())?)
}

pub fn contest(flags: &ArgMatches, config: Config) -> Result<()> {
    if let Some(flags) = flags.subcommand_matches(CODE_BOARD) {
        config.warned();
        return board::run(flags);
    }
    let (info, flags) = chosen_game(flags)?;
    game::run(info, flags, config)
}
