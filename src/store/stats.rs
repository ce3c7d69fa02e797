//! Statistics, summed from the records.

use std::collections::{HashMap, HashSet};

use jiff::ZonedDateTime;
use jiff::civil::Date;
use parlor_rules::Outcome;

use super::{Entry, Library};
use crate::catalog::{self, GameInfo, Score};
use crate::host::clock;
use crate::session::{Record, Seating, daily, is_ahead};
use crate::text::{self, counted};

/// So many wins or losses in a row earn the offer of another level.
const RUN_FOR_OFFER: usize = 2;

/// One game's finished records against the computer.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Stats {
    /// Practice, and setting the computer a task, count here and nowhere else.
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// Oldest first.
    pub outcomes: Vec<Outcome>,
    /// Oldest first, for the games that had a decision in them.
    pub accuracies: Vec<f64>,
    pub scores: Vec<Score>,
    /// The level and the result of the latest games, and how many in a row were so.
    run: Option<(&'static str, Outcome, usize)>,
}

impl Stats {
    /// The games that were played but do not count.
    pub fn practice(&self) -> usize {
        self.played - self.outcomes.len()
    }

    /// The games won out of those that count, and the rest, so that it adds up to those played.
    pub fn record(&self) -> String {
        match (self.outcomes.len(), self.practice()) {
            (0, practice) => counted(practice, "practice game"),
            (counted, 0) => format!("won {} of {counted}", self.won),
            (counted, practice) => {
                format!("won {} of {counted}, plus {practice} practice", self.won)
            }
        }
    }

    /// The figures that are worth a mention.
    pub fn summary(&self) -> Vec<String> {
        if self.played == 0 {
            return vec!["no games finished yet".into()];
        }
        let mut figures = vec![self.record()];
        if self.streak > 1 {
            figures.push(format!("{} in a row", self.streak));
        }
        if let Some(mean) = self.accuracy() {
            figures.push(format!("accuracy {}", text::accuracy(Some(mean))));
        }
        figures
    }

    /// The same, and the best streak.
    pub fn figures(&self) -> Vec<String> {
        let best = (self.best_streak > 0).then(|| format!("best run {}", self.best_streak));
        self.summary().into_iter().chain(best).collect()
    }

    pub fn accuracy(&self) -> Option<f64> {
        let count = self.accuracies.len();
        (count > 0).then(|| self.accuracies.iter().sum::<f64>() / count as f64)
    }

    fn add(&mut self, entry: &Entry, outcome: Outcome) {
        self.played += 1;
        if let Some(level) = entry.level.filter(|_| entry.daily.is_none()) {
            let same = self.run.filter(|run| (run.0, run.1) == (level, outcome));
            self.run = Some((level, outcome, same.map_or(1, |run| run.2 + 1)));
        }
        if entry.seating != Seating::Solo {
            return;
        }
        // Or else asking for help in a lost game would save the streak.
        if outcome != Outcome::Won && entry.practice.is_none() {
            self.streak = 0;
        }
        if !entry.counts() {
            return;
        }
        self.won += usize::from(outcome == Outcome::Won);
        self.streak += usize::from(outcome == Outcome::Won);
        self.best_streak = self.best_streak.max(self.streak);
        self.outcomes.push(outcome);
        self.accuracies.extend(entry.accuracy);
        self.scores.extend(entry.score);
    }
}

/// What takes a pass over every entry to find.
#[derive(Debug, Default)]
pub(super) struct Digest {
    stats: HashMap<&'static str, Stats>,
    daily_dates: HashSet<Date>,
    /// The places of the unfinished games, newest first.
    pub unfinished: Vec<usize>,
    pub dailies: HashMap<(&'static str, Date), usize>,
}

impl Digest {
    pub fn of(newest_first: &[Entry]) -> Self {
        let mut digest = Self::default();
        for info in catalog::games() {
            digest.stats.insert(info.id, Stats::default());
        }
        for index in latest_first(newest_first).rev() {
            digest.add(index, &newest_first[index]);
        }
        digest.unfinished.reverse();
        digest
    }

    fn add(&mut self, index: usize, entry: &Entry) {
        match entry.daily.map(|date| (entry.info.id, date)) {
            Some(daily) if entry.practice.is_none() => drop(self.dailies.insert(daily, index)),
            Some(daily) if entry.outcome.is_some() => {
                self.dailies.entry(daily).or_insert(index);
            }
            _ => {}
        }
        let Some(outcome) = entry.outcome else {
            return self.unfinished.push(index);
        };
        self.daily_dates
            .extend(entry.daily.filter(|_| entry.counts()));
        if matches!(entry.seating, Seating::Solo | Seating::PersonSets) {
            let stats = self.stats.entry(entry.info.id).or_default();
            stats.add(entry, outcome);
        }
    }
}

/// The places of the entries, latest first. Games dated ahead of the clock were played at some
/// time before now. They go last, or they would stay the latest until their day came.
fn latest_first(newest_first: &[Entry]) -> impl DoubleEndedIterator<Item = usize> + use<> {
    let now = clock::now();
    let ahead = newest_first.partition_point(|entry| is_ahead(entry.played, now));
    (ahead..newest_first.len()).chain(0..ahead)
}

impl Library {
    /// As [`entries`](Self::entries), with any that are dated ahead of the clock last.
    pub fn latest(&self) -> impl Iterator<Item = &Entry> {
        latest_first(self.entries()).map(|index| &self.entries()[index])
    }

    pub fn stats(&self, info: &GameInfo) -> &Stats {
        &self.digest().stats[info.id]
    }

    /// The level to offer after this game: the next after two wins, or an easier after two losses.
    /// A loss by someone who has never won offers the newcomer's level.
    pub fn level_to_offer(&self, record: &Record) -> Option<&'static str> {
        let is_of_run = record.seating == Seating::Solo && record.metadata.daily.is_none();
        self.next_level(record.info).filter(|_| is_of_run)
    }

    /// The latest game, if it was the win that earned the next level, and that level.
    pub fn level_earned(&self) -> Option<(&Entry, &'static str)> {
        let latest = self.latest().find(|entry| entry.outcome.is_some())?;
        let is_of_run = latest.seating == Seating::Solo && latest.daily.is_none();
        let is_earned = is_of_run && latest.outcome == Some(Outcome::Won);
        Some((latest, self.next_level(latest.info).filter(|_| is_earned)?))
    }

    fn next_level(&self, info: &GameInfo) -> Option<&'static str> {
        let levels = info.levels?;
        let stats = self.stats(info);
        let (level, outcome, count) = stats.run?;
        let place_of = |level| levels.names.iter().position(|&name| name == level);
        let place = place_of(level)?;
        let for_newcomers = place_of(levels.for_newcomers)?;
        let offer = match (outcome, count) {
            (Outcome::Lost, _) if stats.won == 0 && for_newcomers < place => for_newcomers,
            (_, ..RUN_FOR_OFFER) => return None,
            (Outcome::Won, _) => place + 1,
            _ => place.checked_sub(1)?,
        };
        levels.names.get(offer).copied()
    }

    /// The dates for which a daily was finished without help.
    pub fn daily_dates(&self) -> &HashSet<Date> {
        &self.digest().daily_dates
    }

    pub fn daily_streak(&self, now: &ZonedDateTime) -> usize {
        daily::streak(self.daily_dates(), now)
    }

    /// The streak as it stood on a date, if that is past.
    pub fn streak_on(&self, date: Date, now: &ZonedDateTime) -> usize {
        if date < now.date() {
            return daily::streak_ending(self.daily_dates(), date);
        }
        self.daily_streak(now)
    }
}
