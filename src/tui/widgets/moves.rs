//! A game at a glance: a tile for each move, by its verdict.

use parlor_rules::{Review, Verdict};
use ratatui::prelude::*;

use super::layout::{first_shown, part, split_top};
use super::tile::sign;
use super::{Note, Notes, Panel, Theme, Wanted, tile};
use crate::text;
use crate::tui::input::{Clickable, Target};

/// With more moves than this, the tiles are narrow.
const MOST_WIDE: usize = 18;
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

    /// The index of each move that has a tile. Where they are many, only those with a choice do.
    pub fn shown(review: &Review) -> Vec<usize> {
        let moves = &review.moves;
        let shows_all = moves.len() <= MOST_WIDE || review.accuracy.is_none();
        let is_shown = |&index: &usize| shows_all || moves[index].severity.is_some();
        (0..moves.len()).filter(is_shown).collect()
    }

    fn is_wide(&self) -> bool {
        Self::shown(self.review).len() <= MOST_WIDE
    }

    /// The columns from one tile to the next. The pointers go between them.
    fn step(&self) -> u16 {
        if self.is_wide() { 4 } else { 3 }
    }

    fn across(&self, width: u16) -> usize {
        usize::from(width.saturating_sub(1) / self.step()).max(1)
    }

    fn rows(&self, width: u16) -> usize {
        Self::shown(self.review).len().div_ceil(self.across(width))
    }

    fn trail(&self, width: u16) -> Notes {
        let trail = text::secrets_left(self.review, " → ");
        let trail = trail.map(|trail| Note::new(trail, self.theme.info));
        Notes::new(
            &Vec::from_iter(self.legend().into_iter().chain(trail)),
            width,
        )
    }

    /// What the signs of this game's slips mean.
    fn legend(&self) -> Option<Note> {
        let slips = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder].into_iter();
        let is_made = |verdict: &Verdict| {
            let mut moves = self.review.moves.iter();
            moves.any(|grade| grade.verdict == *verdict)
        };
        let entry = |verdict| format!("{} {verdict}", sign(verdict));
        let legend = text::joined(slips.filter(is_made).map(entry), "  ");
        (!legend.is_empty()).then(|| Note::new(legend, self.theme.dim))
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
        let shown = Self::shown(self.review);
        let focus = shown.partition_point(|&index| index < focus);
        let first = across * first_shown(focus / across, rows, tiles.height.into());
        let step = self.step();
        let is_wide = self.is_wide();
        let in_sight = shown
            .iter()
            .skip(first)
            .take(across * usize::from(tiles.height));
        for (slot, &index) in in_sight.enumerate() {
            let x = step * (slot % across) as u16;
            let y = (slot / across) as u16;
            let place = part(tiles, x + 1, y, step - 1, 1);
            tile(self.review.moves[index].verdict, is_wide, theme).render(place, buf);
            clickable.add(place, Target::Move(index));
            if self.current == Some(index) {
                Span::styled("▸", theme.strong).render(part(tiles, x, y, 1, 1), buf);
                Span::styled("◂", theme.strong).render(part(tiles, x + step, y, 1, 1), buf);
            }
        }
        self.trail(trail.width).render(trail, buf);
    }
}
