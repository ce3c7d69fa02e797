//! What the chart says of a position.

use super::{Chart, Column, Decision};
use crate::blackjack::{Action, Phase, View};

impl View {
    /// The chart's play, where there is a hand to play or insurance to decline.
    pub fn charted(&self) -> Option<Action> {
        Some(match (self.phase, self.decision()) {
            (Phase::Betting, _) => return None,
            (Phase::Insurance, _) => Action::Decline,
            (_, Some(decision)) => decision.play(),
            (_, None) if self.hand_in_play()?.is_split_ace() => Action::Split,
            (_, None) => Action::Stand,
        })
    }

    /// What the chart has to decide here, if there is a hand to play and the chart has it.
    pub fn decision(&self) -> Option<Decision> {
        let (row, up) = self
            .chart_cell()
            .filter(|_| self.phase != Phase::Insurance)?;
        let column = Column::remembered(self.rules, up);
        let moves = &column.cell(row).moves;
        let choices = self.choices();
        let barred = moves.iter().position(|play| choices.contains(play))?;
        Some(Decision::new(row, up, &moves[..=barred]))
    }

    /// The rule behind the chart's play, among the plays that are allowed now.
    pub fn chart_rule(&self) -> Option<String> {
        let hand = self.hand_in_play()?;
        Some(match (self.phase, self.chart_cell()) {
            (Phase::Insurance, _) => {
                "Decline insurance, unless the true count is +3 or more.".into()
            }
            (_, Some((row, _))) => Chart::remembered(self.rules).rule_among(row, &self.choices()),
            (_, None) if hand.is_split_ace() => "Split aces: always split again.".into(),
            (_, None) => format!("Hard {}: always stand.", hand.total()),
        })
    }
}
