use std::fmt;

use crate::{Error, Result, Setup};

/// A position to solve: a deal, the moves that lead on from it, and every right answer.
///
/// A seed gives the same puzzle on every machine, but a later version may grade it differently.
#[derive(Debug, Clone, PartialEq)]
pub struct Puzzle<M> {
    /// The deal.
    pub setup: Setup,
    /// Both sides' moves from the deal to the position, where it is a person's turn.
    pub moves: Vec<M>,
    /// How hard it is.
    pub level: Level,
    /// What is asked, with the whole position in words, so that it can stand on a worksheet.
    pub question: String,
    /// What is asked, in a few words, for someone who sees the board.
    pub task: String,
    /// The position as the arguments of `parlor solve`, after the game's name.
    pub position: Vec<String>,
    /// Every right move.
    pub answers: Vec<M>,
    /// The worked solution, a step to a line.
    pub steps: Vec<String>,
}

/// How hard a puzzle is, from 1 to 5.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl<M> Puzzle<M> {
    /// The same puzzle with its moves in another form, such as text.
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> Puzzle<N> {
        Puzzle {
            setup: self.setup,
            moves: self.moves.into_iter().map(&convert).collect(),
            level: self.level,
            question: self.question,
            task: self.task,
            position: self.position,
            answers: self.answers.into_iter().map(&convert).collect(),
            steps: self.steps,
        }
    }
}

impl Level {
    /// Level 1.
    pub const EASIEST: Self = Self(1);
    /// Level 5.
    pub const HARDEST: Self = Self(5);

    /// The level with this number.
    pub fn new(number: u8) -> Result<Self> {
        if (Self::EASIEST.0..=Self::HARDEST.0).contains(&number) {
            Ok(Self(number))
        } else {
            Err(Error::Options(format!(
                "A level is from 1 to 5, not {number}."
            )))
        }
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
