//! What each game's own screen must do.

use std::time::Duration;

use ratatui::prelude::*;

use super::{Context, FixedKeys, Pace, Screen};
use crate::catalog::Seen;
use crate::keys::Help;
use crate::tui::input::{Clickable, Input};
use crate::tui::widgets::{KeyHint, Note, Theme};

/// A state machine from keys to moves. It is given one seat's view and nothing else, so it cannot
/// reach a secret or the seed. It holds whatever the player is in the middle of: a cursor, half a
/// guess. None of that reaches undo or a saved game.
pub trait GameScreen {
    type View: Clone + 'static
    where
        Self: Sized;

    fn new(seen: Seen<Self::View>) -> Self
    where
        Self: Sized;

    /// Goes on to another position.
    fn show(&mut self, seen: Seen<Self::View>)
    where
        Self: Sized,
    {
        *self = Self::new(seen);
    }

    /// Puts back the marks of a saved game.
    fn restore(&mut self, _marks: &[u8]) {}

    /// Only actions and the wheel reach this when it is not a person's turn.
    fn input(&mut self, input: Input) -> Reply;

    /// Told when the rules have refused the move that it gave.
    fn refused(&mut self) {}

    /// Puts a move under the cursor without playing it.
    fn suggest(&mut self, _chosen: &str) {}

    /// Draws on the felt, and gives a row for messages, close to where the player is looking.
    fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        clickable: &mut Clickable,
    ) -> Rect;

    /// The keys that make a move now.
    fn key_hints(&self) -> Vec<KeyHint>;

    /// The keys that do not, for after the coach's on the key line.
    fn further_key_hints(&self) -> Vec<KeyHint> {
        Vec::new()
    }

    fn fixed_keys(&self) -> FixedKeys;

    /// How far the game has got, for the top line.
    fn status(&self, state: &DrawState) -> String;

    /// How long it takes to show the move that led here.
    fn animation(&self) -> Duration;

    /// The same, while the game plays itself.
    fn quick_animation(&self) -> Duration {
        self.animation() / 2
    }

    /// Whether autoplay should stop here, as the player asked.
    fn stops_autoplay(&self) -> bool {
        false
    }

    /// A panel to go beside the table, given the latest lines of the game's report.
    fn side_panel(&self, _log: &[String], _theme: &Theme) -> Option<SidePanel> {
        None
    }
}

/// A game's screen, whichever game it is.
pub trait AnyScreen: GameScreen {
    fn show_any(&mut self, seen: &Seen);
}

impl<S: GameScreen> AnyScreen for S {
    fn show_any(&mut self, seen: &Seen) {
        if let Some(seen) = seen.typed() {
            self.show(seen);
        }
    }
}

/// What became of a key.
pub enum Reply {
    /// It moved a cursor, typed something, or meant nothing here.
    Stay,
    Refuse(String),
    Play(String),
    Autoplay,
    /// These are now the player's marks on the board.
    Marked(Vec<u8>),
    /// The screen now shows this help.
    Helped(Help),
    /// Open a screen that is this help.
    Open(Help, Box<dyn Screen>),
    /// The key has no use here, and so offers the ways to get help.
    OfferHelp,
}

/// How and when a game's screen is drawn.
#[derive(Debug, Clone, Copy)]
pub struct DrawState<'a> {
    pub theme: &'a Theme,
    pub mode: Mode,
    /// How much of the animation has been shown, from 0 to 1.
    pub progress: f64,
    /// Whether the coach is open, and so what helps may be shown.
    pub coached: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// It takes keys.
    Live,
    /// It shows a move that was made.
    Review,
    /// It shows only the position, in little room.
    Picture,
}

pub struct SidePanel {
    pub title: &'static str,
    pub notes: Vec<Note>,
    /// The columns that its lines would like.
    pub width: u16,
    /// The columns that it must leave to the table, or else not show.
    pub leaves: u16,
    /// Whether it tells the game as it goes, so that its end matters more than its start.
    pub is_log: bool,
    /// Whether the player opened it.
    pub is_asked_for: bool,
}

impl<'a> DrawState<'a> {
    pub fn still(theme: &'a Theme, mode: Mode) -> Self {
        Self {
            theme,
            mode,
            progress: 1.0,
            coached: false,
        }
    }

    pub fn paced(pace: Pace, mode: Mode, context: &'a Context) -> Self {
        Self {
            progress: pace.progress(context),
            ..Self::still(&context.theme, mode)
        }
    }

    pub fn is_live(&self) -> bool {
        self.mode == Mode::Live
    }

    pub fn is_settled(&self) -> bool {
        self.progress >= 1.0
    }

    /// The progress of step `index` out of `steps` equal ones: 0 before it, 1 after.
    pub fn step(&self, index: usize, steps: usize) -> f64 {
        if self.is_settled() {
            1.0
        } else {
            (self.progress * steps as f64 - index as f64).clamp(0.0, 1.0)
        }
    }
}

impl SidePanel {
    /// The game's report as it happens, with the latest line brightest.
    pub fn log(title: &'static str, log: &[String], theme: &Theme, leaves: u16) -> Self {
        let note = |(index, line): (usize, &String)| {
            Note::new(
                line,
                if index + 1 == log.len() {
                    theme.text
                } else {
                    theme.dim
                },
            )
        };
        Self {
            title,
            notes: log.iter().enumerate().map(note).collect(),
            width: 36,
            leaves,
            is_log: true,
            is_asked_for: false,
        }
    }
}

impl Reply {
    pub fn play(chosen: impl ToString) -> Self {
        Self::Play(chosen.to_string())
    }
}
