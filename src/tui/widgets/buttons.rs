//! A row of buttons.

use ratatui::prelude::*;

use super::Theme;
use super::layout::{centered, part, row};
use crate::tui::input::{Clickable, Input, Target};

pub struct Buttons<'a> {
    /// Each label, with what a click on it means.
    pub buttons: Vec<(String, Input)>,
    pub chosen: Option<usize>,
    pub theme: &'a Theme,
}

impl<'a> Buttons<'a> {
    /// Buttons whose clicks come as [`Target::Button`], with their index.
    pub fn indexed(
        labels: impl IntoIterator<Item = impl Into<String>>,
        chosen: Option<usize>,
        theme: &'a Theme,
    ) -> Self {
        let clicks = (0..).map(|index| Target::Button(index).into());
        Self {
            buttons: labels.into_iter().map(Into::into).zip(clicks).collect(),
            chosen,
            theme,
        }
    }

    /// The width of the buttons side by side, with nothing to spare.
    pub fn least_width(&self) -> u16 {
        self.buttons
            .iter()
            .map(|(label, _)| label.chars().count() as u16 + 2)
            .sum()
    }
}

impl StatefulWidget for Buttons<'_> {
    type State = Clickable;

    /// Buttons that do not fit apart on one row take a second, if the area has one.
    fn render(mut self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let gaps = self.buttons.len().saturating_sub(1) as u16;
        if self.least_width() + gaps > area.width && area.height > 1 {
            let half = self.buttons.len().div_ceil(2);
            let second = Self {
                buttons: self.buttons.split_off(half),
                chosen: self.chosen.and_then(|index| index.checked_sub(half)),
                theme: self.theme,
            };
            second.render(row(area, 1), buf, clickable);
        }
        let count = self.buttons.len() as u16;
        let spare = area.width.saturating_sub(self.least_width());
        let padding = u16::from(spare >= 4 * count);
        let gap = padding + u16::from(spare + 1 >= count);
        let width = self.least_width() + 2 * padding * count + gap * count.saturating_sub(1);
        let line = centered(row(area, 0), width, 1);
        let space = " ".repeat(padding.into());
        let mut x = 0;
        for (index, (label, input)) in self.buttons.iter().enumerate() {
            let (style, [open, close]) = match (self.chosen == Some(index), self.theme.filled) {
                (true, _) => (self.theme.selected, ['▸', '◂']),
                (false, true) => (self.theme.button, [' ', ' ']),
                (false, false) => (self.theme.button, ['[', ']']),
            };
            let button = Span::styled(format!("{open}{space}{label}{space}{close}"), style);
            let place = part(line, x, 0, button.width() as u16, 1);
            x += button.width() as u16 + gap;
            button.render(place, buf);
            clickable.add(place, *input);
        }
    }
}
