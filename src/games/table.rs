//! What a game's screen must do for one position.

use std::time::Duration;

use parlor_rules::Advice;

use crate::input::Input;
use crate::widgets::{Area, Canvas, Hint, Note, Theme};

/// One position on the screen, with whatever the player is in the middle of: a cursor, half a guess.
///
/// Each move makes a new table from the new view, so none of that reaches undo or a saved game.
pub trait Table {
    /// Only the wheel reaches this when it is not a person's turn.
    fn input(&mut self, input: Input) -> Reply;

    /// Told when the rules have refused the move that it gave.
    fn refused(&mut self) {}

    /// Puts a move under the cursor without playing it.
    fn suggest(&mut self, _chosen: &str) {}

    /// A move in words, where its notation is never seen on this screen.
    fn spoken(&self, chosen: &str) -> String {
        chosen.into()
    }

    /// Draws on the felt, and gives a free row close to where the player is looking.
    fn draw(&self, canvas: &mut Canvas, area: Area, stage: Stage) -> i32;

    /// The keys that make a move now.
    fn hints(&self) -> Vec<Hint>;

    /// How far the game has got, for the top line.
    fn status(&self, stage: Stage) -> String;

    /// How long it takes to show the move that led here.
    fn animation(&self) -> Duration;

    /// A panel to go beside the table, given the latest lines of the game's report.
    fn aside(&self, _log: &[String], _theme: &Theme) -> Option<Aside> {
        None
    }

    /// How the game ended, in a sentence.
    fn ending(&self) -> String;

    /// A title for the ending, where "You win" and "You lose" will not do.
    fn headline(&self) -> Option<&'static str> {
        None
    }

    /// Lines about a finished daily that give nothing of the deal away.
    fn summary(&self) -> Vec<String> {
        vec![self.ending()]
    }
}

/// What became of a key.
#[derive(Debug, Clone, PartialEq)]
pub enum Reply {
    /// It moved a cursor, typed something, or meant nothing here.
    Stay,
    Refuse(String),
    Play(String),
}

/// The moment at which a table is drawn.
#[derive(Debug, Clone, Copy)]
pub struct Stage<'a> {
    /// How much of the animation has been shown, from 0 to 1.
    pub progress: f64,
    /// The coach's answer, while the coach is open.
    pub advice: Option<&'a Advice<String>>,
    /// False in a review, where the table takes no keys.
    pub live: bool,
}

pub struct Aside {
    pub title: &'static str,
    pub notes: Vec<Note>,
    /// The columns that its lines would like.
    pub width: i32,
    /// The columns that it must leave to the table, or else not show.
    pub leaves: i32,
    /// Whether the end matters more than the start, when not all of it fits.
    pub follows: bool,
}

impl Stage<'_> {
    pub const STILL: Self = Self { progress: 1.0, advice: None, live: false };

    pub fn is_settled(self) -> bool {
        self.progress >= 1.0
    }

    /// The progress of step `index` out of `steps` equal ones: 0 before it, 1 after.
    pub fn step(self, index: usize, steps: usize) -> f64 {
        if self.is_settled() { 1.0 } else { (self.progress * steps as f64 - index as f64).clamp(0.0, 1.0) }
    }
}

impl Aside {
    /// The game's report as it happens, with the latest line brightest.
    pub fn log(title: &'static str, log: &[String], theme: &Theme, leaves: i32) -> Self {
        let note = |(index, line): (usize, &String)| {
            Note::new(line, if index + 1 == log.len() { theme.text } else { theme.dim })
        };
        Self { title, notes: log.iter().enumerate().map(note).collect(), width: 36, leaves, follows: true }
    }
}

impl Reply {
    pub fn play(chosen: impl ToString) -> Self {
        Self::Play(chosen.to_string())
    }
}
