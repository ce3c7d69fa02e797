//! What is particular to each game: the line that a bot is sent, and the starters.

mod blackjack;
mod code;
mod high_low;
mod nim;

use std::fmt::{Display, Write};
use std::sync::Arc;

use parlor_rules::Game;

use super::referee::{Protocol, Referee};
use crate::catalog::{self, GameInfo};
use crate::host::BadInput;

static ENTRIES: &[Entry] = &[
    Entry::of::<code::Code>(),
    Entry::of::<nim::Nim>(),
    Entry::of::<high_low::HighLow>(),
    Entry::of::<blackjack::Blackjack>(),
];

/// The constants of [`Protocol`], where they are described.
pub struct Entry {
    id: &'static str,
    pub seats: &'static [(&'static str, &'static str)],
    pub usual_games: usize,
    pub(super) careless_games: Option<usize>,
    pub python_starter: &'static str,
    pub java_starter: &'static str,
    pub(super) referee: fn() -> Box<dyn Referee>,
}

impl Entry {
    const fn of<P: Protocol>() -> Self {
        Self {
            id: P::Game::ID,
            seats: P::SEATS,
            usual_games: P::USUAL_GAMES,
            careless_games: P::CARELESS_GAMES,
            python_starter: P::PYTHON_STARTER,
            java_starter: P::JAVA_STARTER,
            referee: || Box::new(Arc::new(P::default())),
        }
    }
}

pub fn entry(info: &GameInfo) -> Result<&'static Entry, BadInput> {
    let found = ENTRIES.iter().find(|entry| entry.id == info.id);
    found.ok_or_else(|| {
        BadInput(format!(
            "{} is pure chance, so a bot has nothing to choose. Bots play these: {}.",
            info.name,
            catalog::ids(catalog::with_decisions())
        ))
    })
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut text = String::new();
    for item in items {
        let comma = if text.is_empty() { "" } else { "," };
        let _ = write!(text, "{comma}{item}");
    }
    text
}
