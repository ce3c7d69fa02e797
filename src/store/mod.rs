//! Saved games: one file each, in one folder.

mod copies;
mod entry;
mod folder;
mod foreign;
mod format;
mod grading;
mod library;
mod patch;
mod stats;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
pub use entry::Entry;
pub use folder::{Folder, is_game_name};
pub use foreign::{ForeignGame, KnownGames};
pub use format::{check_format, masked};
pub use grading::LateGrades;
use jiff::civil::Date;
pub use library::{Library, Scope};
pub use stats::Stats;

use crate::catalog::GameInfo;
use crate::host::{encoding, files, fresh_seed, paths};
use crate::session::{Record, SavedFile, Session, Storage};

#[derive(Debug, Clone)]
pub struct Store {
    pub folder: Folder,
}

/// Reads any record.
pub fn open(path: &Path) -> Result<Record> {
    let failure = |why: String| anyhow!("Cannot open {}: {why}.", paths::shown(path));
    let bytes = files::read(path).map_err(|error| failure(files::cause(&error)))?;
    let mut record =
        format::read(&encoding::decode(&bytes)).map_err(|why| failure(why.to_string()))?;
    record.file = Some(SavedFile {
        path: path.into(),
        bytes,
    });
    Ok(record)
}

/// Writes a record to a file that is no part of the history.
pub fn export(record: &Record, path: &Path) -> io::Result<()> {
    put(&mut record.clone(), path.into())
}

/// Whether the game's file has changed or gone since this process last saw it.
pub fn is_superseded(record: &Record) -> bool {
    record.file.is_some() && unchanged(record).is_ok_and(|path| path.is_none())
}

impl Store {
    pub fn locate() -> Self {
        Self {
            folder: Folder::locate(),
        }
    }

    #[cfg(test)]
    pub fn at(path: PathBuf) -> Self {
        Self {
            folder: Folder::at(Some(path)),
        }
    }

    /// A session that saves here.
    pub fn session(&self, record: Record) -> Session {
        Session::new(record, Some(Arc::new(self.clone())))
    }

    pub fn delete(&self, path: &Path) -> Result<()> {
        let _lock = self.folder.lock();
        match files::remove(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(anyhow!(
                "Cannot delete {}: {}.",
                paths::shown(path),
                files::cause(&error)
            )),
            _ => Ok(()),
        }
    }

    fn try_write(&self, record: &mut Record) -> io::Result<()> {
        let folder = self.folder.create()?;
        let _lock = self.folder.lock();
        let own = match record.path() {
            Some(path) => path.into(),
            None => new_path(folder, record),
        };
        if unchanged(record)?.is_some() || !files::exists(&own)? {
            return put(record, own);
        }
        // Another arcade has moved in this game. Its line keeps the file, and ours becomes a copy.
        record.metadata = record.metadata.for_copy();
        self.folder
            .warn("This game was changed elsewhere, so it goes on here as a practice copy.".into());
        put(record, new_path(folder, record))
    }

    fn try_remove(&self, record: &mut Record) -> io::Result<()> {
        let _lock = self.folder.lock();
        if let Some(path) = unchanged(record)? {
            let fields = format::fields(record).map_err(io::Error::other)?;
            // Whatever someone has added to the file would go with it.
            if contents(record, &path)? != format::lines(&fields).as_bytes() {
                return put(record, path);
            }
            files::remove(&path)?;
        }
        record.file = None;
        Ok(())
    }

    fn succeeded(&self, outcome: io::Result<()>) -> bool {
        outcome
            .inspect_err(|error| self.folder.trouble("Games cannot be saved", error))
            .is_ok()
    }
}

impl Storage for Store {
    fn write(&self, record: &mut Record) -> bool {
        self.succeeded(self.try_write(record))
    }

    fn remove(&self, record: &mut Record) -> bool {
        self.succeeded(self.try_remove(record))
    }

    fn update(&self, record: &mut Record) {
        let _lock = self.folder.lock();
        if let Ok(Some(path)) = unchanged(record) {
            // Grades that are not written now are worked out again when they are next needed.
            let _ = put(record, path);
        }
    }
}

/// The path of the game's file, if it is still as this process left it. A file that cannot be
/// read just now has not changed.
fn unchanged(record: &Record) -> io::Result<Option<PathBuf>> {
    let Some(SavedFile { path, bytes }) = &record.file else {
        return Ok(None);
    };
    match files::read(path) {
        Ok(found) => Ok((found == *bytes).then(|| path.clone())),
        Err(error) if error.kind() == ErrorKind::FileTooLarge || !files::is_plain(path) => Ok(None),
        Err(error) => Err(error),
    }
}

fn put(record: &mut Record, path: PathBuf) -> io::Result<()> {
    let bytes = contents(record, &path)?;
    files::replace(&path, &bytes)?;
    record.file = Some(SavedFile { path, bytes });
    Ok(())
}

/// What a file at this path is to hold. The record's own file is changed, and not written anew.
fn contents(record: &Record, path: &Path) -> io::Result<Vec<u8>> {
    let fields = format::fields(record).map_err(io::Error::other)?;
    let own = record.file.as_ref().filter(|file| file.path == path);
    let patched = own.and_then(|file| patch::patched(&file.bytes, &fields));
    Ok(patched.unwrap_or_else(|| format::lines(&fields).into_bytes()))
}

/// How the name of every file of one daily begins.
fn daily_prefix(info: &GameInfo, date: Date) -> String {
    format!("{date}-{}-daily", info.id)
}

/// How the name of a game's file begins.
fn stem_of(record: &Record) -> String {
    let started = record.metadata.started.strftime("%Y-%m-%d-%H%M%S");
    match record.metadata.daily {
        Some(date) => daily_prefix(record.info, date),
        None => format!("{started}-{}", record.info.id),
    }
}

/// A daily's attempt has one name, so that two arcades which begin it at once find each other.
fn new_path(folder: &Path, record: &Record) -> PathBuf {
    let metadata = &record.metadata;
    let stem = stem_of(record);
    if metadata.daily.is_none() || metadata.practice.is_some() {
        return folder.join(format!("{stem}-{:08x}.toml", fresh_seed()));
    }
    // A file that is no game of this daily is left as it is, and takes nobody's attempt.
    let is_in_the_way = |path: &Path| {
        let is_this_daily =
            |other: Record| other.info == record.info && other.metadata.daily == metadata.daily;
        files::exists(path).unwrap_or(false)
            && !(files::is_plain(path) && open(path).is_ok_and(is_this_daily))
    };
    let path = |stem: &str| folder.join(format!("{stem}.toml"));
    path(&files::free_stem(&stem, |stem| is_in_the_way(&path(stem))))
}
