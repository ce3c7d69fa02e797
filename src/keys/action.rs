//! The actions that are no one game's own.

use serde::{Deserialize, Serialize};

use super::Key;
use crate::host::IS_PAGE;

/// Something a key does, under the name by which `[keys]` rebinds it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Action {
    pub name: &'static str,
    pub default: Key,
    pub help: &'static str,
    /// Whether it moves to a free key if the player has given its default to another action.
    pub gives_way: bool,
    /// The help that it gives, which makes a game practice.
    pub gives: Option<Help>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Help {
    Hint,
    Nudge,
    Undo,
    /// The digits still possible were shown.
    Possible,
    Chart,
}

pub const HELP: Action = Action::new("help", Key::Char('?'), "Show the rules and the keys");
pub const BACK: Action = Action::new("back", Key::Esc, "Go back; a game in progress is kept");
pub const QUIT: Action = Action::new(
    "quit",
    Key::Char('q'),
    "Leave Parlor; a game in progress is kept",
);
pub const COACH: Action =
    Action::new("coach", Key::Char('c'), "Open or close the coach").helping(Help::Hint);
pub const NUDGE: Action =
    Action::giving_way("nudge", Key::Char('g'), "Get the idea, without the move")
        .helping(Help::Nudge);
pub const TAKE_HINT: Action =
    Action::new("take-hint", Key::Tab, "Play the coach's move").helping(Help::Hint);
pub const UNDO: Action =
    Action::new("undo", Key::Char('u'), "Take back your last move").helping(Help::Undo);
pub const REDO: Action = Action::new("redo", Key::Char('r'), "Redo what you took back");
pub const NEW: Action = Action::new("new", Key::Char('n'), "Start a new game");
pub const REVIEW: Action = Action::new("review", Key::Char('v'), "Review a finished game");
pub const COPY: Action = Action::new(
    "copy",
    Key::Char('y'),
    "Copy a challenge for a friend, or the day's card",
);
pub const AUTOPLAY: Action =
    Action::new("autoplay", Key::Char('a'), "Autoplay, until the next key");
pub const DELETE: Action = Action::new("delete", Key::Char('d'), "Delete a game from the history");

pub const EVERYWHERE: &[Action] = if IS_PAGE {
    &[HELP, BACK]
} else {
    &[HELP, BACK, QUIT]
};
pub const IN_GAMES: &[Action] = &[COACH, TAKE_HINT, UNDO, REDO, NEW, REVIEW, COPY];
pub const IN_LISTS: &[Action] = &[NEW, REVIEW, DELETE];

impl Action {
    pub const fn new(name: &'static str, default: Key, help: &'static str) -> Self {
        Self {
            name,
            default,
            help,
            gives_way: false,
            gives: None,
        }
    }

    /// An action whose key a config may already have given to another.
    pub const fn giving_way(name: &'static str, default: Key, help: &'static str) -> Self {
        Self {
            gives_way: true,
            ..Self::new(name, default, help)
        }
    }

    pub const fn helping(self, help: Help) -> Self {
        Self {
            gives: Some(help),
            ..self
        }
    }
}
