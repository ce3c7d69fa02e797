//! The games: a screen module for each, and the list that the rest of the program reads.

mod blackjack;
mod cabinet;
mod code;
mod high_low;
mod nim;
mod old_maid;
mod playing;
mod table;
mod war;

pub use cabinet::{Cabinet, Extra, GameScreen, Spread};
pub use playing::Match;
pub use table::{Aside, Reply, Stage, Table};

pub static GAMES: &[Cabinet] = &[
    Cabinet::of::<code::CodeTable>(),
    Cabinet::of::<nim::NimTable>(),
    Cabinet::of::<high_low::HighLowTable>(),
    Cabinet::of::<blackjack::BlackjackTable>(),
    Cabinet::of::<war::WarTable>(),
    Cabinet::of::<old_maid::OldMaidTable>(),
];

pub fn find(id: &str) -> Option<&'static Cabinet> {
    GAMES.iter().find(|cabinet| cabinet.id == id)
}

/// The games that have a daily deal: those with something to decide.
pub fn dailies() -> impl Iterator<Item = &'static Cabinet> {
    GAMES.iter().filter(|cabinet| cabinet.has_decisions)
}
