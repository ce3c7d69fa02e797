//! Today's deals, and the streak.

use jiff::civil::Date;
use ratatui::style::Style;

use super::{Heading, Help, READING, Screen, Step};
use crate::app::Context;
use crate::games::{self, Cabinet};
use crate::input::{Action, Input, Key, REVIEW, wrapped};
use crate::store::{Entry, Library};
use crate::text::{self, amount};
use crate::widgets::{Area, Canvas, Hint, Note, Theme};

const ABOUT: &str = include_str!("../../assets/help/daily.txt");
const KEYS: &[(&str, &str)] =
    &[("↑↓", "Choose a game"), ("Enter", "Play it, resume it, or replay it as practice")];
const DAY_WIDTH: i32 = 4;
const MOST_DAYS: i32 = 14;

#[derive(Default)]
pub struct Daily {
    row: usize,
}

impl Daily {
    fn cabinet(&self) -> &'static Cabinet {
        games::dailies().nth(self.row).unwrap_or(&games::GAMES[0])
    }

    fn attempt<'a>(&self, context: &'a Context) -> Option<&'a Entry> {
        context.shelf.library()?.attempt(self.cabinet(), (context.clock)().date())
    }

    fn play(&self, context: &mut Context) -> Step {
        let (cabinet, today) = (self.cabinet(), (context.clock)().date());
        if let Some(play) = context
            .shelf
            .unpark(|sitting| sitting.cabinet == cabinet && sitting.facts.attempt() == Some(today))
        {
            return Step::Play(play);
        }
        let Some(library) = context.shelf.library() else { return Step::Stay };
        Step::play(library.daily(cabinet, today, today), context)
    }
}

/// How a day's attempt stands, in a word or two.
pub fn state(attempt: Option<&Entry>, theme: &Theme) -> (String, Style) {
    let Some(entry) = attempt else { return ("to play".into(), theme.dim) };
    let helped = if entry.practice.is_some() && entry.outcome.is_some() { ", with help" } else { "" };
    (format!("{}{helped}", text::result(entry.outcome)), theme.outcome(entry.outcome))
}

fn draw_streak(canvas: &mut Canvas, area: Area, library: &Library, today: Date) {
    let theme = canvas.theme;
    let title = format!("Streak: {}", amount(library.daily_streak(today), "day", "days"));
    let inside = canvas.panel(area, &title, theme.strong);
    let (days, dates) = ((inside.width / DAY_WIDTH).min(MOST_DAYS), library.daily_dates());
    let strip = inside.centered(days * DAY_WIDTH, 3);
    for (day, index) in
        std::iter::successors(Some(today), |day| day.yesterday().ok()).zip((0..days as usize).rev())
    {
        let cell = strip.column(index, days as usize);
        let style = if day == today { theme.accent } else { theme.dim };
        canvas.label(cell.row(0), &day.strftime("%a").to_string()[..2], style);
        canvas.label(cell.row(1), &format!("{:2}", day.day()), style);
        let (mark, style) = if dates.contains(&day) { (" ●", theme.good) } else { (" ·", theme.line) };
        canvas.label(cell.row(2), mark, style);
    }
}

impl Screen for Daily {
    fn actions(&self) -> Vec<Action> {
        vec![REVIEW]
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        match input.in_menu() {
            Input::Key(Key::Enter) => return self.play(context),
            Input::Pick(_, row) => {
                self.row = row;
                return self.play(context);
            }
            Input::Action(REVIEW) => {
                if let Some(entry) = self.attempt(context).filter(|entry| entry.outcome.is_some()) {
                    return Step::review(&entry.path.clone(), context);
                }
            }
            other => self.row = wrapped(self.row, other.down().unwrap_or(0), games::dailies().count()),
        }
        Step::Stay
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        Heading::new(
            "Daily",
            "the same deals for everyone",
            (context.clock)().strftime("%A %-d %B %Y").to_string(),
        )
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (theme, today) = (canvas.theme, (context.clock)().date());
        let Some(library) = context.shelf.library() else {
            return canvas.centered_notes(area, &[Note::new(READING, theme.dim)]);
        };
        let whole = area.centered(112, 30);
        let (top, streak) = whole.split_bottom(if whole.height >= 20 { 7 } else { 5 });
        let (left, picture) = top.split_left(if top.width >= 76 { 40 } else { top.width }, 0);
        if picture.width > 0 {
            canvas.on_felt(picture, self.cabinet().preview);
        }
        let title = format!("Today: {} of {} done", library.dailies_done(today), games::dailies().count());
        let inside = canvas.panel(left, &title, theme.strong);
        let list = inside.centered(inside.width, 2 * games::dailies().count() as i32 - 1);
        for (index, cabinet) in games::dailies().enumerate() {
            let (row, attempt) = (list.row(2 * index as i32), library.attempt(cabinet, today));
            let on_row = canvas.list_row(row, index == self.row, Input::Pick(0, index));
            canvas.put(row.x + 2, row.y, cabinet.name, on_row(theme.text));
            let (state, style) = state(attempt, theme);
            canvas.put_right(row.right() - 1, row.y, &state, on_row(style));
        }
        draw_streak(canvas, streak, library, today);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let keys = match self.attempt(context).map(|entry| entry.outcome) {
            None => vec![Hint::enter("play")],
            Some(None) => vec![Hint::enter("resume")],
            Some(Some(_)) => vec![Hint::enter("replay as practice"), Hint::action(REVIEW, "review")],
        };
        [vec![Hint::keys("↑↓", "choose")], keys].concat()
    }

    fn help(&self) -> Option<Help> {
        Help::new("Daily", ABOUT, KEYS, &[REVIEW])
    }

    fn is_list(&self) -> bool {
        true
    }
}
