//! Every saved game, newest first.

use jiff::tz::TimeZone;

use super::{Heading, Help, READING, Screen, Step};
use crate::app::Context;
use crate::games::{Cabinet, GAMES, Stage};
use crate::input::{Action, DELETE, Input, Key, REVIEW, clamped, wrapped};
use crate::store::{self, Entry};
use crate::text::{self, amount};
use crate::widgets::{Area, Canvas, Hint, Note};

const ABOUT: &str = include_str!("../../assets/help/history.txt");
const KEYS: &[(&str, &str)] =
    &[("↑↓", "Choose a game"), ("←→", "Show one kind of game"), ("Enter", "Resume it, or open its review")];
const PAGE: i32 = 10;
const LIST_WIDTH: i32 = 80;
const PICK_ROW: usize = 0;
const PICK_FILTER: usize = 1;

#[derive(Default)]
pub struct History {
    /// 0 for all games, and then each one.
    filter: usize,
    row: usize,
    /// The game that Enter would delete.
    doomed: Option<Entry>,
    /// The chosen game and its last position, where the window has room to show it.
    board: Option<(Entry, Box<dyn crate::games::Table>)>,
}

impl History {
    fn cabinet(&self) -> Option<&'static Cabinet> {
        GAMES.get(self.filter.checked_sub(1)?)
    }

    fn entries<'a>(&self, context: &'a Context) -> Vec<&'a Entry> {
        let all = context.shelf.library().into_iter().flat_map(|library| &library.entries);
        all.filter(|entry| self.cabinet().is_none_or(|cabinet| cabinet == entry.cabinet)).collect()
    }

    fn chosen<'a>(&self, context: &'a Context) -> Option<&'a Entry> {
        self.entries(context).get(self.row).copied()
    }

    fn draw_filter(&self, canvas: &mut Canvas, row: Area) {
        let names: Vec<&str> = ["All"].into_iter().chain(GAMES.iter().map(|cabinet| cabinet.name)).collect();
        let button = |index: usize| (names[index].to_string(), Input::Pick(PICK_FILTER, index));
        if names.iter().map(|name| name.len() as i32 + 3).sum::<i32>() <= row.width {
            canvas.buttons(row, &(0..names.len()).map(button).collect::<Vec<_>>(), Some(self.filter));
        } else {
            let shown = format!("{} ({} of {})", names[self.filter], self.filter + 1, names.len());
            let dial = [
                ("←".into(), Input::Key(Key::Left)),
                (shown, button(self.filter).1),
                ("→".into(), Input::Key(Key::Right)),
            ];
            canvas.buttons(row, &dial, Some(1));
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Area, entries: &[&Entry], zone: &TimeZone) {
        let theme = canvas.theme;
        // A narrow list leaves out the year and the time of day.
        let is_narrow = area.width < 72;
        let when_part = if is_narrow { 5..10 } else { 0..16 };
        let cells = |when: &str, game: &str, result: &str, accuracy: &str, kind: &str| {
            let when = format!("{when:<0$}", when_part.len() + 2);
            [when, format!("{game:<16}"), format!("{result:<11}"), format!("{accuracy:>8}  "), kind.into()]
        };
        let (head, list) = area.split_top(1);
        canvas.put(head.x + 2, head.y, &cells("When", "Game", "Result", "Accuracy", "").concat(), theme.dim);
        let first = list.first_shown(self.row, entries.len());
        for ((index, entry), y) in entries.iter().enumerate().skip(first).zip(0..list.height) {
            let on_row = canvas.list_row(list.row(y), index == self.row, Input::Pick(PICK_ROW, index));
            let (moment, accuracy) = (text::moment(entry.played, zone), text::accuracy(entry.accuracy));
            let when = moment.get(when_part.clone()).unwrap_or(&moment);
            let kind = entry.kind().rsplit(", ").next().filter(|_| is_narrow).unwrap_or(entry.kind());
            let texts = cells(when, entry.cabinet.name, text::result(entry.outcome), &accuracy, kind);
            let styles = [theme.dim, theme.text, theme.outcome(entry.outcome), theme.text, theme.dim];
            texts
                .iter()
                .zip(styles)
                .fold(list.x + 2, |x, (text, style)| canvas.put(x, list.y + y, text, on_row(style)));
        }
    }
}

