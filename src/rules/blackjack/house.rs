use std::fmt;

use crate::wording::counted;
use crate::{Result, Settings};

/// The rules that differ from table to table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct HouseRules {
    pub(super) decks: usize,
    pub(super) hits_soft_17: bool,
    pub(super) surrender: bool,
    pub(super) double_after_split: bool,
    pub(super) pays: Payout,
}

/// What a blackjack wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Payout {
    /// 15 chips for 10.
    ThreeToTwo,
    /// 12 chips for 10.
    SixToFive,
}

impl HouseRules {
    /// The options that make the house rules.
    pub const OPTIONS: &'static [&'static str] = &[
        "decks",
        "soft-17",
        "surrender",
        "double-after-split",
        "pays",
    ];

    /// The table that Blackjack's settings describe. Another game's are refused.
    pub fn new(settings: &Settings) -> Result<Self> {
        Ok(Self {
            decks: settings.number("decks")?,
            hits_soft_17: settings.is("soft-17", "hit"),
            surrender: settings.is("surrender", "true"),
            double_after_split: !settings.is("double-after-split", "false"),
            pays: if settings.is("pays", "6:5") {
                Payout::SixToFive
            } else {
                Payout::ThreeToTwo
            },
        })
    }

    /// How many decks the shoe holds.
    pub fn decks(self) -> usize {
        self.decks
    }

    /// Whether the dealer draws on a soft 17.
    pub fn hits_soft_17(self) -> bool {
        self.hits_soft_17
    }

    /// Whether a hand may be given up for half the bet.
    pub fn surrender(self) -> bool {
        self.surrender
    }

    /// Whether a split hand may be doubled.
    pub fn double_after_split(self) -> bool {
        self.double_after_split
    }

    /// What a blackjack wins.
    pub fn pays(self) -> Payout {
        self.pays
    }
}

impl Payout {
    /// What it wins on a stake. Stakes are in tens, so nothing is rounded.
    pub(super) fn on(self, stake: i64) -> i64 {
        match self {
            Self::ThreeToTwo => stake * 3 / 2,
            Self::SixToFive => stake * 6 / 5,
        }
    }

    pub(super) fn per_bet(self) -> f64 {
        self.on(10) as f64 / 10.0
    }
}

/// `3 to 2`, or `6 to 5`.
impl fmt::Display for Payout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ThreeToTwo => "3 to 2",
            Self::SixToFive => "6 to 5",
        })
    }
}

/// `6 decks, dealer stands on soft 17, double after split, no surrender, blackjack pays 3 to 2`.
impl fmt::Display for HouseRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unless = |allowed| if allowed { "" } else { "no " };
        write!(
            f,
            "{}, dealer {} soft 17, {}double after split, {}surrender, blackjack pays {}",
            counted(self.decks, "deck"),
            if self.hits_soft_17 {
                "hits"
            } else {
                "stands on"
            },
            unless(self.double_after_split),
            unless(self.surrender),
            self.pays
        )
    }
}
