//! How a course's page looks.

use parlor_rules::cards::Card;
use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::course::CourseScreen;
use crate::text::capitalized;
use crate::training::{Mark, Page, Scene, Tone};
use crate::tui::input::Clickable;
use crate::tui::screen::{Context, DrawState, Mode};
use crate::tui::screens::board_layout::{BoardLayout, MainPanel};
use crate::tui::widgets::cards::{CardSize, Face, Fan, with_symbols};
use crate::tui::widgets::layout::{centered, inset, split_bottom, stack};
use crate::tui::widgets::{
    Buttons, Confetti, Felt, Note, Notes, Panel, Pixels, Theme, Wanted, lay_table, side_width,
};

const LONGEST_ROW: usize = 5;

impl CourseScreen {
    /// Gives the number of lines that did not fit.
    pub(super) fn render_page(
        &self,
        area: Rect,
        buf: &mut Buffer,
        context: &Context,
        clickable: &mut Clickable,
    ) -> u16 {
        let theme = &context.theme;
        let [top, bottom] = split_bottom(area, 1);
        let Some(page) = &self.page else {
            let waiting = Note::new("Looking through your games...", theme.dim);
            Notes::render_centered(&[waiting], Felt(theme).open(top, buf), buf);
            return 0;
        };
        self.render_bottom(page, bottom, buf, theme, clickable);
        let panel = MainPanel {
            scroll: self.scroll,
            ..MainPanel::new(&page.label, notes(page, theme))
        };
        match (&page.scene, &self.board) {
            (Scene::Board(position), Some(board)) => {
                let mode = match position.shown_move {
                    _ if self.is_live() => Mode::Live,
                    Some(_) => Mode::Review,
                    None => Mode::Picture,
                };
                let state = DrawState {
                    coached: position.shows_help,
                    ..DrawState::paced(self.pace, mode, context)
                };
                let mut table = BoardLayout::new(board, state);
                table.refusal = context.refusal();
                let side = board.screen.side_panel(&[], theme);
                table.side = side.filter(|side| !side.is_log && area.height >= 30);
                table.main = Some(panel);
                table.render(top, buf, clickable)
            }
            (Scene::Cards(_, cards), _) => {
                let width = side_width(top);
                let wanted = Wanted::for_notes(&Panel::notes(&panel.notes, width));
                let (felt, [place]) = lay_table(top, buf, theme, width, [wanted]);
                render_cards(cards, inset(felt, 1, 0), buf, theme);
                panel.render(place, buf, None, theme)
            }
            (Scene::Banner(words), _) => {
                let felt = Felt(theme).open(top, buf);
                render_ending(page, words, felt, buf, theme);
                if self.pace.is_moving(context) {
                    let progress = self.pace.progress(context);
                    Confetti { progress, theme }.render(felt, buf);
                }
                0
            }
            (Scene::Board(_), None) => 0,
        }
    }

    /// The buttons, with the results so far where there is room.
    fn render_bottom(
        &self,
        page: &Page,
        area: Rect,
        buf: &mut Buffer,
        theme: &Theme,
        clickable: &mut Clickable,
    ) {
        let choices = self.choices().into_iter();
        let labels = choices.map(|choice| capitalized(choice.label()));
        let buttons = Buttons::indexed(labels, self.cursor, theme);
        let results = results(page, theme);
        let buttons_width = buttons.least_width() + 4 * buttons.buttons.len() as u16;
        if buttons.buttons.is_empty() {
            return results.centered().render(area, buf);
        }
        if buttons_width + 2 * (results.width() as u16 + 1) <= area.width {
            results.render(inset(area, 1, 0), buf);
        }
        buttons.render(area, buf, clickable);
    }
}

fn notes(page: &Page, theme: &Theme) -> Vec<Note> {
    let note = |(tone, text): &(Tone, String)| {
        let style = match tone {
            Tone::Plain => theme.text,
            Tone::Task => theme.accent,
            Tone::Good => theme.good,
            Tone::Bad => theme.bad,
        };
        [Note::gap(), Note::new(with_symbols(text, theme), style)]
    };
    page.lines.iter().flat_map(note).skip(1).collect()
}

fn results(page: &Page, theme: &Theme) -> Line<'static> {
    let next = page.results.iter().position(|&mark| mark == Mark::ToCome);
    let current = next.filter(|_| !page.is_verdict());
    let sign = |(index, mark): (usize, &Mark)| match mark {
        Mark::Right => Span::styled("✓ ", theme.good),
        Mark::Wrong => Span::styled("✗ ", theme.bad),
        Mark::Skipped => Span::styled("– ", theme.dim),
        Mark::ToCome if Some(index) == current => Span::styled("● ", theme.accent),
        Mark::ToCome => Span::styled("· ", theme.dim),
    };
    page.results.iter().enumerate().map(sign).collect()
}

fn render_cards(cards: &[Card], area: Rect, buf: &mut Buffer, theme: &Theme) {
    let faces: Vec<Face> = cards.iter().copied().map(Face::Up).collect();
    let rows = faces.len().div_ceil(LONGEST_ROW).max(1);
    let across = faces.len().div_ceil(rows).max(1);
    let size = CardSize::largest(|size| {
        size.width * across as u16 <= area.width && size.height * rows as u16 <= area.height
    });
    let places = Layout::vertical(vec![size.height; rows])
        .flex(Flex::Center)
        .split(area);
    for (faces, &place) in faces.chunks(across).zip(places.iter()) {
        Fan::new(faces, size, size.width, theme).render(place, buf);
    }
}

fn render_ending(page: &Page, words: &str, area: Rect, buf: &mut Buffer, theme: &Theme) {
    let column = centered(area, area.width.saturating_sub(4).min(64), area.height);
    let lines = Notes::centered(&notes(page, theme), column.width);
    let room = Rect {
        height: column.height.saturating_sub(lines.height() + 3),
        ..column
    };
    let small = Pixels::text(words);
    let sizes = [small.doubled(), small];
    let letters = sizes
        .into_iter()
        .find(|letters| !theme.ascii && letters.fits(room))
        .unwrap_or_default();
    let heights = [letters.height(), lines.height()];
    let [top, bottom] = stack(column, heights, 1 + area.height / 24);
    letters.inked(theme.accent).render(top, buf);
    lines.render(bottom, buf);
}
