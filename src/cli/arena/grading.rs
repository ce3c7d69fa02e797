//! The steps that every task has, before and after its programs run.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::ArgMatches;
use clap::parser::ValueSource;

use super::page::Page;
use super::{arguments, consent, folder, sheet};
use crate::arena::{self, Bot, Launcher, Plan, Search, Submission, Task, Work};
use crate::cli::progress;
use crate::host::platform::{self, Signal};
use crate::host::{BadInput, console, files};
use crate::text::counted;

pub struct Grading<'a> {
    pub task: Task,
    pub flags: &'a ArgMatches,
}

/// What a task has found, in each form that it can be asked for.
pub trait Report {
    fn json(&self) -> serde_json::Value;
    fn csv(&self) -> csv::Result<String>;
    fn table(&self, pass: Option<f64>) -> Vec<String>;
    /// `None` is a mark that passes whatever the pass mark.
    fn marks(&self) -> Vec<Option<f64>>;
    /// The feedback for each student, all but its ending.
    fn pages(&self) -> Vec<(&Submission, Page)>;
    /// The task's name, and the flags that repeat this run.
    fn command(&self) -> (&str, Vec<String>);
}

impl Grading<'_> {
    /// One for each student.
    pub fn bots(&self, save: Option<&PathBuf>) -> Result<Vec<Bot>> {
        let given = arguments::paths(self.flags, "bots");
        self.out()
            .map(|out| folder::check_apart(out, &given))
            .transpose()?;
        let mut left_out = arguments::paths(self.flags, "with");
        left_out.extend(save.cloned());
        let search = Search {
            task: self.task,
            is_single: self.flags.get_flag("single"),
            left_out: &left_out,
        };
        let class = progress::during("Reading the work", || search.find(&given))?;
        console::warn_of(class.warnings);
        Ok(class.bots)
    }

    pub fn plans(&self, bots: Vec<Bot>) -> Result<Vec<Plan>> {
        let shared = Work::shared(&arguments::paths(self.flags, "with"))?;
        let sandbox = consent::sandbox(&bots, self.flags.get_flag("trust"))?;
        let plans = progress::during("Getting ready", || {
            arena::plan(self.task, bots, shared, sandbox)
        })?;
        // Status 1 is for a mark below the pass mark.
        let prepared = self.out().map(|out| folder::prepare(out)).transpose();
        prepared.map_err(|error| BadInput(error.to_string()))?;
        Ok(plans)
    }

    pub fn jobs(&self) -> usize {
        self.flags.get_one::<u16>("jobs").map_or_else(
            || thread::available_parallelism().map_or(1, NonZero::get),
            |&jobs| jobs.into(),
        )
    }

    /// `more` goes under the table. Whatever becomes of the output, the feedback is written and the
    /// status tells of the pass mark.
    pub fn finish(&self, report: &dyn Report, more: Result<Vec<String>>) -> Result<()> {
        let written = self.out().map(|out| {
            let pages = report.pages().into_iter().map(|(submission, mut page)| {
                page.end(submission, &self.command(report, submission));
                (submission, page.text())
            });
            folder::write(out, &sheet::with_mark(&report.csv()?), pages.collect())
        });
        let pass = self.flags.get_one::<f64>("pass").copied();
        let printed = if self.flags.get_flag("json") {
            console::print_json(&report.json())
        } else if self.flags.get_flag("csv") {
            sheet::print(&report.csv()?)
        } else {
            let mut lines = report.table(pass);
            lines.extend(more.iter().flatten().cloned());
            lines.extend(
                written
                    .iter()
                    .flatten()
                    .flat_map(|told| [String::new(), told.clone()]),
            );
            console::print_lines(&lines)
        };
        more?;
        written.transpose()?;
        if let Some(pass) = pass {
            let marks = report.marks();
            let failed = marks.iter().filter(|&&mark| !passes(mark, pass)).count();
            if failed > 0 {
                let bots = counted(marks.len(), "bot");
                bail!("{failed} of {bots} fell below the pass mark of {pass}.");
            }
        }
        Ok(printed?)
    }

    fn out(&self) -> Option<&PathBuf> {
        self.flags.get_one("out")
    }

    /// The words that repeat the run on a student's own machine, where the teacher's paths mean nothing.
    fn command(&self, report: &dyn Report, submission: &Submission) -> Vec<String> {
        let (task, flags) = report.command();
        let mut words = vec!["parlor".into(), "arena".into(), task.into()];
        match &submission.own_name {
            Some(name) if name.starts_with(['-', '~']) => words.push(format!("./{name}")),
            Some(name) => words.push(name.clone()),
            None => words.extend([".".into(), "--single".into()]),
        }
        words.extend(flags);
        if self.flags.value_source("move-time") == Some(ValueSource::CommandLine) {
            let time: Duration = arguments::value(self.flags, "move-time");
            words.extend(["--move-time".into(), time.as_secs_f64().to_string()]);
        }
        for path in arguments::paths(self.flags, "with") {
            words.extend(["--with".into(), files::name(&path).into()]);
        }
        words
    }
}

/// A bot that never had a choice has done nothing wrong.
fn passes(mark: Option<f64>, pass: f64) -> bool {
    mark.is_none_or(|mark| mark >= pass)
}

/// What stands at the end of a table's row.
pub fn verdict(mark: Option<f64>, pass: Option<f64>) -> &'static str {
    match pass {
        Some(pass) if passes(mark, pass) => "  pass",
        Some(_) => "  FAIL",
        None => "",
    }
}

/// Bots are in groups of their own, which Ctrl-C does not reach.
pub fn end_bots_on_signal(launcher: &Arc<Launcher>) -> std::io::Result<()> {
    let launcher = launcher.clone();
    platform::watch_signals(move |signal| match signal {
        Signal::End(number) => launcher.close(|| platform::end_by(number)),
        Signal::Suspend => platform::suspend(),
        _ => {}
    })
}
