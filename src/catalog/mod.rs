//! The list of games, each with its types put away, so that shared code knows none by name.

mod any_game;
mod any_view;
mod described;
mod games;
mod info;
mod teaching;
mod viewer;

use std::sync::OnceLock;

pub use any_game::AnyGame;
pub use any_view::{AnyView, Hint};
pub use described::{Described, Score, Situation};
pub use games::*;
pub use info::{Bots, GameInfo};
pub use teaching::{CardQuestion, Decisions, Drill, Played};
pub use viewer::{Name, Seen, Viewer};

/// The one list. Each name is a module of `catalog::games`, and of `tui::games`.
macro_rules! each_game {
    ($each:ident) => {
        [
            $each!(code),
            $each!(nim),
            $each!(high_low),
            $each!(blackjack),
            $each!(war),
            $each!(old_maid),
        ]
    };
}
pub(crate) use each_game;

macro_rules! info {
    ($game:ident) => {
        $game::INFO
    };
}

/// Parlor's own games.
pub static GAMES: &[GameInfo] = &each_game!(info);

static OFFERED: OnceLock<&[GameInfo]> = OnceLock::new();

/// Sets the games of this process, before any is asked for.
pub fn offer(games: &'static [GameInfo]) {
    OFFERED.get_or_init(|| games);
}

pub fn games() -> &'static [GameInfo] {
    OFFERED.get_or_init(|| GAMES)
}

pub fn find(id: &str) -> Option<&'static GameInfo> {
    games().iter().find(|info| info.id == id)
}

pub fn with_daily() -> impl Iterator<Item = &'static GameInfo> {
    games().iter().filter(|info| info.has_daily)
}

/// The games that have lessons and puzzles.
pub fn taught() -> impl Iterator<Item = &'static GameInfo> {
    games().iter().filter(|info| info.is_taught())
}

/// This game or, with none, all that are taught.
pub fn one_or_all(info: Option<&'static GameInfo>) -> impl Iterator<Item = &'static GameInfo> {
    taught().filter(move |game| info.is_none_or(|wanted| wanted == *game))
}

/// What can be practised: each game alone, and then `None` for all of them mixed.
pub fn practice_choices() -> Vec<Option<&'static GameInfo>> {
    taught().map(Some).chain([None]).collect()
}

/// The names of some games, as an error lists them.
pub fn ids(games: impl IntoIterator<Item = &'static GameInfo>) -> String {
    crate::text::joined(games.into_iter().map(|info| info.id), ", ")
}
