//! The part of a game's description that depends on the position.

use std::any::Any;

use parlor_rules::{Adviser, Coach, Outcome, Result};

use super::Viewer;
use crate::keys::Action;
use crate::text::Voice;

/// What positions have in common if a simple bot treats them alike, such as the size of the pile.
pub type Situation = u64;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Score {
    WonIn(u8),
    Lost,
}

/// A game's view in words, for people and for bots. All of them are ASCII.
pub trait Described: Any + Send + Sync {
    type Game: Coach<View = Self>
    where
        Self: Sized;

    /// What the last move, or the deal, turned up, and the result once there is one.
    fn report(&self, viewer: Viewer, voice: Voice) -> Vec<String>;

    /// The whole position, in lines that do not depend on layout.
    fn describe(&self, viewer: Viewer) -> Vec<String>;

    /// A request for the next move that says what the choice needs.
    fn prompt(&self, viewer: Viewer, voice: Voice) -> String;

    /// How the game ended, in a sentence.
    fn ending(&self, viewer: Viewer) -> String;

    /// A move in words, where its notation is never seen on the screen.
    fn move_in_words(&self, chosen: &str) -> String {
        chosen.into()
    }

    /// What plain mode says for one of the game's [aids](super::GameInfo::aids), given the words
    /// after its name.
    fn aid(
        &self,
        _aid: Action,
        _words: &str,
        _viewer: Viewer,
        _marks: &mut Vec<u8>,
    ) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    /// What the player's marks on the board say, if there are any.
    fn marks_in_words(&self, _marks: &[u8]) -> Option<String> {
        None
    }

    /// Where a finished game falls in the [histogram](super::GameInfo::histogram), if it belongs in it.
    fn score(&self) -> Option<Score> {
        None
    }

    /// For a scorecard: the last move and what came of it, in a few words.
    fn last_move_in_brief(&self) -> String {
        String::new()
    }

    /// For a scorecard: whether the next move shares its mark with the last.
    fn is_mid_hand(&self) -> bool {
        false
    }

    /// For a scorecard: how a finished game came out, in words that fit any player.
    fn result_in_brief(&self) -> String {
        String::new()
    }

    /// For training: a name that equal positions share. Files keep a hash of it, so it must not change.
    fn position_name(&self) -> String {
        String::new()
    }

    /// How a move goes against what the player has already been shown, if it does.
    fn contradiction(&self, _chosen: &str) -> Option<String> {
        None
    }

    /// How a move goes against the rule that a strict lesson holds the player to, if it does.
    fn departure(&self, chosen: &str) -> Option<String> {
        self.contradiction(chosen)
    }

    /// What a table that [corrects](super::GameInfo::correct_option) says of a legal move, if anything:
    /// what should have been played, and then why.
    fn correction(&self, _chosen: &str) -> Option<Vec<String>> {
        None
    }

    /// In a game with a chart, the name of what it decides here. Files keep it, so it must not change.
    fn decision_name(&self) -> Option<String> {
        None
    }

    /// For Progress: how many scores have been added up to make the game's.
    fn rounds(&self) -> usize {
        1
    }

    /// The steps that solve a puzzle, where the puzzle's own are not fit for someone who listens.
    fn spoken_solution(&self) -> Option<Vec<String>> {
        None
    }

    /// For the arena: the `key=value` words that tell a bot the position.
    fn bot_line(&self) -> String {
        String::new()
    }

    /// The only move allowed where play alone is judged. The arena makes it for a bot.
    fn automatic(&self) -> Option<String> {
        None
    }

    /// The play that earns a mark of 0, where that is not a random move.
    fn careless(&self) -> Option<String> {
        None
    }

    /// In a guessing game, the guesses that it has used, or all of them if it stops here.
    fn guesses(&self) -> Option<usize> {
        None
    }

    /// In a game whose arena deals are balanced, what there should be a fair share of.
    fn situation(&self) -> Option<Situation> {
        None
    }

    /// The coach for an arena, which asks about the same positions again and again.
    fn arena_coach() -> &'static dyn Adviser<Self::Game>
    where
        Self: Sized,
    {
        &()
    }
}

/// The last line of a card game.
pub(super) fn verdict(outcome: Outcome) -> String {
    match outcome {
        Outcome::Won => "You win.",
        Outcome::Lost => "You lose.",
        Outcome::Drawn => "Draw.",
    }
    .into()
}
