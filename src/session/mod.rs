//! One game in progress. It alone knows who sits where, and runs turns, undo, help, practice and
//! saving. It draws nothing: the full screen, plain mode, lessons and the arena are its front ends.

pub mod daily;
mod metadata;
mod record;
mod seating;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use metadata::{Grades, Metadata, Practice, Series, Slip, believed, is_ahead};
use parlor_rules::{Error, Outcome, Result, Review, Settings, Stop};
pub use record::{Record, SavedFile};
pub use seating::Seating;

use crate::catalog::{AnyGame, GameInfo, Hint};
use crate::host::clock;
use crate::host::job::Steps;
use crate::keys::Help;

/// The place that a session saves to. It tells of its own troubles.
pub trait Storage: Send + Sync {
    /// False if the record could not be written. One that was changed elsewhere becomes a copy.
    fn write(&self, record: &mut Record) -> bool;
    /// False if the record's file could not be removed.
    fn remove(&self, record: &mut Record) -> bool;
    /// Writes the record only if its file is as it was left.
    fn update(&self, record: &mut Record);
}

/// Work that may take a while, and can be done on any thread.
pub type Task<T> = Box<dyn FnOnce(&Stop) -> Result<T> + Send>;

/// Every change is saved before the method that makes it returns, and so before it can be shown.
pub struct Session {
    record: Record,
    storage: Option<Arc<dyn Storage>>,
    /// Whether the file is behind the game.
    unsaved: bool,
    /// Whether this is a copy of a finished game, in which moves have only been undone and redone.
    retraces: bool,
    /// Moves taken back, the next one to redo last.
    undone: Vec<String>,
}

/// What the game waits for.
pub enum Next {
    /// A move for [`Session::play`], from a person or whatever stands in for one.
    Person {
        secret: bool,
    },
    /// A move for [`Session::accept`].
    Computer(Task<ComputerMove>),
    Over,
}

/// A move that only the built-in opponent can give.
#[derive(Debug, Clone)]
pub struct ComputerMove(String);

#[cfg(test)]
impl From<&str> for ComputerMove {
    fn from(chosen: &str) -> Self {
        Self(chosen.into())
    }
}

impl Session {
    /// With no storage, nothing is saved.
    pub fn new(record: Record, storage: Option<Arc<dyn Storage>>) -> Self {
        let mut session = Self {
            record,
            storage,
            unsaved: false,
            retraces: false,
            undone: Vec::new(),
        };
        if session.record.file.is_none() {
            session.save();
        }
        session
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn info(&self) -> &'static GameInfo {
        self.record.info
    }

    pub fn game(&self) -> &dyn AnyGame {
        &*self.record.game
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.record.outcome()
    }

