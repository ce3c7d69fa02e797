//! The first screen.

use ratatui::text::{Line, Span};

use super::page::Page;
use super::setup::SetUp;
use super::{Heading, Help, Screen, Step};
use crate::app::Context;
use crate::games::{self, Cabinet, GAMES};
use crate::input::{Action, Input, Key, NEW, wrapped};
use crate::text;
use crate::widgets::{Area, Canvas, Hint, Note, chart, logo};

const ABOUT: &str = include_str!("../../assets/help/menu.txt");
const KEYS: &[(&str, &str)] =
    &[("↑↓ jk", "Choose"), ("Enter", "Open it, or resume its game"), ("→ l", "Set up a new game")];

#[derive(Default)]
pub struct Menu {
    row: usize,
}

#[derive(Clone, Copy)]
enum Item {
    Game(&'static Cabinet),
    Page(Page),
}

fn items() -> Vec<Item> {
    GAMES.iter().map(Item::Game).chain(Page::ALL.map(Item::Page)).collect()
}

impl Item {
    fn name(self) -> &'static str {
        match self {
            Self::Game(cabinet) => cabinet.name,
            Self::Page(page) => page.name(),
        }
    }

    fn badge(self, context: &Context) -> String {
        match (self, context.shelf.library()) {
            (Self::Game(cabinet), _) if context.shelf.has_unfinished(cabinet) => "resume".into(),
            (Self::Page(Page::Daily), Some(library)) => {
                let today = (context.clock)().date();
                let done = format!("{} of {}", library.dailies_done(today), games::dailies().count());
                match library.daily_streak(today) {
                    0 => done,
                    streak => format!("{done} · streak {streak}"),
                }
            }
            _ => String::new(),
        }
    }

    fn open(self, context: &mut Context) -> Step {
        match self {
            Self::Game(cabinet) => Step::open(SetUp::new(cabinet, context)),
            Self::Page(page) => page.open(context),
        }
    }

    fn resume_or_open(self, context: &mut Context) -> Step {
        let Self::Game(cabinet) = self else { return self.open(context) };
        if let Some(play) = context.shelf.unpark(|sitting| sitting.cabinet == cabinet) {
            return Step::Play(play);
        }
        let saved = context.shelf.library().and_then(|library| library.unfinished(Some(cabinet)));
        match saved.map(|entry| entry.path.clone()) {
            Some(path) => Step::resume(&path, context),
            None => self.open(context),
        }
    }
}

impl Menu {
    pub fn at(cabinet: &Cabinet) -> Self {
        Self { row: GAMES.iter().position(|game| game == cabinet).unwrap_or(0) }
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let (theme, items) = (canvas.theme, items());
        let inside = canvas.panel(area, "", theme.strong).inset(-1, 0);
        let count = items.len() as i32 + 1;
        let pitch = if inside.height >= 2 * count - 1 { 2 } else { 1 };
        let list = inside.centered(inside.width - 2 * i32::from(inside.width > 32), pitch * (count - 1) + 1);
        canvas.fill(list.row(pitch * GAMES.len() as i32).inset(2, 0), "─", theme.line);
        for (index, item) in items.into_iter().enumerate() {
            let row = list.row(pitch * (index + usize::from(index >= GAMES.len())) as i32);
            let on_row = canvas.list_row(row, index == self.row, Input::Pick(0, index));
            canvas.put(row.x + 2, row.y, item.name(), on_row(theme.text));
            canvas.put_right(row.right() - 1, row.y, &item.badge(context), on_row(theme.info));
        }
    }
}

