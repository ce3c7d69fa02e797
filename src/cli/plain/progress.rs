//! Progress, the next step and the history, a line at a time.

use std::io;

use anyhow::Result;

use super::Plain;
use crate::catalog;
use crate::cli::{progress, stats};
use crate::host::clock;
use crate::session::Record;
use crate::store::{Entry, Library};
use crate::text;
use crate::training::{Assessment, NextStep, Opening, Overview};

const GAMES_AT_ONCE: usize = 9;

impl Plain {
    /// It does not wait for games to be graded, and so may not yet be able to name the step.
    pub(super) fn offer_step(&self, library: &Library) -> io::Result<()> {
        if !library.unassessed().is_empty() {
            return self.say("Type next to take your next step.");
        }
        let overview = progress::finish(Overview::steps(&self.store, library));
        let title = overview.next.title();
        self.say(&format!("Next step: {title}. Type next to take it."))
    }

    pub(super) fn next_step(&self) -> NextStep {
        stats::survey(&self.store).1.next
    }

    pub(super) fn take_step(&self, next: &NextStep) -> Result<()> {
        match next.open(&self.config)? {
            Opening::Course(plan) => self.follow(plan),
            Opening::Game(record) => self.play(*record),
        }
    }

    pub(super) fn progress(&self) -> Result<()> {
        let (library, overview) = stats::survey(&self.store);
        for info in catalog::games() {
            let figures = library.stats(info).figures().join(", ");
            self.say(&format!("{}: {figures}.", info.name))?;
            if !info.is_taught() {
                continue;
            }
            match overview.assessment(info) {
                Some(assessment) => {
                    self.say_all(&stats::sentences(assessment, &overview.progress))?
                }
                None => self.say_all(Assessment::wanting(&library, info).as_slice())?,
            }
            self.say(&format!("{}.", overview.progress.summary(info).join(", ")))?;
        }
        let streak = library.daily_streak(&clock::local());
        self.say(&format!("Daily streak: {}.", text::counted(streak, "day")))?;
        let items = [
            format!("Next step: {}", overview.next.text()),
            "History".into(),
        ];
        match self.choose("Progress", &items)? {
            Some(0) => self.take_step(&overview.next),
            Some(_) => self.history(&library),
            None => Ok(()),
        }
    }

    pub(super) fn history(&self, library: &Library) -> Result<()> {
        let zone = clock::zone();
        let told = |entry: &Entry| {
            let when = text::moment(entry.played, &zone);
            format!("{}, {}, {when}", entry.info.name, entry.result())
        };
        let mut pages = library.entries().chunks(GAMES_AT_ONCE).peekable();
        while let Some(entries) = pages.next() {
            let older = pages.peek().map(|_| "Older games".into());
            let items: Vec<String> = entries.iter().map(told).chain(older).collect();
            let Some(index) = self.choose("Your games, to resume or review", &items)? else {
                return Ok(());
            };
            if let Some(entry) = entries.get(index) {
                return self.revisit(entry.open()?);
            }
        }
        Ok(self.say("No games yet. Each one is saved as you play it.")?)
    }

    fn revisit(&self, mut record: Record) -> Result<()> {
        if record.outcome().is_none() {
            return self.play(record);
        }
        if self.is_spoken() {
            record.game = record.game.spoken();
        }
        let review = progress::finish(record.review())?;
        self.say(&record.seen().ending())?;
        self.go_through(&review, &record)
    }
}
