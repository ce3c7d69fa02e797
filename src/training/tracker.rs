//! The training file, which several arcades may share.
//!
//! Only the holder of the folder's lock rewrites it. An arcade that cannot get the lock leaves its
//! changes in a file of their own, which the next holder takes in.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Progress;
use super::progress::Change;
use crate::host::{clock, encoding, files, fresh_seed};
use crate::store::Store;

const SUBFOLDER: &str = "training";
const STEM: &str = "progress";
const WAITING_STEM: &str = "waiting";
const FORMAT: u64 = 1;
/// So many of the latest waiting files are known by name after they have gone.
const REMEMBERED: usize = 200;

/// The progress, as this process last read or wrote it.
pub struct Tracker {
    pub(super) store: Store,
    progress: Progress,
    /// The changes that no file has yet.
    unsaved: Vec<Change>,
    /// The files that could not be read. Each is named once.
    named: BTreeSet<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    format: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize, Deserialize)]
struct Waiting {
    changes: Vec<Change>,
}

/// Why a file was not read.
struct Fault {
    cause: String,
    /// Whether it may well be read next time, as when a scanner has it open.
    may_pass: bool,
}

impl Tracker {
    pub fn open(store: Store) -> Self {
        let mut tracker = Self {
            store,
            progress: Progress::default(),
            unsaved: Vec::new(),
            named: BTreeSet::new(),
        };
        tracker.reload();
        tracker
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Makes changes to what is on disk now, so that another arcade's changes stay.
    pub(super) fn change(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.unsaved.extend(changes);
        let folder = self.store.folder.clone();
        let place = folder.create().map(|path| path.join(SUBFOLDER));
        let lock = folder.lock();
        let own_file = self.reload();
        let written = place.and_then(|place| {
            files::create_folder(&place)?;
            match own_file.filter(|_| lock.is_some()) {
                Some(path) => self.rewrite(&path, &place),
                None => self.leave_waiting(&place),
            }
        });
        match written {
            Ok(()) => self.unsaved.clear(),
            Err(error) => folder.trouble("Training cannot be saved", &error),
        }
    }

    fn rewrite(&self, path: &Path, place: &Path) -> io::Result<()> {
        write(path, &self.progress)?;
        let names = self.names_in(Some(place));
        for name in names.intersection(&self.progress.taken_in) {
            let _ = files::remove(&place.join(name));
        }
        Ok(())
    }

    /// The names sort in the order of the answers.
    fn leave_waiting(&self, place: &Path) -> io::Result<()> {
        let time = clock::now().as_nanosecond();
        let name = format!("{WAITING_STEM}-{time:020}-{:08x}.json", fresh_seed());
        let changes = self.unsaved.clone();
        write(&place.join(name), Waiting { changes })
    }

    /// Reads every file, and gives the one to write, unless that cannot be read just now.
    fn reload(&mut self) -> Option<PathBuf> {
        let place = self.store.folder.path().map(|path| path.join(SUBFOLDER));
        let names = self.names_in(place.as_deref());
        let place = place.unwrap_or_default();

        let mut copies = Vec::new();
        let mut spoiled = Vec::new();
        for name in with_stem(&names, STEM) {
            match self.read::<Progress>(&place.join(name)) {
                Ok(progress) => copies.push((name.clone(), progress)),
                Err(fault) => spoiled.extend((!fault.may_pass).then_some(name.clone())),
            }
        }
        let file = |stem: &str| format!("{stem}.json");
        let own_stem = files::free_stem(STEM, |stem| spoiled.contains(&file(stem)));
        let own_name = file(&own_stem);
        let own_path = place.join(&own_name);
        let own = copies.extract_if(.., |(name, _)| *name == own_name).next();
        let is_writable = own.is_some() || matches!(files::exists(&own_path), Ok(false));
        let mut progress = own.map(|(_, own)| own).unwrap_or_default();
        progress.merge(copies.into_iter().map(|(_, copy)| copy));

        self.take_in_waiting(&mut progress, &place, &names);
        for change in &self.unsaved {
            progress.apply(change);
        }
        self.progress = progress;
        is_writable.then_some(own_path)
    }

    fn take_in_waiting(&mut self, progress: &mut Progress, place: &Path, names: &BTreeSet<String>) {
        // A file that was taken in may outlive a kill, or be brought back by a sync tool.
        let mut spare = progress.taken_in.len().saturating_sub(REMEMBERED);
        progress.taken_in.retain(|name| {
            let is_forgotten = spare > 0 && !names.contains(name);
            spare -= usize::from(is_forgotten);
            !is_forgotten
        });
        for name in with_stem(names, WAITING_STEM) {
            if !progress.taken_in.contains(name)
                && let Ok(Waiting { changes }) = self.read(&place.join(name))
            {
                changes.iter().for_each(|change| progress.apply(change));
                progress.taken_in.insert(name.clone());
            }
        }
    }

    /// The JSON files in a folder.
    fn names_in(&self, place: Option<&Path>) -> BTreeSet<String> {
        let found = place.and_then(|place| self.store.folder.files_in(place).ok());
        let found = found.unwrap_or_default().into_iter();
        found
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_string()))
            .filter(|name| name.to_lowercase().ends_with(".json"))
            .collect()
    }

    fn read<T: DeserializeOwned>(&mut self, path: &Path) -> Result<T, Fault> {
        read(path).inspect_err(|Fault { cause, .. }| {
            // Another arcade may just have taken a waiting file in.
            if files::exists(path).unwrap_or(false) && self.named.insert(path.into()) {
                self.store.folder.warn(format!(
                    "Cannot read {}: {cause}. It is left as it is, and training goes on without it.",
                    path.display()
                ));
            }
        })
    }
}

impl Drop for Tracker {
    /// The disk may have room by now.
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            self.change([]);
        }
    }
}

fn with_stem<'a>(names: &'a BTreeSet<String>, stem: &str) -> impl Iterator<Item = &'a String> {
    let names = names.iter();
    names.filter(move |name| name.to_lowercase().starts_with(stem))
}

fn write(path: &Path, content: impl Serialize) -> io::Result<()> {
    let saved = Saved {
        format: FORMAT,
        content,
    };
    files::replace(path, &serde_json::to_vec_pretty(&saved)?)
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Anything {}
    let bytes = files::read(path).map_err(|error| Fault {
        cause: files::cause(&error),
        may_pass: error.kind() != ErrorKind::FileTooLarge,
    })?;
    let text = encoding::decode(&bytes);
    let lasting = |cause: String| Fault {
        cause,
        may_pass: false,
    };
    let damaged = |error: serde_json::Error| {
        let at_line = || format!("it is damaged at line {}", error.line());
        lasting(encoding::fault(&text).map_or_else(at_line, String::from))
    };
    let Saved { format, .. } = serde_json::from_str::<Saved<Anything>>(&text).map_err(damaged)?;
    if format != FORMAT {
        return Err(lasting(format!(
            "it has format {format}, and this Parlor reads format {FORMAT}"
        )));
    }
    let saved: Saved<T> = serde_json::from_str(&text).map_err(damaged)?;
    Ok(saved.content)
}
