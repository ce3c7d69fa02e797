//! Marbles, as a pile or as rows.

use ratatui::style::Style;

use crate::input::Input;
use crate::widgets::{Area, Canvas};

const LABEL_WIDTH: i32 = 3;
const COUNT_WIDTH: i32 = 3;
const GROUP: i32 = 5;

/// Largest first. Those wider than a cell need filled shapes.
const SIZES: [Size; 7] = [
    Size {
        whole: &["▗▟██▙▖", "██████", "▝▜██▛▘"], hollow: &["╭────╮", "│    │", "╰────╯"], step: (8, 4)
    },
    Size {
        whole: &["▟██▙", "▜██▛"], hollow: &["╭──╮", "╰──╯"], step: (6, 3)
    },
    Size {
        whole: &["▟██▙", "▜██▛"], hollow: &["╭──╮", "╰──╯"], step: (5, 3)
    },
    Size { whole: &["●"], hollow: &["○"], step: (3, 2) },
    Size { whole: &["●"], hollow: &["○"], step: (2, 2) },
    Size { whole: &["●"], hollow: &["○"], step: (2, 1) },
    Size { whole: &["●"], hollow: &["○"], step: (1, 1) },
];

#[derive(Clone, Copy)]
pub struct Heap {
    /// The layout goes by this, so that marbles stay where they are.
    pub initial: u32,
    pub size: u32,
    /// How many of the last ones are being taken.
    pub marked: u32,
}

#[derive(Clone, Copy)]
struct Size {
    whole: &'static [&'static str],
    hollow: &'static [&'static str],
    step: (i32, i32),
}

impl Size {
    fn largest(canvas: &Canvas, fits: impl Fn(Self) -> bool) -> Self {
        let drawable = |size: &Self| size.whole.len() == 1 || !canvas.theme.ascii;
        SIZES.into_iter().filter(drawable).find(|&size| fits(size)).unwrap_or(SIZES[SIZES.len() - 1])
    }

    /// The column of the marble with this index. Small ones stand in fives, to be counted.
    fn x(self, index: i32) -> i32 {
        index * self.step.0
            + if self.whole.len() == 1 && self.step.0 > 1 { index / GROUP * (self.step.0 - 1) } else { 0 }
    }

    fn width(self, count: i32) -> i32 {
        self.x(count - 1) + self.whole[0].chars().count() as i32
    }

    fn height(self, rows: i32) -> i32 {
        (rows - 1) * self.step.1 + self.whole.len() as i32
    }

    /// Draws the marble with this index in the heap with that one.
    fn draw(self, canvas: &mut Canvas, (x, y): (i32, i32), heap: Heap, heap_index: usize, index: u32) {
        let (theme, place) = (canvas.theme, Area::new(x, y, self.width(1), self.height(1)));
        if index >= heap.size {
            canvas.label(place.centered(place.width, 1), "·", theme.line);
            return;
        }
        let (art, style): (_, Style) = if index + heap.marked >= heap.size {
            (self.hollow, theme.accent)
        } else {
            (self.whole, theme.info)
        };
        for (row, y) in art.iter().zip(y..) {
            canvas.put(x, y, row, style);
        }
        canvas.spot(
            Area { width: self.step.0, ..place },
            Input::Pick(heap_index, (heap.size - index) as usize),
        );
    }
}

pub fn pile(canvas: &mut Canvas, area: Area, heap: Heap) {
    let total = heap.initial as i32;
    let across = |size: Size| {
        let most = (1..=total).take_while(|&count| size.width(count) <= area.width).last().unwrap_or(1);
        // The squarest block of whole fives that fits.
        let fives = (GROUP..=most).step_by(GROUP as usize).chain([most]);
        let fitting = fives.filter(|&count| size.height((total + count - 1) / count) <= area.height);
        fitting.min_by_key(|&count| {
            (count % GROUP != 0, (size.width(count) - 4 * size.height((total + count - 1) / count)).abs())
        })
    };
    let size = Size::largest(canvas, |size| across(size).is_some());
    let Some(across) = across(size) else { return crowd(canvas, area, heap) };
    let block = area.centered(size.width(across), size.height((total + across - 1) / across));
    for index in 0..total {
        size.draw(
            canvas,
            (block.x + size.x(index % across), block.y + index / across * size.step.1),
            heap,
            0,
            index as u32,
        );
    }
}

