//! Which saved games are looked at closely, and the grading of those that were not graded for it.
//!
//! A game is graded when it ends. One is graded late if its arcade was closed too soon, or was of a
//! version that kept no slips.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use parlor_rules::Stop;

use super::entry::Slips;
use super::{Entry, Library, Store, open};
use crate::catalog::{self, GameInfo};
use crate::host::job::{self, Steps};
use crate::session::{Metadata, Storage};

const ASSESSED_GAMES: usize = 20;
const TRAINED_GAMES: usize = 200;

/// What the games in some files hold once they are graded.
pub type LateGrades = HashMap<PathBuf, Metadata>;

impl Library {
    /// The latest games of one kind that count, which show how well it is played. Newest first.
    pub fn assessed(&self, info: &GameInfo) -> impl Iterator<Item = &Entry> {
        let is_wanted =
            move |entry: &&Entry| entry.info == info && entry.is_studied && entry.counts();
        self.latest().filter(is_wanted).take(ASSESSED_GAMES)
    }

    /// The games that mistakes are taken from. Newest first.
    pub fn trained(&self) -> impl Iterator<Item = &Entry> {
        let finished = self.latest().filter(|entry| entry.outcome.is_some());
        finished
            .take(TRAINED_GAMES)
            .filter(|entry| entry.is_studied)
    }

    /// The games that count, and have no accuracy yet.
    pub fn ungraded(&self) -> BTreeSet<PathBuf> {
        paths(self.entries().iter().filter(|entry| entry.lacks_grades))
    }

    /// The [trained](Self::trained) games whose mistakes are not known yet.
    pub fn unsearched(&self) -> BTreeSet<PathBuf> {
        let unknown = Slips::Unknown {
            may_be_serious: true,
        };
        paths(self.trained().filter(|entry| entry.slips == unknown))
    }

    /// Every game that Progress would be the better for having graded.
    pub fn unassessed(&self) -> BTreeSet<PathBuf> {
        let assessed = catalog::taught().flat_map(|info| self.assessed(info));
        let mut all = paths(assessed.filter(|entry| matches!(entry.slips, Slips::Unknown { .. })));
        all.extend(self.ungraded());
        all.extend(self.unsearched());
        all
    }
}

fn paths<'a>(entries: impl Iterator<Item = &'a Entry>) -> BTreeSet<PathBuf> {
    entries.map(|entry| entry.path.clone()).collect()
}

impl Store {
    /// Grades these games, a move at a step. By their names, the latest come first.
    pub fn late_grading(&self, mut paths: BTreeSet<PathBuf>) -> Steps<LateGrades> {
        let store = self.clone();
        let all = paths.len();
        let mut current = None;
        let mut graded = LateGrades::new();
        Box::new(move |stop| {
            if current.is_none() {
                current = paths.pop_last().map(|path| store.grading(path));
            }
            let Some(steps) = current.as_mut().filter(|_| stop.check().is_ok()) else {
                return Some(std::mem::take(&mut graded));
            };
            let done = steps(stop);
            stop.report(paths.len() + 1, all);
            graded.extend(done?);
            current = None;
            None
        })
    }

    /// The same on every core, however long that takes. `report` is told how many are done, of how many.
    pub fn grade_now(
        &self,
        paths: BTreeSet<PathBuf>,
        report: impl Fn(u64, u64) + Sync,
    ) -> LateGrades {
        let total = paths.len() as u64;
        let done = AtomicU64::new(0);
        let graded = job::share_long(paths.into_iter().collect(), |path| {
            let graded = job::finish(self.grading(path), &Stop::new());
            report(done.fetch_add(1, Ordering::Relaxed) + 1, total);
            graded
        });
        graded.into_iter().flatten().collect()
    }

    /// It gives nothing for a file that has gone.
    fn grading(&self, path: PathBuf) -> Steps<Option<(PathBuf, Metadata)>> {
        let Ok(mut record) = open(&path) else {
            return Box::new(|_| Some(None));
        };
        let store = self.clone();
        let mut steps = record.review();
        Box::new(move |stop| {
            // Another arcade may have graded it since the folder was read.
            if record.lacks_review() {
                let Ok(review) = steps(stop)? else {
                    return Some(None);
                };
                record.keep(&review);
                store.update(&mut record);
            }
            Some(Some((path.clone(), record.metadata.clone())))
        })
    }
}

#[cfg(test)]
impl Store {
    pub fn graded_library(&self) -> Library {
        let mut library = self.library(super::Scope::All);
        library.add_grades(&self.grade_now(library.unassessed(), |_, _| ()));
        library
    }
}
