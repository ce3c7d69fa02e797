//! The layout that play and review share: the table, and a column of panels beside it.

use ratatui::style::Style;

use crate::games::Aside;
use crate::widgets::{Area, Canvas, Note};

/// A panel's border and padding, across and down.
const EDGES: (i32, i32) = (4, 2);
/// The least of an aside that is worth showing under another panel.
pub const SHORTEST_ASIDE: i32 = 6;

/// The column's width where it holds the coach, an ending or a review.
pub fn width(area: Area) -> i32 {
    (area.width * 2 / 5).clamp(25, 44)
}

/// The column's width for an aside alone: 0 if the table needs the room.
pub fn width_for(aside: &Aside, area: Area) -> i32 {
    let room = area.width - aside.leaves - 2;
    if room < width(area) { 0 } else { (aside.width + EDGES.0).clamp(width(area), room) }
}

/// The table's area, and the column's.
pub fn split(area: Area, width: i32) -> (Area, Area) {
    area.split_left(area.width - width, 0)
}

pub fn height(notes: &[Note], column: Area) -> i32 {
    Note::height(notes, column.width - EDGES.0) + EDGES.1
}

pub fn panel(canvas: &mut Canvas, area: Area, title: &str, style: Style, notes: &[Note]) {
    let inside = canvas.panel(area, title, style);
    canvas.notes(inside, notes);
}

/// The room for a panel of the `wanted` height, and what is left for an aside if that is enough.
pub fn share(column: Area, wanted: i32, has_aside: bool) -> (Area, Area) {
    column.split_top(if has_aside && column.height - wanted >= SHORTEST_ASIDE {
        wanted
    } else {
        column.height
    })
}

/// Shows only whole entries: the latest lines of a log, or else the first paragraphs.
pub fn aside(canvas: &mut Canvas, area: Area, aside: &Aside) {
    let inside = canvas.panel(area, aside.title, canvas.theme.strong);
    let earlier = if aside.follows { aside.notes.len().saturating_sub(inside.height as usize) } else { 0 };
    let mut shown = &aside.notes[earlier..];
    while shown.len() > 1 && Note::height(shown, inside.width) > inside.height {
        let last_gap = shown.iter().rposition(|note| note.text.is_empty()).unwrap_or(shown.len() - 1);
        shown = if aside.follows { &shown[1..] } else { &shown[..last_gap] };
    }
    canvas.notes(inside, shown);
}
