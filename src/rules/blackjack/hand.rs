use std::fmt;

use super::Payout;
use crate::cards::{Card, Rank};

/// The points of some cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Total {
    /// With every ace as 1.
    pub(super) hard: u8,
    has_ace: bool,
}

/// One of the player's hands.
#[derive(Debug, Clone, PartialEq)]
pub struct Hand {
    pub(super) cards: Vec<Card>,
    pub(super) stake: u64,
    pub(super) split: bool,
    pub(super) finish: Option<Finish>,
    pays: Payout,
}

/// How a hand was settled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    /// A natural 21, paid at the table's [`Payout`].
    Blackjack,
    /// It beat the dealer.
    Win,
    /// It tied, and the stake came back.
    Push,
    /// The dealer beat it.
    Lose,
    /// It went over 21.
    Bust,
    /// It was given up, for half its stake.
    Surrender,
}

/// What a card counts, with an ace as 1.
pub(super) fn pips(card: Card) -> u8 {
    card.rank().number().min(10)
}

pub(super) fn is_natural(cards: &[Card]) -> bool {
    cards.len() == 2 && Total::of(cards).points() == 21
}

impl Total {
    /// The total of `cards`.
    pub fn of(cards: &[Card]) -> Self {
        let values = cards.iter().copied().map(pips);
        values.fold(Self::default(), Self::plus)
    }

    /// The best count: one ace is 11 if that does not pass 21.
    pub fn points(self) -> u8 {
        if self.is_soft() {
            self.hard + 10
        } else {
            self.hard
        }
    }

    /// Whether an ace is counting as 11.
    pub fn is_soft(self) -> bool {
        self.has_ace && self.hard <= 11
    }

    pub(super) fn of_values(values: &[u8]) -> Self {
        values.iter().copied().fold(Self::default(), Self::plus)
    }

    /// The total of both lots of cards together.
    pub(super) fn and(self, other: Self) -> Self {
        Self {
            hard: self.hard + other.hard,
            has_ace: self.has_ace || other.has_ace,
        }
    }

    pub(super) fn plus(self, pips: u8) -> Self {
        Self {
            hard: self.hard.saturating_add(pips),
            has_ace: self.has_ace || pips == 1,
        }
    }

    pub(super) fn dealer_draws(self, hits_soft_17: bool) -> bool {
        self.points() < 17 || hits_soft_17 && self.points() == 17 && self.is_soft()
    }
}

impl Hand {
    pub(super) fn new(cards: Vec<Card>, bet: u32, pays: Payout) -> Self {
        Self {
            cards,
            stake: bet.into(),
            split: false,
            finish: None,
            pays,
        }
    }

    /// The cards, in the order they came.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The chips on this hand.
    pub fn stake(&self) -> u64 {
        self.stake
    }

    /// How it was settled, once it has been.
    pub fn finish(&self) -> Option<Finish> {
        self.finish
    }

    /// The chips that it won, or lost if negative; 0 until it is settled.
    pub fn winnings(&self) -> i64 {
        let stake = self.stake as i64;
        match self.finish {
            Some(Finish::Blackjack) => self.pays.on(stake),
            Some(Finish::Win) => stake,
            Some(Finish::Push) | None => 0,
            Some(Finish::Lose | Finish::Bust) => -stake,
            Some(Finish::Surrender) => -stake / 2,
        }
    }

    /// The points of its cards.
    pub fn total(&self) -> Total {
        Total::of(&self.cards)
    }

    /// The value of each card, if it is two of equal value.
    pub(super) fn pair(&self) -> Option<u8> {
        match self.cards[..] {
            [first, second] if pips(first) == pips(second) => Some(pips(first)),
            _ => None,
        }
    }

    /// Makes it a split hand of one card, and gives the other.
    pub(super) fn split_off(&mut self) -> Self {
        self.split = true;
        Self {
            cards: self.cards.split_off(1),
            ..self.clone()
        }
    }

    pub(super) fn is_blackjack(&self) -> bool {
        !self.split && is_natural(&self.cards)
    }

    pub(super) fn is_split_ace(&self) -> bool {
        self.split && self.cards[0].rank() == Rank::ACE
    }

    pub(super) fn against(&self, dealer: &[Card]) -> Finish {
        let own = self.total().points();
        let dealers = Total::of(dealer).points();
        match (self.is_blackjack(), is_natural(dealer)) {
            _ if own > 21 => Finish::Bust,
            (true, false) => Finish::Blackjack,
            (false, true) => Finish::Lose,
            _ if dealers > 21 || own > dealers => Finish::Win,
            _ if own == dealers => Finish::Push,
            _ => Finish::Lose,
        }
    }
}

/// `12`, or `soft 17`.
impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.points() {
            points @ ..21 if self.is_soft() => write!(f, "soft {points}"),
            points => write!(f, "{points}"),
        }
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blackjack => "blackjack",
            Self::Win => "won",
            Self::Push => "push",
            Self::Lose => "lost",
            Self::Bust => "bust",
            Self::Surrender => "surrendered",
        })
    }
}
