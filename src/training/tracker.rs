//! The training file, which several arcades may share.
//!
//! Only the holder of the folder's lock rewrites it. An arcade that cannot get the lock leaves its
//! changes in a file of their own, which the next holder takes in.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::Progress;
use super::file::{
    Fault, ForeignTraining, STEM, WAITING_STEM, Waiting, has_stem, is_training_name, read, write,
};
use super::progress::Change;
use crate::host::{clock, files, fresh_seed, paths};
use crate::store::Store;

const SUBFOLDER: &str = "training";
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

impl Tracker {
    pub fn open(store: Store) -> Self {
        let mut tracker = Self::unread(store);
        tracker.reload();
        tracker
    }

    /// For one who only makes changes, each of which reads the files first.
    pub(super) fn unread(store: Store) -> Self {
        Self {
            store,
            progress: Progress::default(),
            unsaved: Vec::new(),
            named: BTreeSet::new(),
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Every file of a folder's training.
    pub fn files(store: &Store) -> Vec<PathBuf> {
        let place = store.folder.path().map(|path| path.join(SUBFOLDER));
        let found = place.and_then(|place| store.folder.files_in(&place).ok());
        let mut found = found.unwrap_or_default();
        found.retain(|path| is_training_name(&files::name(path)));
        found
    }

    /// Merges another folder's training as it would a sync tool's copies. False if none of it is new.
    pub fn take_in(store: &Store, mut foreign: ForeignTraining) -> io::Result<bool> {
        let folder = &store.folder;
        let place = folder.create()?.join(SUBFOLDER);
        let lock = folder.lock();
        let mut tracker = Self::unread(store.clone());
        let own_file = tracker.reload().filter(|_| lock.is_some());
        let before = tracker.progress.clone();
        if before == Progress::default() {
            tracker.progress = foreign.copies.pop().unwrap_or_default();
        }
        tracker.progress.merge(foreign.copies);
        for (name, waiting) in foreign.waiting {
            tracker.progress.apply_once(name, &waiting.changes);
        }
        if tracker.progress == before {
            return Ok(false);
        }
        let path = own_file.ok_or_else(|| io::Error::other("the training file is in use"))?;
        files::create_folder(&place)?;
        tracker.rewrite(&path, &place)?;
        Ok(true)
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
        let names = self.names();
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
        let names = self.names();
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
                progress.apply_once(name.clone(), &changes);
            }
        }
    }

    fn names(&self) -> BTreeSet<String> {
        let found = Self::files(&self.store).into_iter();
        let names = found.filter_map(|path| Some(path.file_name()?.to_str()?.to_string()));
        names.collect()
    }

    fn read<T: DeserializeOwned>(&mut self, path: &Path) -> Result<T, Fault> {
        read(path).inspect_err(|Fault { cause, .. }| {
            // Another arcade may just have taken a waiting file in.
            if files::exists(path).unwrap_or(false) && self.named.insert(path.into()) {
                self.store.folder.warn(format!(
                    "Cannot read {}: {cause}. It is left as it is, and training goes on without it.",
                    paths::shown(path)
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
    names.filter(move |name| has_stem(name, stem))
}