/// A pile with more marbles than the area has cells, in which each stands for ten.
fn crowd(canvas: &mut Canvas, area: Area, heap: Heap) {
    let (field, key) = area.split_bottom(1);
    let size = heap.size.div_ceil(10);
    let tens = Heap { initial: heap.initial.div_ceil(10), size, marked: heap.marked.div_ceil(10).min(size) };
    if tens.initial < heap.initial {
        canvas.inert(|canvas| pile(canvas, field, tens));
        canvas.label(key, "● is ten marbles", canvas.theme.dim);
    }
}

pub fn least_width(heaps: &[u32]) -> i32 {
    LABEL_WIDTH + COUNT_WIDTH + heaps.iter().copied().max().unwrap_or(0) as i32 + 8
}

/// A row for each heap. With `binary`, each size is also written in binary, over their nim-sum.
pub fn rows(canvas: &mut Canvas, area: Area, heaps: &[Heap], chosen: Option<usize>, binary: bool) {
    let theme = canvas.theme;
    let (count, longest) = (heaps.len() as i32, heaps.iter().map(|heap| heap.initial).max().unwrap_or(1));
    let bits = longest.ilog2() as usize + 1;
    let margins = LABEL_WIDTH + COUNT_WIDTH + if binary { bits as i32 + 1 } else { 0 };
    let sum_height = if binary { 2 } else { 0 };
    let fits = |size: Size| {
        size.width(longest as i32) + margins <= area.width && size.height(count) + sum_height <= area.height
    };
    let size = Size::largest(canvas, fits);
    let spare = ((area.width - size.width(longest as i32) - margins) / 3).clamp(0, 2);
    let block =
        area.centered(size.width(longest as i32) + margins + 2 * spare, size.height(count) + sum_height);
    let sum = heaps.iter().fold(0, |sum, heap| sum ^ heap.size);
    // A column with an odd number of 1s is what a winning take evens out.
    let write_bits = |canvas: &mut Canvas, y: i32, number: u32| {
        for (bit, x) in (0..bits).zip((0..block.right()).rev()) {
            let style = if (number & sum) >> bit & 1 == 1 { theme.accent.underlined() } else { theme.text };
            canvas.put(x, y, &(number >> bit & 1).to_string(), style);
        }
    };
    for (index, &heap) in heaps.iter().enumerate() {
        let top = block.y + index as i32 * size.step.1;
        let y = top + (size.height(1) - 1) / 2;
        let (pointer, style) = if chosen == Some(index) { ("▸", theme.accent) } else { (" ", theme.dim) };
        canvas.put(block.x, y, &format!("{pointer}{}", index + 1), style);
        for marble in 0..heap.initial {
            size.draw(
                canvas,
                (block.x + LABEL_WIDTH + spare + size.x(marble as i32), top),
                heap,
                index,
                marble,
            );
        }
        canvas.put_right(
            block.right() - margins + LABEL_WIDTH + COUNT_WIDTH,
            y,
            &heap.size.to_string(),
            theme.strong,
        );
        if binary {
            write_bits(canvas, y, heap.size);
        }
    }
    if binary {
        canvas.put_right(block.right(), block.bottom() - 2, &"─".repeat(bits), theme.line);
        canvas.put_right(
            block.right() - bits as i32 - 1,
            block.bottom() - 1,
            &format!("nim-sum {sum}"),
            theme.dim,
        );
        write_bits(canvas, block.bottom() - 1, sum);
    }
}
