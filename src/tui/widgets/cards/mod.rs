//! Playing cards, in whatever size there is room for.

mod front;

use front::{Front, ink, suit};
use parlor_rules::cards::Card;
use ratatui::prelude::*;
use ratatui::widgets::Clear;

use super::layout::{centered, inset, part};
use super::{Theme, outline, rim};

/// Largest first, edge included. The last is a bare rank and suit.
const SIZES: [CardSize; 7] = [
    CardSize::new(19, 13),
    CardSize::new(15, 11),
    CardSize::new(13, 9),
    CardSize::new(9, 7),
    CardSize::new(7, 5),
    CardSize::new(5, 4),
    CardSize::new(3, 1),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct CardSize {
    pub width: u16,
    pub height: u16,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Face {
    Up(Card),
    Down,
    /// Part of the way, from 0 to 1, from its back to its face.
    Turning(Card, f64),
    /// A place with no card in it.
    Empty,
}

/// One card, as large as its area.
pub struct PlayingCard<'a>(pub Face, pub &'a Theme);

/// Cards in the middle of the area, each on top of the one before, overlapping as far as they must.
pub struct Fan<'a> {
    pub faces: &'a [Face],
    pub size: CardSize,
    pub widest_step: u16,
    pub theme: &'a Theme,
}

impl CardSize {
    const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The largest size that `fits`, or else the smallest.
    pub fn largest(fits: impl Fn(Self) -> bool) -> Self {
        let largest = SIZES.into_iter().find(|&size| fits(size));
        largest.unwrap_or(SIZES[SIZES.len() - 1])
    }

    /// The least width in which `count` overlapping cards can all be read.
    pub fn fanned_width(self, count: usize) -> u16 {
        self.width + self.index_width() * count.saturating_sub(1) as u16
    }

    /// The columns that must stay uncovered for the card to be read.
    pub fn index_width(self) -> u16 {
        match self.width {
            5 => 3,
            13.. => 9,
            _ => 4,
        }
    }

    /// The places of `count` cards in the middle of the area. Bare ones go on to further rows.
    pub fn places(self, area: Rect, count: usize, widest_step: u16) -> Vec<Rect> {
        let count = count as u16;
        let mut across = count.max(1);
        let mut step = (area.width.saturating_sub(self.width) / (across - 1).max(1))
            .clamp(1, widest_step.max(1));
        if self.height == 1 {
            step = self.width + 1;
            across = ((area.width + 1) / step).clamp(1, across);
        }
        let width = self.width + step * (across - 1);
        let block = centered(area, width, self.height * count.div_ceil(across));
        let place = |index: u16| {
            let x = index % across * step;
            part(block, x, index / across, self.width, self.height)
        };
        (0..count).map(place).collect()
    }
}

impl<'a> Fan<'a> {
    pub fn new(faces: &'a [Face], size: CardSize, widest_step: u16, theme: &'a Theme) -> Self {
        Self {
            faces,
            size,
            widest_step,
            theme,
        }
    }

    /// Side by side if they can be, at the largest size that fits the area.
    pub fn fitted(faces: &'a [Face], area: Rect, theme: &'a Theme) -> Self {
        let size = CardSize::largest(|size| {
            size.height <= area.height && size.fanned_width(faces.len()) <= area.width
        });
        Self::new(faces, size, size.width, theme)
    }
}

impl Widget for Fan<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let places = self.size.places(area, self.faces.len(), self.widest_step);
        for (place, &face) in places.into_iter().zip(self.faces) {
            PlayingCard(face, self.theme).render(place, buf);
        }
    }
}

impl Widget for PlayingCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(face, theme) = self;
        let is_bare = area.height <= 1;
        match face {
            Face::Turning(card, turned) => {
                let edge_on = 1.0 - (2.0 * turned.clamp(0.0, 1.0) - 1.0).abs();
                let narrowed = (f64::from((area.width / 2).saturating_sub(1)) * edge_on) as u16;
                let side = if turned < 0.5 {
                    Face::Down
                } else {
                    Face::Up(card)
                };
                Self(side, theme).render(inset(area, narrowed, 0), buf);
            }
            Face::Empty if is_bare => fill(area, buf, "·", theme.line),
            Face::Down if is_bare => fill(area, buf, "▚", theme.card_back),
            Face::Up(card) if is_bare => {
                let index = format!("{:>2}{}", card.rank(), suit(card, theme));
                Span::styled(index, ink(card, theme)).render(area, buf);
            }
            Face::Empty => outline(theme.line).render(area, buf),
            Face::Down => fill(blank(area, buf, theme), buf, "▚", theme.card_back),
            Face::Up(card) => Front(card, theme).render(blank(area, buf, theme), buf),
        }
    }
}

/// Text with each card in it, such as `7H`, written with its suit's symbol.
pub fn with_symbols(text: &str, theme: &Theme) -> String {
    crate::text::with_cards(text, |card| format!("{}{}", card.rank(), suit(card, theme)))
}

/// Draws a card with nothing on it, and gives the room inside its edge.
fn blank(area: Rect, buf: &mut Buffer, theme: &Theme) -> Rect {
    let inside = inset(area, 1, 1);
    Clear.render(area, buf);
    let edge = if theme.filled {
        // The felt around the edge parts a card from the one that it overlaps.
        rim(theme.card).style(Style::new().fg(theme.card).bg(theme.felt))
    } else {
        outline(theme.paper).style(theme.paper)
    };
    edge.render(area, buf);
    buf.set_style(inside, theme.black_suit);
    inside
}

fn fill(area: Rect, buf: &mut Buffer, symbol: &str, style: Style) {
    for position in area.positions() {
        buf[position].set_symbol(symbol).set_style(style);
    }
}
