//! How large the grid is drawn, and where its columns are.

use ratatui::layout::Rect;

use super::peg::{LARGE, LARGE_MARK_STEP};
use crate::tui::widgets::layout::part;

const NUMBER_WIDTH: u16 = 4;
/// A peg's width and height, the columns from one to the next, and the columns for each mark of a
/// clue, which are 0 where there is room only for its number. Largest first.
const SCALES: [[u16; 4]; 10] = [
    [7, LARGE, 9, LARGE_MARK_STEP],
    [7, LARGE, 8, LARGE_MARK_STEP],
    [7, LARGE, 8, 1],
    [5, 3, 7, 2],
    [5, 3, 6, 1],
    [3, 1, 6, 2],
    [3, 1, 5, 1],
    [3, 1, 4, 1],
    [3, 1, 3, 0],
    [1, 1, 2, 0],
];

#[derive(Clone, Copy)]
pub struct Scale {
    length: u16,
    peg_width: u16,
    pub height: u16,
    pub peg_step: u16,
    pub mark_step: u16,
}

impl Scale {
    /// The largest that fits `rows` rows into the area, or else one of single lines, which scrolls.
    pub fn fit(length: usize, rows: u16, area: Rect, has_pixels: bool) -> Self {
        let scales = SCALES.map(|sizes| Self::new(length, sizes));
        let fits = |scale: &Self| {
            let is_short_enough = scale.height == 1 || scale.height * rows < area.height;
            scale.width() <= area.width && is_short_enough && (has_pixels || scale.height < LARGE)
        };
        let smallest = scales[SCALES.len() - 1];
        scales.into_iter().find(fits).unwrap_or(smallest)
    }

    /// The width at which a board still has its marks.
    pub fn comfortable_width(length: usize) -> u16 {
        Self::new(length, SCALES[7]).width() + 2
    }

    fn new(length: usize, [peg_width, height, peg_step, mark_step]: [u16; 4]) -> Self {
        Self {
            length: length as u16,
            peg_width,
            height,
            peg_step,
            mark_step,
        }
    }

    pub fn width(self) -> u16 {
        NUMBER_WIDTH + self.length * self.peg_step + 2 * self.count_width()
    }

    pub fn number(self, row: Rect) -> Rect {
        part(row, 0, (row.height.max(1) - 1) / 2, NUMBER_WIDTH - 1, 1)
    }

    pub fn peg(self, row: Rect, place: usize) -> Rect {
        let x = NUMBER_WIDTH + place as u16 * self.peg_step;
        part(row, x, 0, self.peg_width, row.height)
    }

    /// Where both counts of the clue go.
    pub fn clue(self, row: Rect) -> Rect {
        let x = NUMBER_WIDTH + self.length * self.peg_step + 1;
        part(row, x, 0, 2 * self.count_width(), row.height)
    }

    /// 0 for the close digits, and 1 for the correct.
    pub fn count(self, row: Rect, index: u16) -> Rect {
        let width = self.count_width();
        part(self.clue(row), index * width, 0, width - 1, row.height)
    }

    pub fn has_room_for_words(self) -> bool {
        self.peg_width > 1
    }

    fn count_width(self) -> u16 {
        let number = match self.mark_step {
            LARGE_MARK_STEP => 2,
            _ if self.height >= LARGE => 5,
            _ => 3,
        };
        let for_words = if self.has_room_for_words() { 8 } else { 0 };
        (number + self.length * self.mark_step).max(for_words)
    }
}
