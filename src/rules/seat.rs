/// A place at the table. The rules do not know who sits in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seat(pub usize);

/// Who makes a move, and whether the others see it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    /// The seat that moves.
    pub seat: Seat,
    /// Whether the move stays hidden until the end.
    pub is_secret: bool,
}

impl Seat {
    /// The seat of whoever plays alone. It need not move first.
    pub const FIRST: Self = Self(0);
    /// Its opponent's.
    pub const SECOND: Self = Self(1);

    /// Of two seats, the one opposite.
    pub fn other(self) -> Self {
        Self(self.0 ^ 1)
    }
}
