//! Whom a view is for.

use std::any::Any;
use std::fmt;
use std::ops::Deref;

use parlor_rules::{Result, Seat};

use super::AnyView;
use crate::keys::Action;
use crate::text::Voice;

/// A seat's view, and all else that a game's screen or its words are told.
pub struct Seen<V = Box<dyn AnyView>> {
    pub view: V,
    pub viewer: Viewer,
}

#[derive(Debug, Clone, Copy)]
pub struct Viewer {
    /// Whether the game waits for the viewer's move.
    pub is_asked: bool,
    /// What the first two seats are called.
    pub names: [Name; 2],
}

/// What a seat is called, at the start of a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Name {
    You,
    Computer,
    /// One of two people, from 1.
    Player(usize),
}

impl Viewer {
    pub fn name(self, seat: Seat) -> Name {
        self.names.get(seat.0).copied().unwrap_or(Name::Computer)
    }
}

impl Name {
    /// With two people, the number of this one.
    pub fn number(self) -> Option<usize> {
        match self {
            Self::Player(number) => Some(number),
            Self::You | Self::Computer => None,
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::You => f.write_str("You"),
            Self::Computer => f.write_str("The computer"),
            Self::Player(number) => write!(f, "Player {number}"),
        }
    }
}

impl Seen {
    /// The same with its own type, if that is `V`.
    pub fn typed<V: Clone + 'static>(&self) -> Option<Seen<V>> {
        Some(Seen {
            view: (&*self.view as &dyn Any).downcast_ref().cloned()?,
            viewer: self.viewer,
        })
    }

    pub fn report(&self, voice: Voice) -> Vec<String> {
        self.view.report(self.viewer, voice)
    }

    pub fn prompt(&self, voice: Voice) -> String {
        self.view.prompt(self.viewer, voice)
    }

    pub fn aid(&self, aid: Action, words: &str, marks: &mut Vec<u8>) -> Result<Vec<String>> {
        self.view.aid(aid, words, self.viewer, marks)
    }

    pub fn describe(&self) -> Vec<String> {
        self.view.describe(self.viewer)
    }

    pub fn ending(&self) -> String {
        self.view.ending(self.viewer)
    }
}

impl<V> Deref for Seen<V> {
    type Target = V;

    fn deref(&self) -> &V {
        &self.view
    }
}
