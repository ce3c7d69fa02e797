//! Shorthands for placing things whose size is fixed.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};

/// The middle part of this size, or all there is. `Rect::centered` gives the same, but runs the
/// layout solver twice, and a frame asks dozens of times.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect::new(x, y, width, height)
}

/// The part of the area that has this size, this far across and down.
pub fn part(area: Rect, across: u16, down: u16, width: u16, height: u16) -> Rect {
    Rect::new(area.x + across, area.y + down, width, height).intersection(area)
}

/// The row this far from the top; empty if there is none.
pub fn row(area: Rect, index: u16) -> Rect {
    part(area, 0, index, area.width, 1)
}

pub fn inset(area: Rect, across: u16, down: u16) -> Rect {
    area.inner(Margin::new(across, down))
}

/// The first `height` rows, and the rest.
pub fn split_top(area: Rect, height: u16) -> [Rect; 2] {
    area.layout(&Layout::vertical([Length(height), Fill(1)]))
}

/// The rest, and the last `height` rows.
pub fn split_bottom(area: Rect, height: u16) -> [Rect; 2] {
    area.layout(&Layout::vertical([Fill(1), Length(height)]))
}

/// The first `width` columns, and the rest.
pub fn split_left(area: Rect, width: u16) -> [Rect; 2] {
    area.layout(&Layout::horizontal([Length(width), Fill(1)]))
}

/// Rows of these heights, with up to `most_gap` between and the whole centred.
pub fn stack<const N: usize>(area: Rect, heights: [u16; N], most_gap: u16) -> [Rect; N] {
    let spare = area.height.saturating_sub(heights.iter().sum());
    let gap = (spare / (N as u16 - 1).max(1)).min(most_gap);
    area.layout(&Layout::vertical(heights).flex(Flex::Center).spacing(gap))
}

/// The first of `count` rows to show, `room` at a time, so that `current` is in sight.
pub fn first_shown(current: usize, count: usize, room: usize) -> usize {
    current
        .saturating_sub(room / 2)
        .min(count.saturating_sub(room))
}
