//! Lessons, puzzles and training, a line at a time.

mod course;

use anyhow::Result;

use super::Plain;
use crate::catalog;
use crate::training::{Activity, Tracker, in_seconds, lessons};

impl Plain {
    /// Lists the lessons, the trials and the ways to practise, and gives the one that is chosen.
    pub fn learn(&self) -> Result<()> {
        let tracker = Tracker::open(self.store.clone());
        let items = lessons().iter().map(|lesson| {
            let trial = if lesson.script.trial { " trial" } else { "" };
            let is_done = tracker.progress().is_done(lesson);
            let done = if is_done { " (done)" } else { "" };
            let best = tracker.progress().best_time(lesson);
            let best = best.map_or(String::new(), |best| format!(", best {}", in_seconds(best)));
            let title = &lesson.script.title;
            format!("{}{trial}: {title}{done}{best}", lesson.info.name)
        });
        let practice = Activity::ALL.map(|activity| activity.name().into());
        let Some(index) = self.choose("Learn", &Vec::from_iter(items.chain(practice)))? else {
            return Ok(());
        };
        match lessons().get(index) {
            Some(lesson) => self.follow(lesson.plan()),
            None => self.practise(Activity::ALL[index - lessons().len()]),
        }
    }

    pub(super) fn practise(&self, activity: Activity) -> Result<()> {
        let games = catalog::practice_choices();
        let names = games
            .iter()
            .map(|info| info.map_or("All games", |info| info.name).into());
        match self.choose(activity.name(), &Vec::from_iter(names))? {
            Some(index) => self.follow(activity.plan(games[index], &self.config)),
            None => Ok(()),
        }
    }
}
