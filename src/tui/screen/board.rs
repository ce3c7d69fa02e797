//! A game's screen, whichever game it is, with a place for refusals.

use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::game::AnyScreen;
use super::{Context, DrawState, GameScreen, Pace, Reply};
use crate::catalog::Seen;
use crate::tui::input::{Clickable, Input};
use crate::tui::widgets::layout::inset;
use crate::tui::widgets::{Note, Notes};

pub struct Board {
    pub screen: Box<dyn AnyScreen>,
}

impl Board {
    /// `None` unless the view is of this screen's game.
    pub fn new<S: GameScreen + 'static>(seen: &Seen) -> Option<Self> {
        Some(Self {
            screen: Box::new(S::new(seen.typed()?)),
        })
    }

    /// Goes straight to a position.
    pub fn show(&mut self, seen: &Seen) {
        self.screen.show_any(seen);
    }

    /// Shows the move that was just made.
    pub fn animate(&mut self, seen: &Seen, quickly: bool, context: &Context) -> Pace {
        self.screen.show_any(seen);
        let length = if quickly {
            self.screen.quick_animation()
        } else {
            self.screen.animation()
        };
        Pace::new(length, context)
    }

    /// A key that came too soon may move a cursor, but makes no move.
    pub fn input(&mut self, input: Input, is_early: bool) -> Reply {
        match self.screen.input(input) {
            Reply::Play(_) | Reply::OfferHelp if is_early => Reply::Stay,
            reply => reply,
        }
    }

    /// Draws on the felt, with the reason for any refusal close to the move.
    pub fn render(
        &self,
        area: Rect,
        buf: &mut Buffer,
        state: &DrawState,
        refusal: Option<&str>,
        clickable: &mut Clickable,
    ) {
        let theme = state.theme;
        let free_row = self.screen.render(area, buf, state, clickable);
        let Some(why) = refusal else { return };
        let notes = Notes::centered(&[Note::new(why, theme.bad)], area.width.saturating_sub(2));
        let place = Rect {
            y: free_row.y,
            height: notes.height(),
            ..area
        }
        .clamp(area);
        Clear.render(place, buf);
        buf.set_style(
            place,
            if theme.filled {
                theme.text.bg(theme.felt)
            } else {
                theme.paper
            },
        );
        notes.render(inset(place, 1, 0), buf);
    }
}
