//! Two people at one keyboard.

/// One of two people at a keyboard. The first has the human's seat, so an [`Outcome`](crate::Outcome) is theirs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    /// Player 1.
    First,
    /// Player 2.
    Second,
}

impl Seat {
    /// 1 or 2.
    pub fn number(self) -> u8 {
        match self {
            Self::First => 1,
            Self::Second => 2,
        }
    }

    /// The seat opposite.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
