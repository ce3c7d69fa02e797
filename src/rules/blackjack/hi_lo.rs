use std::fmt;

use super::counts::Counts;
use super::hand::pips;
use crate::cards::Card;

/// The Hi-Lo count of the cards seen since the shuffle. It rises as small cards leave the shoe.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HiLo {
    running: i32,
    unseen: u32,
}

impl HiLo {
    /// What a card adds to the running count: 1 for 2 to 6, 0 for 7 to 9, and -1 for the rest.
    pub fn tag(card: Card) -> i32 {
        tag(pips(card))
    }

    /// The sum of the [`tag`](Self::tag)s of the cards seen.
    pub fn running(self) -> i32 {
        self.running
    }

    /// The cards not seen, in decks of 52.
    pub fn decks_left(self) -> f64 {
        f64::from(self.unseen) / 52.0
    }

    /// The running count for each deck left.
    pub fn true_count(self) -> f64 {
        // With no hole card, a hand can see the last of the shoe.
        f64::from(self.running) / self.decks_left().max(1.0 / 52.0)
    }

    pub(super) fn of(unseen: Counts) -> Self {
        // A whole shoe counts 0, so the cards seen count the opposite of the rest.
        let rest: i32 = (1..=10)
            .map(|value| tag(value) * i32::from(unseen.count(value)))
            .sum();
        Self {
            running: -rest,
            unseen: unseen.size(),
        }
    }
}

fn tag(value: u8) -> i32 {
    match value {
        2..=6 => 1,
        7..=9 => 0,
        _ => -1,
    }
}

/// `running count +3, 4.5 decks left, true count +0.7`.
impl fmt::Display for HiLo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.running > 0 { "+" } else { "" };
        write!(
            f,
            "running count {sign}{}, {:.1} decks left, true count {sign}{:.1}",
            self.running,
            self.decks_left().max(0.1),
            self.true_count()
        )
    }
}
