//! The chart of how a game's prospects moved, with its accuracy and luck.

use parlor_rules::{Outcome, Review, Unit};

use crate::input::Input;
use crate::text;
use crate::widgets::{Area, Canvas, chart};

pub const LEAST_HEIGHT: i32 = 7;
/// How far the lowest column stands above nothing, where the score has no natural floor.
const FOOTING: f64 = 0.5;

/// The height that the chart would like in a column of panels.
pub fn height(column: Area) -> i32 {
    (column.height * 2 / 5).clamp(LEAST_HEIGHT, 14)
}

/// A click on a column picks its step. `step` is the one to point at.
pub fn draw(canvas: &mut Canvas, area: Area, review: &Review, outcome: Option<Outcome>, step: Option<usize>) {
    let theme = canvas.theme;
    let (plot, figures) = canvas.panel(area, &title(review, step), theme.strong).split_bottom(2);
    let rows = [("Accuracy", text::accuracy(review.accuracy)), ("Luck", text::luck(review))];
    for ((label, figure), y) in rows.iter().zip(figures.y..) {
        canvas.put(figures.x, y, label, theme.dim);
        canvas.put_right(figures.right(), y, figure, theme.strong);
    }
    let (bars, marks) = plot.split_bottom(1);
    let (low, high) = scale(review);
    let count = review.prospects.len();
    let first = Area { height: bars.width, ..bars }.first_shown(step.unwrap_or(count), count);
    let column = |index: usize| {
        let style =
            review.moves.get(index).map_or(theme.outcome(outcome), |grade| theme.verdict(grade.verdict));
        ((review.prospects[index] - low) / (high - low), style)
    };
    let heights: Vec<_> = (first..count).map(column).collect();
    for (column, index) in chart::columns(canvas, bars, &heights).into_iter().zip(first..) {
        if step == Some(index) {
            canvas.label(Area { y: marks.y, height: 1, ..column }, "▲", theme.strong);
        }
        canvas.spot(Area { height: plot.height, ..column }, Input::Pick(0, index));
    }
}

fn title(review: &Review, step: Option<usize>) -> String {
    match (review.unit, step.and_then(|step| review.prospects.get(step))) {
        (Unit::WinChance, None) => "Chance to win".into(),
        (Unit::WinChance, Some(chance)) => format!("Chance to win {:.0}%", 100.0 * chance),
        (Unit::Guesses, Some(score)) => format!("Outlook: {:.2} guesses", -score),
        (Unit::Bets, Some(score)) => format!("Outlook: {score:+.2} bets"),
        _ => "Prospects".into(),
    }
}

fn scale(review: &Review) -> (f64, f64) {
    let prospects = review.prospects.iter().copied();
    match review.unit {
        Unit::WinChance => (0.0, 1.0),
        _ => (prospects.clone().fold(f64::MAX, f64::min) - FOOTING, prospects.fold(f64::MIN, f64::max)),
    }
}
