//! What every screen may use.

use std::collections::BTreeSet;
use std::time::Instant;

use jiff::ZonedDateTime;

use super::shelf::Shelf;
use crate::config::Config;
use crate::job::Waker;
use crate::sitting::Sitting;
use crate::store::Store;
use crate::terminal::{Abilities, Rgb};
use crate::text::escaped;
use crate::widgets::{Note, Theme};

pub struct Context {
    pub config: Config,
    pub theme: Theme,
    pub shelf: Shelf,
    pub waker: Waker,
    /// The moment of the event being handled.
    pub now: Instant,
    /// The local date and time.
    pub clock: fn() -> ZonedDateTime,
    /// A message that stays until the next key.
    pub notice: Option<Notice>,
    /// Text for the clipboard, until the loop sends it.
    pub to_copy: Option<String>,
    /// Printed on leaving, when the screen has been put back.
    pub summaries: Vec<String>,
    pub warnings: BTreeSet<String>,
    abilities: Abilities,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Notice {
    Told(String),
    Warning(String),
    /// Why a key did nothing. A game shows this beside the move.
    Refusal(String),
}

impl Context {
    pub fn new(config: Config, store: Store, abilities: Abilities, waker: Waker) -> Self {
        Self {
            theme: Theme::new(config.ui(), &abilities),
            config,
            shelf: Shelf::new(store, waker.clone()),
            waker,
            now: Instant::now(),
            clock: ZonedDateTime::now,
            notice: None,
            to_copy: None,
            summaries: Vec::new(),
            warnings: BTreeSet::new(),
            abilities,
        }
    }

    pub fn animates(&self) -> bool {
        self.config.ui().is("animations", "true")
    }

    pub fn restyle(&mut self) {
        self.theme = Theme::new(self.config.ui(), &self.abilities);
    }

    pub fn tell(&mut self, text: &str) {
        self.notice = Some(Notice::Told(text.into()));
    }

    pub fn refuse(&mut self, why: impl ToString) {
        self.notice = Some(Notice::Refusal(escaped(&why.to_string())));
    }

    /// Shows what is new among `warnings`, and keeps them all to print on leaving.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = String>) {
        let mut new = warnings.into_iter().filter(|warning| self.warnings.insert(warning.clone()));
        if let Some(first) = new.next() {
            let more = match new.count() {
                0 => String::new(),
                others => format!(" ({others} more when you leave.)"),
            };
            self.notice = Some(Notice::Warning(escaped(&format!("{first}{more}"))));
        }
    }

    pub fn save(&mut self, sitting: &mut Sitting) {
        let warning = self.shelf.save(sitting);
        self.warn(warning);
    }

    pub fn refusal(&self) -> Option<&str> {
        if let Some(Notice::Refusal(why)) = &self.notice { Some(why) } else { None }
    }

    pub(super) fn see_background(&mut self, colour: Option<Rgb>) {
        self.abilities.background = colour;
        self.restyle();
    }
}

impl Notice {
    pub fn note(&self, theme: &Theme) -> Note {
        match self {
            Self::Told(text) => Note::new(text, theme.good),
            Self::Warning(text) => Note::new(text, theme.warn),
            Self::Refusal(text) => Note::new(text, theme.bad),
        }
    }
}
