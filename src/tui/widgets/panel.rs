//! Boxes, the felt, and how a table shares the window with the panels beside it.

use ratatui::prelude::*;
use ratatui::symbols::border;
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use super::layout::{centered, inset, part};
use super::{Note, Notes, Pixels, Theme};

/// A titled box on the window's own background.
pub struct Panel<'a> {
    title: Span<'a>,
    theme: &'a Theme,
}

/// The green of a card table.
pub struct Felt<'a>(pub &'a Theme);

/// The height that a panel would like, and the least that is worth showing.
#[derive(Debug, Clone, Copy, Default)]
pub struct Wanted {
    pub height: u16,
    pub least: u16,
}

impl<'a> Panel<'a> {
    /// The border and the padding, across and down.
    pub const EDGES: Size = Size::new(4, 2);

    pub fn new(title: &str, style: Style, theme: &'a Theme) -> Self {
        let title = match title {
            "" => String::new(),
            _ => format!(" {title} "),
        };
        Self {
            title: Span::styled(title, style),
            theme,
        }
    }

    /// Notes cut to the inside of a panel this wide.
    pub fn notes(notes: &[Note], width: u16) -> Notes {
        Notes::new(notes, width.saturating_sub(Self::EDGES.width))
    }

    /// Draws the box, and gives the room inside it.
    pub fn open(self, area: Rect, buf: &mut Buffer) -> Rect {
        let block = outline(self.theme.line)
            .style(self.theme.paper)
            .padding(Padding::horizontal(1))
            .title(self.title);
        let inside = block.inner(area);
        Clear.render(area, buf);
        block.render(area, buf);
        inside
    }

    /// As [`open`](Self::open), in the middle of the area and sized for a word in large letters.
    pub fn open_for_word(self, word: &Pixels, area: Rect, buf: &mut Buffer) -> Rect {
        let width = word.width() + 2 * Self::EDGES.width;
        let height = word.height() + Self::EDGES.height;
        self.open(centered(area, width, height), buf)
    }

    /// As [`open`](Self::open), for a list, whose rows reach the border.
    pub fn open_for_list(self, area: Rect, buf: &mut Buffer) -> Rect {
        self.open(area, buf);
        inset(area, 1, 1)
    }
}

impl Felt<'_> {
    /// Draws the felt, and gives the room on it.
    pub fn open(self, area: Rect, buf: &mut Buffer) -> Rect {
        let Self(theme) = self;
        let inside = inset(area, 1, 1);
        if theme.filled {
            rim(theme.felt).render(area, buf);
            buf.set_style(inside, Style::new().bg(theme.felt));
        } else {
            outline(theme.line).render(area, buf);
        }
        inside
    }
}

/// A box drawn in lines.
pub fn outline<'a>(style: Style) -> Block<'a> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(style)
}

/// The edge of an area of colour, half a cell wide.
pub fn rim(colour: Color) -> Block<'static> {
    Block::bordered()
        .border_set(border::QUADRANT_INSIDE)
        .border_style(colour)
}

impl Wanted {
    pub fn for_notes(notes: &Notes) -> Self {
        Self {
            height: notes.height() + Panel::EDGES.height,
            least: 3,
        }
    }
}

/// The width of the panels beside a table.
pub fn side_width(area: Rect) -> u16 {
    (area.width * 2 / 5).clamp(25, 46)
}

/// Draws the felt, and gives the room for the board and for each panel, in a column this wide.
/// The first panels are served first. If they leave room, they lie on the felt.
pub fn lay_table<const N: usize>(
    area: Rect,
    buf: &mut Buffer,
    theme: &Theme,
    width: u16,
    panels: [Wanted; N],
) -> (Rect, [Rect; N]) {
    let mut left = area.height;
    let heights = panels.map(|wanted| {
        let has_room = left >= wanted.least;
        let height = if has_room { wanted.height.min(left) } else { 0 };
        left -= height;
        height
    });
    let used = area.height - left;
    let width = if used == 0 { 0 } else { width };
    let margin = if area.width >= 100 && used > 0 { 2 } else { 0 };
    let columns = [Constraint::Fill(1), Constraint::Length(width + margin)];
    let [table, mut column] = area.layout(&Layout::horizontal(columns));
    let lies_on_felt = theme.filled && left >= 2;
    Felt(theme).open(if lies_on_felt { area } else { table }, buf);
    if lies_on_felt {
        column.x = column.x.saturating_sub(1);
        column = centered(Rect { width, ..column }, width, used);
    }
    let mut top = 0;
    let places = heights.map(|height| {
        // Beside the felt, the last panel reaches as far down as it does.
        let is_last = height > 0 && top + height == used;
        let stretch = if is_last && !lies_on_felt { left } else { 0 };
        top += height;
        part(column, 0, top - height, column.width, height + stretch)
    });
    (inset(table, 1, 1), places)
}
