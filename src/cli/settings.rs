//! `parlor config`.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::ArgMatches;

use crate::config::{Config, Source};
use crate::host::console;
use crate::host::files;
use crate::text::escaped;

const NO_HOME: &str = "There is no home folder. Name a file with --config.";

pub fn run(flags: &ArgMatches, named: Option<PathBuf>) -> Result<()> {
    let path = match flags.subcommand_name() {
        Some("show") => {
            let config = Config::load(Source::find(named))?.warned();
            config.check_games()?;
            return Ok(console::print(&config.bare())?);
        }
        Some("init") => init(Source::named_or_own(named).path().context(NO_HOME)?)?,
        _ => locate(Source::find(named))?,
    };
    Ok(console::print(&escaped(&path.to_string_lossy()))?)
}

/// The file is not read, so that a broken one can be found and mended.
fn locate(source: Source) -> Result<PathBuf> {
    let path = source.path().context(NO_HOME)?;
    if !path.exists() {
        Config::load(source.clone())?;
        console::complain(
            "There is no such file yet, so the built-in defaults apply. `parlor config init` creates it.",
        );
    }
    Ok(path.into())
}

fn init(path: &Path) -> Result<PathBuf> {
    let failure = |error: io::Error| {
        let cause = files::cause(&error);
        anyhow!("Cannot create {}: {cause}.", path.display())
    };
    if path.symlink_metadata().is_ok() {
        bail!("{} already exists, and is left as it is.", path.display());
    }
    path.parent()
        .map_or(Ok(()), files::create_folder)
        .map_err(failure)?;
    let mut file = fs::File::create_new(path).map_err(failure)?;
    let text = Config::built_in(Source::Nowhere).commented();
    if let Err(error) = files::write_and_flush(&mut file, text.as_bytes()) {
        let _ = fs::remove_file(path);
        return Err(failure(error));
    }
    Ok(path.into())
}
