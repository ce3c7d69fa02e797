//! A game's lessons and trials, and the ways to practise it.

use ratatui::prelude::*;
use ratatui::widgets::Row;

use super::ABOUT;
use crate::catalog::{self, GameInfo};
use crate::text::Voice;
use crate::training::{Activity, Lesson, NextStep, Progress, Tracker, lessons_of};
use crate::tui::input::{Clickable, Input, Target, wrapped};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::screens::preview::Preview;
use crate::tui::widgets::layout::{centered, split_bottom, split_left, split_top};
use crate::tui::widgets::{Buttons, Felt, KeyHint, Note, Panel, RowList, Theme};

const KEYS: FixedKeys = &[
    ("←→ hl", "Choose a game"),
    ("↑↓ jk", "Choose a lesson, a trial or a way to practise"),
    ("Enter", "Start"),
];
/// The least room in which a picture of the game is worth drawing.
const SHORTEST_PICTURE: u16 = 9;

pub struct Learn {
    progress: Progress,
    /// `None` for all the games mixed.
    game: Option<&'static GameInfo>,
    row: usize,
    /// Whether a course has been opened since the progress was read.
    is_stale: bool,
    preview: Preview,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Lesson(&'static Lesson),
    Practice(Activity),
}

impl Learn {
    pub fn new(context: &Context) -> Self {
        let mut learn = Self {
            progress: read_progress(context),
            game: None,
            row: 0,
            is_stale: false,
            preview: Preview::default(),
        };
        let next = context.saved.overview().map(|overview| &overview.next);
        let lesson = next.and_then(NextStep::lesson);
        if let Some(lesson) = lesson.or(learn.progress.lesson_to_do(None)) {
            learn.point_at(lesson);
        }
        learn
    }

    fn items(&self) -> Vec<Item> {
        let lessons = lessons_of(self.game).filter(|_| self.game.is_some());
        let practice = Activity::ALL.map(Item::Practice);
        lessons.map(Item::Lesson).chain(practice).collect()
    }

    fn point_at(&mut self, lesson: &'static Lesson) {
        self.game = Some(lesson.info);
        let row = self
            .items()
            .iter()
            .position(|&item| item == Item::Lesson(lesson));
        self.row = row.unwrap_or(0);
    }

    /// Shows a game, on its next lesson.
    fn show(&mut self, game: Option<&'static GameInfo>) {
        self.game = game;
        self.row = 0;
        if let Some(lesson) = game.and_then(|info| self.progress.next_lesson(info)) {
            self.point_at(lesson);
        }
    }

    fn list_row(&self, item: Item, context: &Context) -> Row<'static> {
        let theme = &context.theme;
        let (mark, name, note) = match item {
            Item::Lesson(lesson) => {
                let mark = if self.progress.is_done(lesson) {
                    Span::styled("✓ ", theme.good)
                } else {
                    Span::styled("· ", theme.dim)
                };
                let note = match self.progress.steps_passed(lesson) {
                    _ if let Some(best) = self.progress.best_time(lesson) => {
                        format!("best {:.1} s", best.as_secs_f64())
                    }
                    _ if lesson.script.trial => "trial".into(),
                    0 => String::new(),
                    passed => format!("step {}", passed + 1),
                };
                (mark, lesson.script.title.as_str(), note)
            }
            Item::Practice(activity) => (
                Span::raw("  "),
                activity.name(),
                self.figure(activity, context),
            ),
        };
        Row::new([Line::from_iter([
            mark,
            Span::styled(name, theme.text),
            Span::styled(format!("  {note}"), theme.info),
        ])])
    }

    fn figure(&self, activity: Activity, context: &Context) -> String {
        let overview = context.saved.overview();
        let due = overview.map_or(0, |overview| overview.due(self.game));
        let games = catalog::one_or_all(self.game);
        let solved: u64 = games
            .map(|info| u64::from(self.progress.solved(info)))
            .sum();
        let best = self.progress.best_streak(self.game);
        match (activity, self.game) {
            (Activity::Round, _) if due > 0 => format!("{due} due"),
            (Activity::Puzzles, Some(info)) => {
                format!("level {}, {solved} solved", self.progress.level(info))
            }
            (Activity::Puzzles, None) => format!("{solved} solved"),
            (Activity::Streak, _) if best > 0 => format!("best {best}"),
            _ => String::new(),
        }
    }

