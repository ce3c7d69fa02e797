//! All that is kept of a player's learning.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use parlor_rules::Level;
use serde::{Deserialize, Serialize};

use super::level::Rating;
use super::{Lesson, lessons_of};
use crate::catalog::GameInfo;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Progress {
    lessons: BTreeSet<String>,
    games: BTreeMap<String, GameProgress>,
    /// The best streak of all the games mixed.
    mixed_streak: u32,
    /// The mistakes that have been asked, by the name of their position.
    pub(super) mistakes: BTreeMap<String, Repetition>,
    /// Whether a move was exactly graded a mistake, where finding that out takes a search.
    pub(super) graded: BTreeMap<String, bool>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct GameProgress {
    rating: Rating,
    answered: u32,
    solved: u32,
    best_streak: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Repetition {
    /// How many times in a row it has been got right.
    pub rights: u8,
    /// When it was last answered, in milliseconds from 1970.
    pub answered: i64,
}

impl Repetition {
    pub fn time(self) -> Timestamp {
        Timestamp::from_millisecond(self.answered).unwrap_or_default()
    }
}

impl Progress {
    pub fn level(&self, info: &GameInfo) -> Level {
        self.game(info).rating.level()
    }

    pub fn solved(&self, info: &GameInfo) -> u32 {
        self.game(info).solved
    }

    /// In one game, or in all of them mixed.
    pub fn best_streak(&self, info: Option<&GameInfo>) -> u32 {
        info.map_or(self.mixed_streak, |info| self.game(info).best_streak)
    }

    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.script.id)
    }

    /// Unlike the count, this needs no lesson to be loaded.
    pub fn has_done_a_lesson(&self) -> bool {
        !self.lessons.is_empty()
    }

    /// How many lessons are done and how many there are, of one game or of all.
    pub fn lessons_done(&self, info: Option<&GameInfo>) -> (usize, usize) {
        let done = lessons_of(info).filter(|lesson| self.is_done(lesson));
        (done.count(), lessons_of(info).count())
    }

    /// How far the player has got in one game.
    pub fn summary(&self, info: &GameInfo) -> Vec<String> {
        let (done, all) = self.lessons_done(Some(info));
        vec![
            format!("{done} of {all} lessons"),
            format!("level {}", self.level(info)),
            format!("{} solved", self.solved(info)),
            format!("best streak {}", self.best_streak(Some(info))),
        ]
    }

    /// The first lesson not done or else the first, of one game or of all.
    pub fn next_lesson(&self, info: Option<&GameInfo>) -> Option<&'static Lesson> {
        lessons_of(info).min_by_key(|lesson| self.is_done(lesson))
    }

    pub(super) fn finish(&mut self, lesson: &Lesson) {
        self.lessons.insert(lesson.script.id.clone());
    }

    /// Only a puzzle at the player's own level says whether that level is right.
    pub(super) fn answer(&mut self, info: &GameInfo, is_right: bool, moves_level: bool) {
        let game = self.games.entry(info.id.into()).or_default();
        game.answered = game.answered.saturating_add(1);
        game.solved = game.solved.saturating_add(is_right.into());
        if moves_level {
            game.rating = game.rating.after(is_right);
        }
    }

    pub(super) fn reach_streak(&mut self, info: Option<&GameInfo>, length: u32) {
        let best = match info {
            Some(info) => &mut self.games.entry(info.id.into()).or_default().best_streak,
            None => &mut self.mixed_streak,
        };
        *best = length.max(*best);
    }

    /// Takes from another copy whatever is further on there.
    pub(super) fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.graded.extend(other.graded);
        self.mixed_streak = self.mixed_streak.max(other.mixed_streak);
        for (id, theirs) in other.games {
            let own = self.games.entry(id).or_default();
            let further = if theirs.answered > own.answered {
                theirs
            } else {
                *own
            };
            *own = GameProgress {
                solved: own.solved.max(theirs.solved),
                best_streak: own.best_streak.max(theirs.best_streak),
                ..further
            };
        }
        for (name, theirs) in other.mistakes {
            let own = self.mistakes.entry(name).or_insert(theirs);
            if theirs.answered > own.answered {
                *own = theirs;
            }
        }
    }

    fn game(&self, info: &GameInfo) -> GameProgress {
        self.games.get(info.id).copied().unwrap_or_default()
    }
}
