//! How the player is doing in each game, the next step, and the way to their history.

mod charts;
mod detail;

use std::rc::Rc;

use detail::Comparisons;
use parlor_rules::Result;
use ratatui::prelude::*;
use ratatui::widgets::Row;

use super::history::History;
use super::{Play, READING};
use crate::catalog::{self, GameInfo};
use crate::host::job::Job;
use crate::text;
use crate::training::{Lesson, Opening, Overview};
use crate::tui::input::{Clickable, Input, Target};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, split_left, split_top};
use crate::tui::widgets::{KeyHint, Note, Notes, Panel, RowList};

const ABOUT: &str = include_str!("../../../../assets/help/progress.txt");
const KEYS: FixedKeys = &[
    ("↑↓", "Choose the next step, a game or the history"),
    ("Enter", "Take the step, or the lesson for a game's habit"),
];

#[derive(Default)]
pub struct ProgressScreen {
    row: usize,
    comparisons: Comparisons,
    /// Perfect play's scores, and the row that they are for.
    perfect: Option<(usize, Job<Result<Vec<u64>>>)>,
}

#[derive(Clone, Copy)]
enum Item {
    NextStep,
    Game(&'static GameInfo),
    History,
}

fn items() -> Vec<Item> {
    let games = catalog::games().iter().map(Item::Game);
    [Item::NextStep]
        .into_iter()
        .chain(games)
        .chain([Item::History])
        .collect()
}

pub fn take_next_step(context: &mut Context) -> Step {
    let Some(overview) = context.saved.await_overview(context.now) else {
        return Step::Later;
    };
    match overview.next.open(&context.config) {
        Ok(Opening::Course(plan)) => Step::Course(plan),
        Ok(Opening::Game(record)) => Play::start(anyhow::Ok(*record), context),
        Err(why) => Step::refused(why, context),
    }
}

/// In a panel, unless there is only a line for it.
pub fn render_next_step(
    mut area: Rect,
    buf: &mut Buffer,
    context: &Context,
    pointer: &str,
    style: Style,
) {
    let theme = &context.theme;
    if area.height > 1 {
        area = Panel::new("Next step", theme.accent, theme).open(area, buf);
    }
    if let Some(overview) = context.saved.overview() {
        let title = Note::new(format!("{pointer}{}", overview.next.title()), style);
        Notes::new(&[title], area.width).render(area, buf);
    }
}

impl ProgressScreen {
    fn render_list(
        &self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let items = &items()[1..];
        let row = |index: usize| match items[index] {
            Item::Game(info) => Row::new([info.name]).style(theme.text),
            _ => Row::new(["History"]).style(theme.text),
        };
        let inside = Panel::new("", theme.strong, theme).open_for_list(area, buf);
        RowList::new(items.len(), row, &[Constraint::Fill(1)], theme)
            .selected(self.row.checked_sub(1))
            .groups(&[items.len() - 1])
            .spread()
            .target(|index| Target::Button(index + 1))
            .render(inside, buf, clickable);
    }
}

impl Screen for ProgressScreen {
    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let items = items();
        // A click on a game only shows it.
        let opens = match input {
            Input::Click(Target::Button(row)) => {
                self.row = row.min(items.len() - 1);
                !matches!(items[self.row], Item::Game(_))
            }
            _ => input.selects(&mut self.row, items.len()) && !context.is_doubled,
        };
        match items[self.row] {
            _ if !opens => Step::Stay,
            Item::NextStep => take_next_step(context),
            Item::Game(info) => match habit_lesson(context.saved.overview(), info) {
                Some(lesson) => Step::Course(lesson.plan()),
                None => Step::Stay,
            },
            Item::History => Step::open(History::default()),
        }
    }

    fn update(&mut self, context: &mut Context) {
        self.comparisons.update(context);
        let is_begun = matches!(self.perfect, Some((row, _)) if row == self.row);
        if let Item::Game(info) = items()[self.row]
            && let Some(histogram) = info.histogram.filter(|_| !is_begun)
        {
            self.perfect = Some((self.row, context.jobs.spawn(histogram.perfect)));
        }
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        let status = match context.streak(context.today()) {
            _ if context.saved.is_grading() => "grading your earlier games...".into(),
            Some(days @ 1..) => format!("daily streak: {}", text::counted(days, "day")),
            _ => String::new(),
        };
        Heading::new("Progress", "", status)
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let Some(library) = context.saved.library() else {
            return Notes::render_centered(&[Note::new(READING, theme.dim)], area, buf);
        };
        let [step, rest] = split_top(centered(area, 124, 36), 3);
        let [list, pane] = split_left(rest, 20);
        let (pointer, style) = match self.row {
            0 => ("▸ ", theme.selected),
            _ => ("", theme.strong),
        };
        render_next_step(step, buf, context, pointer, style);
        clickable.add(step, Target::Button(0));
        self.render_list(list, buf, context, clickable);
        let detail = detail::Detail {
            library,
            overview: context.saved.overview().map(Rc::as_ref),
            comparisons: &self.comparisons,
            theme,
        };
        match items()[self.row] {
            Item::NextStep => detail.render_all(pane, buf),
            Item::Game(info) => {
                let job = self.perfect.as_ref();
                let perfect = job.and_then(|(_, job)| job.answer()?.as_deref().ok());
                detail.render_game(info, perfect.unwrap_or_default(), pane, buf)
            }
            Item::History => detail.render_latest(pane, buf),
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let enter = match items()[self.row] {
            Item::NextStep => Some("take the step"),
            Item::Game(info) => {
                habit_lesson(context.saved.overview(), info).map(|_| "take the lesson")
            }
            Item::History => Some("open"),
        };
        let choose = KeyHint::keys("↑↓", "choose");
        enter
            .map(KeyHint::enter)
            .into_iter()
            .chain([choose])
            .collect()
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Progress", ABOUT, KEYS)
    }

    fn shows_saved_games(&self) -> bool {
        true
    }
}

fn habit_lesson(overview: Option<&Rc<Overview>>, info: &GameInfo) -> Option<&'static Lesson> {
    Some(overview?.assessment(info)?.habit.as_ref()?.lesson)
}
