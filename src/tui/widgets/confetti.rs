//! Confetti that falls behind whatever is drawn.

use parlor_rules::Chance;
use ratatui::prelude::*;

use super::Theme;

const CELLS_TO_A_PIECE: u32 = 28;
const PIECES: [&str; 4] = ["▘", "▗", "•", "✦"];

pub struct Confetti<'a> {
    /// From 0, before any of it is in sight, to 1, when all of it has gone.
    pub progress: f64,
    pub theme: &'a Theme,
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut chance = Chance::new(0, 0);
        let height = f64::from(area.height);
        for _ in 0..area.area() / CELLS_TO_A_PIECE {
            let x = area.x + chance.below(area.width.into()) as u16;
            let start = chance.below(area.height.into()) as f64 + 1.0;
            let speed = 2.0 + chance.below(10) as f64 / 10.0;
            let colour = self.theme.peg(1 + chance.below(9) as u8);
            let piece = PIECES[chance.below(PIECES.len())];
            let fallen = self.progress * speed * height - start;
            if (0.0..height).contains(&fallen)
                && let Some(cell) = buf.cell_mut((x, area.y + fallen as u16))
                && cell.symbol() == " "
                && (cell.bg == self.theme.felt || !self.theme.filled)
            {
                cell.set_symbol(piece).set_fg(colour);
            }
        }
    }
}
