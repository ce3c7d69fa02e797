//! Marbles, as a pile or as rows.

use ratatui::prelude::*;

use crate::tui::input::{Clickable, Target};
use crate::tui::widgets::layout::{centered, part, row, split_bottom};
use crate::tui::widgets::{Theme, label};

const LABEL_WIDTH: u16 = 3;
const COUNT_WIDTH: u16 = 3;
const GROUP: u16 = 5;

/// A marble, and the ring that it becomes when it is being taken and there is no colour to say so.
type Art = [&'static [&'static str]; 2];

const HUGE: Art = [
    &["▗▄████▄▖", "████████", "████████", "▝▀████▀▘"],
    &["▗▄▀▀▀▀▄▖", "▌      ▐", "▌      ▐", "▝▀▄▄▄▄▀▘"],
];
const LARGE: Art = [
    &["▗▟██▙▖", "██████", "▝▜██▛▘"],
    &["▗▞▀▀▚▖", "▌    ▐", "▝▚▄▄▞▘"],
];
const MEDIUM: Art = [&["▟██▙", "▜██▛"], &["▞▀▀▚", "▚▄▄▞"]];
const SMALL: Art = [&["▟█▙", "▝▀▘"], &["▞▀▚", "▝▀▘"]];
const DOT: Art = [&["●"], &["○"]];

/// Largest first.
const SCALES: [Scale; 9] = [
    Scale::new(HUGE, 10, 5),
    Scale::new(LARGE, 8, 4),
    Scale::new(MEDIUM, 6, 3),
    Scale::new(MEDIUM, 5, 3),
    Scale::new(SMALL, 4, 2),
    Scale::new(DOT, 3, 2),
    Scale::new(DOT, 2, 2),
    Scale::new(DOT, 2, 1),
    Scale::new(DOT, 1, 1),
];

#[derive(Clone, Copy)]
pub struct Heap {
    /// Which of the game's heaps it is, for clicks.
    pub index: usize,
    /// The places to lay out, so that marbles stay where they are while others go.
    pub places: u32,
    pub size: u32,
    /// How many of the last ones are being taken.
    pub marked: u32,
}

/// One pile, in whole fives, to be counted.
pub struct Pile<'a>(pub Heap, pub &'a Theme);

/// A row for each heap.
pub struct Rows<'a> {
    pub heaps: &'a [Heap],
    pub chosen: Option<usize>,
    /// Whether each size is also written in binary, over their nim-sum.
    pub in_binary: bool,
    pub theme: &'a Theme,
}

#[derive(Clone, Copy)]
struct Scale {
    art: Art,
    step: Size,
}

/// The marble with this index in a heap. A click takes it and those after it.
struct Marble<'a>(u32, Heap, Art, &'a Theme);

impl Scale {
    const fn new(art: Art, across: u16, down: u16) -> Self {
        Self {
            art,
            step: Size::new(across, down),
        }
    }

    fn largest(theme: &Theme, fits: impl Fn(Self) -> bool) -> Self {
        let is_drawable = |scale: &Self| scale.art[0].len() == 1 || !theme.ascii;
        let mut drawable = SCALES.into_iter().filter(is_drawable);
        let largest = drawable.find(|&scale| fits(scale));
        largest.unwrap_or(SCALES[SCALES.len() - 1])
    }

    /// The column of the marble with this index. Small ones stand in fives.
    fn x(self, index: u16) -> u16 {
        let gap = u16::from((2..=4).contains(&self.step.width));
        index * self.step.width + index / GROUP * gap
    }

    fn width(self, count: u16) -> u16 {
        self.x(count.saturating_sub(1)) + self.art[0][0].chars().count() as u16
    }

    fn height(self, rows: u16) -> u16 {
        rows.saturating_sub(1) * self.step.height + self.art[0].len() as u16
    }

    fn place(self, block: Rect, across: u16, down: u16) -> Rect {
        let y = down * self.step.height;
        part(block, self.x(across), y, self.width(1), self.height(1))
    }
}

impl StatefulWidget for Marble<'_> {
    type State = Clickable;

    fn render(self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let Self(index, heap, art, theme) = self;
        if index >= heap.size {
            return label("·", theme.line).render(centered(area, area.width, 1), buf);
        }
        let target = Target::Marbles {
            heap: heap.index,
            count: heap.size - index,
        };
        clickable.add(area, target);
        let is_marked = index + heap.marked >= heap.size;
        let is_solid = theme.filled && art[0].len() > 1;
        let colour = if is_marked {
            theme.peg(2)
        } else {
            theme.marble
        };
        let ink = match (is_solid, is_marked) {
            (true, _) => Style::new().fg(colour),
            (false, true) => theme.accent,
            (false, false) => theme.info,
        };
        let lines = art[usize::from(is_marked && !is_solid)];
        for (line, place) in lines.iter().zip(area.rows()) {
            Span::styled(*line, ink).render(place, buf);
        }
        if is_solid && area.width > 3 {
            let shine = part(area, area.width / 3, area.height / 4, 1, 1);
            Span::styled("▖", Style::new().fg(theme.card).bg(colour)).render(shine, buf);
        }
    }
}

