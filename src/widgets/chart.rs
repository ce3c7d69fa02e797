//! Bars and columns.

use ratatui::style::Style;

use super::{Area, Canvas};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const WIDEST_COLUMN: i32 = 6;

/// A bar along a row, `share` of the way across. Anything above nothing shows.
pub fn bar(canvas: &mut Canvas, row: Area, share: f64, style: Style) {
    let length = (share.clamp(0.0, 1.0) * f64::from(row.width)).round().max(f64::from(share > 0.0));
    let (full, empty) = row.split_left(length as i32, 0);
    canvas.fill(
        empty,
        if canvas.theme.coloured && !canvas.theme.ascii { "─" } else { "·" },
        canvas.theme.line,
    );
    canvas.fill(full, "━", style);
}

/// Columns of heights from 0 to 1, from the left, and the place of each. Those that do not fit are left out.
pub fn columns(canvas: &mut Canvas, area: Area, heights: &[(f64, Style)]) -> Vec<Area> {
    let pitch = (area.width / heights.len().max(1) as i32).clamp(1, WIDEST_COLUMN);
    let shown = heights.iter().zip(0..area.width / pitch).map(|(&(height, style), index)| {
        let column = Area::new(area.x + index * pitch, area.y, (pitch - 1).max(1), area.height);
        let eighths = ((height.clamp(0.0, 1.0) * f64::from(8 * area.height)).round() as i32).max(1);
        for level in 0..area.height {
            canvas.fill(
                column.row(area.height - 1 - level),
                EIGHTHS[(eighths - 8 * level).clamp(0, 8) as usize],
                style,
            );
        }
        column
    });
    shown.collect()
}

/// Figures from 0 to 100 as columns. Where they are more than fit, each column is the mean of several.
pub fn percentages(canvas: &mut Canvas, area: Area, figures: &[f64]) {
    let each = figures.len().div_ceil(area.width.max(1) as usize).max(1);
    let column = |group: &[f64]| (group.iter().sum::<f64>() / group.len() as f64 / 100.0, canvas.theme.info);
    let heights: Vec<_> = figures.rchunks(each).rev().map(column).collect();
    columns(canvas, area, &heights);
}
