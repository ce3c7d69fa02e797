//! `parlor arena code-board`.

use std::sync::Arc;

use anyhow::Result;
use clap::ArgMatches;
use serde_json::{Value, json};

use super::arguments::{self, CODE_BOARD};
use super::grading::{Grading, Report, end_bots_on_signal, verdict};
use super::page::{Names, Page};
use super::sheet::{self, cell, lines_cell};
use crate::arena::{self, Check, Checked, Submission, Task};
use crate::cli::progress::Progress;
use crate::text::joined;

const TITLE: &str = "The board of Guess the Code";

/// The best first.
struct Results(Vec<Checked>);

pub fn run(flags: &ArgMatches) -> Result<()> {
    let grading = Grading {
        task: Task::CodeBoard,
        flags,
    };
    let plans = grading.plans(grading.bots(None)?)?;
    let launcher = Arc::default();
    end_bots_on_signal(&launcher)?;
    let call_time = arguments::value(flags, "move-time");
    let progress = Progress::new();
    let total = plans.len() as u64;
    let mut results = arena::grade_all(plans, grading.jobs(), |plan| {
        Checked::new(plan, &launcher, call_time).inspect(|_| progress.step(total))
    })?;
    drop(progress);
    results.sort_by(|one, other| {
        let by_mark = other.mark().total_cmp(&one.mark());
        by_mark.then_with(|| one.submission.order(&other.submission))
    });
    grading.finish(&Results(results), Ok(Vec::new()))
}

impl Report for Results {
    fn json(&self) -> Value {
        let row = |checked: &Checked| {
            let check = |check: Check| {
                let example = checked.example(check);
                json!({ "name": check.name(), "passed": example.is_none(), "example": example })
            };
            json!({
                "name": checked.submission.name,
                "id": checked.submission.id,
                "late": checked.submission.late,
                "file": checked.submission.file,
                "mark": checked.mark(),
                "first_fault": checked.outcome.as_ref().err().map(ToString::to_string),
                "checks": Check::ALL.map(check),
                "notes": checked.notes,
            })
        };
        json!({ "bots": self.0.iter().map(row).collect::<Value>() })
    }

    fn csv(&self) -> csv::Result<String> {
        sheet::csv(|writer| {
            let first = ["name", "id", "late", "mark", "file", "first_fault"];
            writer.write_record([&first[..], &Check::ALL.map(Check::name), &["notes"]].concat())?;
            for checked in &self.0 {
                let submission = &checked.submission;
                let fault = checked.outcome.as_ref().err().map(ToString::to_string);
                let mut row = vec![
                    cell(&submission.name),
                    cell(submission.id.as_deref().unwrap_or_default()),
                    submission.late.to_string(),
                    checked.mark().to_string(),
                    cell(submission.file.as_deref().unwrap_or_default()),
                    lines_cell(&fault.unwrap_or_default()),
                ];
                row.extend(Check::ALL.map(|check| cell(checked.example(check).unwrap_or("pass"))));
                row.push(cell(&checked.notes.join(" | ")));
                writer.write_record(row)?;
            }
            Ok(())
        })
    }

    /// One student is shown their own page.
    fn table(&self, pass: Option<f64>) -> Vec<String> {
        if let [only] = &self.0[..] {
            return feedback(only).lines;
        }
        let heading = "Student";
        let names = Names::new(self.0.iter().map(|each| &each.submission), heading.len());
        let gap = " ".repeat(verdict(None, pass).len());
        let mut page = Page::default();
        page.line(TITLE);
        page.heading(&format!(
            "{}  Mark{gap}  Failed checks",
            names.padded(heading)
        ));
        for checked in &self.0 {
            let name = names.padded(&checked.submission.label());
            let mark = checked.mark();
            let verdict = verdict(Some(mark), pass);
            let failed = match &checked.outcome {
                Ok(failures) => joined(failures.iter().map(|failed| failed.check.name()), ", "),
                Err(_) => "could not be run".into(),
            };
            page.line(format!("{name}  {mark:>4}{verdict}  {failed}").trim_end());
        }
        for checked in &self.0 {
            let name = checked.submission.label();
            match checked.outcome.as_deref() {
                Ok([]) => {}
                Ok([first, ..]) => {
                    page.heading(&format!("{name} failed {}.", first.check.name()));
                    page.paragraph(&first.example);
                }
                Err(fault) => {
                    page.heading(&format!("{name} could not be run."));
                    page.fault(fault);
                }
            }
        }
        page.lines
    }

    fn marks(&self) -> Vec<Option<f64>> {
        self.0.iter().map(|checked| Some(checked.mark())).collect()
    }

    fn pages(&self) -> Vec<(&Submission, Page)> {
        let all = self.0.iter();
        all.map(|checked| (&checked.submission, feedback(checked)))
            .collect()
    }

    fn command(&self) -> (&str, Vec<String>) {
        (CODE_BOARD, Vec::new())
    }
}

fn feedback(checked: &Checked) -> Page {
    let mark = format!("{} of 100", checked.mark());
    let mut page = Page::about(&checked.submission, TITLE, &mark);
    match &checked.outcome {
        Ok(failures) => {
            add_checks(&mut page, checked);
            for failed in failures.iter().filter(|failed| !failed.is_repeat) {
                page.next_to_mend(failed.check.name());
                page.paragraph(&failed.example);
                if let Some(advice) = failed.advice {
                    page.line("");
                    page.paragraph(advice);
                }
            }
        }
        Err(fault) => page.not_run(fault),
    }
    page.notes(&checked.notes);
    page
}

fn add_checks(page: &mut Page, checked: &Checked) {
    page.line("");
    for check in Check::ALL {
        let most = check.marks();
        let result = match checked.example(check) {
            Some(_) => format!("FAIL   0 of {most}"),
            None => format!("pass  {most} of {most}"),
        };
        page.line(&format!(
            "  {result}  {:<9}  {}",
            check.name(),
            check.title()
        ));
    }
}
