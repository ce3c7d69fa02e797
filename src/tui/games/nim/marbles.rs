//! Marbles, as a pile or as rows.

use parlor_rules::nim::{groups, nim_sum};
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
    /// Whether each heap is split into its groups, with those that have no partner summed up below.
    pub in_groups: bool,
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
        nim_sum(self.heaps.iter().map(|heap| &heap.size))
    }

    /// A number's groups, each size in a column of its own. Those that leave one over stand out.
    fn groups(&self, number: u32, sizes: &[u32]) -> Line<'static> {
        let theme = self.theme;
        let cell = |&size: &u32| {
            let (sign, style) = match (number & size, self.nim_sum() & size) {
                (0, _) => ("·".into(), theme.line),
                (_, 0) => (size.to_string(), theme.text),
                _ => (size.to_string(), theme.accent.underlined()),
            };
            let room = size.to_string().len() + 1 - sign.chars().count();
            [
                Span::raw(" ".repeat(room)),
                Span::styled::<String, _>(sign, style),
            ]
        };
        Line::from_iter(sizes.iter().flat_map(cell))
    }

    /// How far the marble with this index stands off, to leave a gap after each group.
    fn gaps_before(&self, index: u32, heap: Heap) -> u16 {
        let ends = groups(heap.size).into_iter().scan(0, |end, size| {
            *end += size;
            Some(*end)
        });
        ends.filter(|&end| end <= index).count() as u16
    }
}

impl StatefulWidget for Rows<'_> {
    type State = Clickable;

    fn render(self, area: Rect, buf: &mut Buffer, clickable: &mut Clickable) {
        let theme = self.theme;
        let count = self.heaps.len() as u16;
        let places = self.heaps.iter().map(|heap| heap.places);
        let longest = places.fold(1, u32::max) as u16;
        let mut sizes = groups((u32::from(longest) + 1).next_power_of_two() - 1);
        sizes.retain(|_| self.in_groups);
        let table_width = match self.groups(0, &sizes).width() as u16 {
            0 => 0,
            width => width + 2,
        };
        let margins = LABEL_WIDTH + COUNT_WIDTH + table_width;
        let sum_height = if self.in_groups { 2 } else { 0 };
        let gap = |scale: Scale| scale.step.width.div_ceil(2).max(1);
        let width = |scale: Scale, across: u16| match self.in_groups {
            true => across * scale.step.width + gap(scale) * sizes.len() as u16,
            false => scale.width(across),
        };
        let fits = |scale: Scale, across: u16| width(scale, across) + margins <= area.width;
        let scale = Scale::largest(theme, |scale| {
            fits(scale, longest) && scale.height(count) + sum_height <= area.height
        });
        // Where even the smallest do not fit, a row shows the end that is taken from.
        let across = (1..=longest)
            .rfind(|&across| fits(scale, across))
            .unwrap_or(1);
        let height = scale.height(count) + sum_height;
        let field_width = width(scale, across);
        let block = centered(area, field_width + margins, height);
        let columns = Layout::horizontal([LABEL_WIDTH, field_width, COUNT_WIDTH, table_width]);
        let [labels, field, counts, table] = block.layout(&columns);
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
                let mut place = scale.place(field, column, index as u16);
                if self.in_groups {
                    let x = column * scale.step.width + gap(scale) * self.gaps_before(marble, heap);
                    place = part(field, x, place.y - field.y, scale.width(1), scale.height(1));
                }
                Marble(marble, heap, scale.art, theme).render(place, buf, clickable);
            }
            Line::styled(heap.size.to_string(), theme.strong)
                .right_aligned()
                .render(row(counts, down), buf);
            if self.in_groups {
                Span::styled(" =", theme.dim).render(row(table, down), buf);
                let cells = self.groups(heap.size, &sizes).right_aligned();
                cells.render(row(table, down), buf);
            }
        }
        if self.in_groups {
            let down = scale.height(count);
            Line::styled("─".repeat(usize::from(table_width) - 3), theme.line)
                .right_aligned()
                .render(row(table, down), buf);
            let words = Line::styled("no partner", theme.dim).right_aligned();
            words.render(row(labels.union(counts), down + 1), buf);
            let cells = self.groups(self.nim_sum(), &sizes).right_aligned();
            cells.render(row(table, down + 1), buf);
        }
    }
}
