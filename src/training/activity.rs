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

    pub fn blurb(self) -> &'static str {
        match self {
            Self::Round => {
                "Ten positions, about five minutes: your own mistakes, then puzzles at your level."
            }
            Self::Puzzles => {
                "As many as you like, at your level. A miss shows the worked solution."
            }
            Self::Streak => "Puzzles that get harder, until your first miss. How far can you get?",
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
