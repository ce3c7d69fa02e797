//! What the chart says of a position.

use super::{Chart, Column};
use crate::blackjack::{Action, Phase, View};
use crate::wording::capitalized;

impl View {
    /// The chart's play, where there is a hand to play or insurance to decline.
    pub fn charted(&self) -> Option<Action> {
        Some(match (self.phase, self.chart_cell()) {
            (Phase::Betting, _) => return None,
            (Phase::Insurance, _) => Action::Decline,
            (_, None) => Action::Stand,
            (_, Some((row, up))) => {
                let column = Column::remembered(self.rules, up);
                column.cell(row).first_of(&self.choices())
            }
        })
    }

    /// The rule behind that play, among the plays that are allowed now.
    pub fn chart_rule(&self) -> Option<String> {
        let total = self.hand_in_play()?.total();
        Some(match (self.phase, self.chart_cell()) {
            (Phase::Insurance, _) => "Insurance: always decline.".into(),
            (_, None) => capitalized(&format!("{total}: always stand.")),
            (_, Some((row, _))) => Chart::remembered(self.rules).rule_among(row, &self.choices()),
        })
    }
}
