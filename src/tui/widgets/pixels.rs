//! Pictures and large letters, at two square pixels to a cell.

use ratatui::prelude::*;

use super::layout::centered;

const FONT: &str = include_str!("../../../assets/font.txt");
const CLEAR: u8 = b'.';

/// Rows of marks, where `.` lets the ground show.
#[derive(Debug, Clone, Default)]
pub struct Pixels(Vec<Vec<u8>>);

/// Pixels with a colour for each mark and column.
pub struct Painted<'a, F> {
    pixels: &'a Pixels,
    colour: F,
}

impl Pixels {
    pub fn new<'a>(rows: impl IntoIterator<Item = &'a str>) -> Self {
        let marks = |row: &str| row.replace(' ', ".").into();
        Self(rows.into_iter().map(marks).collect())
    }

    /// One picture from a sheet that has them side by side, under their names.
    pub fn from_sheet(sheet: &str, name: &str) -> Option<Self> {
        let mut lines = sheet.lines();
        let mut names = lines.next()?.split_whitespace();
        let index = names.position(|each| each == name)?;
        let rows = lines.filter_map(|line| line.split_whitespace().nth(index));
        Some(Self::new(rows))
    }

    /// Digits and capitals, three cells tall. What the font lacks is a space.
    pub fn text(text: &str) -> Self {
        let mut rows = vec![Vec::new(); FONT.lines().count() - 1];
        for (index, letter) in text.chars().enumerate() {
            let glyph = Self::from_sheet(FONT, &letter.to_string()).unwrap_or_default();
            for (y, row) in rows.iter_mut().enumerate() {
                row.extend((index > 0).then_some(CLEAR));
                row.extend(glyph.0.get(y).map_or(&[CLEAR][..], Vec::as_slice));
            }
        }
        Self(rows)
    }

    pub fn doubled(&self) -> Self {
        let wide = |row: &Vec<u8>| row.iter().flat_map(|&mark| [mark; 2]).collect::<Vec<u8>>();
        let rows = self.0.iter().flat_map(|row| [wide(row), wide(row)]);
        Self(rows.collect())
    }

    /// The same picture, half a cell lower.
    pub fn lowered(mut self) -> Self {
        self.0.insert(0, Vec::new());
        self
    }

    /// This picture with another drawn in its middle.
    pub fn behind(mut self, front: &Self) -> Self {
        let left = usize::from(self.width().saturating_sub(front.width()) / 2);
        let top = self.0.len().saturating_sub(front.0.len()) / 2;
        for (row, front_row) in self.0.iter_mut().skip(top).zip(&front.0) {
            for (mark, &over) in row.iter_mut().skip(left).zip(front_row) {
                *mark = if over == CLEAR { *mark } else { over };
            }
        }
        self
    }

    pub fn width(&self) -> u16 {
        self.0.iter().map(Vec::len).max().unwrap_or(0) as u16
    }

    /// In cells.
    pub fn height(&self) -> u16 {
        self.0.len().div_ceil(2) as u16
    }

    pub fn fits(&self, area: Rect) -> bool {
        self.width() <= area.width && self.height() <= area.height
    }

    /// A widget that draws the picture in the middle of its area. `None` leaves a pixel clear.
    pub fn painted<F: Fn(u8, u16) -> Option<Color>>(&self, colour: F) -> Painted<'_, F> {
        Painted {
            pixels: self,
            colour,
        }
    }

    /// As [`painted`](Self::painted), all in a style's ink.
    pub fn inked(&self, style: Style) -> impl Widget {
        self.painted(move |_, _| Some(style.fg.unwrap_or_default()))
    }
}

impl<F: Fn(u8, u16) -> Option<Color>> Widget for Painted<'_, F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = centered(area, self.pixels.width(), self.pixels.height());
        for position in area.intersection(buf.area).positions() {
            let x = position.x - area.x;
            let colour = |half: u16| {
                let y = 2 * (position.y - area.y) + half;
                let row = self.pixels.0.get(usize::from(y))?;
                (self.colour)(*row.get(usize::from(x)).filter(|&&mark| mark != CLEAR)?, x)
            };
            let cell = &mut buf[position];
            match (colour(0), colour(1)) {
                (Some(top), Some(bottom)) if top != bottom => {
                    cell.set_char('▀').set_fg(top).set_bg(bottom)
                }
                (Some(top), Some(_)) => cell.set_char('█').set_fg(top),
                (Some(top), None) => cell.set_char('▀').set_fg(top),
                (None, Some(bottom)) => cell.set_char('▄').set_fg(bottom),
                (None, None) => cell,
            };
        }
    }
}
