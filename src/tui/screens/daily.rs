//! Today's deals, and the streak.

use jiff::ZonedDateTime;
use jiff::civil::Date;
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::Play;
use super::preview::Preview;
use super::review::ReviewScreen;
use crate::catalog::{self, GameInfo};
use crate::keys::{Action, REVIEW};
use crate::session::Record;
use crate::store::{Entry, Library, Scope};
use crate::text::{self, counted};
use crate::tui::input::{Clickable, Input};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, split_bottom, split_left};
use crate::tui::widgets::{Felt, KeyHint, Panel, RowList, Theme};

const ABOUT: &str = include_str!("../../../assets/help/daily.txt");
const KEYS: FixedKeys = &[
    ("↑↓", "Choose a game"),
    ("Enter", "Play it, resume it, or replay it as practice"),
];
const DAY_WIDTH: u16 = 4;
const MOST_DAYS: u16 = 21;

#[derive(Default)]
pub struct Daily {
    row: usize,
    preview: Preview,
}

/// The latest days, each marked if it had a daily.
struct Calendar<'a> {
    library: &'a Library,
    now: ZonedDateTime,
    theme: &'a Theme,
}

impl Daily {
    fn info(&self) -> &'static GameInfo {
        catalog::with_daily()
            .nth(self.row)
            .unwrap_or(&catalog::games()[0])
    }

    fn attempt<'a>(&self, context: &'a Context) -> Option<&'a Entry> {
        context
            .saved
            .library()?
            .attempt(self.info(), context.today())
    }

    fn play(&self, context: &mut Context) -> Step {
        let info = self.info();
        let today = context.today();
        let is_todays = |record: &Record| {
            record.info == info
                && record.metadata.daily == Some(today)
                && record.metadata.practice.is_none()
        };
        Play::unpark(is_todays, context).unwrap_or_else(|| {
            let record = match context.saved.library() {
                Some(library) => library.daily(info, today, today),
                None => context
                    .saved
                    .store
                    .library(Scope::Daily(info, today))
                    .daily(info, today, today),
            };
            Play::start(record, context)
        })
    }
}

/// How a day's attempt stands, in a word or two.
pub fn standing(attempt: Option<&Entry>, theme: &Theme) -> Span<'static> {
    let Some(entry) = attempt else {
        return Span::styled("to play", theme.dim);
    };
    let helped = if !entry.counts() && entry.outcome.is_some() {
        ", with help"
    } else {
        ""
    };
    Span::styled(
        format!("{}{helped}", text::result(entry.outcome)),
        theme.outcome(entry.outcome),
    )
}

impl Widget for Calendar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self {
            library,
            now,
            theme,
        } = self;
        let today = now.date();
        let title = format!("Streak: {}", counted(library.daily_streak(&now), "day"));
        let inside = Panel::new(&title, theme.strong, theme).open(area, buf);
        let count = (inside.width / DAY_WIDTH).min(MOST_DAYS);
        let mut days: Vec<Date> = std::iter::successors(Some(today), |day| day.yesterday().ok())
            .take(count.into())
            .collect();
        days.reverse();
        let style = |day: Date| {
            if day == today {
                theme.accent
            } else {
                theme.dim
            }
        };
        let names = days
            .iter()
            .map(|&day| Span::styled(day.strftime("%a").to_string()[..2].to_string(), style(day)));
        let numbers = days
            .iter()
            .map(|&day| Span::styled(format!("{:2}", day.day()), style(day)));
        let marks = days
            .iter()
            .map(|day| match library.daily_dates().contains(day) {
                true => Span::styled(" ●", theme.good),
                false => Span::styled(" ·", theme.line),
            });
        let table = Table::new(
            [Row::new(names), Row::new(numbers), Row::new(marks)],
            days.iter().map(|_| DAY_WIDTH - 1),
        );
        Widget::render(table, centered(inside, count * DAY_WIDTH, 3), buf);
    }
}

impl Screen for Daily {
    fn actions(&self) -> Vec<Action> {
        vec![REVIEW]
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        if input.selects(&mut self.row, catalog::with_daily().count()) {
            return self.play(context);
        }
        match self
            .attempt(context)
            .filter(|entry| entry.outcome.is_some())
            .cloned()
        {
            Some(entry) if input == Input::Action(REVIEW) => ReviewScreen::open(&entry, context),
            _ => Step::Stay,
        }
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        Heading::new(
            "Daily",
            "the same deals for everyone",
            context.today().strftime("%A %-d %B %Y").to_string(),
        )
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let today = context.today();
        let library = context.saved.library();
        let games: Vec<&GameInfo> = catalog::with_daily().collect();
        let [top, calendar] = split_bottom(centered(area, 124, 38), 5);
        let [list, picture] = split_left(top, if top.width >= 76 { 37 } else { top.width });
        if !picture.is_empty() {
            self.preview.show(self.info(), self.attempt(context));
            let is_example = self.attempt(context).is_none();
            let [scene, caption] = split_bottom(Felt(theme).open(picture, buf), is_example.into());
            self.preview.render(scene, buf, theme);
            Span::styled("An example. Today's deal is hidden.", theme.dim)
                .into_centered_line()
                .render(caption, buf);
        }
        let done = library.map(|library| {
            format!(
                "Today: {} of {} done",
                library.dailies_done(today),
                games.len()
            )
        });
        let inside = Panel::new(done.as_deref().unwrap_or("Today"), theme.strong, theme)
            .open_for_list(list, buf);
        let row = |index: usize| {
            let standing =
                library.map(|library| standing(library.attempt(games[index], today), theme));
            Row::new([
                Line::styled(games[index].name, theme.text),
                Line::from(standing.unwrap_or_default()).right_aligned(),
            ])
        };
        let widths = [Constraint::Length(14), Constraint::Fill(1)];
        RowList::new(games.len(), row, &widths, theme)
            .selected(self.row)
            .spread()
            .render(inside, buf, clickable);
        if let Some(library) = library {
            Calendar {
                library,
                now: (context.clock)(),
                theme,
            }
            .render(calendar, buf);
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let keys = match self.attempt(context).map(|entry| entry.outcome) {
            None => vec![KeyHint::enter("play")],
            Some(None) => vec![KeyHint::enter("resume")],
            Some(Some(_)) => vec![
                KeyHint::enter("replay as practice"),
                KeyHint::action(REVIEW, "review"),
            ],
        };
        [vec![KeyHint::keys("↑↓", "choose")], keys].concat()
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Daily", ABOUT, KEYS)
    }

    fn shows_saved_games(&self) -> bool {
        true
    }
}
