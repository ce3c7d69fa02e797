//! Where the best move is not the chart's, and why.

use super::situation::Situation;
use super::{Action, Row};
use crate::coach::TOLERANCE;
use crate::wording::joined;
use crate::{Advice, Worth};

pub(super) struct Departure {
    pub(super) charted: Action,
    pub(super) cause: Cause,
    best: Action,
    row: Row,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    /// The chart goes by the total, and this hand's cards make it an exception.
    OwnCards,
    /// Off a fresh shoe the chart would be right.
    CardsDealt,
    /// The chart counts on doubling and splitting again, which the chips or the hands do not allow.
    LimitedSplit,
}

impl Departure {
    pub(super) fn of(situation: &Situation, advice: &Advice<Action>) -> Option<Self> {
        let (row, _) = situation.view.chart_cell()?;
        let charted = situation.view.charted()?;
        let best = advice.best;
        let beats_the_chart = |worths: &[(Action, Worth)]| {
            let value = |action| {
                let found = worths.iter().find(|(each, _)| *each == action);
                found.map_or(0.0, |(_, worth)| worth.value)
            };
            value(best) - value(charted) > TOLERANCE
        };
        if !beats_the_chart(&advice.moves) {
            return None;
        }
        let cause = if !beats_the_chart(&situation.worths_off_the_top()) {
            Cause::CardsDealt
        } else if charted == Action::Split {
            Cause::LimitedSplit
        } else {
            Cause::OwnCards
        };
        Some(Self {
            charted,
            cause,
            best,
            row,
        })
    }

    pub(super) fn note(&self, situation: &Situation) -> String {
        let ranks = situation.hand.cards.iter().map(|card| card.rank());
        let because = match self.cause {
            Cause::OwnCards => format!("with your own cards, {},", joined(ranks, ",")),
            Cause::CardsDealt => "after the cards already dealt".into(),
            Cause::LimitedSplit => "with too few chips or hands left to follow up a split,".into(),
        };
        format!(
            "The chart says to {} with {} against {}, but {because} it is better to {}.",
            self.charted,
            self.row,
            situation.up.spoken(),
            self.best
        )
    }
}
