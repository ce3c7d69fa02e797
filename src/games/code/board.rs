//! The grid, drawn from the board's array: close, correct, and then the digits of each row.

use ratatui::style::Style;

use super::{CodeTable, PICK_DIGIT, PICK_PLACE};
use crate::games::Stage;
use crate::input::{Input, Key};
use crate::widgets::{Area, Canvas};

const NUMBER_WIDTH: i32 = 4;
const PREVIEW: [[u8; 6]; 4] =
    [[2, 0, 1, 2, 3, 4], [0, 0, 2, 3, 3, 2], [0, 2, 4, 4, 4, 6], [0, 4, 4, 5, 4, 1]];

/// How large everything is drawn.
#[derive(Clone, Copy)]
struct Grid {
    length: i32,
    /// The rows from one guess to the next. At 3 the pegs are large.
    pitch: i32,
    peg_step: i32,
    /// The columns for each mark of a clue; 0 where there is room only for its number.
    mark_step: i32,
}

#[derive(Clone, Copy)]
enum Peg {
    Digit(u8),
    Masked,
    Empty,
}

pub fn least_width(length: usize) -> i32 {
    Grid { length: length as i32, pitch: 1, peg_step: 4, mark_step: 1 }.width() + 2
}

impl Grid {
    /// The largest that fits `rows` rows into the area, or the smallest, which scrolls.
    fn fit(length: usize, rows: i32, area: Area) -> Self {
        let sizes = [
            (3, 8, 2),
            (3, 7, 1),
            (2, 6, 2),
            (2, 5, 1),
            (2, 4, 1),
            (2, 3, 0),
            (1, 6, 2),
            (1, 4, 1),
            (1, 3, 0),
        ];
        let grids = sizes.map(|(pitch, peg_step, mark_step)| Self {
            length: length as i32,
            pitch,
            peg_step,
            mark_step,
        });
        let fits = |grid: &Self| {
            grid.width() <= area.width - 2 && (grid.pitch == 1 || grid.pitch * rows <= area.height)
        };
        grids.into_iter().find(fits).unwrap_or(grids[grids.len() - 1])
    }

    fn clue_width(self) -> i32 {
        (3 + self.length * self.mark_step).max(8)
    }

    fn width(self) -> i32 {
        NUMBER_WIDTH + 2 * self.clue_width() + self.length * self.peg_step
    }

    fn peg_area(self, row: Area, place: usize) -> Area {
        let x = row.x + NUMBER_WIDTH + 2 * self.clue_width() + place as i32 * self.peg_step;
        if self.pitch == 3 {
            Area::new(x + 1, row.y - 1, 5, 3)
        } else {
            Area::new(x + (self.peg_step - 3) / 2, row.y, 3, 1)
        }
    }

    fn draw_pegs(self, canvas: &mut Canvas, row: Area, pegs: impl Iterator<Item = Peg>) {
        for (place, peg) in pegs.enumerate() {
            draw_peg(canvas, self.peg_area(row, place), peg, self.pitch > 1);
        }
    }

    /// Draws the first `shown` marks of a clue, the correct ones first.
    fn draw_clue(self, canvas: &mut Canvas, row: Area, close: u8, correct: u8, shown: u8) {
        let theme = canvas.theme;
        let kinds = [
            (close.min(shown.saturating_sub(correct)), "○", theme.accent),
            (correct.min(shown), "●", theme.good),
        ];
        for ((count, mark, style), index) in kinds.into_iter().zip(0..) {
            let x = row.x + NUMBER_WIDTH + index * self.clue_width();
            canvas.put(x, row.y, &count.to_string(), if count == 0 { theme.dim } else { style });
            for each in (0..i32::from(count)).filter(|_| self.mark_step > 0) {
                canvas.put(x + 2 + each * self.mark_step, row.y, mark, style);
            }
        }
    }
}

