//! The grid, drawn from the board's array: close, correct, and then the digits of each row.

use parlor_rules::DigitSet;
use parlor_rules::code::View;
use ratatui::prelude::*;

use super::draft::Draft;
use super::peg::{CLOSE, CORRECT, Count, DrawnPeg, Peg};
use super::scale::Scale;
use crate::keys::Key;
use crate::tui::input::{Clickable, Input, Target};
use crate::tui::screen::{DrawState, Mode};
use crate::tui::widgets::layout::{centered, part, row, split_bottom};
use crate::tui::widgets::{label, outline};

const MOST_POSSIBLE_LINES: usize = 4;

pub struct Grid<'a> {
    pub view: &'a View,
    pub state: &'a DrawState<'a>,
    /// The digits that the player has crossed out.
    pub marks: &'a [u8],
    /// The row being typed, if one is.
    pub draft: Option<&'a Draft>,
    /// What stands in place of that row's clue.
    pub beside_draft: Line<'a>,
    /// Whether the draft has the cursor.
    pub has_cursor: bool,
    /// An earlier row to draw the eye to.
    pub pointed: Option<usize>,
    /// Whether a board that is too tall is scrolled back to its first guess.
    pub shows_start: bool,
    /// The digits still possible in each place, if they are asked for.
    pub possible: Option<&'a [DigitSet]>,
}

/// Where a grid has put the things that others draw on.
pub struct Places {
    /// The row for messages.
    pub free_row: Rect,
    /// The draft's two counts.
    pub counts: [Rect; 2],
}

/// The beats that the last guess takes to show: one for each mark, and at the end two for each
/// digit of the code.
pub fn beats(view: &View) -> (usize, usize) {
    let last = view.clues().last();
    let marks = last.map_or(0, |(_, clue)| 1 + clue.close() + clue.correct());
    let reveal = view.outcome().map_or(0, |_| 2 * view.space().length());
    (marks.into(), reveal)
}