fn draw_game(canvas: &mut Canvas, area: Area, cabinet: &Cabinet, context: &Context) {
    let theme = canvas.theme;
    let (picture, words) = area.split_bottom(if area.height >= 16 { 6 } else { 4 });
    canvas.on_felt(picture, cabinet.preview);
    let (blurb, record) = words.inset(1, 0).split_top(if words.height > 4 { 2 } else { 3 });
    canvas.centered_notes(blurb, &[Note::new(cabinet.blurb, theme.text)]);
    let Some(stats) = context.shelf.library().map(|library| library.stats(cabinet)) else { return };
    let record = record.split_top(i32::from(record.height > 1)).1;
    if stats.outcomes.is_empty() {
        let words = if stats.played == 0 { "No games finished yet.".into() } else { stats.record() };
        canvas.label(record, &words, theme.dim);
        return;
    }
    let mut parts = vec![
        ("Won ", format!("{} of {}", stats.won, stats.outcomes.len())),
        (" · streak ", stats.streak.to_string()),
    ];
    parts.extend(
        stats
            .accuracy()
            .filter(|_| record.width >= 40)
            .map(|mean| (" · accuracy ", text::accuracy(Some(mean)))),
    );
    let spans = parts
        .into_iter()
        .flat_map(|(label, figure)| [Span::styled(label, theme.dim), Span::styled(figure, theme.strong)]);
    canvas.center(record, Line::from_iter(spans));
    let recent = &stats.accuracies[stats.accuracies.len().saturating_sub(16)..];
    if recent.len() > 1 {
        chart::percentages(canvas, record.split_top(1).1.row(0).centered(2 * recent.len() as i32, 1), recent);
    }
}

fn draw_page(canvas: &mut Canvas, area: Area, page: Page, context: &Context) {
    let theme = canvas.theme;
    let notes = [Note::new(page.name(), theme.accent), Note::gap(), Note::new(page.blurb(), theme.text)];
    let facts = page.facts(context);
    canvas.on_felt(area, |canvas, felt| {
        let column = felt.inset(2, 0).centered(44, felt.height);
        let [words, table] = column.stack([Note::height(&notes, column.width), facts.len() as i32], 2);
        canvas.centered_notes(words, &notes);
        for ((name, fact, style), index) in facts.iter().zip(0..felt.bottom() - table.y) {
            let row = table.row(index).centered(32, 1);
            canvas.put(row.x, row.y, name, theme.dim);
            canvas.put_right(row.right(), row.y, fact, *style);
        }
    });
}

impl Screen for Menu {
    fn actions(&self) -> Vec<Action> {
        vec![NEW]
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        let items = items();
        match input.in_menu() {
            Input::Key(Key::Enter) => return items[self.row].resume_or_open(context),
            Input::Pick(_, row) => {
                self.row = row;
                return items[row].resume_or_open(context);
            }
            Input::Key(Key::Right) => return items[self.row].open(context),
            Input::Action(NEW) if self.row < GAMES.len() => return items[self.row].open(context),
            Input::Key(Key::Home) => self.row = 0,
            Input::Key(Key::End) => self.row = items.len() - 1,
            other => self.row = wrapped(self.row, other.down().unwrap_or(0), items.len()),
        }
        Step::Stay
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, context: &Context) {
        let large = area.height >= 34 && area.width >= 90;
        let whole = area.inset(i32::from(area.width >= 70), 0).centered(112, 37);
        let logo_height = if large {
            logo::LARGE_HEIGHT + 3
        } else {
            logo::SMALL_HEIGHT + 2 * i32::from(area.height >= 20)
        };
        let (top, body) = whole.split_top(logo_height);
        logo::draw(canvas, top);
        let (list, detail) = body.split_left(if large { 38 } else { 30 }, i32::from(area.width >= 70));
        self.draw_list(canvas, list, context);
        match items()[self.row] {
            Item::Game(cabinet) => draw_game(canvas, detail, cabinet, context),
            Item::Page(page) => draw_page(canvas, detail, page, context),
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::keys("↑↓", "choose")];
        match items()[self.row] {
            Item::Game(cabinet) if context.shelf.has_unfinished(cabinet) => {
                hints.extend([Hint::enter("resume"), Hint::action(NEW, "new game").or('→')]);
            }
            Item::Game(_) => hints.push(Hint::enter("play")),
            Item::Page(_) => hints.push(Hint::enter("open")),
        }
        hints
    }

    fn help(&self) -> Option<Help> {
        Help::new("Parlor", ABOUT, KEYS, &[NEW])
    }

    fn is_list(&self) -> bool {
        true
    }
}