fn draw_peg(canvas: &mut Canvas, place: Area, peg: Peg, solid: bool) {
    let theme = canvas.theme;
    let middle = place.centered(place.width, 1);
    let (text, ink, on_ink) = match peg {
        Peg::Empty => {
            canvas.label(middle, "·", theme.line.bold());
            return;
        }
        Peg::Masked => ("?".into(), theme.dim, theme.button.bold()),
        Peg::Digit(digit) => (digit.to_string(), theme.digit(digit), theme.on_peg(digit)),
    };
    if !theme.filled || !solid {
        if place.height > 1 {
            canvas.outline(place, ink);
        }
        canvas.label(middle, &text, ink);
        return;
    }
    if place.height > 1 {
        canvas.rim(place, Style { fg: on_ink.bg, ..Style::new() });
    }
    canvas.fill(middle.inset(i32::from(place.height > 1), 0), " ", on_ink);
    canvas.label(middle, &text, on_ink);
}

pub fn preview(canvas: &mut Canvas, area: Area) {
    // The rows have no numbers here, so that column may fall outside.
    let area = Area::new(area.x - NUMBER_WIDTH, area.y, area.width + NUMBER_WIDTH, area.height);
    let grid = Grid::fit(4, PREVIEW.len() as i32, area);
    let block = area.centered(grid.width(), grid.pitch * (PREVIEW.len() as i32 - 1) + 1);
    for (cells, index) in PREVIEW.iter().zip(0..) {
        let row = block.row(index * grid.pitch);
        grid.draw_clue(canvas, row, cells[0], cells[1], u8::MAX);
        grid.draw_pegs(canvas, row, cells[2..].iter().map(|&digit| Peg::Digit(digit)));
    }
}

pub fn draw(table: &CodeTable, canvas: &mut Canvas, area: Area, stage: Stage) -> i32 {
    let (theme, view, board) = (canvas.theme, &table.view, table.view.board());
    let (made, is_over) = (view.clues().len(), view.turn().outcome().is_some());
    let (room, foot) = area.split_bottom(if area.height >= 32 { 3 } else { i32::from(!is_over) });
    let grid = Grid::fit(view.space().length(), board.len() as i32, room);
    let block = room.centered(grid.width(), grid.pitch * board.len() as i32 + i32::from(grid.pitch != 2));
    let (head, list) = block.split_top(2 + i32::from(grid.pitch == 3) * 2);
    let top = head.row(i32::from(grid.pitch == 3));

    canvas.put(top.x + NUMBER_WIDTH, top.y, "close", theme.dim);
    canvas.put(top.x + NUMBER_WIDTH + grid.clue_width(), top.y, "correct", theme.dim);
    canvas.fill(head.row(head.height - 1), "─", theme.line);
    let secret = board[0][2..]
        .iter()
        .map(|&digit| if digit > 0 && stage.is_settled() { Peg::Digit(digit) } else { Peg::Masked });
    let mut active = table.is_secret().then_some(top);
    if active.is_none() {
        grid.draw_pegs(canvas, top, secret);
    }

    // One row of the window is left for a message under the guess being typed.
    let slots = Area { height: (list.height + grid.pitch - 1) / grid.pitch, ..list };
    let hidden = (made + 2).min(view.limit()).saturating_sub(slots.height as usize);
    let first = if table.shows_start { 0 } else { hidden };
    for (index, slot) in (first..view.limit()).zip(0..slots.height) {
        let (row, cells) = (list.row(slot * grid.pitch + i32::from(grid.pitch == 3)), &board[1 + index]);
        let is_current = index == made && !table.is_secret() && !is_over && stage.is_settled();
        let scrolled = if slot == 0 && first > 0 { "↑" } else { "" };
        let number = format!("{}{}", if is_current { "▸" } else { scrolled }, index + 1);
        let right = row.x + NUMBER_WIDTH - 2 + i32::from(view.limit() > 9);
        canvas.put_right(right, row.y, &number, if is_current { theme.accent } else { theme.dim });
        if index < made {
            let marks =
                f64::from(cells[0] + cells[1] + 1) * if index + 1 == made { stage.progress } else { 1.0 };
            grid.draw_clue(canvas, row, cells[0], cells[1], marks as u8);
            grid.draw_pegs(canvas, row, cells[2..].iter().map(|&digit| Peg::Digit(digit)));
        } else if is_current && view.turn().is_human() {
            active = Some(row);
        } else {
            grid.draw_pegs(canvas, row, table.draft.iter().map(|_| Peg::Empty));
        }
    }
    if hidden > 0 && stage.live && view.turn().is_human() {
        let (way, key) =
            if first > 0 { (" PgUp: earlier ", Key::PageUp) } else { (" PgDn: back ", Key::PageDown) };
        let place = canvas.label(head.row(head.height - 1), way, theme.dim);
        canvas.spot(place, Input::Key(key));
    }
    let Some(row) = active else { return foot.y };
    draw_draft(table, canvas, grid, row, stage);
    let free_row = row.row(1 + i32::from(grid.pitch == 3));
    if stage.live {
        draw_pad(table, canvas, foot);
    }
    if let Some(clue) = stage.advice.and(table.code()).and_then(|guess| view.clue_against(&guess)) {
        canvas.fill(Area { y: free_row.y, height: 1, ..area }, " ", theme.text);
        canvas.label(free_row, &format!("This contradicts clue {}.", clue + 1), theme.warn);
    }
    free_row.y
}

