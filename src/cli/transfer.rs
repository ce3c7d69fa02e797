//! `history --zip` and `history --load`.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use super::progress;
use crate::host::{console, files};
use crate::store::Store;
use crate::transfer;

pub fn zip(path: &Path) -> Result<()> {
    let shown = path.display();
    let failure = |error: io::Error| anyhow!("Cannot write {shown}: {}.", files::cause(&error));
    let store = Store::locate();
    let bytes = progress::during("Making the zip", || transfer::export(&store));
    console::warn_of(store.folder.take_warnings());
    let bytes = bytes?;
    let mut file = File::create_new(path).map_err(failure)?;
    if let Err(error) = files::write_and_flush(&mut file, &bytes) {
        let _ = fs::remove_file(path);
        return Err(failure(error));
    }
    Ok(console::print(&format!("Wrote {shown}."))?)
}

pub fn load(path: &Path) -> Result<()> {
    let shown = path.display();
    let failure = |error: io::Error| anyhow!("Cannot load {shown}: {}.", files::cause(&error));
    ensure!(
        !path.is_dir(),
        "Cannot load {shown}: make a zip of the folder first."
    );
    let bytes = files::read_start(path, transfer::MOST_TO_READ).map_err(failure)?;
    let name = files::name(path);
    let store = Store::locate();
    let report = progress::finish(transfer::import(&store, &name, bytes));
    console::warn_of(store.folder.take_warnings());
    let report = report?;
    console::print(&report.to_string())?;
    let is_whole = report.faults.is_empty();
    console::warn_of(report.faults);
    ensure!(is_whole, "Not all of {shown} could be loaded.");
    Ok(())
}
