/// A rectangle of cells. Signed, unlike ratatui's, so that no layout can overflow in a small window.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// The middle part of this size, or all there is.
    pub fn centered(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Self::new(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
    }

    /// The row this far from the top.
    pub fn row(self, index: i32) -> Self {
        self.rows(index, 1)
    }

    pub fn rows(self, first: i32, count: i32) -> Self {
        Self::new(self.x, self.y + first, self.width, count)
    }

    /// The first `height` rows, and the rest.
    pub fn split_top(self, height: i32) -> (Self, Self) {
        let height = height.clamp(0, self.height);
        (self.rows(0, height), self.rows(height, self.height - height))
    }

    /// The rest, and the last `height` rows.
    pub fn split_bottom(self, height: i32) -> (Self, Self) {
        self.split_top(self.height - height)
    }

    /// The first `width` columns, and the rest after a gap.
    pub fn split_left(self, width: i32, gap: i32) -> (Self, Self) {
        let width = width.clamp(0, self.width);
        (
            Self { width, ..self },
            Self::new(self.x + width + gap, self.y, self.width - width - gap, self.height),
        )
    }

    /// One of `count` equal columns.
    pub fn column(self, index: usize, count: usize) -> Self {
        let edge = |index: usize| self.x + self.width * index as i32 / count.max(1) as i32;
        Self::new(edge(index), self.y, edge(index + 1) - edge(index), self.height)
    }

    /// Rows of these heights, one under another, with up to `most_gap` between and the whole centred.
    pub fn stack<const N: usize>(self, heights: [i32; N], most_gap: i32) -> [Self; N] {
        let (used, count) =
            (heights.iter().sum::<i32>(), heights.iter().filter(|&&height| height > 0).count() as i32);
        let gap = ((self.height - used) / (count - 1).max(1)).clamp(0, most_gap);
        let mut top = (self.height - used - gap * (count - 1)).max(0) / 2;
        heights.map(|height| {
            let rows = self.rows(top, height);
            top += if height > 0 { height + gap } else { 0 };
            rows
        })
    }

    /// The first of `count` rows to show so that `current` is in sight.
    pub fn first_shown(self, current: usize, count: usize) -> usize {
        let rows = self.height.max(1) as usize;
        current.saturating_sub(rows / 2).min(count.saturating_sub(rows))
    }
}
