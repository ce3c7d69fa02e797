//! The rows and columns of the chart.

use std::fmt;

use crate::blackjack::hand::{Hand, pips};
use crate::cards::{Card, Rank};

/// One of the chart's three parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Section {
    /// Totals with no ace that counts 11.
    Hard,
    /// Totals with an ace that counts 11.
    Soft,
    /// Two cards of equal value.
    Pairs,
}

/// A row of the chart: a total, or a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row {
    section: Section,
    /// The total, or the value of one card of the pair with an ace as 1.
    number: u8,
}

/// A column of the chart: the value of the dealer's up card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct UpCard(u8);

impl Section {
    /// The sections, in the chart's order.
    pub const ALL: [Self; 3] = [Self::Hard, Self::Soft, Self::Pairs];

    /// Its rows in order: hard 5 to 19, soft 13 to 20, or pairs from 2 to 10 and then aces.
    pub fn rows(self) -> Vec<Row> {
        let numbers: Vec<u8> = match self {
            Self::Hard => (5..=19).collect(),
            Self::Soft => (13..=20).collect(),
            Self::Pairs => (2..=10).chain([1]).collect(),
        };
        numbers.into_iter().map(|number| self.row(number)).collect()
    }

    fn row(self, number: u8) -> Row {
        Row {
            section: self,
            number,
        }
    }
}

impl Row {
    /// The section that it is in.
    pub fn section(self) -> Section {
        self.section
    }

    /// What stands at its head: the total, or the pair's `2` to `10` or `A`.
    pub fn label(self) -> String {
        match self.number {
            1 => "A".into(),
            number => number.to_string(),
        }
    }

    /// The row of a hand. A pair that cannot be split goes by its total, if that has a row.
    pub(in crate::blackjack) fn of(hand: &Hand, can_split: bool) -> Option<Self> {
        let total = hand.total();
        let section = if total.is_soft() {
            Section::Soft
        } else {
            Section::Hard
        };
        let by_total = Some(section.row(total.points())).filter(|row| section.rows().contains(row));
        let by_pair = hand.pair().map(|value| Section::Pairs.row(value));
        if can_split {
            by_pair
        } else {
            by_total.or(by_pair)
        }
    }

    /// The values of its two-card hands.
    pub(super) fn hands(self) -> Vec<[u8; 2]> {
        let number = self.number;
        match self.section {
            Section::Hard => (2..number.div_ceil(2))
                .map(|low| [low, number - low])
                .filter(|&[_, high]| high <= 10)
                .collect(),
            Section::Soft => vec![[1, number - 11]],
            Section::Pairs => vec![[number; 2]],
        }
    }
}

impl UpCard {
    /// The columns in order: 2 to 10, and then the ace.
    pub const ALL: [Self; 10] = [
        Self(2),
        Self(3),
        Self(4),
        Self(5),
        Self(6),
        Self(7),
        Self(8),
        Self(9),
        Self(10),
        Self(1),
    ];

    /// The column of a card.
    pub fn of(card: Card) -> Self {
        Self(pips(card))
    }

    /// With an ace as 1.
    pub(in crate::blackjack) fn value(self) -> u8 {
        self.0
    }

    /// `a 6`, `an ace`.
    pub(in crate::blackjack) fn spoken(self) -> String {
        Rank::new(self.0).spoken()
    }

    /// Its place in [`ALL`](Self::ALL).
    pub(super) fn place(self) -> usize {
        usize::from(self.0 + 8) % 10
    }
}

/// `hard`, `soft` or `pairs`.
impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hard => "hard",
            Self::Soft => "soft",
            Self::Pairs => "pairs",
        })
    }
}

/// `hard 16`, `soft 18`, `a pair of 8s`, `a pair of aces`.
impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match (self.section, self.number) {
            (Section::Pairs, 1) => "a pair of aces".into(),
            (Section::Pairs, value) => format!("a pair of {value}s"),
            (section, total) => format!("{section} {total}"),
        })
    }
}

/// `2` to `10`, or `A`.
impl fmt::Display for UpCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Rank::new(self.0).fmt(f)
    }
}
