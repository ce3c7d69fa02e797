//! A finished score, measured against careless play.

use std::cmp::Ordering;

use super::mean::rounded;
use super::score::Score;

/// What a fault in every extra question costs.
const EXTRA_MARKS: f64 = 10.0;

pub struct Marked {
    pub score: Score,
    /// From 0 for careless play to 100 for perfect play; `None` if no choice mattered.
    pub mark: Option<f64>,
    /// Its standard error. One game gives none.
    pub error: Option<f64>,
    /// The mean for a game.
    pub given_up: f64,
}

impl Marked {
    /// `careless` is what careless play gives up in a game, on average.
    pub fn new(score: Score, careless: f64) -> Self {
        let mut given_up = score.given_up;
        for _ in 0..score.forfeits {
            given_up.add(careless);
        }
        let mean = given_up.value().unwrap_or(0.0);
        let share_lost = if careless > 0.0 {
            Some(mean / careless)
        } else if mean > 0.0 {
            Some(1.0)
        } else {
            // With no choice to go by, a fault still tells.
            (score.faults > 0).then(|| score.forfeits as f64 / score.games as f64)
        };
        let penalty = EXTRA_MARKS * score.extra_faults.value().unwrap_or(0.0);
        let error = given_up.error().filter(|_| careless > 0.0);
        Self {
            mark: share_lost.map(|share| rounded((100.0 * (1.0 - share) - penalty).max(0.0))),
            error: error.map(|error| rounded(100.0 * error / careless)),
            given_up: rounded(mean),
            score,
        }
    }

    /// The order of a report: by mark, then by what was given up, and then by name.
    pub fn rank(&self, other: &Self) -> Ordering {
        let mark = |marked: &Self| marked.mark.unwrap_or(100.0);
        mark(other)
            .total_cmp(&mark(self))
            .then(self.given_up.total_cmp(&other.given_up))
            .then_with(|| self.score.submission.order(&other.score.submission))
    }
}

/// Rounded down, so that 100.0 means no slip at all, and no bot seems to reach a mark that it missed.
pub fn in_figures(figure: Option<f64>) -> String {
    let figures = |figure: f64| format!("{:.1}", rounded(figure * 10.0).floor() / 10.0);
    figure.map_or("-".into(), figures)
}
