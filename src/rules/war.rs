//! War: both players turn a card, and the higher takes them. It is pure chance.

use std::fmt;
use std::str::FromStr;

use crate::cards::{Aces, Card, DECK_FLAG, Deck};
use crate::error::quoted;
use crate::game::check_in_play;
use crate::wording::squeezed;
use crate::{
    Advice, Chance, Coach, Error, Flag, Game, Kind, OptionSpec, Outcome, Query, Result, Seat,
    Setup, Stop, Worth,
};

const FACE_DOWN_IN_A_WAR: usize = 3;

/// A game of War. Whatever comes in twos has the first seat's first. That seat flips for both.
#[derive(Debug, Clone, PartialEq)]
pub struct War {
    seed: u64,
    /// Top card first.
    piles: [Vec<Card>; 2],
    view: View,
}

/// What both seats may know.
#[derive(Debug, Clone, PartialEq)]
pub struct View {
    limit: usize,
    rounds: usize,
    piles: [usize; 2],
    battle: Option<Battle>,
}

/// All that one flip turned up.
#[derive(Debug, Clone, PartialEq)]
pub struct Battle {
    /// The first two cards, and then each war that a tie began.
    pub clashes: Vec<Clash>,
    /// Whether the first seat took the cards. It is drawn only if both ran out in a war.
    pub outcome: Outcome,
}

/// Two cards turned against each other.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Clash {
    /// How many cards each side laid face down first.
    pub down: [usize; 2],
    /// The cards turned up.
    pub up: [Card; 2],
}

/// The only move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flip;

impl Battle {
    /// How many cards each side put in.
    pub fn staked(&self) -> [usize; 2] {
        [0, 1].map(|side| self.clashes.iter().map(|clash| clash.down[side] + 1).sum())
    }
}

impl View {
    /// The most rounds that will be played.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// The rounds played so far.
    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// The size of each pile.
    pub fn piles(&self) -> [usize; 2] {
        self.piles
    }

    /// The last round.
    pub fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }

    /// How the game ended for the first seat, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let over = self.rounds == self.limit || self.piles.contains(&0);
        over.then(|| Outcome::of_scores(self.piles[0], self.piles[1]))
    }
}

impl Game for War {
    const ID: &'static str = "war";
    const NAME: &'static str = "War";
    const OPTIONS: &'static [OptionSpec] = &[OptionSpec::new(
        "rounds",
        Kind::Number(1, 10_000),
        "50",
        "After this many rounds the larger pile wins",
    )];
    const FIXED_DEAL: Option<Flag> = Some(DECK_FLAG);

    type Move = Flip;
    type View = View;

    fn deal(setup: &Setup) -> Result<Self> {
        let hands = Deck::new(Deck::packs(1), setup)?.deal_round(2);
        let view = View {
            limit: setup.settings.number("rounds")?,
            rounds: 0,
            piles: [26, 26],
            battle: None,
        };
        Ok(Self {
            seed: setup.seed,
            piles: [hands[0].clone(), hands[1].clone()],
            view,
        })
    }

    fn to_move(&self) -> Option<Seat> {
        self.view.outcome().is_none().then_some(Seat::FIRST)
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        Some(self.view.outcome()?.for_seat(seat))
    }

    fn play(&self, _flip: &Flip) -> Result<Self> {
        check_in_play(self.view.outcome())?;
        let mut piles = self.piles.clone();
        let mut clashes = Vec::new();
        let mut spoils = Vec::new();
        let outcome = loop {
            if piles.iter().any(Vec::is_empty) {
                break Outcome::of_scores(piles[0].len(), piles[1].len());
            }
            let most_down = if clashes.is_empty() {
                0
            } else {
                FACE_DOWN_IN_A_WAR
            };
            let down = [0, 1].map(|side| most_down.min(piles[side].len() - 1));
            let up = [0, 1].map(|side| piles[side][down[side]]);
            for (pile, down) in piles.iter_mut().zip(down) {
                spoils.extend(pile.drain(..=down));
            }
            clashes.push(Clash { down, up });
            match Outcome::of_scores(
                Aces::High.place(up[0].rank()),
                Aces::High.place(up[1].rank()),
            ) {
                Outcome::Drawn => {}
                decided => break decided,
            }
        };
        let rounds = self.view.rounds + 1;
        Chance::new(self.seed, rounds as u64).shuffle(&mut spoils);
        match outcome {
            Outcome::Won => piles[0].extend(spoils),
            Outcome::Lost => piles[1].extend(spoils),
            Outcome::Drawn => {}
        }
        let battle = Some(Battle { clashes, outcome });
        let view = View {
            limit: self.view.limit,
            rounds,
            piles: piles.each_ref().map(Vec::len),
            battle,
        };
        Ok(Self {
            seed: self.seed,
            piles,
            view,
        })
    }

    fn view(&self, _seat: Seat) -> View {
        self.view.clone()
    }

    fn legal_moves(view: &View) -> Vec<Flip> {
        view.outcome()
            .is_none()
            .then_some(Flip)
            .into_iter()
            .collect()
    }
}

impl Coach for War {
    const HAS_DECISIONS: bool = false;

    fn position(query: &Query) -> Result<View> {
        Ok(Self::deal(&Setup::new(query.settings.clone(), 0))?.view)
    }

    fn advise(view: &View, _stop: &Stop) -> Result<Advice<Flip>> {
        check_in_play(view.outcome())?;
        let reason = "War is pure chance: there is nothing to decide. More cards make a better chance, the more so near the last round.";
        Ok(Advice::forced(
            Flip,
            Worth::estimate(rough_chance(view)),
            reason,
        ))
    }
}

/// The lead as a fair random walk, which either takes every card or is stopped by the round limit.
fn rough_chance(view: &View) -> f64 {
    // A round moves one card or, about once in 17, five.
    const VARIANCE_OF_A_ROUND: f64 = (16.0 + 25.0) / 17.0;
    let lead = view.piles[0] as f64 - 26.0;
    // This curve is close to the normal one, and needs no function that platforms round differently.
    let at_the_limit = lead
        / (lead * lead + 1.25 * VARIANCE_OF_A_ROUND * (view.limit - view.rounds) as f64).sqrt();
    0.5 + at_the_limit.abs().max(lead.abs() / 26.0).copysign(lead) / 2.0
}

/// An empty line flips too, so that Enter alone plays the game.
impl FromStr for Flip {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match squeezed(text).as_str() {
            "flip" | "f" | "" => Ok(Self),
            _ => Err(Error::Notation(format!(
                "{} is not a move. The only one is flip.",
                quoted(text)
            ))),
        }
    }
}

impl fmt::Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("flip")
    }
}
