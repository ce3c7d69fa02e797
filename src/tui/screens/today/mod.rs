//! A day's dailies and their card, beside the calendar.

mod calendar;
mod draw;

use std::path::PathBuf;

pub use draw::standing;
use jiff::ToSpan;
use jiff::civil::Date;
use parlor_rules::Result;
use ratatui::prelude::*;

use super::Play;
use super::review::ReviewScreen;
use crate::catalog::{self, GameInfo};
use crate::host::IS_PAGE;
use crate::host::clock::Instant;
use crate::host::job::Job;
use crate::keys::{Action, COPY, Key, REVIEW};
use crate::session::Record;
use crate::share::Day;
use crate::store::Scope;
use crate::tui::input::{Clickable, Input, Target};
use crate::tui::screen::{
    Context, FixedKeys, Heading, HelpPage, LONGEST_WAIT, Request, Screen, Step,
};
use crate::tui::widgets::KeyHint;

const ABOUT: &str = include_str!("../../../../assets/help/today.txt");
const PASTE: Key = Key::Char('p');
const KEYS: FixedKeys = &[
    ("↑↓", "Choose a game"),
    ("Enter", "Play it and the rest, or see how it ended"),
    ("←→", "Go a day back, or on"),
    ("PgUp PgDn", "Go a month back, or on"),
];

#[derive(Default)]
pub struct Today {
    /// `None` for today, which midnight changes.
    date: Option<Date>,
    /// `None` for the next thing to do.
    row: Option<usize>,
    card: Option<Card>,
}

/// A day that is being graded, and what it was made from.
struct Card {
    source: (Date, Vec<PathBuf>),
    grading: Job<Result<Day>>,
    awaited_until: Instant,
}

#[derive(Clone, Copy)]
enum Row {
    Game(&'static GameInfo),
    Copy,
}

fn rows() -> Vec<Row> {
    let games = catalog::with_daily().map(Row::Game);
    games.chain([Row::Copy]).collect()
}

/// Plays the next of a date's dailies or, after the last, shows their card.
pub fn go_on(date: Date, context: &mut Context) -> Step {
    if !context.saved.has_read(Scope::Day(date), context.now) {
        return Step::Later;
    }
    match context.saved.next_daily(date) {
        Some(info) => play(info, date, context),
        None => Step::Home(Box::new(Today::at(date, context))),
    }
}

fn play(info: &'static GameInfo, date: Date, context: &mut Context) -> Step {
    let today = context.today();
    let Some(library) = context.saved.known() else {
        return Step::Stay;
    };
    let dealt = library.daily(info, date, today);
    let is_same = |parked: &Record| dealt.as_ref().is_ok_and(|own| own.is_same_game(parked));
    Play::unpark(is_same, context).unwrap_or_else(|| Play::start(dealt, context))
}

impl Today {
    pub fn at(date: Date, context: &Context) -> Self {
        Self {
            date: Some(date).filter(|&date| date != context.today()),
            ..Self::default()
        }
    }

    fn date(&self, context: &Context) -> Date {
        self.date.unwrap_or_else(|| context.today())
    }

    fn row(&self, context: &Context) -> usize {
        let next = context.saved.next_daily(self.date(context));
        let done = catalog::with_daily().take_while(|&info| Some(info) != next);
        self.row.unwrap_or_else(|| done.count())
    }

    fn day(&self, context: &Context) -> Option<&Day> {
        let day = self.card.as_ref()?.grading.answer()?.as_ref().ok();
        day.filter(|day| day.date == self.date(context))
    }

    /// The date that the input leads to, if it is one that moves through the calendar.
    fn turned(&self, input: Input, context: &Context) -> Option<Date> {
        let date = self.date(context);
        let turned = match input.in_menu() {
            Input::Click(Target::Day(clicked)) => clicked,
            Input::Key(Key::PageUp) => date.saturating_sub(1.month()),
            Input::Key(Key::PageDown) => date.saturating_add(1.month()),
            other => date.saturating_add(other.across()?.days()),
        };
        let earliest = jiff::civil::date(0, 1, 1);
        Some(turned.min(date.max(context.today())).max(earliest))
    }

    fn finished(&self, info: &GameInfo, context: &Context) -> Option<Record> {
        let mut finished = context.saved.dailies_done(self.date(context)).into_iter();
        finished.find(|record| record.info == info)
    }

