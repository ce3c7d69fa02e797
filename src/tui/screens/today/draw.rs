//! How a day looks: its card, its accuracy and the calendar.

use parlor_rules::Verdict;
use ratatui::prelude::*;

use super::calendar::Calendar;
use super::{Row, Today, rows};
use crate::catalog::GameInfo;
use crate::share::{Day, LEGEND};
use crate::store::Entry;
use crate::text::{self, counted};
use crate::tui::input::{Clickable, Target};
use crate::tui::screen::Context;
use crate::tui::screens::READING;
use crate::tui::widgets::layout::{centered, inset, part, row, split_bottom, stack};
use crate::tui::widgets::{Felt, Note, Notes, Panel, Pixels, Theme, label, tile};

const INVITATION: &str = "Four games in about five minutes, with the same deals for everyone.";
/// The room for the pointer.
const INDENT: u16 = 2;
/// The room for ten wide tiles.
const ROOMY: u16 = 39;

/// How a daily stands, given its game if it is begun.
pub fn standing(entry: Option<&Entry>, theme: &Theme) -> Span<'static> {
    match entry {
        None => Span::styled("to play", theme.dim),
        Some(entry) if entry.outcome.is_none() => Span::styled(entry.standing(), theme.info),
        Some(entry) => Span::styled(entry.standing(), theme.strong),
    }
}

impl Today {
    pub(super) fn draw(
        &self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let whole = centered(area, 104, 28);
        let side = match whole.width {
            96.. => 41,
            76.. => 32,
            _ => 25,
        };
        let columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(side)]);
        let [card, side] = whole.layout(&columns);
        self.draw_card(card, buf, context, clickable);

        let [score, month] = split_bottom(side, Calendar::HEIGHT + Panel::EDGES.height);
        draw_score(self.day(context), score, buf, theme);
        let streak = context
            .streak(context.today())
            .map(|days| counted(days, "day"));
        let title = streak.map(|days| format!("Streak: {days}"));
        let inside = Panel::new(&title.unwrap_or_default(), theme.strong, theme).open(month, buf);
        let calendar = Calendar {
            chosen: self.date(context),
            today: context.today(),
            library: context.saved.library(),
            theme,
        };
        calendar.render(inside, buf, clickable);
    }

    fn draw_card(
        &self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let title = self.date(context).strftime("%A %-d %B %Y").to_string();
        let inside = Panel::new(&title, theme.strong, theme).open(area, buf);
        let rows = rows();
        let has_room = inside.height >= 18 && inside.width >= ROOMY;
        let key_height = if has_room { 2 } else { 0 };
        let [list, key] = split_bottom(inside, key_height);
        let heights = rows.iter().map(|row| match row {
            Row::Game(_) => 2,
            Row::Copy => 1,
        });
        let spare = list.height.saturating_sub(heights.clone().sum());
        let places = Layout::vertical(heights)
            .flex(layout::Flex::Center)
            .spacing((spare / rows.len() as u16).min(2))
            .split(list);
        for (index, (&each, &place)) in rows.iter().zip(places.iter()).enumerate() {
            let (name, standing) = match each {
                Row::Game(info) => (info.name, self.draw_game(info, place, buf, context)),
                Row::Copy => ("Copy the card", Span::default()),
            };
            let is_chosen = index == self.row(context);
            let pointer = if is_chosen { '▸' } else { ' ' };
            let line = row(place, 0);
            Span::styled(format!("{pointer} {name}"), theme.text).render(line, buf);
            Line::from(standing)
                .right_aligned()
                .render(inset(line, 1, 0), buf);
            if is_chosen {
                buf.set_style(line, theme.selected);
            }
            clickable.add(place, Target::Row(index));
        }
        if self.day(context).is_some_and(Day::is_begun) {
            draw_key(key, buf, theme);
        }
    }

    /// Draws a game's marks under its name, and gives how it stands.
    fn draw_game(
        &self,
        info: &GameInfo,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
    ) -> Span<'static> {
        let theme = &context.theme;
        let Some(game) = self.day(context).and_then(|day| day.game(info)) else {
            let library = context.saved.library();
            let entry = library.map(|library| library.daily_entry(info, self.date(context)));
            return entry.map_or(Span::default(), |entry| standing(entry, theme));
        };
        let place = part(area, INDENT, 1, area.width, 1);
        let spaced = |verdict| [tile(verdict, place.width >= ROOMY, theme), Span::raw(" ")];
        Line::from_iter(game.verdicts().flat_map(spaced)).render(place, buf);
        let score = text::score(game.accuracy);
        match game.aside() {
            Some(aside) if area.width >= ROOMY => {
                Span::styled(format!("{aside} · {score}"), theme.dim)
            }
            Some(_) => Span::styled(format!("({score})"), theme.dim),
            None if game.has_no_slip() => Span::styled(score, theme.good),
            None => Span::styled(score, theme.strong),
        }
    }
}

fn draw_score(day: Option<&Day>, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let felt = Felt(theme).open(area, buf);
    let Some(accuracy) = day.and_then(Day::accuracy) else {
        let words = day.map_or(READING, |_| INVITATION);
        return Notes::render_centered(&[Note::new(words, theme.text)], inset(felt, 1, 0), buf);
    };
    let accuracy = text::accuracy(Some(accuracy));
    let small = Pixels::text(&accuracy);
    let [room, _] = split_bottom(felt, 1);
    let mut sizes = [small.doubled(), small].into_iter();
    let Some(figures) = sizes.find(|figures| !theme.ascii && figures.fits(room)) else {
        let words = Note::new(format!("Accuracy {accuracy}%"), theme.strong);
        return Notes::render_centered(&[words], felt, buf);
    };
    let [top, caption] = stack(felt, [figures.height(), 1], 1);
    figures.painted(|_, _| theme.accent.fg).render(top, buf);
    label(format!("Accuracy {accuracy}%"), theme.strong).render(caption, buf);
}

fn draw_key(area: Rect, buf: &mut Buffer, theme: &Theme) {
    let entry = |&(verdict, name): &(Verdict, &str)| {
        [
            tile(verdict, false, theme),
            Span::styled(format!(" {name}  "), theme.dim),
        ]
    };
    let lines = LEGEND.chunks(3);
    let lines = lines.map(|entries| Line::from_iter(entries.iter().flat_map(entry)));
    Text::from_iter(lines).render(part(area, INDENT, 0, area.width, area.height), buf);
}
