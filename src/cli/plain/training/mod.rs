//! Lessons, puzzles and training, a line at a time.

mod course;

use anyhow::Result;

use super::Plain;
use crate::catalog::{self, GameInfo};
use crate::training::{Activity, Tracker, lessons};

impl Plain {
    /// Lists the lessons, and gives the one that is chosen.
    pub fn learn(&self) -> Result<()> {
        let tracker = Tracker::open(self.store.clone());
        let items = lessons().iter().map(|lesson| {
            let is_done = tracker.progress().is_done(lesson);
            let done = if is_done { " (done)" } else { "" };
            format!("{}: {}{done}", lesson.info.name, lesson.script.title)
        });
        match self.choose("Lessons", &items.collect::<Vec<_>>())? {
            Some(index) => self.follow(lessons()[index].plan()),
            None => Ok(()),
        }
    }

    /// Gives a game's next lesson or, once all are done, its first.
    pub(super) fn learn_game(&self, info: &GameInfo) -> Result<()> {
        let tracker = Tracker::open(self.store.clone());
        let next = tracker.progress().next_lesson(Some(info));
        next.map_or(Ok(()), |lesson| self.follow(lesson.plan()))
    }

    /// Offers a training round, puzzles or a streak, and then a game for it.
    pub fn practice(&self) -> Result<()> {
        let kinds = Activity::ALL.map(|activity| activity.name().to_string());
        let Some(kind) = self.choose("Train", &kinds)? else {
            return Ok(());
        };
        let games = catalog::practice_choices();
        let names = games
            .iter()
            .map(|info| info.map_or("All games", |info| info.name).into());
        let Some(index) = self.choose(&kinds[kind], &names.collect::<Vec<_>>())? else {
            return Ok(());
        };
        self.follow(Activity::ALL[kind].plan(games[index], &self.config))
    }
}
