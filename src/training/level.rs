//! A player's level in one game.

use parlor_rules::Level;
use serde::{Deserialize, Serialize};

const POINTS_A_LEVEL: u8 = 4;
const MOST_POINTS: u8 = 5 * POINTS_A_LEVEL - 1;
/// A right answer earns 1, so the points stand still when three answers in four are right.
const COST_OF_A_MISS: u8 = 3;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    pub fn level(self) -> Level {
        Level::new(1 + self.0 / POINTS_A_LEVEL).unwrap_or(Level::HARDEST)
    }

    /// A puzzle raises a player at most one level above its own.
    pub fn after(self, is_right: bool, puzzle_level: u8) -> Self {
        if !is_right {
            return self.after_misses(1);
        }
        let top_level = puzzle_level.saturating_add(1);
        let highest = top_level.saturating_mul(POINTS_A_LEVEL) - 1;
        let points = self.0.saturating_add(u8::from(self.0 < highest));
        Self(points.min(MOST_POINTS))
    }

    /// At least halfway up this level.
    pub fn raised_to(self, level: u8) -> Self {
        let top = level.saturating_mul(POINTS_A_LEVEL);
        self.max(Self(
            top.saturating_sub(POINTS_A_LEVEL / 2).min(MOST_POINTS),
        ))
    }

    pub fn after_misses(self, count: u32) -> Self {
        let cost =
            u8::try_from(count).map_or(u8::MAX, |count| count.saturating_mul(COST_OF_A_MISS));
        Self(self.0.saturating_sub(cost).min(MOST_POINTS))
    }
}
