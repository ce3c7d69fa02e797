//! A month of dailies, in which each day can be clicked.

use jiff::civil::Date;
use ratatui::prelude::*;

use crate::keys::Key;
use crate::store::Library;
use crate::tui::input::{Clickable, Target};
use crate::tui::widgets::layout::{centered, part, row};
use crate::tui::widgets::{Theme, label};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

pub struct Calendar<'a> {
    pub chosen: Date,
    pub today: Date,
    pub library: Option<&'a Library>,
    pub theme: &'a Theme,
}

impl Calendar<'_> {
    /// The month's name, the weekdays, and six weeks.
    pub const HEIGHT: u16 = 8;

    fn day(&self, date: Date) -> Line<'static> {
        let theme = self.theme;
        let counted = |library: &Library| library.daily_dates().contains(&date);
        let played = |library: &Library| library.dailies_done(date).next().is_some();
        let (dot, ink) = match self.library {
            Some(library) if counted(library) => ('●', theme.good),
            Some(library) if played(library) => ('○', theme.info),
            _ if date > self.today => (' ', theme.dim),
            _ => (' ', theme.text),
        };
        let style = match date {
            _ if date == self.chosen => theme.selected,
            _ if date == self.today => ink.underlined(),
            _ => ink,
        };
        Span::styled(format!("{:2}{dot}", date.day()), style).into()
    }
}

impl StatefulWidget for Calendar<'_> {
    type State = Clickable;

    fn render(self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let theme = self.theme;
        let width = (area.width / 7).min(5);
        let area = centered(area, 6 * width + 3, Self::HEIGHT);
        let month = self.chosen.strftime("%B %Y").to_string();
        label(month, theme.strong).render(row(area, 0), buf);
        let ends = [(0, "◂", Key::PageUp), (6 * width, "▸", Key::PageDown)];
        for (across, arrow, key) in ends {
            let place = part(area, across, 0, 3, 1);
            label(arrow, theme.accent).render(place, buf);
            clickable.add(place, key);
        }
        let cell = |index: u16| part(area, index % 7 * width, 1 + index / 7, 3, 1);
        for (name, index) in WEEKDAYS.into_iter().zip(0..) {
            Span::styled(name, theme.dim).render(cell(index), buf);
        }
        let first = self.chosen.first_of_month();
        let dates = std::iter::successors(Some(first), |date| date.tomorrow().ok());
        let start = 7 + first.weekday().to_monday_zero_offset() as u16;
        for (date, index) in dates.take(first.days_in_month() as usize).zip(start..) {
            self.day(date).render(cell(index), buf);
            clickable.add(cell(index), Target::Day(date));
        }
    }
}
