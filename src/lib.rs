//! Parlor, a terminal arcade. `docs/architecture.md` is the map.

mod arena;
mod catalog;
mod cli;
mod config;
mod host;
mod keys;
#[cfg(test)]
mod properties;
mod session;
mod store;
mod text;
mod training;
mod transfer;
mod tui;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

pub use catalog::{Described, GAMES, GameInfo, Name, Viewer};
// Named only to choose its features.
use flate2 as _;
use host::{BadInput, console, platform};
pub use text::Voice;

/// Runs the command that these words give, the program's name first, in an arcade of these games.
pub fn run(games: &'static [GameInfo], words: Vec<OsString>) -> ExitCode {
    catalog::offer(games);
    if let Some(status) = arena::run_as_helper() {
        return status;
    }
    platform::survive_file_limits();
    let Err(error) = cli::run(words) else {
        return ExitCode::SUCCESS;
    };
    // Whoever reads the output, such as `head`, has seen enough.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        console::complain(&usage.to_string());
        return ExitCode::from(2);
    }
    console::complain(&format!("error: {}", text::escaped(&error.to_string())));
    let is_callers_fault = error.is::<BadInput>() || error.is::<parlor_rules::Error>();
    ExitCode::from(if is_callers_fault { 2 } else { 1 })
}
