//! What a course shows at one moment, for either front end.

use parlor_rules::cards::Card;

use crate::catalog::{GameInfo, Seen};
use crate::host::clock::Instant;

pub struct Page {
    pub title: String,
    /// How far the course has got, such as "3 of 10".
    pub status: String,
    /// When the clock was started, if one is running.
    pub started: Option<Instant>,
    pub results: Vec<Mark>,
    /// What the lines are, such as "Level 2".
    pub label: String,
    pub lines: Vec<(Tone, String)>,
    /// Whether it sets the same task again, after a miss.
    pub is_repeated: bool,
    pub scene: Scene,
    pub waits: Waits,
    /// What passes over the exercise.
    pub skip: Button,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// What the player is to do.
    Task,
    Good,
    Bad,
}

/// How one exercise of a course has gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Right,
    Wrong,
    Skipped,
    ToCome,
}

pub enum Scene {
    Board(Position),
    Cards(&'static GameInfo, Vec<Card>),
    /// A pause in a course, or its end, with a word or a score in large letters.
    Banner(String),
}

pub struct Position {
    pub info: &'static GameInfo,
    pub seen: Seen,
    /// Whether the last command made the game's last move.
    pub has_moved: bool,
    /// A move to show without making it.
    pub shown_move: Option<String>,
    pub shows_help: bool,
    /// Whether it is played to the end, and so has its own account of how far it has got.
    pub is_game: bool,
}

/// What the course waits for.
#[derive(Debug, Clone, PartialEq)]
pub enum Waits {
    Move,
    /// One of these answers.
    Choice(Vec<String>),
    /// [`Button::Next`], once the page has been taken in.
    Ready,
    /// [`Command::Reply`](super::Command::Reply), once the last move has been seen.
    Computer,
    /// One of these. The first is the usual one.
    Button(Vec<Button>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Button {
    Next,
    /// The same exercise.
    TryAgain,
    /// A fresh one, after a miss.
    TryAnother,
    /// The lesson that is offered before an exercise.
    Lesson,
    /// On to that exercise, with these words for it.
    Resume(&'static str),
    /// In a lesson, on to the next step. Elsewhere it counts as a miss, and shows the solution.
    Skip(&'static str),
    /// Another course, with these words for it.
    Sequel(&'static str),
    Leave,
}

impl Page {
    /// Whether it tells how something went, and asks nothing.
    pub fn is_verdict(&self) -> bool {
        matches!(self.waits, Waits::Button(_))
    }
}

impl Button {
    pub fn label(&self) -> &'static str {
        match self {
            Self::Next => "next",
            Self::TryAgain => "try again",
            Self::TryAnother => "try another",
            Self::Lesson => "take the lesson",
            Self::Skip(label) | Self::Sequel(label) | Self::Resume(label) => label,
            Self::Leave => "done",
        }
    }
}

impl Scene {
    pub fn info(&self) -> Option<&'static GameInfo> {
        match self {
            Self::Board(position) => Some(position.info),
            Self::Cards(info, _) => Some(info),
            Self::Banner(_) => None,
        }
    }
}
