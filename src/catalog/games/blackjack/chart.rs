//! The strategy chart in words, and a play beside it.

use parlor_rules::blackjack::{
    Action as Move, Blackjack, Chart, Decision, HouseRules, Section, UpCard, View,
};
use parlor_rules::{Advice, Coach, Error, Puzzle, Result, Settings, Stop};

use crate::text::capitalized;

/// What the letters in the chart's cells mean.
pub const CHART_LEGEND: [(&str, &str); 5] = [
    ("H", "hit"),
    ("S", "stand"),
    ("D", "double"),
    ("P", "split"),
    ("R", "surrender"),
];
pub const CHART_FALLBACK: &str = "Dh: double if you may, or else hit.";

/// A cell of the chart in one or two letters: `H`, `Ds`.
pub fn chart_letters(moves: &[Move]) -> String {
    let letter = |play: &Move| match play {
        Move::Hit => 'h',
        Move::Stand => 's',
        Move::Double => 'd',
        Move::Split => 'p',
        _ => 'r',
    };
    let shown = if moves.first() == Some(&Move::Split) {
        1
    } else {
        2
    };
    capitalized(&moves.iter().take(shown).map(letter).collect::<String>())
}

/// Who gains at this table under best play, and how much.
pub fn edge(chart: &Chart) -> String {
    let percent = 100.0 * chart.expected_return();
    let side = if percent > 0.0 { "Player's" } else { "House" };
    format!("{side} edge {:.2}%", percent.abs())
}

fn decisions(settings: &Settings) -> Result<Vec<Decision>> {
    let chart = Chart::remembered(HouseRules::new(settings)?);
    let rows = Section::ALL.into_iter().flat_map(Section::rows);
    let cells = rows.flat_map(|row| UpCard::ALL.map(|up| (row, up)));
    Ok(cells
        .flat_map(|(row, up)| chart.decisions(row, up))
        .collect())
}

pub(super) fn names(settings: &Settings) -> Result<Vec<String>> {
    Ok(decisions(settings)?
        .iter()
        .map(Decision::to_string)
        .collect())
}

pub(super) fn puzzle(settings: &Settings, name: &str, seed: u64) -> Result<Puzzle<String>> {
    let mut all = decisions(settings)?.into_iter();
    let found = all.find(|decision| decision.to_string() == name);
    let decision = found.ok_or_else(|| Error::Position("The chart has no such hand.".into()))?;
    Ok(decision
        .puzzle(settings, seed)?
        .map(|play| play.to_string()))
}

/// A legal move that is not the chart's.
struct Difference {
    chosen: Move,
    charted: Move,
    advice: Advice<Move>,
}

impl Difference {
    fn of(view: &View, chosen: &str) -> Option<Self> {
        let chosen = chosen.parse::<Move>().ok()?.plain();
        Some(Self {
            chosen,
            charted: view.charted().filter(|&charted| charted != chosen)?,
            advice: Blackjack::advise(view, &Stop::new()).ok()?,
        })
    }

    /// A player who counts may know better than the chart.
    fn is_better(&self) -> bool {
        self.chosen == self.advice.best
    }
}

pub(super) fn departure(view: &View, chosen: &str) -> Option<String> {
    let slip = Difference::of(view, chosen).filter(|found| !found.is_better())?;
    let why = Blackjack::why_wrong(view, &slip.chosen, &slip.advice);
    Some(format!("The chart says to {}. {why}", slip.charted))
}

pub(super) fn correction(view: &View, chosen: &str) -> Option<Vec<String>> {
    let found = Difference::of(view, chosen)?;
    let mut lines = vec![
        format!("The chart says to {}, not {}.", found.charted, found.chosen),
        view.chart_rule()?,
    ];
    if found.is_better() {
        lines.push("With the cards seen so far, though, yours is better.".into());
    }
    Some(lines)
}