impl StatefulWidget for Pile<'_> {
    type State = Clickable;

    fn render(self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let Self(heap, theme) = self;
        let total = heap.places as u16;
        let height = |scale: Scale, across: u16| scale.height(total.div_ceil(across));
        // The block that is closest in shape to the window.
        let across = |scale: Scale| {
            let counts = (GROUP..total + GROUP)
                .step_by(GROUP.into())
                .map(|count| count.min(total));
            let narrow = counts.take_while(|&count| scale.width(count) <= area.width);
            let fitting = narrow.filter(|&count| height(scale, count) <= area.height);
            fitting.min_by_key(|&count| scale.width(count).abs_diff(4 * height(scale, count)))
        };
        let scale = Scale::largest(theme, |scale| across(scale).is_some());
        let Some(across) = across(scale) else {
            return self.render_in_tens(area, buf);
        };
        let block = centered(area, scale.width(across), height(scale, across));
        for index in 0..total {
            let place = scale.place(block, index % across, index / across);
            Marble(index.into(), heap, scale.art, theme).render(place, buf, clickable);
        }
    }
}

impl Pile<'_> {
    /// For a pile with more marbles than the area has cells.
    fn render_in_tens(self, area: Rect, buf: &mut Buffer) {
        let Self(heap, theme) = self;
        let [field, key] = split_bottom(area, 1);
        let size = heap.size.div_ceil(10);
        let tens = Heap {
            places: heap.places.div_ceil(10),
            size,
            marked: heap.marked.div_ceil(10).min(size),
            ..heap
        };
        if tens.places < heap.places {
            Pile(tens, theme).render(field, buf, &mut Clickable::default());
            label("● is ten marbles", theme.dim).render(key, buf);
        }
    }
}

/// The width that rows of these heaps need, at the least.
pub fn least_width(heaps: &[u32]) -> u16 {
    LABEL_WIDTH + COUNT_WIDTH + heaps.iter().copied().max().unwrap_or(0) as u16 + 8
}

impl Rows<'_> {
    fn nim_sum(&self) -> u32 {
        parlor_rules::nim::nim_sum(self.heaps.iter().map(|heap| &heap.size))
    }

    /// A column with an odd number of 1s is what a winning take evens out.
    fn binary(&self, number: u32, bits: u16) -> Line<'static> {
        let digit = |bit: u16| {
            let is_odd = (number & self.nim_sum()) >> bit & 1 == 1;
            let style = if is_odd {
                self.theme.accent.underlined()
            } else {
                self.theme.text
            };
            Span::styled((number >> bit & 1).to_string(), style)
        };
        Line::from_iter((0..bits).rev().map(digit)).right_aligned()
    }
}

impl StatefulWidget for Rows<'_> {
    type State = Clickable;

    fn render(self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let theme = self.theme;
        let count = self.heaps.len() as u16;
        let places = self.heaps.iter().map(|heap| heap.places);
        let longest = places.fold(1, u32::max) as u16;
        let bits = longest.ilog2() as u16 + 1;
        let binary_width = if self.in_binary { bits + 1 } else { 0 };
        let margins = LABEL_WIDTH + COUNT_WIDTH + binary_width;
        let sum_height = if self.in_binary { 2 } else { 0 };
        let fits = |scale: Scale, across: u16| scale.width(across) + margins <= area.width;
        let scale = Scale::largest(theme, |scale| {
            fits(scale, longest) && scale.height(count) + sum_height <= area.height
        });
        // Where even the smallest do not fit, a row shows the end that is taken from.
        let across = (1..=longest)
            .rfind(|&across| fits(scale, across))
            .unwrap_or(1);
        let height = scale.height(count) + sum_height;
        let block = centered(area, scale.width(across) + margins, height);
        let columns =
            Layout::horizontal([LABEL_WIDTH, scale.width(across), COUNT_WIDTH, binary_width]);
        let [labels, field, counts, binary] = block.layout(&columns);
        for (index, &heap) in self.heaps.iter().enumerate() {
            let down = index as u16 * scale.step.height + (scale.height(1) - 1) / 2;
            let (pointer, style) = if self.chosen == Some(index) {
                ('▸', theme.accent)
            } else {
                (' ', theme.dim)
            };
            let hidden = heap.size.saturating_sub(across.into());
            let more = if hidden > 0 { "+" } else { "" };
            Span::styled(format!("{pointer}{}{more}", index + 1), style)
                .render(row(labels, down), buf);
            for (marble, column) in (hidden..heap.places).zip(0..across) {
                let place = scale.place(field, column, index as u16);
                Marble(marble, heap, scale.art, theme).render(place, buf, clickable);
            }
            Line::styled(heap.size.to_string(), theme.strong)
                .right_aligned()
                .render(row(counts, down), buf);
            self.binary(heap.size, bits).render(row(binary, down), buf);
        }
        if self.in_binary {
            let down = scale.height(count);
            Line::styled("─".repeat(bits.into()), theme.line)
                .right_aligned()
                .render(row(binary, down), buf);
            let words =
                Line::styled(format!("nim-sum {}", self.nim_sum()), theme.dim).right_aligned();
            words.render(row(labels.union(counts), down + 1), buf);
            self.binary(self.nim_sum(), bits)
                .render(row(binary, down + 1), buf);
        }
    }
}
