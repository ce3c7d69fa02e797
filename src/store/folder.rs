//! The data folder, which several arcades may share.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::host::lock::Lock;
use crate::host::{files, paths};

/// How long a save waits for a lock that was stuck the last time.
const SHORT_WAIT: Duration = Duration::from_millis(10);

/// Clones share their warnings.
#[derive(Debug, Clone)]
pub struct Folder {
    path: Option<PathBuf>,
    state: Arc<State>,
}

#[derive(Debug, Default)]
struct State {
    warnings: Mutex<Vec<String>>,
    trouble_told: AtomicBool,
    lock_was_stuck: AtomicBool,
    lock_told: AtomicBool,
}

/// Whether a file of this name may be a game.
pub fn is_game_name(name: &str) -> bool {
    let name = name.to_lowercase();
    // On Windows, or if asked, the configuration shares the folder.
    name.ends_with(".toml") && !name.starts_with("._") && name != "config.toml"
}

impl Folder {
    pub fn locate() -> Self {
        Self::at(paths::from_variable("PARLOR_DATA_DIR").or_else(paths::data_folder))
    }

    pub fn at(path: Option<PathBuf>) -> Self {
        Self {
            path: path.and_then(|path| paths::absolute(&path)),
            state: Arc::default(),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Makes the folder if it is not there.
    pub fn create(&self) -> io::Result<&Path> {
        let homeless = || io::Error::other("there is no home folder");
        let path = self.path().ok_or_else(homeless)?;
        files::create_folder(path)?;
        Ok(path)
    }

    /// Held from comparing a file to replacing it. A stopped arcade must not block the others, so
    /// there is `None` after one long wait, and then after short ones until the lock is had again.
    pub fn lock(&self) -> Option<Lock> {
        let path = self.path()?;
        let was_stuck = &self.state.lock_was_stuck;
        let patience = if was_stuck.load(Ordering::Relaxed) {
            SHORT_WAIT
        } else {
            Lock::PATIENCE
        };
        let lock = Lock::take(path, patience);
        was_stuck.store(lock.is_none(), Ordering::Relaxed);
        if lock.is_none() && !self.state.lock_told.swap(true, Ordering::Relaxed) {
            let path = paths::shown(path);
            self.warn(format!(
                "Another program keeps {path} locked. Games and training are saved all the same."
            ));
        }
        lock
    }

    /// The files that may be games.
    pub fn game_files(&self) -> Vec<PathBuf> {
        let mut games = match self.path().map(|path| self.files_in(path)) {
            Some(Ok(files)) => files,
            Some(Err(error)) if error.kind() != ErrorKind::NotFound => {
                self.trouble("Games cannot be read or saved", &error);
                return Vec::new();
            }
            _ => return Vec::new(),
        };
        games.retain(|path| is_game_name(&files::name(path)));
        games
    }

    /// The files in this folder or one within it. Drafts that a kill left behind are cleared on the
    /// way: whoever is still writing one holds the lock, or else writes another.
    pub fn files_in(&self, place: &Path) -> io::Result<Vec<PathBuf>> {
        let mut found = files::list(place)?;
        for draft in found.extract_if(.., |path| files::is_draft(path)) {
            if let Some(path) = self.path()
                && let Some(_lock) = Lock::take(path, Duration::ZERO)
            {
                let _ = files::remove(&draft);
            }
        }
        Ok(found)
    }

    /// For a command that has no other reason to look through the folder.
    pub fn clear_drafts(&self) {
        let _ = self.path().map(|path| self.files_in(path));
    }

    pub fn warn(&self, warning: String) {
        if let Ok(mut warnings) = self.state.warnings.lock() {
            warnings.push(warning);
        }
    }

    /// Trouble with the folder itself is told once.
    pub fn trouble(&self, what: &str, error: &io::Error) {
        if !self.state.trouble_told.swap(true, Ordering::Relaxed) {
            let place = self
                .path()
                .map(|path| format!(" in {}", paths::shown(path)));
            let place = place.unwrap_or_default();
            self.warn(format!("{what}{place}: {}.", files::cause(error)));
        }
    }

    #[cfg(target_family = "wasm")]
    pub fn had_trouble(&self) -> bool {
        self.state.trouble_told.load(Ordering::Relaxed)
    }

    /// What has gone wrong since this was last asked.
    pub fn take_warnings(&self) -> Vec<String> {
        let warnings = self.state.warnings.lock();
        warnings
            .map(|mut warnings| std::mem::take(&mut *warnings))
            .unwrap_or_default()
    }
}
