//! Advice and reviews as sentences, for the commands and for plain mode.

use parlor_rules::{Grade, Review};

use crate::catalog::{GameInfo, Hint};
use crate::session::Record;
use crate::text;

/// What follows "game" where only one game is meant.
pub fn of_game(info: Option<&GameInfo>) -> String {
    info.map_or(String::new(), |info| format!(" of {}", info.name))
}

pub fn hint(hint: &Hint, info: &GameInfo) -> Vec<String> {
    let advice = &hint.advice;
    let mut lines = Vec::new();
    if info.has_decisions {
        lines.push(format!("Best: {}{}", advice.best, text::doubt(advice)));
    }
    lines.push(advice.reason.clone());
    for (chosen, worth) in &advice.moves {
        let worth = text::worth(*worth, info.unit);
        lines.push(format!("{chosen}: {}", worth.trim_start()));
    }
    lines.extend(advice.notes.iter().cloned());
    let is_new = |step: &&String| **step != advice.reason && !advice.notes.contains(step);
    lines.extend(hint.reasoning.iter().filter(is_new).cloned());
    lines
}

pub fn review(review: &Review, record: &Record) -> Vec<String> {
    let mut lines = Vec::new();
    let players = record.players_in(review);
    lines.extend(record.verdict().filter(|_| !players.is_empty()));
    for &(seat, player) in &players {
        lines.push(format!("Player {player}:"));
        lines.extend(graded_moves(review.moves_of(seat)));
        lines.push(accuracy(review.accuracy_of(seat)));
    }
    if players.is_empty() {
        lines.extend(graded_moves(review.moves.iter()));
        lines.push(accuracy(review.accuracy));
    }
    lines.push(format!("Luck: {}.", text::luck(review)));
    if text::change(review.luck, review.unit).is_some() {
        lines.push(text::luck_story(review, record.outcome()).into());
    }
    lines
}

fn graded_moves<'a>(grades: impl Iterator<Item = &'a Grade>) -> Vec<String> {
    let mut lines = Vec::new();
    for (grade, number) in grades.zip(1..) {
        let mut line = format!("Move {number}, {}: {}.", grade.played, grade.verdict);
        if let Some(cost) = text::cost(grade) {
            line += &format!(" Best was {}. It cost {cost}.", grade.best);
        }
        lines.push(line);
        lines.extend((!grade.why.is_empty()).then(|| format!("  {}", grade.why)));
    }
    lines
}

fn accuracy(accuracy: Option<f64>) -> String {
    match accuracy {
        Some(_) => format!("Accuracy: {} of 100.", text::accuracy(accuracy)),
        None => "No choice mattered, so there is no accuracy.".into(),
    }
}
