//! Every saved game, in brief.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::Date;
use parlor_rules::{Outcome, Stop, Turn};
use rayon::prelude::*;

use super::stats::Digest;
use super::{Store, open};
use crate::games::Cabinet;
use crate::sitting::{Practice, Sitting};

/// Fewer records than this are read sooner than threads are started.
const MANY: usize = 256;

#[derive(Debug, Default)]
pub struct Library {
    /// Newest first.
    pub entries: Vec<Entry>,
    /// One for each file that is no legal record. Those files are left as they are.
    pub warnings: Vec<String>,
    /// Worked out when first asked for, since screens ask on every frame. Whatever changes `entries` empties it.
    pub(super) digest: OnceCell<Digest>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub path: PathBuf,
    pub cabinet: &'static Cabinet,
    pub played: Timestamp,
    pub outcome: Option<Outcome>,
    pub solo: bool,
    pub practice: Option<Practice>,
    pub daily: Option<Date>,
    /// The date, if this is that day's real attempt.
    pub attempt: Option<Date>,
    pub accuracy: Option<f64>,
    pub score: Option<usize>,
    lacks_grades: bool,
    /// A move to a line, which takes far less memory than a string for each.
    moves: Box<str>,
}

impl Store {
    pub fn library(&self, stop: &Stop) -> Library {
        let mut library = Library::default();
        let paths = self.record_paths().unwrap_or_else(|error| {
            library.warnings.extend(self.trouble("Games cannot be read or saved", &error));
            Vec::new()
        });
        let read =
            |path: PathBuf| stop.check().ok().map(|()| open(&path).map(|sitting| Entry::new(path, &sitting)));
        let entries: Vec<Result<Entry>> = if paths.len() < MANY {
            paths.into_iter().filter_map(read).collect()
        } else {
            paths.into_par_iter().filter_map(read).collect()
        };
        for entry in entries {
            match entry {
                Ok(entry) => library.entries.push(entry),
                Err(why) => library.warnings.push(why.to_string()),
            }
        }
        library
            .entries
            .sort_unstable_by(|a, b| (Reverse(a.played), &a.path).cmp(&(Reverse(b.played), &b.path)));
        library.warnings.sort();
        library
    }

    /// Grades these [ungraded](Library::ungraded) games, and gives their entries anew.
    pub fn grade_late(&self, paths: Vec<PathBuf>, stop: &Stop) -> Vec<Entry> {
        let graded = |path: PathBuf| {
            let mut sitting = open(&path).ok()?;
            self.grade(&mut sitting, stop).ok()?;
            Some(Entry::new(path, &sitting))
        };
        paths.into_iter().filter_map(graded).collect()
    }

    /// The library with no grade missing, however long that takes.
    pub fn graded_library(&self) -> Library {
        let mut library = self.library(&Stop::new());
        library.add_grades(&self.grade_late(library.ungraded(), &Stop::new()));
        library
    }
}

impl Library {
    /// The games that count, but whose arcade was closed between the last move and its review.
    pub fn ungraded(&self) -> Vec<PathBuf> {
        self.entries.iter().filter(|entry| entry.lacks_grades).map(|entry| entry.path.clone()).collect()
    }

    pub fn add_grades(&mut self, graded: &[Entry]) {
        self.digest.take();
        let graded: HashMap<_, _> = graded.iter().map(|entry| (&entry.path, entry)).collect();
        for entry in self.entries.iter_mut().filter(|entry| entry.lacks_grades) {
            if let Some(&newer) = graded.get(&entry.path) {
                *entry = newer.clone();
            }
        }
    }

    /// Takes note of a game that was just saved.
    pub fn put(&mut self, sitting: &Sitting) {
        let Some(filed) = &sitting.filed else { return };
        self.digest.take();
        match self.entries.iter().position(|entry| entry.path.as_os_str() == filed.path.as_os_str()) {
            Some(index) => self.entries[..=index].rotate_right(1),
            None => return self.entries.insert(0, Entry::new(filed.path.clone(), sitting)),
        }
        self.entries[0] = Entry::new(filed.path.clone(), sitting);
    }

    pub fn remove(&mut self, path: &Path) {
        self.digest.take();
        self.entries.retain(|entry| entry.path != path);
    }

    /// The latest unfinished game, of one kind or any.
    pub fn unfinished(&self, cabinet: Option<&Cabinet>) -> Option<&Entry> {
        let mut unfinished = self.digest().unfinished.iter().map(|&index| &self.entries[index]);
        unfinished.find(|entry| cabinet.is_none_or(|own| own == entry.cabinet))
    }

    /// The real attempt at a daily, once it is begun.
    pub fn attempt(&self, cabinet: &Cabinet, date: Date) -> Option<&Entry> {
        let mut attempts = self.digest().attempts.iter().map(|&index| &self.entries[index]);
        attempts.find(|entry| entry.attempt == Some(date) && entry.cabinet == cabinet)
    }

    /// A daily that is begun is resumed. One that is finished, was played ahead, or is not today's is practice.
    pub fn daily(&self, cabinet: &'static Cabinet, date: Date, today: Date) -> Result<Sitting> {
        let seen = self.entries.iter().any(|entry| (entry.cabinet, entry.daily) == (cabinet, Some(date)));
        let practice = match self.attempt(cabinet, date) {
            Some(entry) if entry.outcome.is_none() => return open(&entry.path),
            None if date != today => Practice::OtherDate,
            None if !seen => return Ok(Sitting::daily(cabinet, date, None)?),
            _ => Practice::Replay,
        };
        let begun = |entry: &&Entry| {
            (entry.cabinet, entry.daily, entry.practice, entry.outcome)
                == (cabinet, Some(date), Some(practice), None)
        };
        match self.entries.iter().find(begun) {
            Some(entry) => open(&entry.path),
            None => Ok(Sitting::daily(cabinet, date, Some(practice))?),
        }
    }
}

impl Entry {
    fn new(path: PathBuf, sitting: &Sitting) -> Self {
        let (game, facts, outcome) = (sitting.game(), &sitting.facts, sitting.outcome());
        let open_moves =
            game.moves().into_iter().filter(|(turn, _)| *turn != Turn::HumanInSecret || outcome.is_some());
        Self {
            path,
            cabinet: sitting.cabinet,
            played: facts.played,
            outcome,
            solo: game.is_solo(),
            practice: facts.practice,
            daily: facts.daily,
            attempt: facts.attempt(),
            accuracy: facts.grades.as_ref().and_then(|grades| grades.accuracy),
            score: game.score(),
            lacks_grades: outcome.is_some() && facts.grades.is_none() && facts.practice.is_none(),
            moves: open_moves.map(|(_, chosen)| chosen).collect::<Vec<_>>().join("\n").into(),
        }
    }

    /// Both sides' moves, without a secret that is still in play.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.lines()
    }

    /// What sets the game apart, in a word or two.
    pub fn kind(&self) -> &'static str {
        match (self.solo, self.daily, self.practice) {
            (false, ..) => "two players",
            (_, Some(_), Some(_)) => "daily, practice",
            (_, Some(_), None) => "daily",
            (_, None, Some(_)) => "practice",
            (_, None, None) => "",
        }
    }
}
