//! The report for programs and spreadsheets.

use std::io;

use parlor_rules::wording::joined;
use serde::Serialize;
use serde_json::{Value, json};

use super::Report;
use crate::arena::{Marked, Slip};
use crate::host::console;
use crate::text::escaped;

/// The fields that JSON and CSV share. A new one goes last, so that a sheet's columns stay put.
#[derive(Serialize)]
struct Row<Notes> {
    name: String,
    games: usize,
    won: usize,
    accuracy: Option<f64>,
    accuracy_error: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<usize>,
    faults: usize,
    first_fault: Option<String>,
    mark: Option<f64>,
    mark_error: Option<f64>,
    given_up: f64,
    seed: u64,
    notes: Notes,
}

impl<Notes> Row<Notes> {
    fn new(player: &Marked, seed: u64, notes: Notes) -> Self {
        let score = &player.score;
        Self {
            name: score.name.clone(),
            mark: player.mark,
            mark_error: player.error,
            given_up: player.given_up,
            games: score.games,
            won: score.won,
            accuracy: score.accuracy(),
            accuracy_error: score.accuracy_error(),
            guesses: score.guesses,
            faults: score.faults,
            first_fault: score.first_trouble().map(ToString::to_string),
            seed,
            notes,
        }
    }
}

pub fn print_json(report: &Report) -> io::Result<()> {
    let slip = |slip: &Slip| {
        json!({
            "line": slip.question.to_string(),
            "move": slip.grade.played,
            "best": slip.grade.best,
            "loss": slip.grade.loss,
            "unit": slip.grade.unit.to_string(),
            "why": slip.grade.why,
        })
    };
    let player = |player: &Marked| {
        let mut fields = json!(Row::new(player, report.seed, player.score.notes()));
        fields["worst"] = player.score.worst.iter().map(slip).collect();
        fields
    };
    console::print_json(&json!({
        "seed": report.seed,
        "bots": report.bots.iter().map(player).collect::<Value>(),
        "perfect": player(&report.perfect),
    }))
}

pub fn print_csv(report: &Report) -> io::Result<()> {
    let mut text = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut text);
    for bot in &report.bots {
        let mut row = Row::new(bot, report.seed, cell(&bot.score.notes().join(" | ")));
        row.name = cell(&row.name);
        row.first_fault = row.first_fault.map(|text| cell(&text.replace('\n', " | ")));
        writer.serialize(row)?;
    }
    drop(writer);
    // Without the mark, Excel reads UTF-8 as the local code page.
    let mark = if text.is_ascii() { "" } else { "\u{feff}" };
    console::print(&format!("{mark}{}", String::from_utf8_lossy(&text)))
}

/// Text that no spreadsheet takes for a formula, even one that splits cells at semicolons.
fn cell(text: &str) -> String {
    let as_text = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    joined(escaped(text).split(';').map(as_text), ";")
}