    /// Whether the game exists only here, because it could not be saved.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    pub fn next(&self) -> Next {
        match self.game().turn() {
            None => Next::Over,
            Some(turn) if self.record.seating.is_person(turn.seat) => Next::Person {
                secret: turn.is_secret,
            },
            Some(_) => {
                let game = self.game().copy();
                Next::Computer(Box::new(move |stop| {
                    game.computer_move(stop).map(ComputerMove)
                }))
            }
        }
    }

    pub fn waits_for_computer(&self) -> bool {
        self.game().turn().is_some() && self.record.asked().is_none()
    }

    pub fn play(&mut self, chosen: &str) -> Result<()> {
        if self.waits_for_computer() {
            return Err(Error::Illegal("It is the computer's turn.".into()));
        }
        self.make(chosen)
    }

    pub fn accept(&mut self, reply: &ComputerMove) -> Result<()> {
        self.make(&reply.0)
    }

    /// Makes the person's move in a game where none is better than another.
    pub fn autoplay(&mut self) -> Result<()> {
        let hint = self.ask_coach(Help::Hint)(&Stop::new())?;
        self.play(&hint.advice.best)
    }

    /// Plays such a game to its end. Nothing is shown on the way, so the moves share one save.
    pub fn autoplay_to_end(&mut self) -> Result<()> {
        let storage = self.storage.take();
        let mut made = Ok(());
        while made.is_ok() {
            made = match self.next() {
                Next::Over => break,
                Next::Computer(reply) => reply(&Stop::new()).and_then(|reply| self.accept(&reply)),
                Next::Person { .. } => self.autoplay(),
            };
        }
        self.storage = storage;
        self.save();
        made
    }

    /// Whether the move just made was a secret, and the keyboard now goes to the other person.
    pub fn needs_handover(&self) -> bool {
        self.record.seating == Seating::TwoPeople
            && self
                .game()
                .turns()
                .last()
                .is_some_and(|turn| turn.is_secret)
    }

    /// Takes back the last move that a person made, with the replies to it. A result stands, so
    /// undoing after the end goes on in a copy.
    pub fn undo(&mut self) -> Result<()> {
        let was_over = self.outcome().is_some();
        let Some(last) = self.record.last_own_move() else {
            return Err(Error::Illegal("There is no move to undo.".into()));
        };
        self.undone.extend(self.game().moves().drain(last..).rev());
        self.record.game = self.game().rewound(last);
        if was_over {
            self.record.metadata = self.record.metadata.for_copy();
            self.record.file = None;
            self.retraces = true;
        }
        self.record.metadata.add_help(Help::Undo);
        self.save_move();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let Some(chosen) = self.undone.pop() else {
            return Err(Error::Illegal("There is no move to redo.".into()));
        };
        self.record.game.play(&chosen)?;
        while self.waits_for_computer()
            && let Some(reply) = self.undone.pop()
        {
            self.record.game.play(&reply)?;
        }
        self.save_move();
        Ok(())
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Asking makes the game practice, whether or not the answer is waited for.
    pub fn ask_coach(&mut self, help: Help) -> Task<Hint> {
        self.note_help(help);
        let seen = self.record.seen();
        Box::new(move |stop| seen.hint(stop))
    }

    /// Where there is nothing to decide, nothing is help, and the game still counts.
    pub fn note_help(&mut self, help: Help) {
        let helps = self.info().has_decisions && self.record.is_choosing();
        if helps && self.record.metadata.add_help(help) {
            self.save();
        }
    }

    /// Has all that is said of the game from now on worded for the ear.
    pub fn speak(&mut self) {
        self.record.game = self.game().spoken();
    }

    pub fn keep_marks(&mut self, marks: Vec<u8>) {
        if std::mem::replace(&mut self.record.metadata.marks, marks) != self.record.metadata.marks {
            self.save();
        }
    }

    /// Reviews the game. If it is over, its grades reach the record even if the player has moved on.
    pub fn review(&self) -> Steps<Result<Review>> {
        let mut record = self.record.clone();
        let mut steps = record.review();
        let storage = self.storage.clone();
        Box::new(move |stop| {
            let review = steps(stop)?;
            if let (Ok(review), Some(storage)) = (&review, &storage)
                && record.keep(review)
            {
                storage.update(&mut record);
            }
            Some(review)
        })
    }

    /// The next game: the same options or, after a daily, the `configured` ones. Two people swap
    /// roles, and keep their score.
    pub fn another(&self, configured: &Settings) -> Result<Self> {
        let mut settings = match self.record.metadata.daily {
            Some(_) => configured.clone(),
            None => self.game().setup().settings.clone(),
        };
        let mut series = Series::default();
        if self.record.seating == Seating::TwoPeople {
            series = self.record.metadata.series.after(self.outcome());
            match self.info().start_option.zip(self.game().turns().first()) {
                _ if self.outcome().is_none() => {}
                Some((option, first)) => {
                    settings.set(option, Seating::start_value(first.seat.other()))?
                }
                None => series.swapped = !series.swapped,
            }
        }
        let mut record = Record::deal(self.info(), settings, None, None)?;
        record.metadata.series = series;
        Ok(self.with(record))
    }

    /// The next game, against the computer at another of its levels.
    pub fn at_level(&self, level: &str) -> Result<Self> {
        let mut settings = self.game().setup().settings.clone();
        if let Some(levels) = self.info().levels {
            settings.set(levels.option, level)?;
        }
        Ok(self.with(Record::deal(self.info(), settings, None, None)?))
    }

    /// Another game that is saved in the same place.
    pub fn with(&self, record: Record) -> Self {
        Self::new(record, self.storage.clone())
    }

    /// Whether the game deserves a file. A copy that is only redone to the same end does not.
    pub fn needs_file(&self) -> bool {
        let is_original_again = self.retraces && self.outcome().is_some();
        let has_score = self.record.metadata.series.wins != [0, 0];
        (self.record.last_own_move().is_some() || self.is_begun() || has_score)
            && !is_original_again
    }

    /// Whether it needs a file even with no move: a daily that was helped or undone could else be
    /// dealt again as new, and a challenge would be forgotten. A look at another day's costs nothing.
    fn is_begun(&self) -> bool {
        let metadata = &self.record.metadata;
        match metadata.practice {
            Some(Practice::OtherDate) => self.record.file.is_some() || !metadata.help.is_empty(),
            _ if metadata.rival.is_some() => true,
            None => metadata.daily.is_some() && !metadata.counts(),
            Some(_) => false,
        }
    }

    /// Tries once more to save a game that could not be saved.
    pub fn retry_save(&mut self) {
        if self.unsaved {
            self.save();
        }
    }

    fn make(&mut self, chosen: &str) -> Result<()> {
        self.record.game.play(chosen)?;
        self.retraces = false;
        self.undone.clear();
        self.save_move();
        Ok(())
    }

    fn save_move(&mut self) {
        self.record.metadata.played = clock::now();
        self.save();
    }

    fn save(&mut self) {
        let Some(storage) = &self.storage else { return };
        self.unsaved = if self.needs_file() {
            !storage.write(&mut self.record)
        } else {
            self.record.file.is_some() && !storage.remove(&mut self.record)
        };
    }
}
