//! Parlor, a terminal arcade. `docs/architecture.md` is the map.

mod app;
mod cli;
mod config;
mod console;
mod encoding;
mod files;
mod games;
mod input;
mod job;
#[cfg(test)]
mod mutation;
mod plain;
mod platform;
mod screens;
mod sitting;
mod store;
mod terminal;
mod text;
mod widgets;

use std::io;
use std::process::ExitCode;

use rand::TryRng;
use rand::rngs::SysRng;

/// A failure that is the caller's to mend, and so has exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadInput(String);

fn main() -> ExitCode {
    platform::survive_file_limits();
    let Err(error) = cli::run() else { return ExitCode::SUCCESS };
    // Whoever reads the output, such as `head`, has seen enough.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        console::complain(&usage.to_string());
        return ExitCode::from(2);
    }
    console::complain(&format!("error: {}", text::escaped(&error.to_string())));
    ExitCode::from(if error.is::<BadInput>() || error.is::<parlor_rules::Error>() { 2 } else { 1 })
}

/// A seed short enough to read out.
fn fresh_seed() -> u64 {
    SysRng.try_next_u32().unwrap_or_else(|_| jiff::Timestamp::now().subsec_nanosecond().unsigned_abs()).into()
}
