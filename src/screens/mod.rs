//! The screens around the games. None of them knows a game by name.

mod daily;
mod help;
mod history;
mod menu;
mod page;
mod play;
mod prospects;
mod review;
mod settings;
mod setup;
mod side;
mod stats;

use std::path::Path;
use std::time::Instant;

pub use help::{Help, HelpScreen};
pub use menu::Menu;
pub use play::Play;

use crate::app::Context;
use crate::input::{Action, Input};
use crate::sitting::Sitting;
use crate::store;
use crate::widgets::{Area, Canvas, Hint};

/// Said while the saved games are still being read.
pub const READING: &str = "Reading your games...";

/// A state machine over keys. Drawing changes nothing.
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

    /// The top line. Only the menu has none.
    fn heading(&self, context: &Context) -> Option<Heading>;

    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context);

    /// The keys that work now, most useful first.
    fn hints(&self, context: &Context) -> Vec<Hint>;

    /// `None` on the help screen itself.
    fn help(&self) -> Option<Help>;

    /// Disk work, which waits until the frame is out.
    fn after_frame(&mut self, context: &mut Context) {
        if self.is_list() {
            context.shelf.reload_if_stale();
        }
    }

    fn leave(self: Box<Self>, _context: &mut Context) {}

    /// Whether this shows the saved games. A game goes back to the list that it was reached from.
    fn is_list(&self) -> bool {
        false
    }

    /// Whether the screen draws refusals itself, closer to the player's eye than the message line.
    fn shows_refusals(&self) -> bool {
        false
    }
}

pub enum Step {
    Stay,
    Back,
    Open(Box<dyn Screen>),
    /// Leaves any set-up, game or review for this game.
    Play(Box<Play>),
}

#[derive(Default)]
pub struct Heading {
    pub title: String,
    pub detail: String,
    pub status: String,
}

impl Step {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Plays a game, or says why it could not be dealt or read.
    fn play(sitting: Result<Sitting, impl ToString>, context: &mut Context) -> Self {
        match sitting {
            Ok(sitting) => Self::Play(Play::new(sitting, context)),
            Err(why) => Self::refused(why, context),
        }
    }

    fn resume(path: &Path, context: &mut Context) -> Self {
        match context.shelf.unpark(|sitting| sitting.is_filed_at(path)) {
            Some(play) => Self::Play(play),
            None => Self::play(store::open(path), context),
        }
    }

    fn review(path: &Path, context: &mut Context) -> Self {
        match store::open(path) {
            Ok(sitting) => Self::open(review::ReviewScreen::new(context.shelf.grade(&sitting), sitting)),
            Err(why) => Self::refused(why, context),
        }
    }

    fn refused(why: impl ToString, context: &mut Context) -> Self {
        context.refuse(why);
        Self::Stay
    }
}

impl Heading {
    fn new(title: &str, detail: impl Into<String>, status: impl Into<String>) -> Option<Self> {
        Some(Self { title: title.into(), detail: detail.into(), status: status.into() })
    }
}
