//! The list of games, each with its types put away, so that shared code knows none by name.

mod any_game;
mod games;
mod info;
mod listed;
mod teaching;

pub use any_game::{AnyGame, Contest, Hint, view_of};
pub use games::{blackjack, code, high_low, nim};
pub use info::GameInfo;
pub use listed::Score;
pub use teaching::CardQuestion;

pub static GAMES: &[GameInfo] = &[
    GameInfo::of::<parlor_rules::code::GuessTheCode>(),
    GameInfo::of::<parlor_rules::nim::Nim>(),
    GameInfo::of::<parlor_rules::high_low::HighLow>(),
    GameInfo::of::<parlor_rules::blackjack::Blackjack>(),
    GameInfo::of::<parlor_rules::war::War>(),
    GameInfo::of::<parlor_rules::old_maid::OldMaid>(),
];

pub fn find(id: &str) -> Option<&'static GameInfo> {
    GAMES.iter().find(|info| info.id == id)
}

/// The games with something to decide. They have a daily, lessons and puzzles.
pub fn with_decisions() -> impl Iterator<Item = &'static GameInfo> {
    GAMES.iter().filter(|info| info.has_decisions)
}

/// This game or, with none, all that have something to decide.
pub fn one_or_all(info: Option<&'static GameInfo>) -> impl Iterator<Item = &'static GameInfo> {
    with_decisions().filter(move |game| info.is_none_or(|wanted| wanted == *game))
}

/// What can be practised: `None` for all the games mixed, and then each alone.
pub fn practice_choices() -> Vec<Option<&'static GameInfo>> {
    [None]
        .into_iter()
        .chain(with_decisions().map(Some))
        .collect()
}

/// The names of some games, as an error lists them.
pub fn ids(games: impl IntoIterator<Item = &'static GameInfo>) -> String {
    crate::text::joined(games.into_iter().map(|info| info.id), ", ")
}
