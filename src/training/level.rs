//! A player's level in one game.

use parlor_rules::Level;
use serde::{Deserialize, Serialize};

const POINTS_A_LEVEL: u8 = 4;
const MOST_POINTS: u8 = 5 * POINTS_A_LEVEL - 1;
/// A right answer earns 1, so the points stand still when three answers in four are right.
const COST_OF_A_MISS: u8 = 3;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating(u8);

impl Rating {
    pub fn level(self) -> Level {
        Level::new(1 + self.0 / POINTS_A_LEVEL).unwrap_or(Level::HARDEST)
    }

    pub fn after(self, is_right: bool) -> Self {
        let points = if is_right {
            self.0.saturating_add(1)
        } else {
            self.0.saturating_sub(COST_OF_A_MISS)
        };
        Self(points.min(MOST_POINTS))
    }
}
