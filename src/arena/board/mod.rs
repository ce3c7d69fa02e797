//! The task `code-board`: a student's class that keeps the board of Guess the Code.
//!
//! The drivers for Java and Python only pass calls on. Every check is made here, outside the bot's reach.

mod call;
mod cases;
mod check;
mod driver;
mod example;
mod judge;
mod sharing;
mod trials;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
pub use check::Check;
use driver::Driver;
use example::{Kind, Miss};
use trials::Trials;

use super::fault::Fault;
use super::installation::Installation;
use super::launcher::Launcher;
use super::plan::Plan;
use super::submission::Submission;

pub struct Checked {
    pub submission: Submission,
    /// The checks that it failed, or why it could not be run at all.
    pub outcome: Result<Vec<Failed>, Fault>,
    /// These cost nothing.
    pub notes: Vec<String>,
}

pub struct Failed {
    pub check: Check,
    /// The smallest case that fails it.
    pub example: String,
    /// A crash has none, since its cause may be anything.
    pub advice: Option<&'static str>,
    /// Whether an earlier check has failed in just the same way.
    pub is_repeat: bool,
}

impl Checked {
    /// `call_time` is what one call may take.
    pub fn new(plan: Plan, launcher: &Arc<Launcher>, call_time: Duration) -> Result<Self> {
        let submission = plan.submission.clone();
        let beside = plan.beside.clone();
        let mut notes = submission.notes.clone();
        let outcome = match Driver::start(Installation::new(plan, launcher)?, call_time)? {
            Ok(driver) => Ok(failures(driver, &mut notes)?),
            Err(fault) => Err(fault),
        };
        notes.extend(beside.note(outcome.is_err()));
        Ok(Self {
            submission,
            outcome,
            notes,
        })
    }

    pub fn mark(&self) -> f64 {
        let passed = Check::ALL
            .into_iter()
            .filter(|&check| self.example(check).is_none());
        passed.map(Check::marks).sum::<u8>().into()
    }

    /// `None` if it passed.
    pub fn example(&self, check: Check) -> Option<&str> {
        let Ok(failures) = &self.outcome else {
            return Some("The class could not be run.");
        };
        Some(
            &failures
                .iter()
                .find(|failed| failed.check == check)?
                .example,
        )
    }
}

fn failures(driver: Driver, notes: &mut Vec<String>) -> Result<Vec<Failed>> {
    let language = driver.language;
    let mut trials = Trials::new(driver);
    let mut failures = Vec::new();
    let mut kinds = Vec::new();
    for check in Check::ALL {
        let example = match trials.run(check) {
            Ok(()) => continue,
            Err(Miss::Failed(example)) => example,
            Err(Miss::Error(error)) => return Err(error),
        };
        let is_wrong = example.kind == Kind::Wrong;
        failures.push(Failed {
            check,
            example: example.text,
            advice: is_wrong.then(|| check.advice(language)),
            is_repeat: !is_wrong && kinds.contains(&example.kind),
        });
        kinds.push(example.kind);
    }
    notes.extend(trials.notes);
    Ok(failures)
}
