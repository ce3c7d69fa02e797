//! The ways to practise that a menu offers.

use super::{Plan, Puzzles, Round, Streak};
use crate::catalog::GameInfo;
use crate::config::Config;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Round,
    Puzzles,
    Streak,
}

impl Activity {
    pub const ALL: [Self; 3] = [Self::Round, Self::Puzzles, Self::Streak];

    pub fn name(self) -> &'static str {
        match self {
            Self::Round => "Training round",
            Self::Puzzles => "Puzzles",
            Self::Streak => "Streak",
        }
    }

    /// For one game that has decisions, or for all of them mixed.
    pub fn plan(self, info: Option<&'static GameInfo>, config: &Config) -> Box<dyn Plan> {
        let games = || Puzzles::configured(info, config);
        match self {
            Self::Round => Box::new(Round::training(games())),
            Self::Puzzles => Box::new(Round::puzzles(games(), None, None)),
            Self::Streak => Box::new(Streak::new(info)),
        }
    }
}
