//! Every saved game, newest first.

use ratatui::prelude::*;
use ratatui::widgets::Row;

use super::preview::Preview;
use super::review::ReviewScreen;
use super::{Play, READING};
use crate::catalog;
use crate::host::IS_PAGE;
use crate::keys::{Action, DELETE, Key, REVIEW};
use crate::store::{Entry, Library};
use crate::text::{self, counted};
use crate::tui::input::{Clickable, Input, Target, clamped, wrapped};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Request, Screen, Step};
use crate::tui::widgets::layout::{centered, row, split_left};
use crate::tui::widgets::{Buttons, Felt, KeyHint, Note, Notes, Panel, RowList, Theme, label};

const ABOUT: &str = if IS_PAGE {
    include_str!("../../../assets/help/history-page.txt")
} else {
    include_str!("../../../assets/help/history.txt")
};
const DOWNLOAD: Key = Key::Char('s');
const LOAD: Key = Key::Char('o');
const KEYS: FixedKeys = &[
    ("↑↓", "Choose a game"),
    ("←→", "Show one kind of game"),
    ("Enter", "Resume it, or open its review"),
];
const EMPTY: &str =
    "No games yet. Each one is saved here as you play it, to resume, review or delete.";
const PAGE: i32 = 10;
const LIST_WIDTH: u16 = 80;

#[derive(Default)]
pub struct History {
    /// 0 for all games, and then each one.
    filter: usize,
    row: usize,
    /// The game that Enter would delete.
    to_delete: Option<Entry>,
    preview: Preview,
}

impl History {
    fn entries<'a>(&self, context: &'a Context) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let index = self.filter.checked_sub(1);
        let wanted = index.map(|index| &catalog::games()[index]);
        let all = context.saved.library().map_or(&[][..], Library::entries);
        all.iter()
            .filter(move |entry| wanted.is_none_or(|info| info == entry.info))
    }

    fn chosen<'a>(&self, context: &'a Context) -> Option<&'a Entry> {
        self.entries(context).nth(self.row)
    }

    fn filter_by(&mut self, filter: usize) {
        self.filter = filter;
        self.row = 0;
    }

    fn filter_buttons<'a>(&self, width: u16, theme: &'a Theme) -> Buttons<'a> {
        let mut names = vec!["All"];
        names.extend(catalog::games().iter().map(|info| info.name));
        let all = Buttons::indexed(names.iter().copied(), Some(self.filter), theme);
        if all.least_width() + names.len() as u16 <= width {
            return all;
        }
        let name = names[self.filter];
        let shown = format!("{name} ({} of {})", self.filter + 1, names.len());
        let buttons = vec![
            ("←".into(), Key::Left.into()),
            (shown, Target::Button(self.filter).into()),
            ("→".into(), Key::Right.into()),
        ];
        Buttons {
            buttons,
            chosen: Some(1),
            theme,
        }
    }

    fn render_rows(
        &self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let entries: Vec<&Entry> = self.entries(context).collect();
        if entries.is_empty() {
            let note = match context.saved.library() {
                Some(_) => Note::new(EMPTY, theme.text),
                None => Note::new(READING, theme.dim),
            };
            return Notes::render_centered(&[note], centered(area, 44, area.height), buf);
        }
        // A narrow list leaves out the year and the time of day.
        let is_narrow = area.width < 72;
        let when = if is_narrow { 5..10 } else { 0..16 };
        let now = (context.clock)();
        let build = |index: usize| {
            let entry = entries[index];
            let moment = text::moment(entry.played, now.time_zone());
            let moment = moment.get(when.clone()).unwrap_or(&moment);
            let kind = match entry.kind().rsplit_once(", ") {
                Some((_, last)) if is_narrow => last,
                _ => entry.kind(),
            };
            Row::new([
                Line::styled(moment.to_string(), theme.dim),
                Line::styled(entry.info.name, theme.text),
                Line::styled(entry.result(), theme.outcome(entry.outcome)),
                Line::styled(text::accuracy(entry.accuracy), theme.text).right_aligned(),
                Line::styled(kind, theme.dim),
            ])
        };
        let gap = u16::from(!is_narrow);
        let widths = [when.len() as u16 + gap, 14 + gap, 10, 8].map(Constraint::Length);
        let widths = [&widths[..], &[Constraint::Fill(1)]].concat();
        let list = RowList::new(entries.len(), build, &widths, theme)
            .header(Row::new(["When", "Game", "Result", "Accuracy"]));
        list.selected(self.row).render(area, buf, clickable);
    }
}