impl Grid<'_> {
    pub fn render(&self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) -> Places {
        let board = self.view.board();
        let made = self.view.clues().len();
        let is_picture = self.state.mode == Mode::Picture;
        let count = if is_picture {
            (made + 1).min(self.view.limit()).max(made)
        } else {
            self.view.limit()
        };
        let has_pixels = self.state.theme.filled;
        let length = self.view.space().length();
        let scale = Scale::fit(length, 1 + count as u16, area, has_pixels);
        let [room, foot] = split_bottom(area, self.possible_height(scale));

        // Single lines have a gap under them: all, or those played so far, or none.
        let head = scale.height + 1;
        let without_gaps = head + scale.height * count as u16;
        let spare = usize::from(room.height.saturating_sub(without_gaps));
        let gaps = [count - 1, made.min(count - 1)]
            .into_iter()
            .find(|&gaps| scale.height == 1 && gaps <= spare);
        let gaps = gaps.unwrap_or(0);
        let block = centered(room, scale.width(), without_gaps + gaps as u16);
        let slots = usize::from(block.height.saturating_sub(head) / scale.height).min(count);
        let hidden = (made + 2).min(count).saturating_sub(slots);
        let first = if self.shows_start { 0 } else { hidden };

        let top = part(block, 0, 0, block.width, scale.height);
        self.render_head(top, row(block, scale.height), buf, scale, &board[0][2..]);
        if hidden > 0 && self.state.is_live() {
            let (way, key) = if first > 0 {
                (" PgUp: earlier ", Key::PageUp)
            } else {
                (" PgDn: back ", Key::PageDown)
            };
            label(way, self.state.theme.dim).render(row(block, scale.height), buf);
            clickable.add(row(block, scale.height), key);
        }
        let mut active = self.draft.filter(|draft| draft.is_secret).map(|_| top);
        for (slot, index) in (first..count).take(slots).enumerate() {
            let down = head + scale.height * slot as u16 + slot.min(gaps) as u16;
            let line = part(block, 0, down, block.width, scale.height);
            let is_current = index == made && self.draft.is_some_and(|draft| !draft.is_secret);
            self.render_row(line, buf, scale, index, is_current, &board[1 + index]);
            active = active.or(is_current.then_some(line));
        }
        let foot = part(foot, block.x - area.x, 0, block.width, foot.height);
        self.render_possible(foot, buf, scale);
        let row_at = |y| Rect { y, ..row(area, 0) };
        let Some((line, draft)) = active.zip(self.draft) else {
            return Places {
                free_row: row_at(area.bottom()),
                counts: [Rect::ZERO; 2],
            };
        };
        self.render_draft(line, buf, scale, draft, clickable);
        Places {
            free_row: row_at(line.bottom()),
            counts: [0, 1].map(|index| scale.count(line, index)),
        }
    }

    pub fn peg(&self, digit: u8) -> Peg {
        let sign = self.view.write_digit(digit);
        if self.marks.contains(&digit) {
            Peg::CrossedOut(sign)
        } else {
            Peg::written(sign)
        }
    }

    /// How many beats of the last guess have been shown.
    fn beats_shown(&self) -> usize {
        let (marks, reveal) = beats(self.view);
        (self.state.progress * (marks + reveal) as f64) as usize
    }

    fn render_head(&self, top: Rect, rule: Rect, buf: &mut Buffer, scale: Scale, code: &[u8]) {
        let theme = self.state.theme;
        let titles = if scale.has_room_for_words() {
            ["close", "correct"]
        } else {
            [CLOSE, CORRECT]
        };
        for (title, index) in titles.into_iter().zip(0..) {
            let place = scale.count(top, index);
            Span::styled(title, theme.dim).render(row(place, place.height / 2), buf);
        }
        Span::styled("─".repeat(rule.width.into()), theme.line).render(rule, buf);
        if self.draft.is_some_and(|draft| draft.is_secret) {
            return;
        }
        let revealed = self.view.outcome().map_or(0, |_| {
            self.beats_shown().saturating_sub(beats(self.view).0) / 2
        });
        for (place, &digit) in code.iter().enumerate() {
            let peg = if place < revealed {
                self.peg(digit)
            } else {
                Peg::Masked
            };
            DrawnPeg(peg, theme).render(scale.peg(top, place), buf);
        }
    }

    fn render_row(
        &self,
        line: Rect,
        buf: &mut Buffer,
        scale: Scale,
        index: usize,
        is_current: bool,
        cells: &[u8],
    ) {
        let theme = self.state.theme;
        let made = self.view.clues().len();
        let (pointer, style) = if is_current {
            ("▸", theme.accent)
        } else if self.pointed == Some(index) {
            ("→", theme.bad)
        } else {
            ("", theme.dim)
        };
        Line::styled(format!("{pointer}{}", index + 1), style)
            .right_aligned()
            .render(scale.number(line), buf);
        for (place, &digit) in cells[2..].iter().enumerate().filter(|_| !is_current) {
            let peg = if index < made {
                self.peg(digit)
            } else {
                Peg::Empty
            };
            DrawnPeg(peg, theme).render(scale.peg(line, place), buf);
        }
        if index >= made {
            return;
        }
        // The last clue's marks come one by one, the correct ones first.
        let shown = if index + 1 == made {
            self.beats_shown().min(u8::MAX.into()) as u8
        } else {
            u8::MAX
        };
        let close = cells[0].min(shown.saturating_sub(cells[1]));
        let correct = cells[1].min(shown);
        let counts = [(close, CLOSE, theme.accent), (correct, CORRECT, theme.good)];
        for ((count, mark, style), column) in counts.into_iter().zip(0..) {
            let style = if count == 0 { theme.dim } else { style };
            Count {
                count,
                mark,
                mark_step: scale.mark_step,
                style,
            }
            .render(scale.count(line, column), buf);
        }
    }

    fn render_draft(
        &self,
        line: Rect,
        buf: &mut Buffer,
        scale: Scale,
        draft: &Draft,
        clickable: &mut Clickable,
    ) {
        let theme = self.state.theme;
        for (place, digit) in draft.digits.iter().enumerate() {
            let peg = match *digit {
                None => Peg::Empty,
                Some(_) if draft.is_secret => Peg::Masked,
                Some(digit) => self.peg(digit),
            };
            DrawnPeg(peg, theme).render(scale.peg(line, place), buf);
            clickable.add(scale.peg(line, place), Target::Place(place));
        }
        if !self.state.is_live() {
            return;
        }
        if let Some(digit) = draft.digits.get(draft.cursor).filter(|_| self.has_cursor) {
            let peg = scale.peg(line, draft.cursor);
            if digit.is_none() && peg.height > 1 {
                outline(theme.accent).render(peg, buf);
            } else {
                // The brackets go beside the peg where there is room, and else on it.
                let is_beside = scale.peg_step > peg.width && (digit.is_some() || peg.width == 1);
                let around = if is_beside {
                    peg.outer(Margin::new(1, 0))
                } else {
                    peg
                };
                let around = centered(around.intersection(line), around.width, 1);
                let style = if !is_beside && digit.is_some() && theme.filled {
                    theme.selected
                } else {
                    theme.accent
                };
                Span::styled("[", style).render(around, buf);
                Span::styled("]", style)
                    .render(part(around, around.width.saturating_sub(1), 0, 1, 1), buf);
            }
        }
        if self.beside_draft.width() > 0 {
            let place = row(scale.clue(line), line.height / 2);
            Span::raw(" ".repeat(place.width.into())).render(place, buf);
            self.beside_draft.clone().render(place, buf);
            clickable.add(place, Input::ENTER);
        }
    }

    /// None at all where they would crowd out the guesses. The coach lists them too.
    fn possible_height(&self, scale: Scale) -> u16 {
        let places = self.possible.unwrap_or_default();
        let most = places.iter().map(|digits| digits.count()).max();
        let per_line = usize::from(scale.peg_step - 1).min(5);
        let lines = most.unwrap_or(0).div_ceil(per_line);
        if lines <= MOST_POSSIBLE_LINES {
            lines as u16
        } else {
            0
        }
    }

    fn render_possible(&self, area: Rect, buf: &mut Buffer, scale: Scale) {
        let Some(places) = self.possible else { return };
        let theme = self.state.theme;
        for (place, digits) in places.iter().enumerate() {
            let signs: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
            let per_line = signs.len().div_ceil(area.height.max(1).into()).max(1);
            for (some, line) in signs.chunks(per_line).zip(area.rows()) {
                let under = scale.peg(line, place);
                let width = under.width.max(some.len() as u16);
                label(some.concat(), theme.info.bold())
                    .render(Rect { width, ..under }.intersection(line), buf);
            }
        }
        Span::styled("← possible", theme.dim).render(row(scale.clue(area), 0), buf);
    }
}

/// The digits to click. `cursor` is the one that is being crossed out.
pub fn render_pad(
    grid: &Grid,
    area: Rect,
    buf: &mut Buffer,
    cursor: Option<usize>,
    clickable: &mut Clickable,
) {
    let theme = grid.state.theme;
    let digits = grid.view.space().digits();
    let count = digits.count() as u16 + 1;
    let step = (area.width / count).clamp(2, 5);
    let width = if step > 3 { 3 } else { 1 };
    let pad = centered(area, step * count - 1, 1);
    let key = |index: usize| part(pad, 1 + step * index as u16, 0, width, 1);
    for (index, digit) in digits.iter().enumerate() {
        DrawnPeg(grid.peg(digit), theme).render(key(index), buf);
        clickable.add(key(index), Target::Digit(digit));
        if cursor == Some(index) {
            Span::styled("▸", theme.accent).render(part(pad, step * index as u16, 0, 1, 1), buf);
        }
    }
    label("←", theme.dim).render(key(digits.count()), buf);
    clickable.add(key(digits.count()), Key::Backspace);
}
