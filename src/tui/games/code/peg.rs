//! A peg, and a count of a clue, as large as their areas.

use ratatui::prelude::*;

use crate::tui::widgets::layout::{centered, inset, part};
use crate::tui::widgets::{Pixels, Theme, label, outline, rim};

pub const CLOSE: &str = "○";
pub const CORRECT: &str = "●";
/// Pegs this tall have their digits in pixels.
pub const LARGE: u16 = 4;
pub const LARGE_MARK_STEP: u16 = 4;
const LARGE_CLOSE: [&str; 2] = ["▞▀▚", "▝▀▘"];
const LARGE_CORRECT: [&str; 2] = ["▟█▙", "▝▀▘"];
const LARGE_PEG: [&str; 7] = [
    ".ooooo.", "ooooooo", "ooooooo", "ooooooo", "ooooooo", "ooooooo", ".ooooo.",
];

const HOLE: [&str; 7] = ["", "", "..ooo..", "..ooo..", "..ooo..", "", ""];
/// For each digit's colour, the letters that stand for it: brown or tan, red, yellow, and so on.
const INITIALS: [&str; 10] = ["NT", "R", "Y", "G", "B", "PV", "W", "O", "C", "M"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Peg {
    /// The digit whose colour it has, and the sign that it is written with.
    Coloured(u8, char),
    /// A letter that names no colour of ours.
    Plain(char),
    CrossedOut(char),
    Masked,
    Empty,
}

pub struct DrawnPeg<'a>(pub Peg, pub &'a Theme);

/// How many digits are close, or correct: the number, and as many marks as there is room for.
pub struct Count<'a> {
    pub count: u8,
    pub mark: &'a str,
    pub mark_step: u16,
    pub style: Style,
}

impl Peg {
    /// A digit has its own colour, and a letter the colour that it is the initial of.
    pub fn written(sign: char) -> Self {
        let digit = sign.to_digit(10).map(|digit| digit as usize);
        let colour = digit.or(INITIALS.iter().position(|initials| initials.contains(sign)));
        colour.map_or(Self::Plain(sign), |digit| Self::Coloured(digit as u8, sign))
    }
}

impl Widget for DrawnPeg<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(peg, theme) = self;
        let middle = centered(area, area.width, 1);
        let (sign, ink, on_peg) = match peg {
            Peg::Empty if area.height >= LARGE => {
                return Pixels::new(HOLE)
                    .painted(|_, _| theme.button.bg)
                    .render(area, buf);
            }
            Peg::Empty => return label("·", theme.line.bold()).render(middle, buf),
            Peg::Masked => ('?', theme.dim, theme.button.bold()),
            Peg::CrossedOut(sign) => (sign, theme.dim.crossed_out(), theme.button.crossed_out()),
            Peg::Plain(sign) => (sign, theme.strong, theme.button.bold()),
            Peg::Coloured(digit, sign) => (sign, theme.digit(digit), theme.on_peg(digit)),
        };
        let sign = sign.to_string();
        if !theme.filled {
            if area.height > 1 {
                outline(ink).render(area, buf);
            }
            return label(sign, ink).render(middle, buf);
        }
        if area.height >= LARGE {
            let colour = |mark, _| if mark == b'o' { on_peg.bg } else { on_peg.fg };
            return Pixels::new(LARGE_PEG)
                .behind(&Pixels::text(&sign))
                .painted(colour)
                .render(area, buf);
        }
        let edge = u16::from(area.height > 1);
        if edge > 0 {
            rim(on_peg.bg.unwrap_or_default()).render(area, buf);
        }
        Line::styled(sign, on_peg)
            .centered()
            .render(inset(middle, edge, 0), buf);
    }
}

impl Widget for Count<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let number = self.count.to_string();
        let is_large = self.mark_step == LARGE_MARK_STEP;
        // Among large rings, a large 0 would pass for one more.
        let x = if is_large {
            if self.count == 0 {
                Span::styled("none", self.style).render(centered(area, area.width, 1), buf);
            }
            0
        } else if area.height >= LARGE {
            let large = Pixels::text(&number).lowered();
            large
                .inked(self.style)
                .render(part(area, 0, 0, large.width(), large.height()), buf);
            large.width() + 1
        } else {
            Span::styled(number, self.style).render(centered(area, area.width, 1), buf);
            2
        };
        let lines = match self.mark {
            _ if self.mark_step == 0 => return,
            CLOSE if is_large => &LARGE_CLOSE[..],
            _ if is_large => &LARGE_CORRECT,
            _ => &[self.mark],
        };
        let middle = centered(area, area.width, lines.len() as u16);
        for index in 0..u16::from(self.count) {
            let place = part(
                middle,
                x + index * self.mark_step,
                0,
                self.mark_step,
                middle.height,
            );
            Text::from_iter(lines.iter().map(|&line| Span::styled(line, self.style)))
                .render(place, buf);
        }
    }
}
