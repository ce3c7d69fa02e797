//! The first screen.

use ratatui::prelude::*;
use ratatui::widgets::Row;

use super::new_game::NewGame;
use super::page::Page;
use super::preview::Preview;
use super::{Play, progress};
use crate::catalog::GameInfo;
use crate::keys::{Action, Key, NEW};
use crate::tui::input::{Clickable, Input};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::widgets::layout::{centered, inset, split_bottom, split_top};
use crate::tui::widgets::{Felt, KeyHint, Logo, Note, Notes, Panel, RowList};
use crate::{catalog, text};

const ABOUT: &str = include_str!("../../../assets/help/menu.txt");
const KEYS: FixedKeys = &[
    ("↑↓ jk", "Choose"),
    ("Enter", "Open it, or resume its game"),
    ("→ l", "Set up a new game"),
    ("Tab", "Take the next step"),
];

#[derive(Default)]
pub struct Menu {
    row: usize,
    preview: Preview,
}

#[derive(Clone, Copy)]
enum Item {
    Game(&'static GameInfo),
    Page(Page),
}

fn items() -> Vec<Item> {
    let pages = Page::ALL.into_iter().map(Item::Page);
    let games = catalog::games().iter().map(Item::Game);
    games.chain(pages).collect()
}

impl Item {
    fn row(self, context: &Context) -> Row<'static> {
        let (name, badge) = match self {
            Self::Game(info) if context.saved.has_unfinished(info) => (info.name, "resume".into()),
            Self::Game(info) => (info.name, String::new()),
            Self::Page(page) => (page.name(), page.badge(context)),
        };
        // One cell, so that a long name and a long badge can each have the room.
        Row::new([Line::from_iter([
            Span::styled(name, context.theme.text),
            Span::styled(format!("  {badge}"), context.theme.info),
        ])])
    }

    fn open(self, context: &mut Context) -> Step {
        match self {
            Self::Game(info) => Step::open(NewGame::new(info, context)),
            Self::Page(page) => page.open(context),
        }
    }

    fn resume_or_open(self, context: &mut Context) -> Step {
        let Self::Game(info) = self else {
            return self.open(context);
        };
        if let Some(step) = Play::unpark(|record| record.info == info, context) {
            return step;
        }
        if context.saved.is_awaited(context.now) {
            return Step::Later;
        }
        let library = context.saved.library();
        let saved = library.and_then(|library| library.unfinished(Some(info)));
        match saved.cloned() {
            Some(entry) => Play::resume(&entry, context),
            None => self.open(context),
        }
    }
}

impl Menu {
    pub fn at(info: &GameInfo) -> Self {
        let row = catalog::games().iter().position(|game| game == info);
        Self {
            row: row.unwrap_or(0),
            ..Self::default()
        }
    }

    fn render_game(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        info: &'static GameInfo,
        context: &Context,
    ) {
        let theme = &context.theme;
        let library = context.saved.library();
        let saved = || library?.unfinished(Some(info));
        match context.saved.parked(info) {
            Some(record) => self.preview.show_record(record),
            None => self.preview.show(info, saved()),
        }
        let is_tall = area.height >= 18;
        let [picture, words] = split_bottom(area, 4 + u16::from(is_tall));
        self.preview
            .render(Felt(theme).open(picture, buf), buf, theme);
        let blurb = if context.saved.has_unfinished(info) {
            "Your game, as you left it."
        } else {
            info.blurb
        };
        let figures = library.map(|library| library.stats(info).summary().join(" · "));
        let notes = [
            Note::new(blurb, theme.text),
            Note::gap(),
            Note::new(text::capitalized(&figures.unwrap_or_default()), theme.dim),
        ];
        Notes::render_centered(&notes, inset(words, 1, 0), buf);
    }
}

impl Screen for Menu {
    fn actions(&self) -> Vec<Action> {
        vec![NEW]
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let items = items();
        match input.in_menu() {
            _ if input.selects(&mut self.row, items.len()) => {
                items[self.row].resume_or_open(context)
            }
            Input::Key(Key::Tab) => progress::take_next_step(context),
            Input::Key(Key::Right) => items[self.row].open(context),
            Input::Action(NEW) if self.row < catalog::games().len() => {
                items[self.row].open(context)
            }
            _ => Step::Stay,
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        None
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let items = items();
        let is_large = area.height >= 34 && area.width >= 90;
        let margin = u16::from(area.width >= 70);
        let [logo_height, step_height] = match area.height {
            _ if is_large => [8, 3],
            21.. => [5, 3],
            _ => [4, 1],
        };
        let [top, rest] = split_top(centered(inset(area, margin, 0), 124, 42), logo_height);
        let [body, step] = split_bottom(rest, step_height);
        Logo(theme).render(split_top(top, u16::from(logo_height == 4))[1], buf);
        progress::render_next_step(step, buf, context, "", theme.info);
        clickable.add(step, Key::Tab);
        let columns = Layout::horizontal([
            Constraint::Length(if is_large { 36 } else { 30 }),
            Constraint::Fill(1),
        ]);
        let [list, detail] = body.layout(&columns.spacing(margin));

        let inside = Panel::new("", theme.strong, theme).open_for_list(list, buf);
        let groups = [catalog::games().len()];
        let row = |index: usize| items[index].row(context);
        RowList::new(items.len(), row, &[Constraint::Fill(1)], theme)
            .selected(self.row)
            .groups(&groups)
            .spread()
            .render(inside, buf, clickable);
        match items[self.row] {
            Item::Game(info) => self.render_game(detail, buf, info, context),
            Item::Page(page) => page.render(detail, buf, context),
        }
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let mut hints = vec![KeyHint::keys("↑↓", "choose")];
        match items()[self.row] {
            Item::Game(info) if context.saved.has_unfinished(info) => {
                hints.extend([
                    KeyHint::enter("resume"),
                    KeyHint::action(NEW, "new game").or('→'),
                ]);
            }
            Item::Game(_) => hints.push(KeyHint::enter("play")),
            Item::Page(_) => hints.push(KeyHint::enter("open")),
        }
        hints.push(KeyHint::key(Key::Tab, "next step"));
        hints
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Parlor", ABOUT, KEYS)
    }

    fn shows_saved_games(&self) -> bool {
        true
    }
}
