//! What lessons, puzzles and training need to know of a game.

use parlor_rules::cards::Card;
use parlor_rules::{Level, Puzzle, Result, Settings, Stop};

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
    pub chart: Option<Decisions>,
    pub compare: Option<Comparer>,
}

/// The decisions that a game's chart teaches, by their [names](super::Described::decision_name).
#[derive(Debug, Clone, Copy)]
pub struct Decisions {
    /// All that there are under these options.
    pub names: fn(&Settings) -> Result<Vec<String>>,
    /// A puzzle that asks for one of those.
    pub puzzle: fn(&Settings, &str, u64) -> Result<Puzzle<String>>,
}

/// Sets the play in some games beside perfect play, in a sentence, and in the game's own terms.
type Comparer = fn(&[Played], &Stop) -> Result<String>;

/// A finished game, with the luck taken out.
#[derive(Debug, Clone)]
pub struct Played {
    pub settings: Settings,
    /// How many scores were added up to make the game's.
    pub rounds: usize,
    pub given_up: f64,
}

/// A skill that is practised away from the board.
#[derive(Debug, Clone, Copy)]
pub struct Drill {
    /// The lesson that teaches it.
    pub lesson: &'static str,
    pub deal: fn(Level, u64) -> CardQuestion,
    /// The same question about nearly a whole deck, for the trial against the clock.
    pub whole_deck: fn(u64) -> CardQuestion,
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
    pub(super) const fn of(lessons: &'static str, compare: Comparer) -> Self {
        Self {
            lessons,
            puzzle_options: &[],
            level_options: &[],
            free_aids: &[],
            plays_answers: false,
            drill: None,
            chart: None,
            compare: Some(compare),
        }
    }
}

/// What the player can expect to score in a round, and what perfect play can, given its score under
/// any one set of options.
pub(super) fn scores(
    games: &[Played],
    perfect: impl Fn(&Settings) -> Result<f64>,
) -> Result<(f64, f64)> {
    let mut best: Vec<f64> = Vec::new();
    for game in games {
        let mut earlier = games.iter().zip(&best);
        let alike = earlier.find(|(other, _)| other.settings == game.settings);
        best.push(alike.map_or_else(|| perfect(&game.settings), |(_, &score)| Ok(score))?);
    }
    let rounds: f64 = games.iter().map(|game| game.rounds as f64).sum();
    let totals = games
        .iter()
        .zip(best)
        .map(|(game, score)| score * game.rounds as f64);
    let total: f64 = totals.sum();
    let given_up: f64 = games.iter().map(|game| game.given_up).sum();
    Ok(((total - given_up) / rounds, total / rounds))
}

/// The same text for the same items in any order.
pub(super) fn unordered(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    words.sort();
    words.join(",")
}
