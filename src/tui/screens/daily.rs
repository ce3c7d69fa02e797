//! Today's deals, and the streak.

use std::time::Duration;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use super::Play;
use super::preview::Preview;
use super::review::ReviewScreen;
use crate::catalog::{self, GameInfo};
use crate::host::clock::Instant;
use crate::host::job::Job;
use crate::keys::{Action, REVIEW};
use crate::session::Record;
use crate::store::{Entry, Library, Scope};
use crate::text::{self, counted};
use crate::tui::input::{Clickable, Input};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, split_bottom, split_left};
use crate::tui::widgets::{Felt, KeyHint, Panel, RowList, Theme, label};

const ABOUT: &str = include_str!("../../../assets/help/daily.txt");
const KEYS: FixedKeys = &[
    ("↑↓", "Choose a game"),
    ("Enter", "Play it, resume it, or replay it as practice"),
];
/// How long keys and frames wait for a daily's files, before a frame is drawn all the same.
const PATIENCE: Duration = Duration::from_millis(120);
const DAY_WIDTH: u16 = 4;
const MOST_DAYS: u16 = 21;

#[derive(Default)]
pub struct Daily {
    row: usize,
    preview: Preview,
    /// The files of the chosen daily, which are read sooner than the whole folder.
    reading: Option<Job<Library>>,
    awaited_until: Option<Instant>,
}

/// The latest days, each marked if it had a daily.
struct Calendar<'a>(&'a Library, ZonedDateTime, &'a Theme);

impl Daily {
    fn info(&self) -> &'static GameInfo {
        catalog::with_daily()
            .nth(self.row)
            .unwrap_or(&catalog::games()[0])
    }

    fn attempt<'a>(&self, context: &'a Context) -> Option<&'a Entry> {
        let library = context.saved.library()?;
        library.attempt(self.info(), context.today())
    }

    fn play(&mut self, context: &mut Context) -> Step {
        let info = self.info();
        let today = context.today();
        let is_todays = |record: &Record| {
            record.info == info
                && record.metadata.daily == Some(today)
                && record.metadata.practice.is_none()
        };
        if let Some(step) = Play::unpark(is_todays, context) {
            return step;
        }
        let own = Job::take_answer(&mut self.reading);
        if let Some(library) = context.saved.library().or(own.as_ref()) {
            self.reading = None;
            return Play::start(library.daily(info, today, today), context);
        }
        if self.reading.is_none() {
            let steps = context.saved.store.reading(Scope::Daily(info, today));
            self.reading = Some(context.jobs.spawn_steps(steps));
        }
        self.awaited_until = Some(context.now + PATIENCE);
        Step::Later
    }
}

/// How a day's attempt stands, in a word or two.
pub fn standing(attempt: Option<&Entry>, theme: &Theme) -> Span<'static> {
    let Some(entry) = attempt else {
        return Span::styled("to play", theme.dim);
    };
    let mut words = text::result(entry.outcome).to_string();
    if !entry.counts() && entry.outcome.is_some() {
        words += ", with help";
    }
    Span::styled(words, theme.outcome(entry.outcome))
}

impl Widget for Calendar<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(library, now, theme) = self;
        let today = now.date();
        let title = format!("Streak: {}", counted(library.daily_streak(&now), "day"));
        let inside = Panel::new(&title, theme.strong, theme).open(area, buf);
        let count = (inside.width / DAY_WIDTH).min(MOST_DAYS);
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let days: Vec<Date> = days.take(count.into()).collect();
        let mut rows = [Vec::new(), Vec::new(), Vec::new()];
        for &day in days.iter().rev() {
            let [names, numbers, marks] = &mut rows;
            let style = if day == today {
                theme.accent
            } else {
                theme.dim
            };
            let name = day.strftime("%a").to_string();
            names.push(Span::styled(name[..2].to_string(), style));
            numbers.push(Span::styled(format!("{:2}", day.day()), style));
            marks.push(match library.daily_dates().contains(&day) {
                true => Span::styled(" ●", theme.good),
                false => Span::styled(" ·", theme.line),
            });
        }
        let table = Table::new(rows.map(Row::new), vec![DAY_WIDTH - 1; days.len()]);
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
        match self.attempt(context).cloned() {
            Some(entry) if entry.outcome.is_some() && input == Input::Action(REVIEW) => {
                ReviewScreen::open(&entry, context)
            }
            _ => Step::Stay,
        }
    }

    fn awaits_until(&self) -> Option<Instant> {
        self.awaited_until.filter(|_| {
            self.reading
                .as_ref()
                .is_some_and(|job| job.answer().is_none())
        })
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        let date = context.today().strftime("%A %-d %B %Y").to_string();
        Heading::new("Daily", "the same deals for everyone", date)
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
            label("An example. Today's deal is hidden.", theme.dim).render(caption, buf);
        }
        let title = match library.map(|library| library.dailies_done(today)) {
            Some(done) => format!("Today: {done} of {} done", games.len()),
            None => "Today".into(),
        };
        let inside = Panel::new(&title, theme.strong, theme).open_for_list(list, buf);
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
            Calendar(library, (context.clock)(), theme).render(calendar, buf);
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
