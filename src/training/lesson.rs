//! Lessons are TOML, one file for each game in `assets/lessons`, and ASCII. An `id` is kept for good. A code in a
//! sentence stands between backticks, so that it can be spoken digit by digit.
//!
//! | table | keys |
//! |---|---|
//! | `[[lesson]]` | `id`, `title`, `rule`; `options` (`name=value` words) and `opening` (moves) for all its boards |
//! | its place | `level`, of the puzzles that it prepares for; `habits`, each with words that follow "you"; `trial = true`, with no steps |
//! | `[[lesson.step]]` | `say` and `ask`; a `board` (`options`, `deal`, `moves`) or `cards`; `shows-help` |
//! | its answer | a move, or one of `choices`; `right` lists those that are, or `accepts` any that is `fitting` or `best` |
//! | its replies | `then` for a right answer; `wrong` by answer, then `otherwise`, then the coach's own words |
//! | its claims | `check` is true of the right answers alone (by default, that they are the coach's best); `also` lists `CHECK: ANSWER` |
//! | `[lesson.final]` | `say`, `wins`, and one of `puzzles` (`level`, `options`), `drills` (a level), `countdown = {}`, `positions` or `games` (boards) |
//! | its games | `strict = true` ends one at a move against the game's rule; with `any-result = true` it need not be won |
//!
//! `cargo test --lib training` plays every lesson, holds its answers and claims to the solver
//! (`src/training/tests/claims.rs` has the checks), and fits each step into the smallest window.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use parlor_rules::{Grade, Result, Settings, Setup, Verdict};
use serde::Deserialize;

use super::exercise::Accepts;
use super::{LessonPlan, Plan};
use crate::catalog::{self, GameInfo};
use crate::host::fresh_seed;
use crate::session::{Record, Session};
use crate::text::{Voice, paragraphs};

#[derive(Debug)]
pub struct Lesson {
    pub info: &'static GameInfo,
    pub script: Script,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    pub id: String,
    pub title: String,
    /// Its line on the game's method card or, for a trial, what must be done.
    pub rule: String,
    #[serde(default)]
    pub trial: bool,
    pub(super) level: u8,
    /// The [habits](parlor_rules::Coach::habit) that it mends.
    #[serde(default)]
    pub(super) habits: BTreeMap<String, String>,
    /// `name=value` words, for every board of the lesson.
    #[serde(default)]
    options: String,
    /// The moves of a board that names none.
    #[serde(default)]
    opening: Vec<String>,
    #[serde(default, rename = "step")]
    pub(super) steps: Vec<Step>,
    #[serde(rename = "final")]
    pub(super) last: Final,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Step {
    pub say: String,
    pub ask: String,
    #[serde(default)]
    pub board: Board,
    /// A row of cards in place of the board.
    pub cards: Option<String>,
    #[serde(default)]
    pub shows_help: bool,
    /// With none, the answer is a move.
    #[serde(default)]
    pub choices: Vec<String>,
    #[serde(default)]
    pub right: Vec<String>,
    pub accepts: Option<Accepts>,
    pub then: String,
    #[serde(default)]
    pub wrong: BTreeMap<String, String>,
    pub otherwise: Option<String>,
    /// What is true of the right answers alone, for the test.
    #[cfg_attr(not(test), expect(dead_code))]
    pub check: Option<String>,
    /// Further claims of the text, for the test.
    #[cfg_attr(not(test), expect(dead_code))]
    #[serde(default)]
    pub also: Vec<String>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Board {
    #[serde(default)]
    pub options: String,
    pub deal: Option<String>,
    moves: Option<Vec<String>>,
}

/// What must be won unaided.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Final {
    pub say: String,
    /// How many in a row, if more than one.
    pub wins: Option<usize>,
    #[serde(default)]
    pub strict: bool,
    #[serde(default)]
    pub any_result: bool,
    #[serde(flatten)]
    pub challenge: Challenge,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Challenge {
    Puzzles {
        level: u8,
        #[serde(default)]
        options: String,
    },
    /// The game's drill, at this level.
    Drills(u8),
    /// The same through a whole deck, against the clock.
    Countdown {},
    /// One move on each of these boards in turn.
    Positions(Vec<Board>),
    Games(Vec<Board>),
}

/// Every lesson and trial, in order.
pub fn lessons() -> &'static [Lesson] {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Script>,
    }
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let of_game = |info: &'static GameInfo| {
            let file: File = toml::from_str(info.teaching.unwrap_or_default().lessons)
                .expect("a test plays every lesson");
            file.lesson
                .into_iter()
                .map(move |script| Lesson { info, script })
        };
        catalog::taught().flat_map(of_game).collect()
    });
    &LESSONS
}

/// This game's lessons or, with none, all of them.
pub fn lessons_of(info: Option<&GameInfo>) -> impl Iterator<Item = &'static Lesson> {
    lessons()
        .iter()
        .filter(move |lesson| info.is_none_or(|wanted| wanted == lesson.info))
}

/// A game's rules, and then what its lessons add up to, in paragraphs.
pub fn guide(info: &GameInfo, voice: Voice) -> Vec<String> {
    let title = info.is_taught().then(|| "HOW TO PLAY IT WELL".into());
    let lessons = lessons_of(Some(info)).filter(|lesson| !lesson.script.trial);
    let method = lessons.map(|lesson| voice.render(&lesson.script.rule));
    let rules = paragraphs(&voice.render(info.rules));
    rules.into_iter().chain(title).chain(method).collect()
}

impl PartialEq for Lesson {
    fn eq(&self, other: &Self) -> bool {
        self.script.id == other.script.id
    }
}

impl Lesson {
    pub fn find(id: &str) -> Option<&'static Self> {
        lessons().iter().find(|lesson| lesson.script.id == id)
    }

    /// The one that mends a habit.
    pub fn for_habit(info: &GameInfo, habit: &str) -> Option<&'static Self> {
        lessons_of(Some(info)).find(|lesson| lesson.script.habits.contains_key(habit))
    }

    /// The one that would have prevented a slip. A good move needs none.
    pub fn for_slip(info: &GameInfo, grade: &Grade) -> Option<&'static Self> {
        let habit = grade.habit.filter(|_| grade.verdict > Verdict::Good)?;
        Self::for_habit(info, habit)
    }

    /// The way through it, with fresh deals.
    pub fn plan(&'static self) -> Box<dyn Plan> {
        Box::new(LessonPlan::new(self, fresh_seed()))
    }

    /// `lesson` or `trial`.
    pub fn kind(&self) -> &'static str {
        if self.script.trial { "trial" } else { "lesson" }
    }

    /// `the lesson "Doubling"`.
    pub fn name(&self) -> String {
        format!("the {} \"{}\"", self.kind(), self.script.title)
    }

    /// The built-in options, under the lesson's and then these.
    pub(super) fn settings(&self, options: &str) -> Result<Settings> {
        let own = self.script.options.split_whitespace();
        let words = own.chain(options.split_whitespace());
        let changes: Vec<(&str, &str)> = words
            .map(|word| word.split_once('=').unwrap_or((word, "")))
            .collect();
        self.info.settings(&changes)
    }

    pub(super) fn session(&self, board: &Board, seed: u64) -> Result<Session> {
        let mut setup = Setup::new(self.settings(&board.options)?, seed);
        setup.fixed_deal = board.deal.clone();
        let moves = board.moves.as_ref().unwrap_or(&self.script.opening);
        Ok(Session::new(Record::after(self.info, setup, moves)?, None))
    }
}
