use std::fmt;

use super::{Blackjack, Total};
use crate::wording::counted;
use crate::{Game, Result, Settings, Value};

/// The rules that differ from table to table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct HouseRules {
    pub(super) decks: usize,
    pub(super) hits_soft_17: bool,
    pub(super) surrender: bool,
    pub(super) double_after_split: bool,
    pub(super) pays: Payout,
    pub(super) peeks: bool,
    pub(super) doubling: Doubling,
    pub(super) resplit_aces: bool,
}

/// Which hands of two cards may be doubled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Doubling {
    /// All of them.
    Any,
    /// Hard 9, 10 and 11.
    NineToEleven,
    /// Hard 10 and 11.
    TenOrEleven,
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
        "peek",
        "double",
        "resplit-aces",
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
            peeks: settings.is("peek", "true"),
            doubling: match settings.get("double")? {
                Value::Choice("9-11") => Doubling::NineToEleven,
                Value::Choice("10-11") => Doubling::TenOrEleven,
                _ => Doubling::Any,
            },
            resplit_aces: settings.is("resplit-aces", "true"),
        })
    }

    /// Each of the [`OPTIONS`](Self::OPTIONS) with its value at this table.
    pub fn options(self) -> Vec<(&'static str, String)> {
        let soft_17 = if self.hits_soft_17 { "hit" } else { "stand" };
        let pays = match self.pays {
            Payout::ThreeToTwo => "3:2",
            Payout::SixToFive => "6:5",
        };
        let double = match self.doubling {
            Doubling::Any => "any",
            Doubling::NineToEleven => "9-11",
            Doubling::TenOrEleven => "10-11",
        };
        vec![
            ("decks", self.decks.to_string()),
            ("soft-17", soft_17.into()),
            ("surrender", self.surrender.to_string()),
            ("double-after-split", self.double_after_split.to_string()),
            ("pays", pays.into()),
            ("peek", self.peeks.to_string()),
            ("double", double.into()),
            ("resplit-aces", self.resplit_aces.to_string()),
        ]
    }

    /// The built-in options, but for this table's.
    pub fn settings(self) -> Settings {
        let mut settings = Settings::new(Blackjack::OPTIONS);
        for (name, value) in self.options() {
            settings
                .set(name, &value)
                .expect("a table's rules are allowed");
        }
        settings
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

    /// Whether the dealer takes a hole card, and looks for a blackjack before the player plays.
    pub fn peeks(self) -> bool {
        self.peeks
    }

    /// Which hands may be doubled.
    pub fn doubling(self) -> Doubling {
        self.doubling
    }

    /// Whether split aces may be split again.
    pub fn resplit_aces(self) -> bool {
        self.resplit_aces
    }
}

impl Doubling {
    pub(super) fn allows(self, total: Total) -> bool {
        // A soft total is 12 or more.
        match self {
            Self::Any => true,
            Self::NineToEleven => (9..=11).contains(&total.points()),
            Self::TenOrEleven => (10..=11).contains(&total.points()),
        }
    }
}

/// `any two cards`, `9 to 11` or `10 or 11`.
impl fmt::Display for Doubling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Any => "any two cards",
            Self::NineToEleven => "9 to 11",
            Self::TenOrEleven => "10 or 11",
        })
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

/// `6 decks, dealer stands on soft 17, double after split, no surrender, blackjack pays 3 to 2`,
/// and then any rule that is not the usual one. Training files keep a hash of these words.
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
        )?;
        if !self.peeks {
            f.write_str(", no hole card")?;
        }
        if self.doubling != Doubling::Any {
            write!(f, ", double only on {}", self.doubling)?;
        }
        if self.resplit_aces {
            f.write_str(", aces split again")?;
        }
        Ok(())
    }
}
