use std::fmt;
use std::str::FromStr;

use crate::error::quoted;
use crate::wording::squeezed;
use crate::{Error, Kind, Result, Value};

/// A move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    /// The same, by someone who holds a blackjack. It is written `insure`.
    EvenMoney,
    /// Turn down insurance.
    Decline,
    /// Give up the hand, and half its bet.
    Surrender,
}

impl Action {
    /// What can be done with a hand.
    pub(super) const PLAYS: [Self; 5] = [
        Self::Hit,
        Self::Stand,
        Self::Double,
        Self::Split,
        Self::Surrender,
    ];

    /// The move by its one name among the [choices](super::View::choices).
    pub fn plain(self) -> Self {
        match self {
            Self::EvenMoney => Self::Insure,
            other => other,
        }
    }
}

/// The chips of `bet 20`, `20`, `$20`, `$1,000.00` or `20 chips`, without their spaces.
fn chips(text: &str) -> Option<u32> {
    let amount = text.strip_prefix("bet").unwrap_or(text);
    let amount = amount.strip_suffix("chips").unwrap_or(amount);
    let amount = amount.trim_matches(['$', '£', '€']);
    let amount = amount.strip_suffix(".00").unwrap_or(amount);
    match Kind::Number(0, u32::MAX).parse(amount)? {
        Value::Number(chips) => Some(chips),
        _ => None,
    }
}

impl FromStr for Action {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match squeezed(text).as_str() {
            "hit" | "h" | "hitme" | "twist" => Ok(Self::Hit),
            "stand" | "s" | "stay" | "stick" => Ok(Self::Stand),
            "double" | "d" | "doubledown" => Ok(Self::Double),
            "split" | "p" => Ok(Self::Split),
            "surrender" | "r" => Ok(Self::Surrender),
            "insure" | "i" | "insurance" | "yes" | "y" => Ok(Self::Insure),
            "evenmoney" | "even-money" | "even" | "takeevenmoney" => Ok(Self::EvenMoney),
            "decline" | "x" | "noinsurance" | "noevenmoney" | "nothanks" | "no" | "n" => {
                Ok(Self::Decline)
            }
            other => chips(other).map(Self::Bet).ok_or_else(|| {
                let moves = "bet 10, hit, stand, double, split, surrender, insure or decline";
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
            Self::Insure | Self::EvenMoney => "insure",
            Self::Decline => "decline",
            Self::Surrender => "surrender",
        })
    }
}
