//! Advice and reviews as sentences, for the commands and for plain mode.

use parlor_rules::{Grade, Review, Unit};

use crate::catalog::{GameInfo, Hint};
use crate::session::Record;
use crate::text;
use crate::training::Lesson;

/// What follows "game" where only one game is meant.
pub fn of_game(info: Option<&GameInfo>) -> String {
    info.map_or(String::new(), |info| format!(" of {}", info.name))
}

/// The move and its one reason.
pub fn brief_hint(hint: &Hint, info: &GameInfo) -> Vec<String> {
    best_move(hint, info, &hint.advice.gist)
}

fn best_move(hint: &Hint, info: &GameInfo, reason: &str) -> Vec<String> {
    let best = format!("Best: {}{}", hint.advice.best, text::doubt(&hint.advice));
    let best = info.has_decisions.then_some(best);
    best.into_iter().chain([reason.into()]).collect()
}

pub fn hint(hint: &Hint, info: &GameInfo) -> Vec<String> {
    let advice = &hint.advice;
    let mut lines = best_move(hint, info, &advice.reason);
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
    if let Some(index) = review.key_move().filter(|_| players.is_empty()) {
        let Grade { played, best, .. } = &review.moves[index];
        lines.push(format!(
            "What mattered most was move {}: play {best} there, not {played}.",
            index + 1
        ));
    }
    for &(seat, player) in &players {
        lines.push(format!("Player {player}:"));
        lines.extend(graded_moves(review.moves_of(seat), record.info));
        lines.push(accuracy(review.accuracy_of(seat)));
    }
    if players.is_empty() {
        lines.extend(graded_moves(review.moves.iter(), record.info));
        lines.extend(text::secrets_left(review, ", ").map(|counts| counts + "."));
        lines.push(accuracy(review.accuracy));
    }
    lines.extend((review.unit == Unit::Bets).then(|| "Bets are not graded.".into()));
    lines.push(format!("Luck: {}.", text::luck(review)));
    if text::change(review.luck, review.unit).is_some() {
        lines.push(text::luck_story(review, record.outcome()).into());
    }
    lines
}

fn graded_moves<'a>(grades: impl Iterator<Item = &'a Grade>, info: &GameInfo) -> Vec<String> {
    let mut lines = Vec::new();
    for (grade, number) in grades.zip(1..) {
        let mut line = format!("Move {number}, {}: {}.", grade.played, grade.verdict);
        if let Some(cost) = text::cost(grade) {
            line += &format!(" Best was {}. This costs {cost}.", grade.best);
        }
        lines.push(line);
        lines.extend((!grade.why.is_empty()).then(|| format!("  {}", grade.why)));
        if let Some(Lesson { script, .. }) = Lesson::for_slip(info, grade) {
            lines.push(format!(
                "  Lesson: {} (parlor learn {}).",
                script.title, script.id
            ));
        }
    }
    lines
}

fn accuracy(accuracy: Option<f64>) -> String {
    match accuracy {
        Some(_) => format!("Accuracy: {} of 100.", text::accuracy(accuracy)),
        None => "No choice mattered, so there is no accuracy.".into(),
    }
}
