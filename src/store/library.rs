//! The saved games, read from the folder.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;
use jiff::civil::Date;
use parlor_rules::Stop;

use super::stats::Digest;
use super::{Entry, LateGrades, Store, copies, daily_prefix, open};
use crate::catalog::{self, GameInfo};
use crate::host::job::Steps;
use crate::host::{files, job};
use crate::session::{Practice, Record, daily};

/// This many are read before anyone could notice.
const QUICKLY_READ: usize = 2000;

#[derive(Debug, Default)]
pub struct Library {
    /// Newest first.
    entries: Vec<Entry>,
    /// The further files of games that have several.
    copies: HashMap<u64, Vec<PathBuf>>,
    /// Screens ask on every frame. Whatever changes `entries` empties it.
    digest: OnceCell<Digest>,
}

/// Which files to read. Only [`All`](Self::All) takes long in a large folder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    All,
    /// At least the files that are named for this date's dailies.
    Day(Date),
    /// At least the latest games, going by their names.
    Recent,
}

impl Store {
    pub fn library(&self, scope: Scope) -> Library {
        job::finish(self.reading(scope), &Stop::new())
    }

    /// A file that is no legal record is left as it is, and named in a warning.
    pub fn reading(&self, scope: Scope) -> Steps<Library> {
        let folder = self.folder.clone();
        let mut unread = None;
        let mut entries = Vec::new();
        let mut faults = Vec::new();
        Box::new(move |stop| {
            let paths = unread.get_or_insert_with(|| scope.narrow(folder.game_files()));
            entries.reserve_exact(paths.len());
            let some = paths.split_off(paths.len().saturating_sub(job::BATCH));
            let read_one = |path: PathBuf| open(&path).map(|record| Entry::new(path, &record));
            for read in job::share(some, read_one) {
                match read {
                    Ok(entry) => entries.push(entry),
                    Err(why) => faults.push(why.to_string()),
                }
            }
            stop.report(paths.len(), paths.len() + entries.len() + faults.len());
            if !paths.is_empty() && stop.check().is_ok() {
                return None;
            }
            faults.sort();
            faults.drain(..).for_each(|fault| folder.warn(fault));
            Some(Library::new(std::mem::take(&mut entries)))
        })
    }
}

impl Scope {
    fn narrow(self, mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
        match self {
            _ if paths.len() <= QUICKLY_READ => {}
            Self::All => {}
            Self::Day(date) => {
                let prefixes = catalog::with_daily().map(|info| daily_prefix(info, date));
                let prefixes: Vec<String> = prefixes.collect();
                paths.retain(|path| {
                    let name = files::name(path);
                    prefixes.iter().any(|prefix| name.starts_with(prefix))
                });
            }
            Self::Recent => {
                paths.select_nth_unstable_by(QUICKLY_READ, |a, b| b.as_os_str().cmp(a.as_os_str()));
                paths.truncate(QUICKLY_READ);
            }
        }
        paths
    }
}

impl Library {
    pub(super) fn new(mut entries: Vec<Entry>) -> Self {
        let copies = copies::merge(&mut entries);
        entries.sort_unstable_by(|a, b| {
            (Reverse(a.played), &a.path).cmp(&(Reverse(b.played), &b.path))
        });
        Self {
            entries,
            copies,
            digest: OnceCell::new(),
        }
    }

    /// Newest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(super) fn digest(&self) -> &Digest {
        self.digest.get_or_init(|| Digest::of(&self.entries))
    }

    pub fn add_grades(&mut self, graded: &LateGrades) {
        self.digest.take();
        for entry in &mut self.entries {
            if let Some(metadata) = graded.get(&entry.path) {
                entry.add_grades(metadata);
            }
        }
    }

    /// Takes note of a game that has been played since the folder was read.
    pub fn put(&mut self, record: &Record) {
        let Some(path) = record.path() else { return };
        let entry = Entry::new(path.into(), record);
        let entries = &mut self.entries;
        let is_same_game = |old: &Entry| old.identity == entry.identity;
        if let Some(index) = entries.iter().position(is_same_game) {
            if entries[index].played == entry.played && entry.outcome.is_some() {
                return;
            }
            entries.remove(index);
        }
        let place = entries.partition_point(|other| other.played > entry.played);
        entries.insert(place, entry);
        self.digest.take();
    }

    /// Forgets a game, and gives all of its files.
    pub fn remove(&mut self, entry: &Entry) -> Vec<PathBuf> {
        self.digest.take();
        self.entries
            .retain(|other| other.identity != entry.identity);
        let mut paths = self.copies.remove(&entry.identity).unwrap_or_default();
        paths.push(entry.path.clone());
        paths
    }

    /// The latest unfinished game, of one kind or any.
    pub fn unfinished(&self, info: Option<&GameInfo>) -> Option<&Entry> {
        let places = &self.digest().unfinished;
        let mut unfinished = places.iter().map(|&index| &self.entries[index]);
        unfinished.find(|entry| info.is_none_or(|wanted| wanted == entry.info))
    }

    /// The game that stands for a daily: the real attempt, or else the first that was finished.
    pub fn daily_entry(&self, info: &GameInfo, date: Date) -> Option<&Entry> {
        let index = self.digest().dailies.get(&(info.id, date))?;
        Some(&self.entries[*index])
    }

    /// Those of a date that are finished.
    pub fn dailies_done(&self, date: Date) -> impl Iterator<Item = &Entry> {
        let entries = catalog::with_daily().filter_map(move |info| self.daily_entry(info, date));
        entries.filter(|entry| entry.outcome.is_some())
    }

    /// The same games, whole. One whose file has gone is left out.
    pub fn open_dailies(&self, date: Date) -> Vec<Record> {
        let done = self.dailies_done(date);
        done.filter_map(|entry| entry.open().ok()).collect()
    }

    /// The game to play for a date's daily. One that is begun is resumed. One that is finished,
    /// was played ahead, or is not today's is practice.
    pub fn daily(&self, info: &'static GameInfo, date: Date, today: Date) -> Result<Record> {
        let is_of_daily = |entry: &&Entry| entry.daily == Some(date) && entry.info == info;
        let games: Vec<&Entry> = self.entries.iter().filter(is_of_daily).collect();
        let is_begun = |game: &&&Entry| game.outcome.is_none();
        let attempt = games.iter().find(|game| game.practice.is_none());
        let mut tries = games
            .iter()
            .filter(|game| game.practice != Some(Practice::Copy));
        if let Some(game) = attempt.filter(is_begun).or_else(|| tries.find(is_begun)) {
            return game.open();
        }
        let again = games.first().map(|_| Practice::Replay);
        let other_date = (date != today).then_some(Practice::OtherDate);
        Ok(daily::deal(info, date, again.or(other_date))?)
    }
}
