//! The training file, which several arcades may share.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::os::files;
use crate::store::Store;

const SUBFOLDER: &str = "training";
const STEM: &str = "progress";
const FORMAT: u64 = 1;

/// The progress, as this process last read or wrote it.
pub struct Tracker {
    pub(super) store: Store,
    progress: Progress,
    /// Whether `progress` has something that no file has.
    is_unsaved: bool,
    /// The files that could not be read. Each is named once, and never written.
    unreadable: BTreeSet<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    format: u64,
    #[serde(flatten)]
    content: T,
}

impl Tracker {
    pub fn open(store: Store) -> Self {
        let mut tracker = Self {
            store,
            progress: Progress::default(),
            is_unsaved: false,
            unreadable: BTreeSet::new(),
        };
        tracker.reload();
        tracker
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Makes a change to what is on disk now, so that another arcade's changes stay.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Progress)) {
        let folder = self.store.folder.clone();
        let place = folder.create().map(|path| path.join(SUBFOLDER));
        let lock = folder.lock();
        if let Some(folder) = &lock {
            // By this time others tell a busy lock from a stuck one, and a subfolder's files do
            // not move it.
            let _ = folder.set_modified(SystemTime::now());
        }
        self.reload();
        change(&mut self.progress);
        let written = place.and_then(|place| self.write(&place));
        self.is_unsaved = written
            .inspect_err(|error| folder.trouble("Training cannot be saved", error))
            .is_err();
    }

    /// A sync tool's copies are read too, and the furthest of each figure counts.
    fn reload(&mut self) {
        let mut progress = Progress::default();
        for path in self.files() {
            match read(&path) {
                Ok(saved) => progress.merge(saved),
                Err(why) if self.unreadable.insert(path.clone()) => self.store.folder.warn(format!(
                    "Cannot read {}: {why}. It is left as it is, and training goes on without it.",
                    path.display()
                )),
                Err(_) => {}
            }
        }
        if self.is_unsaved {
            self.progress.merge(progress);
        } else {
            self.progress = progress;
        }
    }

    fn files(&self) -> Vec<PathBuf> {
        let listing = self
            .store
            .folder
            .path()
            .map(|path| fs::read_dir(path.join(SUBFOLDER)));
        let is_ours = |item: &fs::DirEntry| {
            let name = item.file_name().to_string_lossy().to_lowercase();
            name.starts_with(STEM) && name.ends_with(".json") && item.path().is_file()
        };
        let items = listing
            .into_iter()
            .flatten()
            .flatten()
            .flatten()
            .inspect(|item| self.store.folder.clear_if_draft(item));
        let mut paths: Vec<PathBuf> = items.filter(is_ours).map(|item| item.path()).collect();
        // The file that is written has the shortest name, and wins a tie by coming first.
        paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
        paths
    }

    fn write(&self, place: &Path) -> io::Result<()> {
        files::create_folder(place)?;
        let path = |stem: &str| place.join(format!("{stem}.json"));
        let stem = files::free_stem(STEM, |stem| self.unreadable.contains(&path(stem)));
        let saved = Saved {
            format: FORMAT,
            content: &self.progress,
        };
        files::replace(&path(&stem), &serde_json::to_vec_pretty(&saved)?)
    }
}

fn read(path: &Path) -> Result<Progress, String> {
    #[derive(Deserialize)]
    struct Anything {}
    let text = files::decode(&files::read(path).map_err(|error| files::cause(&error))?);
    let damaged = |error: serde_json::Error| format!("it is damaged at line {}", error.line());
    match serde_json::from_str::<Saved<Anything>>(&text)
        .map_err(damaged)?
        .format
    {
        FORMAT => serde_json::from_str(&text).map_err(damaged),
        format => Err(format!(
            "it has format {format}, and this Parlor reads format {FORMAT}"
        )),
    }
}