    fn copy(&mut self, context: &mut Context) -> Step {
        if !context.saved.has_read(Scope::All, context.now) {
            return Step::Later;
        }
        self.update(context);
        if let Some(card) = &mut self.card
            && card.grading.answer().is_none()
        {
            card.awaited_until = context.now + LONGEST_WAIT;
            return Step::Later;
        }
        let day = self.day(context).zip(context.streak(self.date(context)));
        match day.and_then(|(day, streak)| day.card(streak, context.medium())) {
            Some(card) => context.copy(card),
            None => context.refuse("There is a card to copy once a game is finished."),
        }
        Step::Stay
    }
}

impl Screen for Today {
    fn actions(&self) -> Vec<Action> {
        vec![REVIEW, COPY]
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        if IS_PAGE && input == Input::Key(PASTE) {
            context.request = Some(Request::Paste);
            return Step::Stay;
        }
        if let Some(date) = self.turned(input, context) {
            self.date = Self::at(date, context).date;
            self.row = None;
            return Step::Stay;
        }
        let date = self.date(context);
        if !context.saved.has_read(Scope::Day(date), context.now) {
            return Step::Later;
        }
        let rows = rows();
        let mut row = self.row(context);
        let opens = input.selects(&mut row, rows.len());
        self.row = Some(row);
        match (rows[row], input) {
            (_, Input::Action(COPY)) => self.copy(context),
            (Row::Copy, _) if opens => self.copy(context),
            (Row::Game(info), _) if opens => match self.finished(info, context) {
                Some(record) => Play::start(anyhow::Ok(record), context),
                None => {
                    self.row = None;
                    play(info, date, context)
                }
            },
            (Row::Game(info), Input::Action(REVIEW)) => match self.finished(info, context) {
                Some(record) => ReviewScreen::open(Ok(record), context),
                None => Step::refused("The review opens when the game is over.", context),
            },
            _ => Step::Stay,
        }
    }

    fn update(&mut self, context: &mut Context) {
        let date = self.date(context);
        let Some(library) = context.saved.library() else {
            return;
        };
        let saved = library.dailies_done(date).map(|entry| entry.path.clone());
        let unsaved = context.saved.unsaved_dailies(date).map(|_| PathBuf::new());
        let source = (date, saved.chain(unsaved).collect());
        if self.card.as_ref().is_none_or(|card| card.source != source) {
            let steps = Day::steps(date, context.saved.dailies_done(date));
            self.card = Some(Card {
                source,
                grading: context.jobs.spawn_steps(steps),
                awaited_until: context.now + LONGEST_WAIT,
            });
        }
    }

    fn awaits_until(&self) -> Option<Instant> {
        let card = self.card.as_ref();
        let card = card.filter(|card| card.grading.answer().is_none())?;
        Some(card.awaited_until)
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        let date = self.date(context);
        let of = catalog::with_daily().count();
        let done = self.day(context).map(Day::done);
        let status = done.map(|done| format!("{done} of {of} done"));
        let (title, detail) = match self.date {
            None => ("Today", date.to_string()),
            Some(_) => ("Daily", format!("{date} · a new game is practice")),
        };
        Heading::new(title, detail, status.unwrap_or_default())
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        self.draw(area, buf, context, clickable);
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let day = self.day(context);
        let row = rows()[self.row(context)];
        let mut hints = match row {
            Row::Copy => vec![KeyHint::enter("copy")],
            Row::Game(info) if day.is_some_and(|day| day.game(info).is_some()) => {
                vec![KeyHint::enter("open"), KeyHint::action(REVIEW, "review")]
            }
            Row::Game(_) => vec![KeyHint::enter("play")],
        };
        if day.is_some_and(Day::is_begun) && matches!(row, Row::Game(_)) {
            hints.push(KeyHint::action(COPY, "copy").essential());
        }
        hints.extend(IS_PAGE.then(|| KeyHint::key(PASTE, "paste a challenge").essential()));
        hints.extend([KeyHint::keys("←→", "day"), KeyHint::keys("↑↓", "choose")]);
        hints
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Today", ABOUT, KEYS)
    }

    fn shows_saved_games(&self) -> bool {
        true
    }
}