fn draw_draft(table: &CodeTable, canvas: &mut Canvas, grid: Grid, row: Area, stage: Stage) {
    let theme = canvas.theme;
    let peg = |digit: &Option<u8>| {
        digit.map_or(Peg::Empty, |digit| if table.is_secret() { Peg::Masked } else { Peg::Digit(digit) })
    };
    grid.draw_pegs(canvas, row, table.draft.iter().map(peg));
    if !stage.live {
        return;
    }
    (0..table.draft.len())
        .for_each(|place| canvas.spot(grid.peg_area(row, place), Input::Pick(PICK_PLACE, place)));
    if let Some(digit) = table.draft.get(table.cursor) {
        let place = grid.peg_area(row, table.cursor);
        let around = place
            .inset(-i32::from(digit.is_some() && theme.filled && grid.pitch > 1 && grid.peg_step > 3), 0);
        if digit.is_none() && place.height > 1 {
            canvas.outline(place, theme.accent);
        } else {
            let style = digit
                .filter(|_| around == place && theme.filled && grid.pitch > 1)
                .map_or(theme.accent, |_| theme.selected);
            canvas.put(around.x, row.y, "[", style);
            canvas.put(around.right() - 1, row.y, "]", style);
        }
    }
    let invitation = match (table.is_secret(), table.code()) {
        (true, None) => "Type your code",
        (true, Some(_)) => "Enter to set it",
        (false, Some(_)) => "Enter to guess",
        (false, None) => return,
    };
    let place = Area::new(row.x + NUMBER_WIDTH, row.y, 2 * grid.clue_width() - 1, 1);
    canvas.fill(place, " ", theme.text);
    canvas.put(place.x, row.y, invitation, theme.accent);
    canvas.spot(place, Input::Key(Key::Enter));
}

/// The digits to click.
fn draw_pad(table: &CodeTable, canvas: &mut Canvas, foot: Area) {
    let (theme, row) = (canvas.theme, foot.centered(foot.width, 1));
    let digits = table.view.space().digits();
    let step = (foot.width / (digits.count() as i32 + 2)).clamp(3, 4);
    let keys = row.centered(step * (digits.count() as i32 + 1), 1);
    let key = |index: usize| Area::new(keys.x + step * index as i32, keys.y, 3, 1);
    for (index, digit) in digits.iter().enumerate() {
        canvas.label(key(index), &digit.to_string(), theme.digit(digit));
        canvas.spot(key(index), Input::Pick(PICK_DIGIT, digit.into()));
    }
    canvas.label(key(digits.count()), "←", theme.dim);
    canvas.spot(key(digits.count()), Input::Key(Key::Backspace));
}
