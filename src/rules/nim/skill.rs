//! The computer's levels.

use super::Variant;

/// How well the computer plays. Between the two extremes it plays at random until few enough
/// marbles are left, and perfectly from then on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Skill {
    /// Always at random.
    Random,
    /// Perfect from a pile of 6, or from heaps of 3 in all.
    Easy,
    /// Perfect from a pile of 14, or from heaps of 6 in all.
    Medium,
    /// Perfect from a pile of 30, or from heaps of 9 in all.
    Hard,
    /// Always perfect.
    Smart,
}

impl Skill {
    /// Weakest first.
    pub(super) const ALL: [Self; 5] = [
        Self::Random,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Smart,
    ];

    /// Its value of the option `computer`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Smart => "smart",
        }
    }

    pub(super) fn is_perfect_at(self, variant: Variant, marbles: u32) -> bool {
        let one_pile = !variant.is_classic();
        match self {
            Self::Random => false,
            Self::Easy => marbles <= if one_pile { 6 } else { 3 },
            Self::Medium => marbles <= if one_pile { 14 } else { 6 },
            Self::Hard => marbles <= if one_pile { 30 } else { 9 },
            Self::Smart => true,
        }
    }
}
