//! Playing cards, in whatever size there is room for.

use parlor_rules::cards::{Card, Suit};
use ratatui::style::Style;

use super::{Area, Canvas, Theme};

/// For each rank up to ten, the pips in each row of a face with three rows, and of one with five.
const PIPS: &str = include_str!("../../assets/pips.txt");

/// A card's cells, edge included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

/// Largest first. The last is a bare rank and suit.
const SIZES: [Size; 7] = [
    Size { width: 19, height: 13 },
    Size { width: 15, height: 11 },
    Size { width: 13, height: 9 },
    Size { width: 9, height: 7 },
    Size { width: 7, height: 5 },
    Size { width: 5, height: 4 },
    Size { width: 3, height: 1 },
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Face {
    Up(Card),
    Down,
    /// Part of the way, from 0 to 1, from its back to its face.
    Turning(Card, f64),
    /// A place with no card in it.
    Empty,
}

impl Size {
    /// The largest size that `fits`, or else the smallest.
    pub fn largest(fits: impl Fn(Self) -> bool) -> Self {
        SIZES.into_iter().find(|&size| fits(size)).unwrap_or(SIZES[SIZES.len() - 1])
    }

    /// The largest size at which `count` cards fit the area, overlapping if need be.
    pub fn for_hand(count: usize, width: i32, height: i32) -> Self {
        Self::largest(|size| size.height <= height && size.fanned_width(count) <= width)
    }

    /// The least width in which `count` overlapping cards can all be read.
    pub fn fanned_width(self, count: usize) -> i32 {
        self.width + self.index_width() * (count as i32 - 1)
    }

    /// The columns that must stay uncovered for the card to be read.
    pub fn index_width(self) -> i32 {
        if self.width == 5 { 3 } else { 4 }
    }
}

/// The places of `count` cards in the middle of the area, overlapping as far as they must.
pub fn spread(area: Area, size: Size, count: usize, widest_step: i32) -> Vec<Area> {
    let gaps = (count as i32 - 1).max(0);
    if size.height == 1 {
        return wrapped(area, size, count);
    }
    let step = ((area.width - size.width) / gaps.max(1)).clamp(1, widest_step.max(1));
    let first = area.centered(size.width + step * gaps, size.height);
    (0..count as i32)
        .map(|index| Area::new(first.x + index * step, first.y, size.width, size.height))
        .collect()
}

/// Cards too small to overlap go on to further rows.
fn wrapped(area: Area, size: Size, count: usize) -> Vec<Area> {
    let (step, count) = (size.width + 1, count as i32);
    let across = ((area.width + 1) / step).clamp(1, count.max(1));
    let block = area.centered(across * step - 1, (count + across - 1) / across);
    (0..count)
        .map(|index| Area::new(block.x + index % across * step, block.y + index / across, size.width, 1))
        .collect()
}

/// Draws cards side by side.
pub fn hand(canvas: &mut Canvas, area: Area, size: Size, faces: &[Face]) {
    fan(canvas, area, size, faces, size.width);
}

/// Draws cards at most `widest_step` apart, each on top of the one before.
pub fn fan(canvas: &mut Canvas, area: Area, size: Size, faces: &[Face], widest_step: i32) {
    for (place, &face) in spread(area, size, faces.len(), widest_step).into_iter().zip(faces) {
        draw(canvas, place, face);
    }
}

/// Draws [named](faces) cards as large as they fit with none covered.
pub fn picture(canvas: &mut Canvas, area: Area, names: &str) {
    let faces = faces(names);
    let size =
        Size::largest(|size| faces.len() as i32 * size.width <= area.width && size.height <= area.height);
    hand(canvas, area, size, &faces);
}

pub fn draw(canvas: &mut Canvas, place: Area, face: Face) {
    let theme = canvas.theme;
    match face {
        Face::Turning(card, turned) if turned <= 0.0 || turned >= 1.0 || place.height == 1 => {
            draw(canvas, place, if turned < 0.5 { Face::Down } else { Face::Up(card) });
        }
        Face::Turning(card, turned) => {
            let narrowed = (f64::from(place.width / 2) * (1.0 - (2.0 * turned - 1.0).abs())) as i32;
            let edge_on = place.inset(narrowed.min(place.width / 2 - 1), 0);
            let inside = blank(canvas, edge_on);
            if turned < 0.5 {
                canvas.fill(inside, "▚", theme.card_back);
            } else {
                canvas.clipped(inside, |canvas| front(canvas, place.inset(1, 1), card));
            }
        }
        Face::Empty if place.height == 1 => canvas.fill(place, "·", theme.line),
        Face::Empty => canvas.outline(place, theme.line),
        Face::Down if place.height == 1 => canvas.fill(place, "▚", theme.card_back),
        Face::Up(card) if place.height == 1 => {
            canvas.put(
                place.x,
                place.y,
                &format!("{:>2}{}", card.rank(), suit(card, theme)),
                ink(card, theme),
            );
        }
        Face::Down => {
            let inside = blank(canvas, place);
            canvas.fill(inside, "▚", theme.card_back);
        }
        Face::Up(card) => {
            let inside = blank(canvas, place);
            front(canvas, inside, card);
        }
    }
}

/// Text with each card in it, such as `7H`, written with its suit's symbol.
pub fn with_symbols(text: &str, theme: &Theme) -> String {
    let word = |word: &str| {
        let bare = word.trim_end_matches(['.', ',', ':']);
        match bare.parse::<Card>() {
            Ok(card) if card.to_string() == bare => {
                format!("{}{}{}", card.rank(), suit(card, theme), &word[bare.len()..])
            }
            _ => word.into(),
        }
    };
    text.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// Cards by name, for pictures.
pub fn faces(names: &str) -> Vec<Face> {
    names.split(' ').map(|name| name.parse().map_or(Face::Down, Face::Up)).collect()
}

/// Draws a card with nothing on it, and gives the room inside its edge.
fn blank(canvas: &mut Canvas, place: Area) -> Area {
    let (theme, inside) = (canvas.theme, place.inset(1, 1));
    if theme.filled {
        // The felt behind the left edge parts a card from the one that it overlaps.
        canvas.fill(Area { width: 1, ..place }, " ", Style::new().bg(theme.felt));
        canvas.rim(place, Style::new().fg(theme.card));
    } else {
        canvas.outline(place, theme.text);
    }
    canvas.fill(inside, " ", theme.black_suit);
    inside
}

fn front(canvas: &mut Canvas, inside: Area, card: Card) {
    let (style, suit, rank) = (ink(card, canvas.theme), suit(card, canvas.theme), card.rank().to_string());
    if inside.height < 3 {
        canvas.put(inside.x, inside.y, &rank, style);
        canvas.put(inside.x, inside.y + 1, suit, style);
        return;
    }
    canvas.put(inside.x, inside.y, &format!("{rank}{suit}"), style);
    canvas.put_right(inside.right(), inside.bottom() - 1, &rank, style);
    let field = inside.inset(0, 1);
    match PIPS.lines().nth(usize::from(card.rank().number()) - 1) {
        _ if field.height < 3 => drop(canvas.label(field, suit, style)),
        Some(patterns) => pips(canvas, field, patterns, suit, style),
        None => court(canvas, field, card, style),
    }
}

fn pips(canvas: &mut Canvas, field: Area, patterns: &str, suit: &str, style: Style) {
    let rows = patterns.split_whitespace().nth(if field.height < 5 { 1 } else { 2 }).unwrap_or_default();
    let pitch = if field.height >= 9 { 2 } else { 1 };
    let block = field.centered(field.width, pitch * (rows.len() as i32 - 1) + 1);
    for (count, index) in rows.bytes().map(|digit| usize::from(digit - b'0')).zip(0..) {
        let gap = match (count, field.width) {
            (2, 16..) => 7,
            (2, 12..) => 5,
            (2, _) => 3,
            _ => 1,
        };
        canvas.label(block.row(pitch * index), &vec![suit; count].join(&" ".repeat(gap)), style);
    }
}

fn court(canvas: &mut Canvas, field: Area, card: Card, style: Style) {
    let frame = field.inset(field.width / 5, 0);
    canvas.outline(frame, style.not_bold());
    let middle = frame.centered(frame.width, 1);
    canvas.label(middle, ["♞", "♛", "♚"][usize::from(card.rank().number() - 11)], style);
    if frame.height >= 5 {
        canvas.put(frame.x + 1, frame.y + 1, suit(card, canvas.theme), style);
        canvas.put(frame.right() - 2, frame.bottom() - 2, suit(card, canvas.theme), style);
    }
}

/// With no colour, the red suits are hollow.
fn suit(card: Card, theme: &Theme) -> &'static str {
    match (card.suit(), theme.coloured) {
        (Suit::Clubs, _) => "♣",
        (Suit::Spades, _) => "♠",
        (Suit::Diamonds, true) => "♦",
        (Suit::Diamonds, false) => "♢",
        (Suit::Hearts, true) => "♥",
        (Suit::Hearts, false) => "♡",
    }
}

fn ink(card: Card, theme: &Theme) -> Style {
    if matches!(card.suit(), Suit::Diamonds | Suit::Hearts) { theme.red_suit } else { theme.black_suit }
}
