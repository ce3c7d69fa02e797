//! A list with a selected row, whose rows can be clicked.

use ratatui::prelude::*;
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use super::Theme;
use super::layout::{centered, first_shown, row};
use crate::tui::input::{Clickable, Input, Target};

/// Only the rows in sight are built, so it may be of any length.
pub struct RowList<'a, F> {
    count: usize,
    build: F,
    widths: &'a [Constraint],
    theme: &'a Theme,
    selected: Option<usize>,
    header: Option<Row<'a>>,
    /// The rows that have a gap above them, where there is room.
    groups: &'a [usize],
    spread: bool,
    target: fn(usize) -> Target,
}

impl<'a, F: Fn(usize) -> Row<'a>> RowList<'a, F> {
    pub fn new(count: usize, build: F, widths: &'a [Constraint], theme: &'a Theme) -> Self {
        Self {
            count,
            build,
            widths,
            theme,
            selected: None,
            header: None,
            groups: &[],
            spread: false,
            target: Target::Row,
        }
    }

    pub fn selected(mut self, row: impl Into<Option<usize>>) -> Self {
        self.selected = row.into();
        self
    }

    pub fn header(mut self, header: Row<'a>) -> Self {
        self.header = Some(header.style(self.theme.dim));
        self
    }

    pub fn groups(self, groups: &'a [usize]) -> Self {
        Self { groups, ..self }
    }

    /// Centres the rows, and sets them apart if there is room.
    pub fn spread(mut self) -> Self {
        self.spread = true;
        self
    }

    pub fn target(self, target: fn(usize) -> Target) -> Self {
        Self { target, ..self }
    }
}

impl<'a, F: Fn(usize) -> Row<'a>> StatefulWidget for RowList<'a, F> {
    type State = Clickable;

    fn render(self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let head = u16::from(self.header.is_some());
        let room = usize::from(area.height.saturating_sub(head));
        let is_grouped = self.count + self.groups.len() <= room;
        let is_spaced = self.spread && 2 * self.count + self.groups.len() <= room + 1;
        let first = first_shown(self.selected.unwrap_or(0), self.count, room);
        let shown = first..self.count.min(first + room);
        let gap = |index: usize| {
            u16::from(is_grouped && self.groups.contains(&index))
                + u16::from(is_spaced && index > 0)
        };
        let height = head + shown.clone().map(|index| 1 + gap(index)).sum::<u16>();
        let area = if self.spread {
            centered(area, area.width, height)
        } else {
            area
        };

        let mut y = head;
        for index in shown.clone() {
            y += gap(index) + 1;
            clickable.add(row(area, y - 1), Input::Click((self.target)(index)));
        }
        let rows = shown
            .clone()
            .map(|index| (self.build)(index).top_margin(gap(index)));
        // The last column is a margin.
        let widths = self.widths.iter().copied().chain([Constraint::Length(0)]);
        let mut table = Table::new(rows, widths)
            .row_highlight_style(self.theme.selected)
            .highlight_symbol("▸ ")
            .highlight_spacing(HighlightSpacing::Always);
        if let Some(header) = self.header {
            table = table.header(header);
        }
        let mut state =
            TableState::new().with_selected(self.selected.map(|row| row.saturating_sub(first)));
        StatefulWidget::render(table, area, buf, &mut state);
        let arrow = |sign| Line::from(sign).right_aligned();
        if first > 0 {
            arrow("↑").render(row(area, head), buf);
        }
        if shown.end < self.count {
            arrow("↓").render(row(area, height.saturating_sub(1)), buf);
        }
    }
}
