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

/// The round figure under the lowest of some percentages, at which their chart begins.
pub fn floor(figures: &[f64]) -> f64 {
    ((figures.iter().copied().fold(100.0, f64::min) - 10.0) / 10.0).floor().max(0.0) * 10.0
}

/// Percentages as columns from their [floor]. Where they are more than fit, each is the mean of several.
pub fn percentages(canvas: &mut Canvas, area: Area, figures: &[f64]) {
    let (each, floor) = (figures.len().div_ceil(area.width.max(1) as usize).max(1), floor(figures));
    let mean = |group: &[f64]| group.iter().sum::<f64>() / group.len() as f64;
    let column = |group| ((mean(group) - floor) / (100.0 - floor), canvas.theme.info);
    let heights: Vec<_> = figures.rchunks(each).rev().map(column).collect();
    columns(canvas, area, &heights);
}
