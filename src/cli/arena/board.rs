//! `parlor arena code-board`.

use std::sync::Arc;

use anyhow::Result;
use clap::ArgMatches;
use serde_json::{Value, json};

use super::arguments::{self, CODE_BOARD};
use super::grading::{Grading, Report, end_bots_on_signal, verdict};
use super::page::{Names, Page};
use super::sheet::{self, cell, lines_cell};
use crate::arena::{self, Check, Checked, Example, Submission, Task};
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
        let check = |(check, example): &(Check, Option<Example>)| json!({ "name": check.name(), "passed": example.is_none(), "example": example.as_ref().map(|example| &example.text) });
        let row = |checked: &Checked| {
            json!({
                "name": checked.submission.name,
                "id": checked.submission.id,
                "late": checked.submission.late,
                "file": checked.submission.file,
                "mark": checked.mark(),
                "first_fault": checked.fault.as_ref().map(ToString::to_string),
                "checks": checked.checks.iter().map(check).collect::<Value>(),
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
                let Submission {
                    name,
                    id,
                    late,
                    file,
                    ..
                } = &checked.submission;
                let fault = checked.fault.as_ref().map(ToString::to_string);
                let mut row = vec![
                    cell(name),
                    cell(id.as_deref().unwrap_or_default()),
                    late.to_string(),
                    checked.mark().to_string(),
                    cell(file.as_deref().unwrap_or_default()),
                    lines_cell(&fault.unwrap_or_default()),
                ];
                let examples = checked.checks.iter().map(|(_, example)| example.as_ref());
                row.extend(
                    examples.map(|example| cell(example.map_or("pass", |example| &example.text))),
                );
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
            let failed = match checked.fault {
                Some(_) => "could not be run".into(),
                None => joined(checked.failed().map(|(check, _)| check.name()), ", "),
            };
            page.line(
                format!("{name}  {mark:>4}{}  {failed}", verdict(Some(mark), pass)).trim_end(),
            );
        }
        for checked in &self.0 {
            let name = checked.submission.label();
            if let Some(fault) = &checked.fault {
                page.heading(&format!("{name} could not be run."));
                page.fault(fault);
            } else if let Some((check, example)) = checked.failed().next() {
                page.heading(&format!("{name} failed {}.", check.name()));
                page.paragraph(&example.text);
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
    if let Some(fault) = &checked.fault {
        page.heading("Mend this first: your work could not be run");
        page.fault(fault);
        page.notes(&checked.notes);
        return page;
    }
    page.line("");
    for (check, example) in &checked.checks {
        let most = check.marks();
        let (word, marks) = if example.is_some() {
            ("FAIL", 0)
        } else {
            ("pass", most)
        };
        page.line(&format!(
            "  {word}  {marks:>2} of {most}  {:<9}  {}",
            check.name(),
            check.title()
        ));
    }
    let mut told = Vec::new();
    for (check, example) in checked.failed() {
        // One mistake may fail several checks in the same way.
        let mistake = example.crash.as_ref().unwrap_or(&example.text);
        if !told.contains(&mistake) {
            let when = if told.is_empty() {
                "Mend this first"
            } else {
                "Then"
            };
            page.heading(&format!("{when}: {}", check.name()));
            page.paragraph(&example.text);
            page.line("");
            page.paragraph(check.advice());
            told.push(mistake);
        }
    }
    page.notes(&checked.notes);
    page
}
