//! The strategy chart in words, and a play beside it.

use parlor_rules::blackjack::{
    self, Action as Move, Blackjack, Chart, Phase, Row, Section, UpCard, View,
};
use parlor_rules::{Coach, Error, Puzzle, Result, Settings, Stop};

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

pub fn cell_name(row: Row, up: UpCard) -> String {
    format!("{} {} vs {up}", row.section(), row.label())
}

pub(super) fn cell(view: &View) -> Option<String> {
    let (row, up) = view.chart_cell()?;
    (view.phase() != Phase::Insurance).then(|| cell_name(row, up))
}

pub(super) fn puzzle(settings: &Settings, name: &str, seed: u64) -> Result<Puzzle<String>> {
    let rows = Section::ALL.into_iter().flat_map(Section::rows);
    let mut cells = rows.flat_map(|row| UpCard::ALL.map(|up| (row, up)));
    let found = cells.find(|&(row, up)| cell_name(row, up) == name);
    let (row, up) = found.ok_or_else(|| Error::Position("The chart has no such hand.".into()))?;
    Ok(blackjack::cell_puzzle(settings, row, up, seed)?.map(|chosen| chosen.to_string()))
}

/// A legal move that is not the chart's, and the chart's.
fn beside_chart(view: &View, chosen: &str) -> Option<(Move, Move)> {
    // A move can have several names.
    let chosen: Move = chosen.parse::<Move>().ok()?.to_string().parse().ok()?;
    let charted = view.charted().filter(|&charted| charted != chosen)?;
    Some((chosen, charted))
}

/// A player who counts may know better than the chart.
pub(super) fn departure(view: &View, chosen: &str) -> Option<String> {
    let (chosen, charted) = beside_chart(view, chosen)?;
    let advice = Blackjack::advise(view, &Stop::new()).ok()?;
    let why = || Blackjack::why_wrong(view, &chosen, &advice);
    (chosen != advice.best).then(|| format!("The chart says to {charted}. {}", why()))
}

pub(super) fn correction(view: &View, chosen: &str) -> Option<Vec<String>> {
    let (chosen, charted) = beside_chart(view, chosen)?;
    let advice = Blackjack::advise(view, &Stop::new()).ok()?;
    let mut lines = vec![
        format!("The chart says to {charted}, not {chosen}."),
        view.chart_rule()?,
    ];
    let is_better = chosen == advice.best;
    lines.extend(is_better.then(|| "With the cards seen so far, though, yours is better.".into()));
    Some(lines)
}
