//! A game's screen with what every screen that shows one needs: the timing of its animation,
//! and a place for refusals.

use std::time::Duration;

use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::game::AnyScreen;
use super::{Context, DrawState, GameScreen, Mode};
use crate::catalog::Seen;
use crate::host::clock::Instant;
use crate::tui::input::Clickable;
use crate::tui::widgets::layout::inset;
use crate::tui::widgets::{Note, Notes};

pub struct Board {
    pub screen: Box<dyn AnyScreen>,
    /// When the move being shown was made, and how long that takes.
    animation: Option<(Instant, Duration)>,
}

impl Board {
    /// How often an animation is drawn.
    pub const FRAME: Duration = Duration::from_millis(25);

    /// `None` unless the view is of this screen's game.
    pub fn new<S: GameScreen + 'static>(seen: &Seen) -> Option<Self> {
        Some(Self {
            screen: Box::new(S::new(seen.typed()?)),
            animation: None,
        })
    }

    /// Goes straight to a position.
    pub fn show(&mut self, seen: &Seen) {
        self.screen.show_any(seen);
        self.animation = None;
    }

    /// Shows the move that was just made.
    pub fn animate(&mut self, seen: &Seen, quickly: bool, context: &Context) {
        self.screen.show_any(seen);
        let length = if quickly {
            self.screen.quick_animation()
        } else {
            self.screen.animation()
        };
        self.animation = context.animates().then_some((context.now, length));
    }

    pub fn skip_animation(&mut self) {
        self.animation = None;
    }

    pub fn is_animating(&self, context: &Context) -> bool {
        self.progress(context) < 1.0
    }

    pub fn state<'a>(&self, context: &'a Context) -> DrawState<'a> {
        DrawState {
            progress: self.progress(context),
            ..DrawState::still(&context.theme, Mode::Live)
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

    fn progress(&self, context: &Context) -> f64 {
        match self.animation {
            Some((start, length)) if context.now < start + length => {
                (context.now - start).div_duration_f64(length)
            }
            _ => 1.0,
        }
    }
}
