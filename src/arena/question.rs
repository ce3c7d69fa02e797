//! The line that a bot is sent.

use std::fmt;

#[derive(Debug, Clone)]
pub struct Question {
    pub game: &'static str,
    /// The number of the game, or 0 for an extra question.
    pub round: usize,
    /// What is the same wherever this position comes up.
    pub words: String,
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game={} round={} {}", self.game, self.round, self.words)
    }
}
