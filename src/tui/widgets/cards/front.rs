//! The face of a card: an index and pips on a small one, and pictures on a large one.

use parlor_rules::cards::{Card, Suit};
use ratatui::prelude::*;

use crate::tui::widgets::layout::{centered, inset, part, row};
use crate::tui::widgets::{Pixels, Theme, label};

/// For each rank up to ten, the pips in each of three rows.
const PIPS: &str = include_str!("../../../../assets/pips.txt");
const SUITS: [&str; 2] = [
    include_str!("../../../../assets/suits-small.txt"),
    include_str!("../../../../assets/suits-large.txt"),
];
const COURTS: [&str; 2] = [
    include_str!("../../../../assets/courts-small.txt"),
    include_str!("../../../../assets/courts-large.txt"),
];
/// A face this tall has its rank in large letters.
const LARGE: u16 = 7;

pub struct Front<'a>(pub Card, pub &'a Theme);

impl Front<'_> {
    fn is_court(&self) -> bool {
        self.0.rank().number() > 10
    }

    /// The largest picture that fits: the court figure, where there is colour for it, or the suit.
    fn picture(&self, area: Rect, buf: &mut Buffer) -> Option<()> {
        let &Self(card, theme) = self;
        let name = card.to_string();
        let (rank, suit) = name.split_at(name.len() - 1);
        let is_figure = self.is_court() && theme.filled;
        let [small, large] = if is_figure {
            COURTS.map(|sheet| Pixels::from_sheet(sheet, rank))
        } else {
            SUITS.map(|sheet| Pixels::from_sheet(sheet, suit).map(Pixels::lowered))
        };
        let sizes = [small.as_ref().map(Pixels::doubled), large, small];
        let fits = |picture: &Pixels| picture.fits(area) && !theme.ascii;
        let picture = sizes.into_iter().flatten().find(fits)?;
        if is_figure {
            let height = picture.height();
            let feet = part(area, 0, area.height - height, area.width, height);
            let colour = |mark, _| Some(theme.court(mark, is_red(card)));
            picture.painted(colour).render(feet, buf);
        } else {
            picture.inked(ink(card, theme)).render(area, buf);
        }
        Some(())
    }

    fn pips(&self, field: Rect, buf: &mut Buffer) {
        let &Self(card, theme) = self;
        let suit = suit(card, theme);
        let number = usize::from(card.rank().number());
        let pips = |count: u8| {
            let gap = if count == b'2' { "   " } else { " " };
            vec![suit; usize::from(count - b'0')].join(gap)
        };
        let line = PIPS.lines().nth(number - 1).unwrap_or_default();
        let rows = match line.split_whitespace().nth(1) {
            Some(counts) if field.height >= 3 => counts.bytes().map(pips).collect(),
            Some(_) => vec![suit.to_string()],
            None => vec![["♞", "♛", "♚"][number - 11].to_string()],
        };
        let block = centered(field, field.width, rows.len() as u16);
        for (pips, place) in rows.into_iter().zip(block.rows()) {
            label(pips, ink(card, theme)).render(place, buf);
        }
    }
}

impl Widget for Front<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(card, theme) = self;
        let style = ink(card, theme);
        let rank = card.rank().to_string();
        let index = Span::styled(format!("{rank}{}", suit(card, theme)), style);
        let below = |rows: u16| part(area, 0, rows, area.width, area.height);
        if area.height < 3 {
            Span::styled(rank, style).render(row(area, 0), buf);
            Span::styled(suit(card, theme), style).render(row(area, 1), buf);
        } else if area.height >= LARGE && !theme.ascii {
            let large = Pixels::text(&rank);
            let x = u16::from(rank.len() == 1);
            let corner = part(area, x, 0, large.width(), large.height());
            large.inked(style).render(corner, buf);
            Line::from(index).right_aligned().render(row(area, 0), buf);
            self.picture(below(large.height()), buf);
        } else {
            index.render(row(area, 0), buf);
            if !(self.is_court() && theme.filled) || self.picture(below(1), buf).is_none() {
                Line::styled(rank, style)
                    .right_aligned()
                    .render(row(area, area.height - 1), buf);
                self.pips(inset(area, 0, 1), buf);
            }
        }
    }
}

/// With no colour, the red suits are hollow.
pub fn suit(card: Card, theme: &Theme) -> &'static str {
    match (card.suit(), theme.coloured) {
        (Suit::Clubs, _) => "♣",
        (Suit::Spades, _) => "♠",
        (Suit::Diamonds, true) => "♦",
        (Suit::Diamonds, false) => "♢",
        (Suit::Hearts, true) => "♥",
        (Suit::Hearts, false) => "♡",
    }
}

pub fn ink(card: Card, theme: &Theme) -> Style {
    if is_red(card) {
        theme.red_suit
    } else {
        theme.black_suit
    }
}

fn is_red(card: Card) -> bool {
    matches!(card.suit(), Suit::Diamonds | Suit::Hearts)
}
