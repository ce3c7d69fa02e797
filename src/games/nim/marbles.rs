//! Marbles, as a pile or as rows.

use ratatui::style::Style;

use crate::input::Input;
use crate::widgets::{Area, Canvas};

const LABEL_WIDTH: i32 = 3;
const COUNT_WIDTH: i32 = 3;
const GROUP: i32 = 5;

/// Each is a marble, and the ring that it becomes when it is being taken.
const LARGE: Art = [&["▗▟██▙▖", "██████", "▝▜██▛▘"], &["▗▞▀▀▚▖", "▌    ▐", "▝▚▄▄▞▘"]];
const MEDIUM: Art = [&["▟██▙", "▜██▛"], &["▞▀▀▚", "▚▄▄▞"]];
const SMALL: Art = [&["●"], &["○"]];

/// Largest first.
const SIZES: [Size; 7] = [
    Size { art: LARGE, step: (8, 4) },
    Size { art: MEDIUM, step: (6, 3) },
    Size { art: MEDIUM, step: (5, 3) },
    Size { art: SMALL, step: (3, 2) },
    Size { art: SMALL, step: (2, 2) },
    Size { art: SMALL, step: (2, 1) },
    Size { art: SMALL, step: (1, 1) },
];

type Art = [&'static [&'static str]; 2];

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
    art: Art,
    step: (i32, i32),
}

impl Size {
    fn largest(canvas: &Canvas, fits: impl Fn(Self) -> bool) -> Self {
        let drawable = |size: &Self| size.art[0].len() == 1 || !canvas.theme.ascii;
        SIZES.into_iter().filter(drawable).find(|&size| fits(size)).unwrap_or(SIZES[SIZES.len() - 1])
    }

    /// The column of the marble with this index. Small ones stand in fives, to be counted.
    fn x(self, index: i32) -> i32 {
        index * self.step.0
            + if self.art[0].len() == 1 && self.step.0 > 1 { index / GROUP * (self.step.0 - 1) } else { 0 }
    }

    fn width(self, count: i32) -> i32 {
        self.x(count - 1) + self.art[0][0].chars().count() as i32
    }

    fn height(self, rows: i32) -> i32 {
        (rows - 1) * self.step.1 + self.art[0].len() as i32
    }

    /// Draws the marble with this index in the heap with that one.
    fn draw(self, canvas: &mut Canvas, (x, y): (i32, i32), heap: Heap, heap_index: usize, index: u32) {
        let (theme, place) = (canvas.theme, Area::new(x, y, self.width(1), self.height(1)));
        if index >= heap.size {
            canvas.label(place.centered(place.width, 1), "·", theme.line);
            return;
        }
        let marked = index + heap.marked >= heap.size;
        let shines = theme.filled && !marked && place.height > 1;
        let ink = if marked { theme.accent } else { theme.info };
        for (row, y) in self.art[usize::from(marked)].iter().zip(y..) {
            canvas.put(x, y, row, if shines { ink.fg(theme.marble) } else { ink });
        }
        if shines {
            canvas.put(x + place.width / 2 - 1, y, "▖", Style::new().fg(theme.card).bg(theme.marble));
        }
        canvas.spot(
            Area { width: self.step.0, ..place },
            Input::Pick(heap_index, (heap.size - index) as usize),
        );
    }
}

pub fn pile(canvas: &mut Canvas, area: Area, heap: Heap) {
    let total = heap.initial as i32;
    let height = |size: Size, across: i32| size.height((total + across - 1) / across);
    // The block of whole fives, to be counted, that is closest in shape to the window.
    let across = |size: Size| {
        let counts = (GROUP..total + GROUP).step_by(GROUP as usize).map(|count| count.min(total));
        let narrow = counts.take_while(|&count| size.width(count) <= area.width);
        let fitting = narrow.filter(|&count| height(size, count) <= area.height);
        fitting.min_by_key(|&count| (size.width(count) - 4 * height(size, count)).abs())
    };
    let size = Size::largest(canvas, |size| across(size).is_some());
    let Some(across) = across(size) else { return crowd(canvas, area, heap) };
    let block = area.centered(size.width(across), height(size, across));
    for index in 0..total {
        let corner = (block.x + size.x(index % across), block.y + index / across * size.step.1);
        size.draw(canvas, corner, heap, 0, index as u32);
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
    // Where even the smallest do not fit, a row shows the end that is taken from.
    let longest = (1..=longest).rfind(|&count| size.width(count as i32) + margins <= area.width).unwrap_or(1);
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
        let hidden = heap.size.saturating_sub(longest);
        canvas.put(block.x + LABEL_WIDTH - 1, y, if hidden > 0 { "+" } else { "" }, theme.dim);
        for marble in hidden..heap.initial.min(hidden + longest) {
            let x = block.x + LABEL_WIDTH + spare + size.x((marble - hidden) as i32);
            size.draw(canvas, (x, top), heap, index, marble);
        }
        let right = block.right() - margins + LABEL_WIDTH + COUNT_WIDTH;
        canvas.put_right(right, y, &heap.size.to_string(), theme.strong);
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
