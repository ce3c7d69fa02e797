//! What a screen is, and what it is given.

mod board;
mod context;
mod game;
mod pace;
mod saved_games;

use std::time::Duration;

pub use board::Board;
pub use context::{Context, Notice, Request};
pub use game::{DrawState, GameScreen, Mode, Reply, SidePanel};
pub use pace::Pace;
use parlor_rules::Settings;
use ratatui::prelude::*;
pub use saved_games::{Grading, Parked};

use super::input::{Clickable, Input};
use super::widgets::KeyHint;
use crate::catalog::GameInfo;
use crate::host::clock::Instant;
use crate::keys::Action;
use crate::text::{Voice, paragraphs};
use crate::training::{ChartDrill, Plan, guide};

/// The longest that keys and frames wait for files or grades. Years of games are read in less.
pub const LONGEST_WAIT: Duration = Duration::from_millis(120);

/// Keys that cannot be rebound, each with what it does.
pub type FixedKeys = &'static [(&'static str, &'static str)];

/// A state machine over keys.
pub trait Screen {
    /// The actions that keys stand for here, besides help, back and quit.
    fn actions(&self) -> Vec<Action> {
        Vec::new()
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step;

    /// Withdraws an open question or leaves an inner pane, in place of going back. False if there is none.
    fn cancel(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// Called after every event: time has passed, or a job may have finished.
    fn update(&mut self, _context: &mut Context) {}

    /// When to be updated though nothing has happened.
    fn deadline(&self, _context: &Context) -> Option<Instant> {
        None
    }

    /// Until when keys and frames wait, for an answer that nearly always comes sooner.
    fn awaits_until(&self) -> Option<Instant> {
        None
    }

    /// The top line. Only the menu has none.
    fn heading(&self, context: &Context) -> Option<Heading>;

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    );

    /// The keys that work now, most useful first.
    fn key_hints(&self, context: &Context) -> Vec<KeyHint>;

    /// `None` on the help screen itself.
    fn help(&self) -> Option<HelpPage>;

    /// Every frame asks, and the page itself is too much work for that.
    fn has_help(&self) -> bool {
        true
    }

    fn leave(self: Box<Self>, _context: &mut Context) {}

    /// Whether it shows the saved games, which are then kept up to date.
    fn shows_saved_games(&self) -> bool {
        false
    }

    /// Whether it belongs to one game, and so is left when [another starts](Step::Play).
    fn belongs_to_a_game(&self) -> bool {
        false
    }

    /// Whether it draws refusals itself, closer to the player's eye than the message line.
    fn shows_refusals(&self) -> bool {
        false
    }
}

/// Where a key leads.
pub enum Step {
    Stay,
    /// The key is given again, once the saved games that it needs are read or have been waited for.
    Later,
    Back,
    Open(Box<dyn Screen>),
    /// Opens a lesson or some training.
    Course(Box<dyn Plan>),
    /// Opens a screen in place of those that [belong to a game](Screen::belongs_to_a_game).
    Play(Box<dyn Screen>),
    /// Opens a screen in place of all but the menu.
    Home(Box<dyn Screen>),
}

pub struct Heading {
    pub title: String,
    pub detail: String,
    pub status: String,
}

pub struct HelpPage {
    pub title: &'static str,
    pub paragraphs: Vec<String>,
    pub fixed_keys: FixedKeys,
}

impl Step {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Drills what the player has missed of a game's chart.
    pub fn drill(info: &'static GameInfo, settings: Settings) -> Self {
        ChartDrill::plan(info, settings).map_or(Self::Stay, Self::Course)
    }

    pub fn refused(why: impl ToString, context: &mut Context) -> Self {
        context.refuse(why);
        Self::Stay
    }
}

impl Heading {
    pub fn new(title: &str, detail: impl Into<String>, status: impl Into<String>) -> Option<Self> {
        Some(Self {
            title: title.into(),
            detail: detail.into(),
            status: status.into(),
        })
    }
}

impl HelpPage {
    /// A game's rules, and the method that its lessons add up to.
    pub fn of_game(info: &GameInfo, fixed_keys: FixedKeys) -> Option<Self> {
        Some(Self {
            title: info.name,
            paragraphs: guide(info, Voice::Written),
            fixed_keys,
        })
    }

    /// `text` has a blank line between its paragraphs.
    pub fn new(title: &'static str, text: &str, fixed_keys: FixedKeys) -> Option<Self> {
        Some(Self {
            title,
            paragraphs: paragraphs(text),
            fixed_keys,
        })
    }
}