impl Screen for History {
    fn actions(&self) -> Vec<Action> {
        vec![REVIEW, DELETE]
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        if let Some(entry) = self.to_delete.take() {
            if matches!(input, Input::Key(Key::Enter | Key::Char('y'))) {
                match context.saved.delete(&entry) {
                    Ok(()) => context.tell("Deleted."),
                    Err(why) => context.refuse(why),
                }
            }
            return Step::Stay;
        }
        // A browser allows these only in answer to a key, so they do not wait for the games.
        if IS_PAGE
            && !context.is_doubled
            && let Input::Key(key @ (DOWNLOAD | LOAD)) = input
        {
            context.request = Some(if key == LOAD {
                Request::Load
            } else {
                Request::Download
            });
            return Step::Stay;
        }
        if context.saved.is_awaited(context.now) {
            return Step::Later;
        }
        let input = input.in_menu();
        let count = self.entries(context).count();
        let opens = input == Input::ENTER || input == Input::Click(Target::Row(self.row));
        match (input, self.chosen(context).cloned()) {
            (_, Some(entry)) if opens && (entry.outcome.is_none() || entry.rival.is_some()) => {
                return Play::resume(&entry, context);
            }
            (_, Some(entry))
                if entry.outcome.is_some() && (opens || input == Input::Action(REVIEW)) =>
            {
                return ReviewScreen::open(entry.open(), context);
            }
            (Input::Action(DELETE) | Input::Key(Key::Delete), chosen) => self.to_delete = chosen,
            (Input::Click(Target::Button(filter)), _) => self.filter_by(filter),
            (Input::Key(Key::PageUp), _) => self.row = clamped(self.row, -PAGE, count),
            (Input::Key(Key::PageDown), _) => self.row = clamped(self.row, PAGE, count),
            _ if let Some(step) = input.across() => {
                self.filter_by(wrapped(self.filter, step, catalog::games().len() + 1))
            }
            _ if let Some(step) = input.down() => self.row = clamped(self.row, step, count),
            _ => drop(input.selects(&mut self.row, count)),
        }
        Step::Stay
    }

    fn cancel(&mut self, _context: &mut Context) -> bool {
        self.to_delete.take().is_some()
    }

    fn update(&mut self, context: &mut Context) {
        if self.chosen(context).is_none() {
            self.row = self.entries(context).count().saturating_sub(1);
        }
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        let count = self.entries(context).count();
        Heading::new("History", "", counted(count, "game"))
    }

    fn render(
        &mut self,
        mut area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let is_wide = area.width >= LIST_WIDTH + 40;
        if let Some(entry) = self.chosen(context).filter(|_| is_wide) {
            let picture;
            [area, picture] = split_left(area, LIST_WIDTH);
            self.preview.show(entry.info, Some(entry));
            self.preview
                .render(Felt(theme).open(picture, buf), buf, theme);
        }
        let inside = Panel::new("", theme.strong, theme).open_for_list(area, buf);
        let asking = if self.to_delete.is_some() { 2 } else { 0 };
        let rows = Layout::vertical([
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(asking),
        ]);
        let [filter, list, question] = inside.layout(&rows);
        self.filter_buttons(filter.width, theme)
            .render(filter, buf, clickable);
        self.render_rows(list, buf, context, clickable);
        if let Some(entry) = &self.to_delete {
            let words = format!("Delete this game of {} for good?", entry.info.name);
            label(words, theme.warn).render(row(question, 1), buf);
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let filter = KeyHint::keys("←→", "filter");
        let mut hints = match self.chosen(context) {
            _ if self.to_delete.is_some() => {
                return vec![
                    KeyHint::enter("delete"),
                    KeyHint::key(Key::Char('n'), "keep"),
                ];
            }
            Some(entry) => {
                let open = KeyHint::enter(match (entry.outcome, &entry.rival) {
                    (None, _) => "resume",
                    (_, Some(_)) => "side by side",
                    _ => "review",
                });
                let delete = KeyHint::action(DELETE, "delete");
                vec![open, filter, delete, KeyHint::keys("↑↓", "choose")]
            }
            None => vec![filter],
        };
        if IS_PAGE {
            hints.push(KeyHint::key(DOWNLOAD, "download").essential());
            hints.push(KeyHint::key(LOAD, "load").essential());
        }
        hints
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("History", ABOUT, KEYS)
    }

    fn shows_saved_games(&self) -> bool {
        true
    }
}
