//! Statistics, summed from the records.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use parlor_rules::Outcome;

use super::{Entry, Library};
use crate::games::{self, Cabinet, GAMES};

/// One game's finished records against the computer. Practice counts only as played.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Stats {
    pub played: usize,
    pub won: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// Oldest first.
    pub outcomes: Vec<Outcome>,
    /// Oldest first, for the games that had a decision in them.
    pub accuracies: Vec<f64>,
    /// How many games ended with each score, from 1.
    pub spread: Vec<u64>,
}

impl Stats {
    /// The games won, out of those that count.
    pub fn record(&self) -> String {
        match self.outcomes.len() {
            0 => crate::text::amount(self.played, "practice game", "practice games"),
            counted => format!("won {} of {counted}", self.won),
        }
    }

    pub fn accuracy(&self) -> Option<f64> {
        (!self.accuracies.is_empty())
            .then(|| self.accuracies.iter().sum::<f64>() / self.accuracies.len() as f64)
    }
}

/// What takes a pass over every entry to find.
#[derive(Debug)]
pub(super) struct Digest {
    stats: HashMap<&'static str, Stats>,
    daily_dates: HashSet<Date>,
    /// The places of the unfinished games and of the real attempts at dailies, newest first.
    pub unfinished: Vec<usize>,
    pub attempts: Vec<usize>,
}

impl Library {
    pub fn stats(&self, cabinet: &Cabinet) -> &Stats {
        &self.digest().stats[cabinet.id]
    }

    pub(super) fn digest(&self) -> &Digest {
        let places = |wanted: fn(&Entry) -> bool| {
            (0..self.entries.len()).filter(|&index| wanted(&self.entries[index])).collect()
        };
        self.digest.get_or_init(|| {
            let counted =
                self.entries.iter().filter(|entry| entry.outcome.is_some() && entry.practice.is_none());
            Digest {
                stats: GAMES.iter().map(|cabinet| (cabinet.id, self.sum(cabinet))).collect(),
                daily_dates: counted.filter_map(|entry| entry.daily).collect(),
                unfinished: places(|entry| entry.outcome.is_none()),
                attempts: places(|entry| entry.attempt.is_some()),
            }
        })
    }

    fn sum(&self, cabinet: &Cabinet) -> Stats {
        let mut stats = Stats::default();
        for entry in self.entries.iter().rev().filter(|entry| entry.solo && entry.cabinet == cabinet) {
            stats.played += usize::from(entry.outcome.is_some());
            let (Some(outcome), None) = (entry.outcome, entry.practice) else { continue };
            stats.won += usize::from(outcome == Outcome::Won);
            stats.streak = if outcome == Outcome::Won { stats.streak + 1 } else { 0 };
            stats.best_streak = stats.best_streak.max(stats.streak);
            stats.outcomes.push(outcome);
            stats.accuracies.extend(entry.accuracy);
            if let Some(score @ 1..) = entry.score {
                stats.spread.resize(stats.spread.len().max(score), 0);
                stats.spread[score - 1] += 1;
            }
        }
        stats
    }

    /// How many of the date's dailies are finished.
    pub fn dailies_done(&self, date: Date) -> usize {
        games::dailies().filter_map(|cabinet| self.attempt(cabinet, date)?.outcome).count()
    }

    /// The dates for which a daily was finished without help.
    pub fn daily_dates(&self) -> &HashSet<Date> {
        &self.digest().daily_dates
    }

    /// The days in a row with a daily. Today's may still be to come.
    pub fn daily_streak(&self, today: Date) -> usize {
        let dates = self.daily_dates();
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!dates.contains(&today))).take_while(|day| dates.contains(day)).count()
    }
}