impl Screen for History {
    fn actions(&self) -> Vec<Action> {
        vec![REVIEW, DELETE]
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        if let Some(entry) = self.doomed.take() {
            match matches!(input, Input::Key(Key::Enter | Key::Char('y')))
                .then(|| context.shelf.delete(&entry))
            {
                Some(Ok(())) => context.tell("Deleted."),
                Some(Err(why)) => context.refuse(why),
                None => {}
            }
            return Step::Stay;
        }

        let (input, count, chosen) =
            (input.in_menu(), self.entries(context).len(), self.chosen(context).cloned());
        let opens = input == Input::Key(Key::Enter) || input == Input::Pick(PICK_ROW, self.row);
        match (input, chosen) {
            (_, Some(entry)) if opens && entry.outcome.is_none() => {
                return Step::resume(&entry.path, context);
            }
            (_, Some(entry)) if entry.outcome.is_some() && (opens || input == Input::Action(REVIEW)) => {
                return Step::review(&entry.path, context);
            }
            (Input::Action(DELETE) | Input::Key(Key::Delete), chosen) => self.doomed = chosen,
            (Input::Pick(PICK_FILTER, filter), _) => (self.filter, self.row) = (filter, 0),
            (Input::Pick(_, row), _) => self.row = row,
            (Input::Key(Key::PageUp), _) => self.row = clamped(self.row, -PAGE, count),
            (Input::Key(Key::PageDown), _) => self.row = clamped(self.row, PAGE, count),
            (Input::Key(Key::Home), _) => self.row = 0,
            (Input::Key(Key::End), _) => self.row = count.saturating_sub(1),
            _ => match input.across() {
                Some(step) => (self.filter, self.row) = (wrapped(self.filter, step, GAMES.len() + 1), 0),
                None => self.row = clamped(self.row, input.down().unwrap_or(0), count),
            },
        }
        Step::Stay
    }

    fn cancel(&mut self, _context: &mut Context) -> bool {
        self.doomed.take().is_some()
    }

    fn update(&mut self, context: &mut Context) {
        self.row = clamped(self.row, 0, self.entries(context).len());
        let chosen = self.chosen(context);
        if chosen != self.board.as_ref().map(|(entry, _)| entry) {
            self.board =
                chosen.and_then(|entry| Some((entry.clone(), store::open(&entry.path).ok()?.game().table())));
        }
    }

    fn heading(&self, context: &Context) -> Option<Heading> {
        Heading::new("History", "", amount(self.entries(context).len(), "game", "games"))
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Area, context: &Context) {
        let (theme, entries) = (canvas.theme, self.entries(context));
        if let Some((_, table)) = self.board.as_ref().filter(|_| area.width >= LIST_WIDTH + 40) {
            let felt;
            (area, felt) = area.split_left(LIST_WIDTH, 0);
            canvas
                .on_felt(felt, |canvas, felt| canvas.inert(|canvas| table.draw(canvas, felt, Stage::STILL)));
        }
        let inside = canvas.panel(area, "", theme.strong).inset(-1, 0);
        let (filter, rest) = inside.split_top(2);
        self.draw_filter(canvas, filter);
        let (list, question) = rest.split_bottom(if self.doomed.is_some() { 2 } else { 0 });
        if let Some(entry) = &self.doomed {
            canvas.label(
                question.row(1),
                &format!("Delete this game of {} for good?", entry.cabinet.name),
                theme.warn,
            );
        }
        let empty = "No games yet. Each one is saved here as you play it, to resume, review or delete.";
        match context.shelf.library() {
            None => canvas.centered_notes(list, &[Note::new(READING, theme.dim)]),
            Some(_) if entries.is_empty() => {
                canvas.centered_notes(list.centered(44, list.height), &[Note::new(empty, theme.text)])
            }
            Some(_) => self.draw_rows(canvas, list, &entries, (context.clock)().time_zone()),
        }
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let filter = Hint::keys("←→", "filter");
        match self.chosen(context) {
            _ if self.doomed.is_some() => vec![Hint::enter("delete"), Hint::keys("n", "keep")],
            Some(entry) => {
                let open = Hint::enter(if entry.outcome.is_some() { "review" } else { "resume" });
                vec![open, filter, Hint::action(DELETE, "delete"), Hint::keys("↑↓", "choose")]
            }
            None => vec![filter],
        }
    }

    fn help(&self) -> Option<Help> {
        Help::new("History", ABOUT, KEYS, &[REVIEW, DELETE])
    }

    fn is_list(&self) -> bool {
        true
    }
}
