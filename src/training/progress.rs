//! All that is kept of a player's learning.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::Timestamp;
use parlor_rules::Level;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::level::Rating;
use super::{Lesson, lessons_of};
use crate::catalog::GameInfo;
use crate::host::clock;
use crate::session::believed;
use crate::text::counted;

/// Past this many mistakes, older ones are dropped.
const MOST_KEPT: usize = 4000;
const MIXED: &str = "mixed";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Progress {
    lessons: BTreeSet<String>,
    /// How many steps are passed, of each lesson that is begun.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    steps: BTreeMap<String, usize>,
    /// When the end of a lesson was last skipped, in milliseconds from 1970.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    put_off: BTreeMap<String, i64>,
    games: BTreeMap<String, GameProgress>,
    /// The best streak of all the games mixed.
    mixed_streak: u32,
    /// The streak to go on with, by its game or as `mixed`.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    open_streaks: BTreeMap<String, OpenStreak>,
    /// The mistakes that have been asked, by the name of their position.
    pub(super) mistakes: BTreeMap<String, Repetition>,
    /// The latest answer to each decision of a game's chart, by the game and its name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) decisions: BTreeMap<String, Repetition>,
    /// In milliseconds, by the id of a trial against the clock.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    best_times: BTreeMap<String, u64>,
    /// The files of waiting changes that are counted here.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) taken_in: BTreeSet<String>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct GameProgress {
    rating: Rating,
    answered: u32,
    solved: u32,
    best_streak: u32,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct OpenStreak {
    pub length: u32,
    /// The best streak before this one.
    pub to_beat: u32,
    /// The answers in this streak and those before it, by which the later of two copies is known.
    answered: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Repetition {
    /// How many times in a row it has been got right.
    pub rights: u8,
    /// When it was last answered, in milliseconds from 1970.
    pub answered: i64,
}

/// One step of progress. It is data, so that it can be made later, on whatever the file then holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub(super) enum Change {
    /// The lesson with this id is done.
    Lesson(String),
    /// So many of its steps are passed.
    Steps(String, usize),
    /// Its end was skipped at this time.
    PutOff(String, i64),
    /// The player is ready for puzzles of this level.
    Level { game: String, level: u8 },
    Answer {
        game: String,
        is_right: bool,
        /// The puzzle's level, if it was chosen to suit the player, and so moves theirs.
        level: Option<u8>,
    },
    /// An answer in the streak of one game, or of all of them mixed.
    Streak {
        game: Option<String>,
        is_right: bool,
    },
    /// The mistake with this name has been asked.
    Mistake(String, Repetition),
    /// The chart's decision with this name has been made.
    Decision(String, Repetition),
    /// The trial with this id was done in so many milliseconds.
    Time(String, u64),
    /// A cache that a waiting file of format 1 may hold. The saved games have its facts.
    Graded(Value),
}

impl Repetition {
    /// When it was last answered. A time ahead of the clock counts as long ago.
    pub fn time(self, now: Timestamp) -> Timestamp {
        let time = Timestamp::from_millisecond(self.answered);
        believed(time.unwrap_or(Timestamp::UNIX_EPOCH), now)
    }
}

impl Progress {
    pub fn level(&self, info: &GameInfo) -> Level {
        self.game(info.id).rating.level()
    }

    pub fn solved(&self, info: &GameInfo) -> u32 {
        self.game(info.id).solved
    }

    /// In one game, or in all of them mixed.
    pub fn best_streak(&self, info: Option<&GameInfo>) -> u32 {
        info.map_or(self.mixed_streak, |info| self.game(info.id).best_streak)
    }

    pub fn is_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.script.id)
    }

    /// That of a trial against the clock.
    pub fn best_time(&self, trial: &Lesson) -> Option<Duration> {
        let best = self.best_times.get(&trial.script.id)?;
        Some(Duration::from_millis(*best))
    }

    /// How many lessons, or else trials, are done and how many there are, of one game or of all.
    pub fn done(&self, info: Option<&GameInfo>, trials: bool) -> (usize, usize) {
        let all = || lessons_of(info).filter(|lesson| lesson.script.trial == trials);
        (
            all().filter(|lesson| self.is_done(lesson)).count(),
            all().count(),
        )
    }

    /// How far the player has got in one game.
    pub fn summary(&self, info: &GameInfo) -> Vec<String> {
        let done = |trials, noun| {
            let (done, all) = self.done(Some(info), trials);
            format!("{done} of {}", counted(all, noun))
        };
        vec![
            done(false, "lesson"),
            done(true, "trial"),
            format!("puzzle level {}", self.level(info)),
        ]
    }

    /// A game's first lesson that is not done, or else its first.
    pub fn next_lesson(&self, info: &GameInfo) -> Option<&'static Lesson> {
        lessons_of(Some(info)).min_by_key(|lesson| self.is_done(lesson))
    }

    /// The first that is not done, in this game before the others. Those put off come last, and in
    /// turn, so that nobody is held up by one.
    pub fn lesson_to_do(&self, first: Option<&GameInfo>) -> Option<&'static Lesson> {
        let now = clock::now().as_millisecond();
        let undone = lessons_of(None).filter(|lesson| !self.is_done(lesson));
        undone.min_by_key(|lesson| {
            let put_off = self.put_off.get(&lesson.script.id);
            let put_off = put_off.map(|&time| if time > now { 0 } else { time });
            (
                put_off,
                self.has_outgrown(lesson),
                first != Some(lesson.info),
            )
        })
    }

    /// A first lesson that mends no habit only shows the rules, which any other lesson has used.
    fn has_outgrown(&self, lesson: &Lesson) -> bool {
        let is_first = lessons_of(Some(lesson.info)).next() == Some(lesson);
        is_first && lesson.script.habits.is_empty() && self.done(Some(lesson.info), false).0 > 0
    }

    /// Whether a lesson is neither done nor put off.
    pub(super) fn is_new(&self, lesson: &Lesson) -> bool {
        !self.is_done(lesson) && !self.put_off.contains_key(&lesson.script.id)
    }

    pub fn steps_passed(&self, lesson: &Lesson) -> usize {
        let passed = self.steps.get(&lesson.script.id).copied();
        passed.unwrap_or(0).min(lesson.script.steps.len())
    }

    /// The streak to go on with, which may have no answer yet.
    pub(super) fn open_streak(&self, game: Option<&str>) -> OpenStreak {
        let open = self.open_streaks.get(game.unwrap_or(MIXED));
        let mut streak = open.copied().unwrap_or_default();
        if streak.length == 0 {
            streak.to_beat = game.map_or(self.mixed_streak, |id| self.game(id).best_streak);
        }
        streak
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Lesson(id) => {
                self.lessons.insert(id.clone());
                self.steps.remove(id);
                self.put_off.remove(id);
            }
            Change::Steps(id, passed) => drop(self.steps.insert(id.clone(), *passed)),
            Change::PutOff(id, time) => {
                self.steps.remove(id);
                self.put_off.insert(id.clone(), *time);
            }
            Change::Level { game, level } => {
                let game = self.games.entry(game.clone()).or_default();
                game.rating = game.rating.raised_to(*level);
            }
            Change::Answer {
                game,
                is_right,
                level,
            } => self.answer(game, *is_right, *level),
            Change::Streak { game, is_right } => self.answer_in_streak(game.as_deref(), *is_right),
            Change::Mistake(name, repetition) => self.repeat(name, *repetition),
            Change::Decision(name, repetition) => {
                self.decisions.insert(name.clone(), *repetition);
            }
            Change::Time(id, time) => self.keep_time(id.clone(), *time),
            Change::Graded(_) => {}
        }
    }

    /// Makes the changes of a waiting file, unless they are counted already.
    pub(super) fn apply_once(&mut self, file: String, changes: &[Change]) {
        if self.taken_in.insert(file) {
            changes.iter().for_each(|change| self.apply(change));
        }
    }

    /// Takes from a sync tool's copies whatever is further on there.
    pub(super) fn merge(&mut self, copies: impl IntoIterator<Item = Self>) {
        let own_games = self.games.clone();
        let now = clock::now();
        for copy in copies {
            for (name, theirs) in copy.open_streaks {
                let own = self.open_streaks.entry(name).or_default();
                if theirs.answered > own.answered {
                    *own = theirs;
                }
            }
            self.lessons.extend(copy.lessons);
            for (id, passed) in copy.steps {
                // A copy must not send someone back into the middle of a lesson that they have left.
                if !self.lessons.contains(&id) && !self.put_off.contains_key(&id) {
                    let own = self.steps.entry(id).or_default();
                    *own = passed.max(*own);
                }
            }
            for (id, time) in copy.put_off {
                let own = self.put_off.entry(id).or_default();
                *own = time.max(*own);
            }
            self.taken_in.extend(copy.taken_in);
            self.mixed_streak = self.mixed_streak.max(copy.mixed_streak);
            for (id, theirs) in copy.games {
                // A copy never lowers a level. Nor may it hold one up, so each answer that it lacks
                // counts against it as a miss.
                let answered = own_games.get(&id).map_or(0, |own| own.answered);
                let since = answered.saturating_sub(theirs.answered);
                let own = self.games.entry(id).or_default();
                own.rating = own.rating.max(theirs.rating.after_misses(since));
                own.answered = own.answered.max(theirs.answered);
                own.solved = own.solved.max(theirs.solved);
                own.best_streak = own.best_streak.max(theirs.best_streak);
            }
            for (id, time) in copy.best_times {
                self.keep_time(id, time);
            }
            keep_latest(&mut self.mistakes, copy.mistakes, now);
            keep_latest(&mut self.decisions, copy.decisions, now);
        }
    }

    fn keep_time(&mut self, id: String, time: u64) {
        let best = self.best_times.entry(id).or_insert(time);
        *best = time.min(*best);
    }

    fn answer(&mut self, id: &str, is_right: bool, level: Option<u8>) {
        let game = self.games.entry(id.into()).or_default();
        game.answered = game.answered.saturating_add(1);
        game.solved = game.solved.saturating_add(is_right.into());
        if let Some(level) = level {
            game.rating = game.rating.after(is_right, level);
        }
    }

    fn answer_in_streak(&mut self, game: Option<&str>, is_right: bool) {
        let mut streak = self.open_streak(game);
        streak.answered = streak.answered.saturating_add(1);
        streak.length = if is_right {
            streak.length.saturating_add(1)
        } else {
            0
        };
        self.open_streaks
            .insert(game.unwrap_or(MIXED).into(), streak);
        let best = match game {
            Some(id) => &mut self.games.entry(id.into()).or_default().best_streak,
            None => &mut self.mixed_streak,
        };
        *best = streak.length.max(*best);
    }

    fn repeat(&mut self, name: &str, repetition: Repetition) {
        self.mistakes.insert(name.into(), repetition);
        if self.mistakes.len() > MOST_KEPT {
            let now = clock::now();
            let oldest = self.mistakes.iter().min_by_key(|(_, kept)| kept.time(now));
            let oldest = oldest.map(|(name, _)| name.clone()).unwrap_or_default();
            self.mistakes.remove(&oldest);
        }
    }

    fn game(&self, id: &str) -> GameProgress {
        self.games.get(id).cloned().unwrap_or_default()
    }
}

fn keep_latest(
    kept: &mut BTreeMap<String, Repetition>,
    others: BTreeMap<String, Repetition>,
    now: Timestamp,
) {
    for (name, theirs) in others {
        let own = kept.entry(name).or_insert(theirs);
        if theirs.time(now) > own.time(now) {
            *own = theirs;
        }
    }
}
