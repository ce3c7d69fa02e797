//! Games and training on their way to another folder or browser, as a zip of the data folder.

mod import;
#[cfg(test)]
mod tests;

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Result, ensure};
#[cfg(target_family = "wasm")]
pub use import::Report;
pub use import::{MOST_TO_READ, import};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::host::{files, paths};
use crate::store::Store;
use crate::training::Tracker;

/// Every game and training file as it is, whether or not this version can open it.
pub fn export(store: &Store) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // The files are too small for compression to be worth the wait.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let folder = store.folder.path().unwrap_or(Path::new(""));
    let mut found = [store.folder.game_files(), Tracker::files(store)].concat();
    ensure!(!found.is_empty(), "No games or training are saved yet.");
    found.sort_unstable();
    for path in found {
        match files::read(&path) {
            Ok(bytes) => {
                zip.start_file_from_path(path.strip_prefix(folder)?, options)?;
                zip.write_all(&bytes)?;
            }
            Err(error) => {
                let file = paths::shown(&path);
                let cause = files::cause(&error);
                store.folder.warn(format!("Left out {file}: {cause}."));
            }
        }
    }
    Ok(zip.finish()?.into_inner())
}
