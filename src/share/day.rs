//! One date's dailies, and their card.

use jiff::civil::Date;
use parlor_rules::Result;

use super::{Look, Medium, Scorecard, card};
use crate::catalog::{self, GameInfo};
use crate::host::job::Steps;
use crate::session::Record;
use crate::text::{self, counted};

/// After the `#` in the page's address, this opens today's games.
pub const DAILY_LINK: &str = "daily";
const SHORT_ROW: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub struct Day {
    pub date: Date,
    finished: Vec<Scorecard>,
}

impl Day {
    /// From the date's finished games.
    pub fn steps(date: Date, finished: Vec<Record>) -> Steps<Result<Self>> {
        let mut steps = Scorecard::of_each(finished);
        Box::new(move |stop| Some(steps(stop)?.map(|finished| Self { date, finished })))
    }

    /// The first of the dailies that is not among those done.
    pub fn next(done: impl Iterator<Item = &'static GameInfo>) -> Option<&'static GameInfo> {
        let done: Vec<_> = done.collect();
        catalog::with_daily().find(|info| !done.contains(info))
    }

    /// How many are finished.
    pub fn done(&self) -> usize {
        self.finished.len()
    }

    pub fn is_begun(&self) -> bool {
        self.done() > 0
    }

    /// `None` until it is finished.
    pub fn game(&self, info: &GameInfo) -> Option<&Scorecard> {
        self.finished.iter().find(|game| game.info == info)
    }

    /// The mean over the games in which a choice mattered.
    pub fn accuracy(&self) -> Option<f64> {
        let each = Vec::from_iter(self.finished.iter().filter_map(|game| game.accuracy));
        (!each.is_empty()).then(|| each.iter().sum::<f64>() / each.len() as f64)
    }

    /// `None` until a game is finished. It tells of no result, since that is the deal's doing.
    pub fn card(&self, streak: usize, medium: Medium) -> Option<String> {
        self.finished.first()?;
        let line = |info: &GameInfo| match (self.game(info), medium.look) {
            (Some(game), look) => {
                let score = score(game, look);
                medium.line(info.name, game, &[score.as_deref(), game.aside()])
            }
            (None, Look::Squares) => format!("➖ {} · to play", info.name),
            (None, Look::Ascii) => format!("{:<14}  to play", info.name),
            (None, Look::Spoken) => format!("{}: to play.", info.name),
        };
        let mut lines = vec![card::daily_heading(self.date)];
        lines.extend(catalog::with_daily().map(line));
        let accuracy = match self.accuracy() {
            Some(_) => format!("Accuracy {}%", text::accuracy(self.accuracy())),
            None => "No slips".into(),
        };
        lines.push(match (medium.look, streak) {
            (Look::Squares, 0) => format!("🎯 {accuracy} · streak 0"),
            (Look::Squares, _) => format!("🎯 {accuracy} · 🔥 streak {streak}"),
            _ => format!("{accuracy}. Streak: {}.", counted(streak, "day")),
        });
        lines.extend(
            medium
                .address
                .map(|address| format!("{address}#{DAILY_LINK}")),
        );
        Some(lines.join("\n"))
    }
}

/// Squares speak for themselves, and ten of them with a name fill a line on a phone. Only a short row
/// with no slip needs a word, since it looks like a failure.
fn score(game: &Scorecard, look: Look) -> Option<String> {
    let is_told = look != Look::Squares || game.has_no_slip() && game.decisions.len() <= SHORT_ROW;
    is_told.then(|| text::score(game.accuracy))
}
