//! A game at a glance: a tile for each move, by its verdict.

use parlor_rules::Review;
use ratatui::prelude::*;

use super::layout::{first_shown, part, split_top};
use super::{Note, Notes, Panel, Theme, Wanted, tile};
use crate::text;
use crate::tui::input::{Clickable, Target};

/// With more moves than this, the tiles are narrow.
const MOST_WIDE: usize = 12;
const MOST_ROWS: usize = 3;

pub struct Moves<'a> {
    pub review: &'a Review,
    /// The move to point at.
    pub current: Option<usize>,
    pub theme: &'a Theme,
}

impl Moves<'_> {
    /// In a panel this wide.
    pub fn wanted(&self, width: u16) -> Wanted {
        let inside = width.saturating_sub(Panel::EDGES.width);
        let rows = self.rows(inside).min(MOST_ROWS) as u16;
        Wanted {
            height: rows + self.trail(inside).height() + Panel::EDGES.height,
            least: 1 + Panel::EDGES.height,
        }
    }

    fn is_wide(&self) -> bool {
        self.review.moves.len() <= MOST_WIDE
    }

    /// The columns from one tile to the next. The pointers go between them.
    fn step(&self) -> u16 {
        if self.is_wide() { 4 } else { 3 }
    }

    fn across(&self, width: u16) -> usize {
        usize::from(width.saturating_sub(1) / self.step()).max(1)
    }

    fn rows(&self, width: u16) -> usize {
        self.review.moves.len().div_ceil(self.across(width))
    }

    fn trail(&self, width: u16) -> Notes {
        let trail = text::secrets_left(self.review, " → ");
        let note = trail.map(|trail| Note::new(trail, self.theme.info));
        Notes::new(note.as_slice(), width)
    }
}

impl StatefulWidget for Moves<'_> {
    type State = Clickable;

    fn render(self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let theme = self.theme;
        let inside = Panel::new("Move by move", theme.strong, theme).open(area, buf);
        let across = self.across(inside.width);
        let rows = self.rows(inside.width);
        let [tiles, trail] = split_top(inside, rows.min(MOST_ROWS) as u16);
        let focus = self.current.or(self.review.key_move()).unwrap_or(0);
        let first = across * first_shown(focus / across, rows, tiles.height.into());
        let step = self.step();
        let shown = self.review.moves.iter().enumerate().skip(first);
        for (index, grade) in shown.take(across * usize::from(tiles.height)) {
            let x = step * (index % across) as u16;
            let y = ((index - first) / across) as u16;
            let place = part(tiles, x + 1, y, step - 1, 1);
            tile(grade.verdict, self.is_wide(), theme).render(place, buf);
            clickable.add(place, Target::Move(index));
            if self.current == Some(index) {
                Span::styled("▸", theme.strong).render(part(tiles, x, y, 1, 1), buf);
                Span::styled("◂", theme.strong).render(part(tiles, x + step, y, 1, 1), buf);
            }
        }
        self.trail(trail.width).render(trail, buf);
    }
}
