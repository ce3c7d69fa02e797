//! A saved game in brief.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::Date;
use parlor_rules::{Outcome, Verdict};

use crate::catalog::{GameInfo, Score};
use crate::keys::Help;
use crate::session::{Metadata, Practice, Record, Seating, Slip};
use crate::text;
use crate::text::joined;

#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    pub path: PathBuf,
    pub info: &'static GameInfo,
    pub seed: u64,
    pub started: Timestamp,
    pub played: Timestamp,
    pub outcome: Option<Outcome>,
    pub seating: Seating,
    pub practice: Option<Practice>,
    pub help: Box<[Help]>,
    pub daily: Option<Date>,
    pub rival: Option<Box<str>>,
    pub accuracy: Option<f64>,
    pub score: Option<Score>,
    /// The computer's level, in a game that has them.
    pub level: Option<&'static str>,
    /// With two people, the number of the one who won.
    winner: Option<usize>,
    /// The same for every file of one game.
    pub(super) identity: u64,
    pub(super) lacks_grades: bool,
    /// As [`Record::is_studied`].
    pub(super) is_studied: bool,
    pub(super) slips: Slips,
    /// A move to a line, which takes far less memory than a string for each.
    moves: Box<str>,
}

/// Where a game's slips are. Those in a file are read when they are wanted, which few ever are.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Slips {
    InFile,
    /// Not worked out yet. Its verdicts may already show that none is serious.
    Unknown {
        may_be_serious: bool,
    },
    /// Worked out since the file was read, which may not have taken them.
    Late(Box<[Slip]>),
}

impl Slips {
    fn of(record: &Record) -> Self {
        if record.metadata.slips.is_some() || !record.is_studied() {
            return Self::InFile;
        }
        let serious = Verdict::ALL.into_iter().filter(|each| each.is_serious());
        let mut names = serious.map(|verdict| verdict.to_string());
        let grades = record.metadata.grades.as_ref();
        Self::Unknown {
            may_be_serious: grades
                .is_none_or(|grades| names.any(|name| grades.verdicts.contains(&name))),
        }
    }
}

impl Entry {
    pub(super) fn new(path: PathBuf, record: &Record) -> Self {
        let game = &record.game;
        let metadata = &record.metadata;
        let outcome = record.outcome();
        let moves = game.moves().into_iter().zip(game.turns());
        let open_moves = moves.filter(|(_, turn)| !turn.is_secret || outcome.is_some());
        Self {
            path,
            info: record.info,
            seed: game.setup().seed,
            started: metadata.started,
            played: metadata.played,
            outcome,
            seating: record.seating,
            practice: metadata.practice,
            help: metadata.help.as_slice().into(),
            daily: metadata.daily,
            rival: metadata.rival.as_deref().map(Box::from),
            accuracy: metadata.grades.as_ref().and_then(|grades| grades.accuracy),
            score: record.info.histogram.and_then(|_| record.seen().score()),
            level: record.level(),
            winner: outcome
                .filter(|_| record.seating == Seating::TwoPeople)
                .and_then(|end| metadata.series.winner(end)),
            identity: identity(record),
            lacks_grades: outcome.is_some() && metadata.grades.is_none() && metadata.counts(),
            is_studied: record.is_studied(),
            slips: Slips::of(record),
            moves: joined(open_moves.map(|(chosen, _)| chosen), "\n").into(),
        }
    }

    /// The whole game. It is practice if another of its files says so.
    pub fn open(&self) -> Result<Record> {
        let mut record = super::open(&self.path)?;
        record.metadata.practice = self.practice.or(record.metadata.practice);
        for &help in &self.help {
            record.metadata.add_help(help);
        }
        if let Slips::Late(slips) = &self.slips {
            record.metadata.slips.get_or_insert_with(|| slips.to_vec());
        }
        Ok(record)
    }

    pub(super) fn add_grades(&mut self, graded: &Metadata) {
        self.accuracy = graded.grades.as_ref().and_then(|grades| grades.accuracy);
        self.lacks_grades = false;
        if let Some(slips) = &graded.slips {
            self.slips = Slips::Late(slips.as_slice().into());
        }
    }

    /// Whether it is no practice.
    pub fn counts(&self) -> bool {
        self.practice.is_none() && self.help.is_empty()
    }

    /// Both sides' moves, without a secret that is still in play.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.lines()
    }

    /// The date, if this is that day's real attempt at a daily.
    pub fn attempt(&self) -> Option<Date> {
        self.daily.filter(|_| self.practice.is_none())
    }

    /// The result, for a person to read.
    pub fn result(&self) -> String {
        match self.winner {
            Some(winner) => format!("P{winner} won"),
            None => text::result(self.outcome).into(),
        }
    }

    /// How a daily stands, in a word or two. A loss may be the deal's doing, and so is not told.
    pub fn standing(&self) -> String {
        match (self.outcome, self.accuracy) {
            (None, _) => "begun".into(),
            (_, None) => "done".into(),
            _ => text::score(self.accuracy),
        }
    }

    /// What sets the game apart, in a word or two.
    pub fn kind(&self) -> &'static str {
        match (self.seating, self.daily, self.counts()) {
            (Seating::TwoPeople | Seating::NoPeople, ..) => "two players",
            (_, Some(_), false) => "daily, practice",
            (_, Some(_), true) => "daily",
            (Seating::Solo, None, false) if self.rival.is_some() => "challenge",
            (_, None, false) => "practice",
            (Seating::PersonSets, None, true) => "you set it",
            (Seating::Solo, None, true) => "",
        }
    }
}

/// No two deals begin in the same instant. A stored copy may have its original's start.
fn identity(record: &Record) -> u64 {
    let metadata = &record.metadata;
    let seed = record.game.setup().seed;
    let mut hasher = DefaultHasher::new();
    (record.info.id, seed, metadata.started, metadata.daily).hash(&mut hasher);
    if metadata.practice == Some(Practice::Copy) {
        "copy".hash(&mut hasher);
    }
    hasher.finish()
}
