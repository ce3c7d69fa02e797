//! Advice and reviews as sentences, for the commands and for plain mode.

use parlor_rules::{Advice, Grade, Review};

use crate::games::Cabinet;
use crate::text;

pub fn advice(advice: &Advice<String>, cabinet: &Cabinet) -> Vec<String> {
    let best = cabinet.has_decisions.then(|| format!("Best: {}{}", advice.best, text::doubt(advice)));
    let moves = advice
        .moves
        .iter()
        .map(|(chosen, worth)| format!("{chosen}: {}", text::worth(*worth, cabinet.unit).trim_start()));
    best.into_iter().chain([advice.reason.clone()]).chain(moves).chain(advice.notes.iter().cloned()).collect()
}

pub fn review(review: &Review) -> Vec<String> {
    let line = |(grade, number): (&Grade, usize)| {
        let cost = text::cost(grade).map(|cost| format!(" Best was {}. It cost {cost}.", grade.best));
        format!("Move {number}, {}: {}.{}", grade.played, grade.verdict, cost.unwrap_or_default())
    };
    let accuracy = match review.accuracy {
        Some(_) => format!("Accuracy: {} of 100.", text::accuracy(review.accuracy)),
        None => "No choice mattered, so there is no accuracy.".into(),
    };
    review
        .moves
        .iter()
        .zip(1..)
        .map(line)
        .chain([accuracy, format!("Luck: {}.", text::luck(review))])
        .collect()
}
