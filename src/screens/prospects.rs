//! The chart of how a game's prospects moved, with its accuracy and luck.

use parlor_rules::{Outcome, Review, Unit, Verdict};

use crate::input::Input;
use crate::text;
use crate::widgets::{Area, Canvas, chart};

pub const LEAST_HEIGHT: i32 = 7;
/// The height at which there are figures and no chart.
pub const FIGURES_HEIGHT: i32 = 4;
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
    let (fortune, luck) = (text::fortune(review), text::luck(review));
    let label = if ((fortune.len() + luck.len()) as i32) < figures.width { fortune } else { "Luck" };
    let rows = [("Accuracy", text::accuracy(review.accuracy)), (label, luck)];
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
        let under = Area { y: marks.y, ..column }.rows(0, marks.height);
        let (sign, style) = match review.moves.get(index) {
            _ if step == Some(index) => ("▲", theme.strong),
            Some(grade) => (mark(grade.verdict), theme.verdict(grade.verdict)),
            None => ("", theme.text),
        };
        canvas.clipped(under, |canvas| canvas.label(under, sign, style));
        canvas.spot(Area { height: plot.height, ..column }, Input::Pick(0, index));
    }
}

/// So that colour does not speak alone. A column may be only one cell wide.
fn mark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Inaccuracy => "?",
        Verdict::Mistake => "!",
        Verdict::Blunder => "✗",
        _ => "",
    }
}

fn title(review: &Review, step: Option<usize>) -> String {
    let Some((step, score)) = step.and_then(|step| Some((step, review.prospects.get(step)?))) else {
        return "Outlook, move by move".into();
    };
    let rough = if review.moves.get(step).is_some_and(|grade| !grade.exact) { "~" } else { "" };
    match review.unit {
        Unit::Guesses => format!("Outlook {rough}{:.2} guesses", -score),
        Unit::Bets => format!("Outlook {rough}{score:+.2} bets"),
        _ => format!("Outlook {rough}{:.0}% to win", 100.0 * score),
    }
}

fn scale(review: &Review) -> (f64, f64) {
    let prospects = review.prospects.iter().copied();
    match review.unit {
        Unit::WinChance => (0.0, 1.0),
        _ => (prospects.clone().fold(f64::MAX, f64::min) - FOOTING, prospects.fold(f64::MIN, f64::max)),
    }
}
