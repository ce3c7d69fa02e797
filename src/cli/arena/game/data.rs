//! The report for programs and spreadsheets.

use serde::Serialize;
use serde_json::{Value, json};

use super::results::Results;
use crate::arena::{Marked, Slip};
use crate::cli::arena::sheet::{self, cell, lines_cell};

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
    id: Option<String>,
    late: bool,
    file: Option<String>,
}

impl<Notes> Row<Notes> {
    fn new(player: &Marked, seed: u64, notes: Notes) -> Self {
        let score = &player.score;
        Self {
            name: score.submission.name.clone(),
            id: score.submission.id.clone(),
            late: score.submission.late,
            file: score.submission.file.clone(),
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

pub fn json(results: &Results) -> Value {
    let seed = results.arena.seed;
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
        let mut fields = json!(Row::new(player, seed, player.score.notes()));
        fields["worst"] = player.score.worst.iter().map(slip).collect();
        fields
    };
    json!({
        "seed": seed,
        "bots": results.bots.iter().map(player).collect::<Value>(),
        "perfect": player(&results.perfect),
    })
}

pub fn csv(results: &Results) -> csv::Result<String> {
    sheet::csv(|writer| {
        results.bots.iter().try_for_each(|bot| {
            let notes = cell(&bot.score.notes().join(" | "));
            let mut row = Row::new(bot, results.arena.seed, notes);
            row.name = cell(&row.name);
            row.id = row.id.as_deref().map(cell);
            row.file = row.file.as_deref().map(cell);
            row.first_fault = row.first_fault.as_deref().map(lines_cell);
            writer.serialize(row)
        })
    })
}
