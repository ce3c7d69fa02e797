//! High/Low: call whether each next card is higher or lower, until all have turned.

mod cache;
mod coach;
mod puzzle;
mod teaching;

pub use cache::Cache;

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::cards::{Aces, Card, DECK_FLAG, Deck, Rank};
use crate::error::quoted;
use crate::game::check_in_play;
use crate::wording::{counted, joined, squeezed};
use crate::{Error, Flag, Game, Kind, OptionSpec, Outcome, Result, Seat, Settings, Setup};

/// The place of the rank that has six above it and six below.
const MIDDLE: usize = 6;

/// A hand of High/Low.
#[derive(Debug, Clone, PartialEq)]
pub struct HighLow {
    hand: Vec<Card>,
    view: View,
}

/// What the player may know.
#[derive(Debug, Clone, PartialEq)]
pub struct View {
    size: usize,
    ties_win: bool,
    aces: Aces,
    /// Never empty: the first card is dealt face up.
    shown: Vec<Card>,
    calls: Vec<Call>,
    lost: bool,
}

/// A move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Call {
    /// The next card will be higher.
    Higher,
    /// The next card will be lower.
    Lower,
}

impl Call {
    fn other(self) -> Self {
        match self {
            Self::Higher => Self::Lower,
            Self::Lower => Self::Higher,
        }
    }
}

impl View {
    fn new(settings: &Settings, first: Card) -> Result<Self> {
        let aces = if settings.is("aces", "low") {
            Aces::Low
        } else {
            Aces::High
        };
        Ok(Self {
            size: settings.number("cards")?,
            ties_win: settings.is("ties", "win"),
            aces,
            shown: vec![first],
            calls: Vec::new(),
            lost: false,
        })
    }

    /// How many cards the hand has.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether an equal rank wins the call.
    pub fn ties_win(&self) -> bool {
        self.ties_win
    }

    /// The order of the ranks.
    pub fn aces(&self) -> Aces {
        self.aces
    }

    /// The cards that are face up, from the left. A lost hand shows them all.
    pub fn shown(&self) -> &[Card] {
        &self.shown
    }

    /// The calls so far. Only the last call of a lost hand was wrong.
    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// How many unseen cards would make `call` right, and how many are unseen.
    pub fn odds(&self, call: Call) -> (usize, usize) {
        let unseen: Vec<Card> = Deck::packs(1)
            .into_iter()
            .filter(|card| !self.shown.contains(card))
            .collect();
        (
            unseen
                .iter()
                .filter(|&&next| self.is_right(call, next))
                .count(),
            unseen.len(),
        )
    }

    /// How the hand ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.shown.len() == self.size).then(|| Outcome::won_if(!self.lost))
    }

    /// The cards turned so far, in words.
    pub fn cards_in_words(&self) -> String {
        let hidden = counted(self.size - self.shown.len(), "card");
        let shown = joined(&self.shown, ", ");
        format!("Turned so far: {shown}. {hidden} to go.")
    }

    /// What aces and ties do, in words.
    pub fn rules_in_words(&self) -> String {
        let aces = self.aces.name();
        let ties = if self.ties_win { "win" } else { "lose" };
        format!("Aces are {aces}, and ties {ties}.")
    }

    /// The card that the next is compared with.
    pub fn current(&self) -> Card {
        self.shown[self.shown.len() - 1]
    }

    /// The cards turned before the current one.
    fn gone(&self) -> &[Card] {
        &self.shown[..self.shown.len() - 1]
    }

    fn middle(&self) -> Rank {
        Rank::new(if self.aces == Aces::High { 8 } else { 7 })
    }

    fn side_of_middle(&self, card: Card) -> Ordering {
        self.aces.place(card.rank()).cmp(&MIDDLE)
    }

    /// The first rank shown twice in a row, if no call survives that.
    fn losing_tie(&self) -> Option<Rank> {
        let tie = self
            .shown
            .windows(2)
            .find(|pair| pair[0].rank() == pair[1].rank())?;
        (!self.ties_win).then_some(tie[0].rank())
    }

    fn is_right(&self, call: Call, next: Card) -> bool {
        match self
            .aces
            .place(next.rank())
            .cmp(&self.aces.place(self.current().rank()))
        {
            Ordering::Greater => call == Call::Higher,
            Ordering::Less => call == Call::Lower,
            Ordering::Equal => self.ties_win,
        }
    }
}

impl Game for HighLow {
    const ID: &'static str = "high-low";
    const NAME: &'static str = "High/Low";
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::new(
            "cards",
            Kind::Number(2, 10),
            "5",
            "How many cards the hand has",
        ),
        OptionSpec::new(
            "ties",
            Kind::Choice(&["lose", "win"]),
            "lose",
            "Whether an equal rank loses or wins the call",
        ),
        OptionSpec::new(
            "aces",
            Kind::Choice(&["high", "low"]),
            "high",
            "Whether aces are above kings or below twos",
        ),
    ];
    const FIXED_DEAL: Option<Flag> = Some(DECK_FLAG);

    type Move = Call;
    type View = View;

    fn deal(setup: &Setup) -> Result<Self> {
        let mut hand = Deck::new(Deck::packs(1), setup)?.deal(52);
        let view = View::new(&setup.settings, hand[0])?;
        hand.truncate(view.size);
        Ok(Self { hand, view })
    }

    fn to_move(&self) -> Option<Seat> {
        self.view.outcome().is_none().then_some(Seat::FIRST)
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        Some(self.view.outcome()?.for_seat(seat))
    }

    fn play(&self, call: &Call) -> Result<Self> {
        check_in_play(self.view.outcome())?;
        let mut view = self.view.clone();
        view.lost = !view.is_right(*call, self.hand[view.shown.len()]);
        view.calls.push(*call);
        let turned = if view.lost {
            view.size
        } else {
            view.shown.len() + 1
        };
        view.shown = self.hand[..turned].to_vec();
        Ok(Self {
            hand: self.hand.clone(),
            view,
        })
    }

    fn view(&self, _seat: Seat) -> View {
        self.view.clone()
    }

    fn legal_moves(view: &View) -> Vec<Call> {
        match view.outcome() {
            Some(_) => Vec::new(),
            None => vec![Call::Higher, Call::Lower],
        }
    }
}

impl FromStr for Call {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match squeezed(text).as_str() {
            "higher" | "high" | "h" => Ok(Self::Higher),
            "lower" | "low" | "l" => Ok(Self::Lower),
            _ => Err(Error::Notation(format!(
                "{} is not a call. Say higher or lower.",
                quoted(text)
            ))),
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Higher {
            "higher"
        } else {
            "lower"
        })
    }
}
