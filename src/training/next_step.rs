//! The one thing to do next.

use parlor_rules::{Result, Settings};

use super::assessment::Habit;
use super::{Activity, Lesson, Plan};
use crate::catalog::GameInfo;
use crate::config::Config;
use crate::session::Record;
use crate::text::counted;

#[derive(Debug, Clone)]
pub enum NextStep {
    /// The lesson for the costliest habit.
    Mend(Habit),
    /// So many mistakes are due.
    Train(usize),
    Opponent {
        info: &'static GameInfo,
        level: &'static str,
        settings: Settings,
    },
    /// A lesson or a trial.
    Learn(&'static Lesson),
    /// Nothing is left, but there is always a record to beat.
    Streak,
}

/// What a front end opens to take a step.
pub enum Opening {
    Course(Box<dyn Plan>),
    Game(Box<Record>),
}

impl NextStep {
    pub fn lesson(&self) -> Option<&'static Lesson> {
        match self {
            Self::Mend(Habit { lesson, .. }) | Self::Learn(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// What to do, in one line with no full stop.
    pub fn title(&self) -> String {
        match self {
            Self::Mend(Habit { lesson, .. }) | Self::Learn(lesson) => {
                let verb = if lesson.script.trial { "Win" } else { "Take" };
                format!("{verb} {}, in {}", lesson.name(), lesson.info.name)
            }
            Self::Train(due) => format!("Train on your own mistakes: {due} due"),
            Self::Opponent { info, level, .. } => {
                format!("Take on the {level} computer, in {}", info.name)
            }
            Self::Streak => "Beat your best streak of puzzles".into(),
        }
    }

    pub fn reason(&self) -> String {
        match self {
            Self::Mend(habit) => habit.text.clone(),
            Self::Train(due) => format!(
                "Your games hold {} to try again. A round takes five minutes.",
                counted(*due, "position")
            ),
            Self::Opponent { .. } => "You have beaten this one twice in a row.".into(),
            Self::Learn(lesson) if lesson.script.trial => lesson.script.rule.clone(),
            Self::Learn(_) => "It takes two or three minutes, on the real board.".into(),
            Self::Streak => "Every lesson is done, and every trial is won.".into(),
        }
    }

    pub fn text(&self) -> String {
        format!("{}. {}", self.title(), self.reason())
    }

    /// The arguments of `parlor` that take it.
    pub fn command(&self) -> Vec<String> {
        let words = |words: &[&str]| words.iter().map(|&word| word.into()).collect();
        match self {
            Self::Mend(Habit { lesson, .. }) | Self::Learn(lesson) => {
                words(&["learn", &lesson.script.id])
            }
            Self::Train(_) => words(&["train"]),
            Self::Opponent { info, settings, .. } => {
                let mut command: Vec<String> = words(&["play", info.id]);
                // Every option, since the config would fill in any that was left out.
                for (spec, value) in settings.in_play() {
                    command.extend([format!("--{}", spec.name), value.to_string()]);
                }
                command
            }
            Self::Streak => words(&["train", "--streak"]),
        }
    }

    pub fn open(&self, config: &Config) -> Result<Opening> {
        Ok(Opening::Course(match self {
            Self::Mend(Habit { lesson, .. }) | Self::Learn(lesson) => lesson.plan(),
            Self::Train(_) => Activity::Round.plan(None, config),
            Self::Streak => Activity::Streak.plan(None, config),
            Self::Opponent { info, settings, .. } => {
                let record = Record::deal(info, settings.clone(), None, None)?;
                return Ok(Opening::Game(record.into()));
            }
        }))
    }
}
