use std::fmt;

use super::{Row, UpCard};
use crate::blackjack::Action;
use crate::wording::joined;

/// One thing that the chart teaches: a cell's best play, or the one to make when those before it are not
/// allowed. Tables at which a hand is played alike share its decision.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Decision {
    pub(in crate::blackjack) row: Row,
    pub(in crate::blackjack) up: UpCard,
    /// The cell's moves as far as the one to make. It is never empty.
    moves: Vec<Action>,
}

impl Decision {
    pub(super) fn new(row: Row, up: UpCard, moves: &[Action]) -> Self {
        Self {
            row,
            up,
            moves: moves.into(),
        }
    }

    /// The play to make.
    pub fn play(&self) -> Action {
        self.moves[self.moves.len() - 1]
    }

    /// The better plays, which are not allowed.
    pub(in crate::blackjack) fn barred(&self) -> &[Action] {
        &self.moves[..self.moves.len() - 1]
    }
}

/// `soft 18 against 4: double, or else stand`. Training files keep these words.
impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = joined(&self.moves, ", or else ");
        write!(f, "{} against {}: {moves}", self.row, self.up)
    }
}
