use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::wording::squeezed;
use crate::{Error, Result};

/// A move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Stake this many chips, in tens, and deal.
    Bet(u32),
    /// Take a card.
    Hit,
    /// Take no more.
    Stand,
    /// Double the stake and take one card.
    Double,
    /// Make two hands of a pair.
    Split,
    /// Stake half the bet that the dealer has blackjack.
    Insure,
    /// Turn down insurance.
    Decline,
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match squeezed(text).as_str() {
            "hit" | "h" => Ok(Self::Hit),
            "stand" | "s" => Ok(Self::Stand),
            "double" | "d" => Ok(Self::Double),
            "split" | "p" => Ok(Self::Split),
            "insure" | "i" => Ok(Self::Insure),
            "decline" | "x" => Ok(Self::Decline),
            other => other.strip_prefix("bet").unwrap_or(other).parse().map(Self::Bet).map_err(|_| {
                let moves = "bet 10, hit, stand, double, split, insure or decline";
                Error::Notation(format!("{} is not a move. Say {moves}.", quoted(text)))
            }),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Bet(chips) => return write!(f, "bet {chips}"),
            Self::Hit => "hit",
            Self::Stand => "stand",
            Self::Double => "double",
            Self::Split => "split",
            Self::Insure => "insure",
            Self::Decline => "decline",
        })
    }
}
