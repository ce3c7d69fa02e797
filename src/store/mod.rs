//! Saved games: one file each, in one folder that several arcades may share.

mod library;
mod record;
mod stats;
#[cfg(test)]
mod tests;

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow};
use etcetera::BaseStrategy;
pub use library::{Entry, Library};
use parlor_rules::{Review, Stop};
pub use stats::Stats;

use crate::sitting::{Filed, Practice, Sitting};
use crate::{encoding, files};

/// How often a save tries for the folder's lock, a millisecond apart, before it goes on without.
const LOCK_TRIES: usize = 1000;

#[derive(Debug, Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    /// Trouble with the folder is told once.
    warned: Arc<AtomicBool>,
}

/// Reads any record.
pub fn open(path: &Path) -> Result<Sitting> {
    let failure = |why: String| anyhow!("Cannot open {}: {why}.", path.display());
    let bytes = files::read(path).map_err(|error| failure(files::cause(&error)))?;
    let mut sitting = record::read(&encoding::decode(&bytes).0).map_err(|why| failure(why.to_string()))?;
    sitting.filed = Some(Filed { path: path.into(), bytes });
    Ok(sitting)
}

/// Whether the game's record has changed or gone since this process last saw it.
pub fn is_superseded(sitting: &Sitting) -> bool {
    sitting.filed.is_some() && unchanged(sitting).is_none()
}

impl Store {
    pub fn locate() -> Self {
        let named = std::env::var_os("PARLOR_DATA_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
        Self::at(named.or_else(|| Some(etcetera::choose_base_strategy().ok()?.data_dir().join("parlor"))))
    }

    pub fn at(folder: Option<PathBuf>) -> Self {
        Self { folder: folder.and_then(|folder| std::path::absolute(folder).ok()), warned: Arc::default() }
    }

    /// Brings the game's record up to date. The first failure gives a warning, and play goes on.
    pub fn save(&self, sitting: &mut Sitting) -> Option<String> {
        let wanted = sitting.needs_record();
        if !sitting.unsaved || !wanted && sitting.filed.is_none() {
            return None;
        }
        match if wanted { self.write(sitting) } else { self.withdraw(sitting).map(|()| None) } {
            Ok(notice) => {
                sitting.unsaved = false;
                notice
            }
            Err(error) => self.trouble("Games cannot be saved", &error),
        }
    }

    /// Reviews a finished game, and adds the grades to its record unless that has changed meanwhile.
    pub fn grade(&self, sitting: &mut Sitting, stop: &Stop) -> parlor_rules::Result<Review> {
        let review = sitting.game().review(stop)?;
        if sitting.outcome().is_some() && sitting.facts.grades.is_none() {
            sitting.facts.grades = Some((&review).into());
            let _lock = self.lock();
            if let Some(path) = unchanged(sitting) {
                // Grades that are not written now are worked out again when they are next needed.
                let _ = put(sitting, path);
            }
        }
        Ok(review)
    }

    pub fn delete(&self, path: &Path) -> Result<()> {
        let _lock = self.lock();
        match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(anyhow!("Cannot delete {}: {}.", path.display(), files::cause(&error)))
            }
            _ => Ok(()),
        }
    }

    /// Gives a notice if the game had to become a copy.
    fn write(&self, sitting: &mut Sitting) -> io::Result<Option<String>> {
        let folder = self.folder.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        files::create_folder(folder)?;
        let _lock = self.lock();
        let own = sitting
            .filed
            .as_ref()
            .map_or_else(|| folder.join(file_name(sitting)), |filed| filed.path.clone());
        if unchanged(sitting).is_some() || !own.try_exists()? {
            return put(sitting, own).map(|()| None);
        }
        // Another arcade has moved in this game. Its line keeps the file, and ours becomes a copy.
        sitting.facts.practice = Some(Practice::Copy);
        put(sitting, folder.join(file_name(sitting)))?;
        Ok(Some("This game was changed elsewhere, so it goes on here as a practice copy.".into()))
    }

    fn withdraw(&self, sitting: &mut Sitting) -> io::Result<()> {
        let _lock = self.lock();
        unchanged(sitting).map_or(Ok(()), fs::remove_file)?;
        sitting.filed = None;
        Ok(())
    }

    /// Held from comparing a record to replacing it. A stopped arcade must not block the others for good.
    fn lock(&self) -> Option<File> {
        let folder = File::open(self.folder.as_ref()?).ok()?;
        for _ in 0..LOCK_TRIES {
            match folder.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                _ => break,
            }
        }
        Some(folder)
    }

    fn record_paths(&self) -> io::Result<Vec<PathBuf>> {
        let listing = match self.folder.as_ref().map(fs::read_dir) {
            None => return Ok(Vec::new()),
            Some(Err(error)) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            Some(listing) => listing?,
        };
        // On macOS or Windows, or if asked, the configuration shares the folder.
        let is_record = |item: &fs::DirEntry| {
            let name = item.file_name().to_string_lossy().to_lowercase();
            name.ends_with(".toml")
                && !name.starts_with("._")
                && name != "config.toml"
                && item.file_type().is_ok_and(|kind| kind.is_file() || item.path().is_file())
        };
        Ok(listing.flatten().filter(is_record).map(|item| item.path()).collect())
    }

    fn trouble(&self, what: &str, error: &io::Error) -> Option<String> {
        let place =
            self.folder.as_ref().map(|folder| format!(" in {}", folder.display())).unwrap_or_default();
        (!self.warned.swap(true, Ordering::Relaxed))
            .then(|| format!("{what}{place}: {}.", files::cause(error)))
    }
}

/// The path of the game's record, if it is still as this process left it.
fn unchanged(sitting: &Sitting) -> Option<PathBuf> {
    let Filed { path, bytes } = sitting.filed.as_ref()?;
    (files::read(path).ok()? == *bytes).then(|| path.clone())
}

fn put(sitting: &mut Sitting, path: PathBuf) -> io::Result<()> {
    let bytes = record::write(sitting).map_err(io::Error::other)?.into_bytes();
    files::replace(&path, &bytes)?;
    sitting.filed = Some(Filed { path, bytes });
    Ok(())
}

/// A daily has one name, so that two arcades which begin it at once find each other.
fn file_name(sitting: &Sitting) -> String {
    let (id, started) = (sitting.cabinet.id, sitting.facts.started);
    match sitting.facts.attempt() {
        Some(date) => format!("{date}-{id}-daily.toml"),
        None => format!("{}-{id}-{:08x}.toml", started.strftime("%Y-%m-%d-%H%M%S"), crate::fresh_seed()),
    }
}
