//! War: both players turn a card, and the higher takes them. It is pure chance.

use std::fmt;
use std::str::FromStr;

use crate::cards::{Aces, Card, DECK_FLAG, Deck};
use crate::error::quoted;
use crate::wording::{counted, squeezed};
use crate::{
    Advice, Chance, Coach, Error, Flag, Game, Kind, OptionSpec, Outcome, Query, Result, Setup,
    Stop, Turn, Worth,
};

const FACE_DOWN_IN_A_WAR: usize = 3;

/// A game of War. Whatever comes in twos has the player's first and the computer's second.
#[derive(Debug, Clone, PartialEq)]
pub struct War {
    seed: u64,
    /// Top card first.
    piles: [Vec<Card>; 2],
    view: View,
}

/// What the player may know.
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
    /// Whether the player took the cards. It is drawn only if both ran out in a war.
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

    /// Who moves next.
    pub fn turn(&self) -> Turn {
        let over = self.rounds == self.limit || self.piles.contains(&0);
        if over {
            Turn::Over(Outcome::of_scores(self.piles[0], self.piles[1]))
        } else {
            Turn::Human
        }
    }

    fn standing(&self) -> String {
        format!(
            "You have {}, the computer {}.",
            counted(self.piles[0], "card"),
            self.piles[1]
        )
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

    fn turn(&self) -> Turn {
        self.view.turn()
    }

    fn play(&self, _flip: &Flip) -> Result<Self> {
        self.turn().check_in_play()?;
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

    fn view(&self) -> View {
        self.view.clone()
    }

    fn random_move(_view: &View, _chance: &mut Chance) -> Flip {
        Flip
    }

    fn report(view: &View) -> Vec<String> {
        let Some(battle) = &view.battle else {
            return vec![view.standing()];
        };
        let told = |(index, Clash { down, up }): (usize, &Clash)| match index {
            0 => format!("You turn {}, the computer {}.", up[0], up[1]),
            _ => format!(
                "War! You lay {} down and turn {}, the computer {} down and {}.",
                down[0], up[0], down[1], up[1]
            ),
        };
        let mut lines: Vec<String> = battle.clashes.iter().enumerate().map(told).collect();
        let tied = battle
            .clashes
            .last()
            .is_some_and(|clash| clash.up[0].rank() == clash.up[1].rank());
        lines.extend(match battle.outcome {
            Outcome::Won if tied => Some("The computer has no card left for the war.".into()),
            Outcome::Lost if tied => Some("You have no card left for the war.".into()),
            _ => None,
        });
        let spoils: usize = battle.staked().iter().sum();
        lines.push(match battle.outcome {
            Outcome::Won => format!("You take {spoils} cards. {}", view.standing()),
            Outcome::Lost => format!("The computer takes {spoils} cards. {}", view.standing()),
            Outcome::Drawn => "Both piles have run out.".into(),
        });
        lines.extend(
            (view.rounds == view.limit)
                .then(|| "That was the last round, so the larger pile wins.".into()),
        );
        lines.extend(view.turn().verdict());
        lines
    }

    fn describe(view: &View) -> Vec<String> {
        vec![format!(
            "{} of {} played. {}",
            view.rounds,
            counted(view.limit, "round"),
            view.standing()
        )]
    }

    fn prompt(view: &View) -> String {
        format!("Round {} of {}, flip:", view.rounds + 1, view.limit)
    }
}

impl Coach for War {
    const HAS_DECISIONS: bool = false;

    fn position(query: &Query) -> Result<View> {
        Ok(Self::deal(&Setup::new(query.settings.clone(), 0))?.view)
    }

    fn advise(view: &View, _stop: &Stop) -> Result<Advice<Flip>> {
        view.turn().check_in_play()?;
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
