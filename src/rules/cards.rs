//! Playing cards, and the one deck that every card game uses.
//!
//! ```
//! use parlor_rules::cards::{Aces, Deck};
//! use parlor_rules::{Settings, Setup};
//!
//! let mut setup = Setup::new(Settings::new(&[]), 7);
//! setup.fixed_deal = Some("AS, KH".into());
//! let hand = Deck::new(Deck::ordered().concat(), &setup)?.deal(5);
//! assert!(Aces::High.place(hand[0].rank()) > Aces::High.place(hand[1].rank()));
//! # Ok::<(), parlor_rules::Error>(())
//! ```

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::options::words;
use crate::{Chance, Error, Flag, Result, Setup};

pub(crate) const DECK_FLAG: Flag = Flag::new(
    "deck",
    "Put these cards on top of the deck, such as 7H,KS,2C",
);

const RANK_MARKS: [&str; 13] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
];
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

/// A card's suit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

/// A card's rank. Ranks have no order of their own: see [`Aces`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rank(u8);

/// The order of ranks, which each game chooses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aces {
    /// Above kings.
    High,
    /// Below twos.
    Low,
}

/// A playing card, written rank then suit: `7H`, `10D`, `KS`, `AC`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card {
    rank: Rank,
    suit: Suit,
}

/// Cards waiting to be dealt, top first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deck(VecDeque<Card>);

impl Rank {
    pub(crate) const ACE: Self = Self(1);
    pub(crate) const QUEEN: Self = Self(12);

    /// From 1 for an ace, up to 13 for a king.
    pub(crate) const fn new(number: u8) -> Self {
        Self(number)
    }

    /// 1 for an ace, up to 13 for a king.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The rank in words, with its article: `an ace`, `a 7`.
    pub fn spoken(self) -> String {
        match self.0 {
            1 => "an ace".into(),
            8 => "an 8".into(),
            11 => "a jack".into(),
            12 => "a queen".into(),
            13 => "a king".into(),
            number => format!("a {number}"),
        }
    }
}

impl Aces {
    /// `high` or `low`.
    pub fn name(self) -> &'static str {
        match self {
            Self::High => "high",
            Self::Low => "low",
        }
    }

    /// A rank's place in this order, from 0 for the lowest to 12.
    pub fn place(self, rank: Rank) -> usize {
        match self {
            Self::High => usize::from(rank.0 + 11) % 13,
            Self::Low => usize::from(rank.0 - 1),
        }
    }
}

impl Card {
    pub(crate) const fn new(rank: Rank, suit: Suit) -> Self {
        Self { rank, suit }
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        self.rank
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        self.suit
    }
}

impl Deck {
    /// One pack in order: a row for each suit, from ace to king.
    pub fn ordered() -> [[Card; 13]; 4] {
        SUITS.map(|suit| std::array::from_fn(|index| Card::new(Rank(index as u8 + 1), suit)))
    }

    /// `cards` shuffled by the set-up's seed, with the cards of any fixed deal moved to the top.
    pub fn new(mut cards: Vec<Card>, setup: &Setup) -> Result<Self> {
        Chance::new(setup.seed, 0).shuffle(&mut cards);
        let mut top = Vec::new();
        for word in words(setup.fixed_deal.as_deref().unwrap_or_default()) {
            top.push(take(&mut cards, word.parse()?, &top)?);
        }
        Ok(Self(top.into_iter().chain(cards).collect()))
    }

    /// Deals a hand of `count` cards from the top, or all that are left.
    pub fn deal(&mut self, count: usize) -> Vec<Card> {
        self.0.drain(..count.min(self.0.len())).collect()
    }

    pub(crate) fn packs(count: usize) -> Vec<Card> {
        Self::ordered().as_flattened().repeat(count)
    }

    pub(crate) fn shuffled(mut cards: Vec<Card>, chance: &mut Chance) -> Self {
        chance.shuffle(&mut cards);
        Self(cards.into())
    }

    /// Deals every card, one to each player in turn.
    pub(crate) fn deal_round(self, players: usize) -> Vec<Vec<Card>> {
        (0..players)
            .map(|seat| self.cards().skip(seat).step_by(players).collect())
            .collect()
    }

    pub(crate) fn draw(&mut self) -> Option<Card> {
        self.0.pop_front()
    }

    pub(crate) fn cards(&self) -> impl ExactSizeIterator<Item = Card> {
        self.0.iter().copied()
    }
}

/// Removes `card` from `supply`, from which the cards in `taken` have already gone.
fn take(supply: &mut Vec<Card>, card: Card, taken: &[Card]) -> Result<Card> {
    if let Some(place) = supply.iter().position(|&each| each == card) {
        return Ok(supply.remove(place));
    }
    let held = taken.iter().filter(|&&each| each == card).count();
    let named = held + 1;
    Err(Error::Options(match held {
        0 => format!("{card} is not in this game's deck."),
        1 => format!("{card} is named twice, but the deck has only one."),
        _ => format!("{card} is named {named} times, but the deck has only {held}."),
    }))
}

/// Reads the cards of a position from `packs` packs. A bare rank gets any suit that is left.
pub(crate) fn read_seen(text: &str, packs: usize) -> Result<Vec<Card>> {
    let written: Vec<_> = words(text).map(rank_and_suit).collect::<Result<_>>()?;
    let mut supply = Deck::packs(packs);
    let mut named = Vec::new();
    for &(rank, suit) in &written {
        if let Some(suit) = suit {
            named.push(take(&mut supply, Card::new(rank, suit), &named)?);
        }
    }
    let complete = |(rank, suit): (Rank, Option<Suit>)| match suit {
        Some(suit) => Ok(Card::new(rank, suit)),
        None => match supply.iter().position(|card| card.rank == rank) {
            Some(place) => Ok(supply.remove(place)),
            None => Err(Error::Position(format!(
                "The deck has only {} cards of rank {rank}.",
                4 * packs
            ))),
        },
    };
    written.into_iter().map(complete).collect()
}

/// Whether [`read_seen`] takes this for one card.
pub(crate) fn is_card(text: &str) -> bool {
    rank_and_suit(text).is_ok()
}

fn rank_and_suit(text: &str) -> Result<(Rank, Option<Suit>)> {
    // Phones add a variation selector after a suit symbol.
    let selectors = ['\u{fe0e}', '\u{fe0f}'];
    let upper = text.trim().replace(selectors, "").to_uppercase();
    let marks = [
        ['C', '♣', '♧'],
        ['D', '♦', '♢'],
        ['H', '♥', '♡'],
        ['S', '♠', '♤'],
    ];
    let suited = marks
        .iter()
        .zip(SUITS)
        .find_map(|(marks, suit)| Some((upper.strip_suffix(marks)?, Some(suit))));
    let (rank, suit) = suited.unwrap_or((&upper, None));
    let rank = if rank == "T" { "10" } else { rank };
    let index = RANK_MARKS.iter().position(|&mark| mark == rank);
    let index = index.ok_or_else(|| not_a_card(text))?;
    Ok((Rank(index as u8 + 1), suit))
}

fn not_a_card(text: &str) -> Error {
    Error::Notation(format!(
        "{} is not a card. Write its rank, then its suit: 7H, 10D, KS, AC.",
        quoted(text)
    ))
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rank, suit) = rank_and_suit(text)?;
        Ok(Self::new(rank, suit.ok_or_else(|| not_a_card(text))?))
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(RANK_MARKS[usize::from(self.0) - 1])
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = ['C', 'D', 'H', 'S'][self.suit as usize];
        write!(f, "{}{suit}", self.rank)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
