//! What lessons, puzzles and training need to know of a game.

use parlor_rules::Level;
use parlor_rules::cards::Card;

use crate::keys::Action;

#[derive(Debug, Clone, Copy, Default)]
pub struct Teaching {
    /// The lessons, as TOML.
    pub lessons: &'static str,
    /// The options that its puzzles follow.
    pub puzzle_options: &'static [&'static str],
    /// The options that a puzzle's level decides.
    pub level_options: &'static [&'static str],
    /// The aids that give nothing away, and so work in a puzzle.
    pub free_aids: &'static [Action],
    /// Whether a right answer is then played. Where the next card is luck, that would mislead.
    pub plays_answers: bool,
    pub drill: Option<Drill>,
}

/// A skill that is practised away from the board.
#[derive(Debug, Clone, Copy)]
pub struct Drill {
    /// The lesson that teaches it.
    pub lesson: &'static str,
    pub deal: fn(Level, u64) -> CardQuestion,
}

/// A question about a row of cards.
#[derive(Debug, Clone)]
pub struct CardQuestion {
    pub cards: Vec<Card>,
    pub task: String,
    pub choices: Vec<String>,
    pub answer: String,
    pub steps: Vec<String>,
}

impl Teaching {
    pub(super) const fn of(lessons: &'static str) -> Self {
        Self {
            lessons,
            puzzle_options: &[],
            level_options: &[],
            free_aids: &[],
            plays_answers: false,
            drill: None,
        }
    }
}

/// The same text for the same items in any order.
pub(super) fn unordered(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    words.sort();
    words.join(",")
}
