//! When a bot plays no more games.

use std::time::Duration;

use super::player::Player;

const MOST_MOVELESS_GAMES: usize = 10;
const MOST_TIME_OUTS: usize = 3;
/// A bot's time for all its games is the larger of these.
const LEAST_TIME: Duration = Duration::from_secs(60);
const TIME_PER_GAME: Duration = Duration::from_millis(300);
/// However slow it is, it plays this many.
const FEWEST_GAMES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The other games are forfeit.
    NoLegalMove,
    /// The same.
    TimeOuts,
    /// It has used this much, and the other games do not count.
    OutOfTime(Duration),
}

impl Ending {
    /// After `played` of the `asked` games. A bot that has finished one goes on in spite of
    /// time-outs, since the seed would otherwise decide when three come in a row.
    pub(super) fn of(
        player: &Player,
        played: usize,
        forfeits: usize,
        asked: usize,
    ) -> Option<Self> {
        let has_finished = played > forfeits;
        let allowed = LEAST_TIME.max(TIME_PER_GAME * asked as u32);
        if !player.has_moved && played >= MOST_MOVELESS_GAMES {
            Some(Self::NoLegalMove)
        } else if !has_finished && player.time_outs_in_a_row >= MOST_TIME_OUTS {
            Some(Self::TimeOuts)
        } else if player.used >= allowed && played >= FEWEST_GAMES {
            Some(Self::OutOfTime(allowed))
        } else {
            None
        }
    }

    /// `games` is the number in the score.
    pub fn story(self, games: usize) -> String {
        match self {
            Self::NoLegalMove => {
                format!(
                    "After {MOST_MOVELESS_GAMES} games with no legal move, the rest are forfeit."
                )
            }
            Self::TimeOuts => {
                format!(
                    "After {MOST_TIME_OUTS} time-outs in a row, the rest of its games are forfeit."
                )
            }
            Self::OutOfTime(allowed) => format!(
                "It used up its {} s, so it is marked on the {games} games that it played. That is rougher: a larger --games gives it more time.",
                allowed.as_secs()
            ),
        }
    }
}
