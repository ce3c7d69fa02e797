//! A picture of a game: the player's own if there is one, and else a sample.

use std::path::PathBuf;

use jiff::Timestamp;
use ratatui::prelude::*;

use crate::catalog::GameInfo;
use crate::session::Record;
use crate::store::Entry;
use crate::tui::games;
use crate::tui::input::Clickable;
use crate::tui::screen::{Board, DrawState, Mode};
use crate::tui::widgets::Theme;

#[derive(Default)]
pub struct Preview {
    /// What the board shows, so that a file is not read again for each frame.
    source: Option<(&'static str, Option<(PathBuf, Timestamp)>)>,
    board: Option<Board>,
}

impl Preview {
    pub fn show(&mut self, info: &'static GameInfo, entry: Option<&Entry>) {
        let file = entry.map(|entry| (entry.path.clone(), entry.played));
        let source = Some((info.id, file));
        if self.source != source {
            let own = entry.and_then(|entry| entry.open().ok());
            let record = own.or_else(|| Record::sample(info).ok());
            self.board = record.map(|record| games::board(&record.seen()));
            self.source = source;
        }
    }

    pub fn show_record(&mut self, record: &Record) {
        self.source = None;
        self.board = Some(games::board(&record.seen()));
    }

    /// Draws on felt that is already there.
    pub fn render(&self, area: Rect, buf: &mut Buffer, theme: &Theme) {
        if let Some(board) = &self.board {
            let state = DrawState::still(theme, Mode::Picture);
            board.render(area, buf, &state, None, &mut Clickable::default());
        }
    }
}
