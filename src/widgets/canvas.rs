//! A frame being drawn: it clips what falls outside, and remembers what can be clicked.

use ratatui::buffer::Buffer;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::{Area, Theme, ascii};
use crate::config::Keymap;
use crate::input::Input;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub keys: &'a Keymap,
    clip: Area,
    spots: Vec<(Area, Input)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, keys: &'a Keymap) -> Self {
        let clip = Area::new(0, 0, buffer.area.width.into(), buffer.area.height.into());
        buffer.set_style(buffer.area, theme.paper);
        Self { buffer, theme, keys, clip, spots: Vec::new() }
    }

    /// Ends the frame, and gives the places that can be clicked, topmost last.
    pub fn finish(self) -> Vec<(Area, Input)> {
        if self.theme.ascii {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', ascii::stand_in));
            }
        }
        self.spots
    }

    pub fn area(&self) -> Area {
        self.clip
    }

    pub fn clipped<T>(&mut self, area: Area, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.clip;
        self.clip = area.within(outer);
        let drawn = draw(self);
        self.clip = outer;
        drawn
    }

    /// Draws something without the places in it that could be clicked.
    pub fn inert<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.spots.len();
        let drawn = draw(self);
        self.spots.truncate(before);
        drawn
    }

    pub fn spot(&mut self, area: Area, input: Input) {
        self.spots.push((area.within(self.clip), input));
    }

    /// Writes text over whatever background is there, and gives the column after it.
    pub fn put(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let style = Style { sub_modifier: Modifier::all() - style.add_modifier, ..style };
        let shown = Area::new(x, y, Span::raw(text).width() as i32, 1);
        let visible = shown.within(self.clip);
        if visible.width > 0 && visible.height > 0 {
            let cut =
                text.char_indices().nth((visible.x - x) as usize).map_or(text.len(), |(start, _)| start);
            self.buffer.set_stringn(visible.x as u16, y as u16, &text[cut..], visible.width as usize, style);
        }
        shown.right()
    }

    pub fn line(&mut self, x: i32, y: i32, line: &Line) -> i32 {
        line.iter().fold(x, |x, span| self.put(x, y, &span.content, line.style.patch(span.style)))
    }

    /// Writes a line in the middle of the area's first row, and gives where it went.
    pub fn center<'t>(&mut self, area: Area, line: impl Into<Line<'t>>) -> Area {
        let line = line.into();
        let place = area.row(0).centered(line.width() as i32, 1);
        self.line(place.x, place.y, &line);
        place
    }

    pub fn label(&mut self, area: Area, text: &str, style: Style) -> Area {
        self.center(area, Span::styled(text, style))
    }

    pub fn put_right(&mut self, right: i32, y: i32, text: &str, style: Style) {
        self.put(right - Span::raw(text).width() as i32, y, text, style);
    }

    pub fn fill(&mut self, area: Area, symbol: &str, style: Style) {
        let row = symbol.repeat(area.width as usize);
        for y in area.y..area.bottom() {
            self.put(area.x, y, &row, style);
        }
    }

    /// Draws an edge of the eight symbols, given row by row.
    pub fn frame(&mut self, area: Area, symbols: [&str; 8], style: Style) {
        let [top_left, top, top_right, left, right, bottom_left, bottom, bottom_right] = symbols;
        let between = (area.width - 2).max(0) as usize;
        self.put(area.x, area.y, &[top_left, &top.repeat(between), top_right].concat(), style);
        for y in area.y + 1..area.bottom() - 1 {
            self.put(area.x, y, left, style);
            self.put(area.right() - 1, y, right, style);
        }
        self.put(
            area.x,
            area.bottom() - 1,
            &[bottom_left, &bottom.repeat(between), bottom_right].concat(),
            style,
        );
    }

    pub fn outline(&mut self, area: Area, style: Style) {
        self.frame(area, ["╭", "─", "╮", "│", "│", "╰", "─", "╯"], style);
    }

    /// An edge of half cells, which lines up with an [outline](Self::outline).
    pub fn rim(&mut self, area: Area, style: Style) {
        self.frame(area, ["▗", "▄", "▖", "▐", "▌", "▝", "▀", "▘"], style);
    }

    /// Draws a titled box, and gives the room inside it.
    pub fn panel(&mut self, area: Area, title: &str, title_style: Style) -> Area {
        self.outline(area, self.theme.line);
        if !title.is_empty() {
            self.clipped(area.inset(1, 0), |canvas| {
                canvas.put(area.x + 1, area.y, &format!(" {title} "), title_style)
            });
        }
        area.inset(2, 1)
    }

    /// Draws on the green of a card table.
    pub fn on_felt<T>(&mut self, area: Area, draw: impl FnOnce(&mut Self, Area) -> T) -> T {
        let inside = area.inset(1, 1);
        if self.theme.filled {
            self.rim(area, Style::new().fg(self.theme.felt));
            self.fill(inside, " ", Style::new().bg(self.theme.felt));
        } else {
            self.outline(area, self.theme.line);
        }
        self.clipped(inside, |canvas| draw(canvas, inside))
    }

    /// Draws a row of buttons in the middle of the area. A click on one gives its input.
    pub fn buttons(&mut self, area: Area, buttons: &[(String, Input)], chosen: Option<usize>) {
        let widths = buttons.iter().map(|(label, _)| label.chars().count() as i32 + 2);
        let (count, tight) = (buttons.len() as i32, widths.sum::<i32>());
        let roomy = tight + 4 * count <= area.width;
        let (padding, gap) = if roomy { (" ", 2) } else { ("", i32::from(tight + count <= area.width)) };
        let mut x = area.centered(tight + 2 * count * i32::from(roomy) + gap * (count - 1), 1).x;
        for (index, (label, input)) in buttons.iter().enumerate() {
            let (style, [open, close]) = match (chosen == Some(index), self.theme.filled) {
                (true, _) => (self.theme.selected, ['▸', '◂']),
                (false, true) => (self.theme.button, [' ', ' ']),
                (false, false) => (self.theme.button, ['[', ']']),
            };
            let end = self.put(x, area.y, &format!("{open}{padding}{label}{padding}{close}"), style);
            self.spot(Area::new(x, area.y, end - x, 1), *input);
            x = end + gap;
        }
    }

    /// Draws the background of a row in a list, and gives the style for the text on it.
    pub fn list_row(&mut self, row: Area, chosen: bool, input: Input) -> impl Fn(Style) -> Style + use<> {
        let selected = self.theme.selected;
        if chosen {
            self.fill(row, " ", selected);
            self.put(row.x, row.y, "▸", selected);
        }
        self.spot(row, input);
        move |style| if chosen { selected } else { style }
    }
}
