//! What every screen may use.

use std::collections::BTreeSet;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use parlor_rules::Settings;

use super::saved_games::SavedGames;
use crate::catalog::GameInfo;
use crate::config::Config;
use crate::host::IS_PAGE;
use crate::host::clock::{self, Instant};
use crate::host::job::{Job, Jobs};
use crate::share::{Look, Medium};
use crate::store::Store;
use crate::text::{escaped, first_of};
use crate::training;
use crate::tui::terminal::{Abilities, Rgb};
use crate::tui::widgets::{Note, Theme};

pub struct Context {
    pub config: Config,
    pub theme: Theme,
    pub saved: SavedGames,
    pub jobs: Jobs,
    /// The moment of the event being handled.
    pub now: Instant,
    /// Whether it repeats the last key or click too soon to be meant for what that brought up.
    pub is_doubled: bool,
    /// The local date and time.
    pub clock: fn() -> ZonedDateTime,
    /// A message that stays until the next key.
    pub notice: Option<Notice>,
    /// Kept until the loop carries it out.
    pub request: Option<Request>,
    /// Printed on leaving, when the screen has been put back.
    pub printout: Vec<String>,
    /// The date of the last daily that ended here. Its card is printed too.
    pub day_played: Option<Date>,
    /// The page's own, if a friend can open it.
    pub address: Option<String>,
    pub warnings: BTreeSet<String>,
    /// Whether the terminal has been found too slow for animations.
    pub is_slow: bool,
    abilities: Abilities,
}

/// What only the terminal or the browser can do.
#[derive(Debug, Clone, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Copy(String),
    /// On the page: hand over all games and training as a zip.
    Download,
    /// On the page: ask for a file to load.
    Load,
    /// On the page: ask for a friend's message, since a phone has no other place to paste it.
    Paste,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Notice {
    Told(String),
    Warning(String),
    /// Why a key did nothing. A game shows this beside the move.
    Refusal(String),
}

impl Context {
    pub fn new(config: Config, store: Store, abilities: Abilities, jobs: Jobs) -> Self {
        Self {
            theme: Theme::new(config.ui(), &abilities),
            config,
            saved: SavedGames::new(store, jobs.clone()),
            jobs,
            now: clock::instant(),
            is_doubled: false,
            clock: clock::local,
            notice: None,
            request: None,
            printout: Vec::new(),
            day_played: None,
            address: None,
            warnings: BTreeSet::new(),
            is_slow: false,
            abilities,
        }
    }

    pub fn today(&self) -> Date {
        (self.clock)().date()
    }

    /// The daily streak on a date, once the saved games are read.
    pub fn streak(&self, date: Date) -> Option<usize> {
        Some(self.saved.library()?.streak_on(date, &(self.clock)()))
    }

    /// Looks for what the player has missed of a game's chart.
    pub fn misses(&self, info: &'static GameInfo, settings: Settings) -> Job<Vec<String>> {
        let steps = training::misses(&self.saved.store, info, settings);
        self.jobs.spawn_steps(steps)
    }

    /// What is copied is printed too, so an ASCII terminal gets no squares.
    pub fn medium(&self) -> Medium<'_> {
        let is_ascii = self.theme.ascii && !IS_PAGE;
        Medium {
            look: if is_ascii { Look::Ascii } else { Look::Squares },
            address: self.address.as_deref(),
        }
    }

    pub fn animates(&self) -> bool {
        self.config.ui().animations && !self.is_slow
    }

    pub fn restyle(&mut self) {
        self.theme = Theme::new(self.config.ui(), &self.abilities);
    }

    pub fn see_background(&mut self, colour: Option<Rgb>) {
        self.abilities.background = colour;
        self.restyle();
    }

    pub fn print_on_leaving(&mut self, text: String) {
        if !self.printout.contains(&text) {
            self.printout.push(text);
        }
    }

    /// Some terminals ignore a program's request to copy, and none says so.
    pub fn copy(&mut self, text: String) {
        self.print_on_leaving(text.clone());
        self.request = Some(Request::Copy(text));
        self.notice = None;
        if !IS_PAGE {
            self.tell("Copied, if your terminal allows it. It is also printed when you leave.");
        }
    }

    pub fn tell(&mut self, text: &str) {
        self.notice = Some(Notice::Told(text.into()));
    }

    pub fn refuse(&mut self, why: impl ToString) {
        self.notice = Some(Notice::Refusal(escaped(&why.to_string())));
    }

    pub fn refusal(&self) -> Option<&str> {
        if let Some(Notice::Refusal(why)) = &self.notice {
            Some(why)
        } else {
            None
        }
    }

    /// Shows any new warnings from the config and the store, and keeps them all to print on leaving.
    pub fn collect_warnings(&mut self) {
        let mut new = std::mem::take(&mut self.config.warnings);
        new.extend(self.saved.store.folder.take_warnings());
        new.retain(|warning| self.warnings.insert(warning.clone()));
        let Some(mut text) = first_of(&new) else {
            return;
        };
        if !IS_PAGE && new.len() > 1 {
            text += " They are listed when you leave.";
        }
        self.notice = Some(Notice::Warning(escaped(&text)));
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
