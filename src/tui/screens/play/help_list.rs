//! The ways to get help, as a list, so that arrows and Enter reach them all.

use crate::keys::{Action, COACH, Key, NUDGE, TAKE_HINT, UNDO};
use crate::session::Session;
use crate::tui::input::{Input, wrapped_or_none};
use crate::tui::screen::Context;
use crate::tui::screens::board_layout::MainPanel;
use crate::tui::widgets::Note;

/// No key is bound to it: PgDn does the same.
pub const READ_ON: Action = Action::new("read-on", Key::PageDown, "Read on: why the coach says so");

pub struct HelpList {
    actions: Vec<Action>,
    /// `None` at first, so that a list opened by chance changes nothing.
    row: Option<usize>,
}

impl HelpList {
    pub fn new(session: &Session, has_more_to_read: bool) -> Self {
        let mut actions = Vec::from_iter(has_more_to_read.then_some(READ_ON));
        actions.extend([NUDGE, COACH, TAKE_HINT, UNDO]);
        actions.extend(session.info().aids);
        Self { actions, row: None }
    }

    /// Gives the input to act on, if the list is to close.
    pub fn input(&mut self, input: Input) -> Option<Input> {
        match (input.down(), self.row) {
            (Some(step), row) => {
                self.row = wrapped_or_none(row, step, self.actions.len());
                None
            }
            (None, Some(row)) if input == Input::ENTER => Some(self.actions[row].into()),
            (None, _) => Some(input),
        }
    }

    pub fn panel(&self, context: &Context) -> MainPanel {
        let theme = &context.theme;
        let mut notes = vec![
            Note::new("↓ to pick one, or just play on.", theme.dim),
            Note::gap(),
        ];
        for (index, action) in self.actions.iter().enumerate() {
            let (pointer, style) = if self.row == Some(index) {
                ('▸', theme.selected)
            } else {
                ('·', theme.text)
            };
            notes.push(Note::new(format!("{pointer} {}", action.help), style));
        }
        MainPanel::new("Need help?", notes)
    }
}
