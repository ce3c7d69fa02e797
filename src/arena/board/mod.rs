//! The task `code-board`: a student's class that keeps the board of Guess the Code.
//!
//! The drivers for Java and Python only pass calls on. Every check is made here, outside the bot's reach.

mod call;
mod cases;
mod check;
mod driver;
mod judge;
mod trials;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
pub use check::Check;
pub use driver::Example;
use driver::{Driver, Miss};
use trials::Trials;

use super::fault::Fault;
use super::installation::Installation;
use super::language::Language;
use super::launcher::Launcher;
use super::plan::Plan;
use super::submission::Submission;
use crate::text::{escaped, listed};

const SHALLOW: &str = "The copy of the board shares its rows with the game, so changing a number in it changes the game. Copy each row too.";
const KEPT: &str = "The game keeps a code or a guess that was passed to it, so whoever changes that later changes the game. Keep a copy.";
const NOT_RUN: &str = "The class could not be run.";

pub struct Checked {
    pub submission: Submission,
    /// Why it could not be run at all.
    pub fault: Option<Fault>,
    /// Each check, with the smallest case that fails it.
    pub checks: Vec<(Check, Option<Example>)>,
    /// These cost nothing.
    pub notes: Vec<String>,
}

impl Checked {
    /// `call_time` is what one call may take.
    pub fn new(plan: Plan, launcher: &Arc<Launcher>, call_time: Duration) -> Result<Self> {
        let beside = plan.beside.clone();
        let language = plan.runner.tool.language.unwrap_or(Language::Java);
        let mut checked = Self {
            notes: plan
                .submission
                .notes
                .iter()
                .map(|note| escaped(note))
                .collect(),
            submission: plan.submission.clone(),
            fault: None,
            checks: Vec::new(),
        };
        match Driver::start(Installation::new(plan, launcher)?, language, call_time)? {
            Ok(driver) => checked.run(Trials::new(driver))?,
            Err(fault) => {
                checked.fault = Some(fault);
                checked.checks = Check::ALL
                    .map(|check| (check, Some(NOT_RUN.to_string().into())))
                    .into();
            }
        }
        checked.notes.extend(beside.note(checked.fault.is_some()));
        Ok(checked)
    }

    pub fn mark(&self) -> f64 {
        let passed = self.checks.iter().filter(|(_, example)| example.is_none());
        passed.map(|(check, _)| check.marks()).sum::<u8>().into()
    }

    pub fn failed(&self) -> impl Iterator<Item = (Check, &Example)> {
        let checks = self.checks.iter();
        checks.filter_map(|(check, example)| Some((*check, example.as_ref()?)))
    }

    fn run(&mut self, mut trials: Trials) -> Result<()> {
        for check in Check::ALL {
            let example = match trials.run(check) {
                Ok(()) => None,
                Err(Miss::Failed(example)) => Some(example),
                Err(Miss::Error(error)) => return Err(error),
            };
            let note = match check {
                _ if example.is_some() => None,
                Check::Copy => trials.is_copy_shallow().then_some(SHALLOW),
                Check::Arguments => trials.keeps_an_argument().then_some(KEPT),
                _ => None,
            };
            self.notes.extend(note.map(String::from));
            self.checks.push((check, example));
        }
        let names: Vec<&str> = trials.cut_short.iter().map(|check| check.name()).collect();
        if !names.is_empty() {
            let names = listed(&names, "and");
            self.notes.push(format!(
                "It is slow, so only the smaller cases were tried for: {names}."
            ));
        }
        Ok(())
    }
}