    /// A title and notes. For a lesson they are the game's whole method, if it fits.
    fn card(&self, item: Item, room: Rect, theme: &Theme) -> (&'static str, Vec<Note>) {
        let chosen = match item {
            Item::Practice(activity) => {
                return (
                    activity.name(),
                    vec![Note::new(activity.blurb(), theme.text)],
                );
            }
            Item::Lesson(lesson) => lesson,
        };
        let rule = |lesson: &Lesson| {
            let style = if lesson == chosen {
                theme.strong
            } else {
                theme.dim
            };
            let words = Voice::Written.render(&lesson.script.rule);
            [Note::gap(), Note::new(words, style)]
        };
        let own = rule(chosen)[1..].to_vec();
        let lessons = lessons_of(self.game).filter(|lesson| !lesson.script.trial);
        let whole: Vec<Note> = lessons.flat_map(rule).skip(1).collect();
        let fits = Panel::notes(&whole, room.width).height() + Panel::EDGES.height <= room.height;
        match (chosen.script.trial, fits) {
            (true, _) => ("The trial", own),
            (false, true) => ("The method", whole),
            (false, false) => ("Its rule", own),
        }
    }
}

fn read_progress(context: &Context) -> Progress {
    Tracker::open(context.saved.store.clone())
        .progress()
        .clone()
}

impl Screen for Learn {
    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let games = catalog::practice_choices();
        let tab = games.iter().position(|&game| game == self.game);
        let items = self.items();
        match (input, input.in_menu().across()) {
            (Input::Click(Target::Button(index)), _) => self.show(games[index]),
            (_, Some(step)) => self.show(games[wrapped(tab.unwrap_or(0), step, games.len())]),
            _ if input.selects(&mut self.row, items.len()) => {
                self.is_stale = true;
                let plan = match items[self.row] {
                    Item::Lesson(lesson) => lesson.plan(),
                    Item::Practice(activity) => activity.plan(self.game, &context.config),
                };
                return Step::Course(plan);
            }
            _ => {}
        }
        Step::Stay
    }

    fn update(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.is_stale) {
            let before = std::mem::replace(&mut self.progress, read_progress(context));
            if let Item::Lesson(lesson) = self.items()[self.row]
                && self.progress.is_done(lesson) != before.is_done(lesson)
                && let Some(next) = self.progress.lesson_to_do(self.game)
            {
                self.point_at(next);
            }
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        let (lessons, all_lessons) = self.progress.done(None, false);
        let (trials, all_trials) = self.progress.done(None, true);
        let status =
            format!("{lessons} of {all_lessons} lessons · {trials} of {all_trials} trials");
        Heading::new("Learn", "", status)
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let [tabs, body] = split_top(centered(area, 124, 42), 1 + u16::from(area.height >= 20));
        let games = catalog::practice_choices();
        let names = games
            .iter()
            .map(|game| game.map_or("All games", |info| info.name));
        let tab = games.iter().position(|&game| game == self.game);
        Buttons::indexed(names, tab, theme).render(split_bottom(tabs, 1)[1], buf, clickable);

        let [list, detail] = split_left(body, if area.width >= 80 { 40 } else { 37 });
        let items = self.items();
        let kind = |index: usize| match items[index] {
            Item::Lesson(lesson) => lesson.kind(),
            Item::Practice(_) => "",
        };
        let groups =
            Vec::from_iter((1..items.len()).filter(|&index| kind(index - 1) != kind(index)));
        let inside = Panel::new("", theme.strong, theme).open_for_list(list, buf);
        let row = |index: usize| self.list_row(items[index], context);
        RowList::new(items.len(), row, &[Constraint::Fill(1)], theme)
            .selected(self.row)
            .groups(&groups)
            .spread()
            .render(inside, buf, clickable);

        let (title, notes) = self.card(items[self.row], detail, theme);
        let card = Panel::notes(&notes, detail.width);
        let [picture, mut place] = split_bottom(detail, card.height() + Panel::EDGES.height);
        match self
            .game
            .filter(|_| picture.height >= SHORTEST_PICTURE && picture.width >= 36)
        {
            Some(info) => {
                self.preview.show(info, None);
                self.preview
                    .render(Felt(theme).open(picture, buf), buf, theme);
            }
            None => place = detail,
        }
        card.render(Panel::new(title, theme.accent, theme).open(place, buf), buf);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::keys("←→", "game"),
            KeyHint::keys("↑↓", "choose"),
            KeyHint::enter("start"),
        ]
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Learn", ABOUT, KEYS)
    }

    fn shows_saved_games(&self) -> bool {
        true
    }
}
