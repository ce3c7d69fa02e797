//! The list of lessons, beside the method that they add up to.

use ratatui::prelude::*;
use ratatui::widgets::Row;

use super::{ABOUT, start};
use crate::catalog::GameInfo;
use crate::text::Voice;
use crate::training::{Lesson, Progress, Tracker, lessons, lessons_of};
use crate::tui::input::{Clickable, Input};
use crate::tui::screen::{Context, FixedKeys, Heading, HelpPage, Screen, Step};
use crate::tui::screens::preview::Preview;
use crate::tui::widgets::layout::{centered, split_bottom};
use crate::tui::widgets::{Felt, KeyHint, Note, Panel, RowList, Theme};

const KEYS: FixedKeys = &[("↑↓ jk", "Choose a lesson"), ("Enter", "Take it")];
/// The least room in which a picture of the game is worth drawing.
const SHORTEST_PICTURE: u16 = 9;

pub struct Lessons {
    progress: Progress,
    row: usize,
    /// Whether a lesson has been opened since the progress was read.
    is_stale: bool,
    preview: Preview,
}

impl Lessons {
    pub fn new(game: Option<&'static GameInfo>, context: &Context) -> Self {
        let tracker = Tracker::open(context.saved.store.clone());
        let progress = tracker.progress().clone();
        let next = progress.next_lesson(game);
        let row = lessons()
            .iter()
            .position(|lesson| next.is_some_and(|next| std::ptr::eq(next, lesson)));
        Self {
            progress,
            row: row.unwrap_or(0),
            is_stale: false,
            preview: Preview::default(),
        }
    }

    fn list_row(&self, index: usize, names_games: bool, theme: &Theme) -> Row<'static> {
        let lesson = &lessons()[index];
        let mark = if self.progress.is_done(lesson) {
            Span::styled("✓ ", theme.good)
        } else {
            Span::styled("· ", theme.dim)
        };
        let name = starts_game(index).then_some(lesson.info.name);
        let game = Line::styled(name.unwrap_or_default(), theme.info);
        let title = Line::from_iter([mark, Span::styled(&*lesson.script.title, theme.text)]);
        Row::new(names_games.then_some(game).into_iter().chain([title]))
    }

    /// The game's whole method if it fits, and else the chosen lesson's part of it.
    fn card(&self, chosen: &Lesson, room: Rect, theme: &Theme) -> Vec<Note> {
        let rule = |lesson: &Lesson| {
            let is_chosen = std::ptr::eq(lesson, chosen);
            let style = if is_chosen { theme.strong } else { theme.dim };
            let words = Voice::Written.render(&lesson.script.rule);
            [Note::gap(), Note::new(words, style)]
        };
        let own = lessons_of(Some(chosen.info));
        let whole: Vec<Note> = own.flat_map(rule).skip(1).collect();
        if Panel::notes(&whole, room.width).height() + Panel::EDGES.height <= room.height {
            whole
        } else {
            rule(chosen)[1..].to_vec()
        }
    }
}

fn starts_game(index: usize) -> bool {
    index == 0 || lessons()[index - 1].info != lessons()[index].info
}

impl Screen for Lessons {
    fn input(&mut self, input: Input, context: &mut Context) -> Step {
        if !input.selects(&mut self.row, lessons().len()) {
            return Step::Stay;
        }
        self.is_stale = true;
        start(lessons()[self.row].plan(), context)
    }

    fn update(&mut self, context: &mut Context) {
        if self.is_stale {
            let done = self.progress.lessons_done(None);
            let fresh = Self::new(Some(lessons()[self.row].info), context);
            let has_advanced = fresh.progress.lessons_done(None) != done;
            let row = if has_advanced { fresh.row } else { self.row };
            *self = Self { row, ..fresh };
        }
    }

    fn heading(&self, _context: &Context) -> Option<Heading> {
        let (done, all) = self.progress.lessons_done(None);
        let status = format!("{done} of {all} done");
        Heading::new("Lessons", "two or three minutes each", status)
    }

    fn render(
        &mut self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) {
        let theme = &context.theme;
        let chosen = &lessons()[self.row];
        let names_games = area.width >= 80;
        let columns = Layout::horizontal([
            Constraint::Length(if names_games { 47 } else { 32 }),
            Constraint::Fill(1),
        ]);
        let [list, detail] = centered(area, 124, 42).layout(&columns);

        let inside = Panel::new("", theme.strong, theme).open_for_list(list, buf);
        let groups: Vec<usize> = (1..lessons().len())
            .filter(|&index| starts_game(index))
            .collect();
        let widths = [Constraint::Length(14), Constraint::Fill(1)];
        let widths = &widths[usize::from(!names_games)..];
        let row = |index| self.list_row(index, names_games, theme);
        RowList::new(lessons().len(), row, widths, theme)
            .selected(self.row)
            .groups(&groups)
            .spread()
            .render(inside, buf, clickable);

        let card = Panel::notes(&self.card(chosen, detail, theme), detail.width);
        let [picture, mut place] = split_bottom(detail, card.height() + Panel::EDGES.height);
        if picture.height >= SHORTEST_PICTURE {
            self.preview.show(chosen.info, None);
            self.preview
                .render(Felt(theme).open(picture, buf), buf, theme);
        } else {
            place = detail;
        }
        let title = format!("{}: method", chosen.info.name);
        let inside = Panel::new(&title, theme.accent, theme).open(place, buf);
        card.render(inside, buf);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        vec![KeyHint::keys("↑↓", "choose"), KeyHint::enter("start")]
    }

    fn help(&self) -> Option<HelpPage> {
        HelpPage::new("Lessons", ABOUT, KEYS)
    }
}
