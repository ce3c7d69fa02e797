//! One move beside the best one.

use std::fmt;

use crate::coach::TOLERANCE;
use crate::{Advice, Adviser, Coach, Result, Seat, Stop, Unit, Worth};

/// Losses that count as wholly wrong. In chance of winning it is all of the chance there was.
const WORST_GUESSES: f64 = 1.0;
const WORST_BETS: f64 = 0.5;
/// An estimate cannot tell a smaller loss of winning chance from none.
const LEAST_ESTIMATED_CHANCE: f64 = 0.01;

/// A move with the coach's advice for its position. Every grade and cost comes from one.
pub struct Weighed<'a, G: Coach> {
    view: &'a G::View,
    played: G::Move,
    pub(crate) worth: Worth,
    pub(crate) advice: Advice<G::Move>,
}

/// A move's cost, in figures and in words.
#[derive(Debug, Clone, PartialEq)]
pub struct Grade {
    /// How many moves, by either side, came before it.
    pub index: usize,
    /// The move that was made.
    pub played: String,
    /// The best move: the one played, if none was better.
    pub best: String,
    /// The coach's reason for its own choice.
    pub reason: String,
    /// What was wrong with the move made; empty if nothing was.
    pub why: String,
    /// The seat that made it.
    pub seat: Seat,
    /// What the move cost.
    pub loss: f64,
    /// What the loss is counted in.
    pub unit: Unit,
    /// False if the loss rests on an estimate.
    pub exact: bool,
    /// The loss in a word.
    pub verdict: Verdict,
    /// From 0 for the best move to 1 for one that is wholly wrong; `None` if no choice mattered.
    pub severity: Option<f64>,
    /// As in [`Cost`].
    pub given_up: f64,
    /// The [habit](Coach::habit) behind a move that cost something.
    pub habit: Option<&'static str>,
}

/// The figures of a [`Grade`] without its words, which take far longer to find.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cost {
    /// What the move cost.
    pub loss: f64,
    /// What the loss is counted in.
    pub unit: Unit,
    /// From 0 for the best move to 1 for one that is wholly wrong.
    pub severity: f64,
    /// How far the move lowered the score that the player could expect. Unlike losses, these
    /// are all in the game's own unit, and can be added up.
    pub given_up: f64,
}

/// A move's quality in a word. The worse of two is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// No choice mattered.
    Forced,
    /// As good as the best move.
    Best,
    /// It lost under a tenth of what a move can lose.
    Good,
    /// It lost under a quarter, or was [sound](Coach::is_sound).
    Inaccuracy,
    /// It lost under a half.
    Mistake,
    /// It lost a half or more.
    Blunder,
}

impl<'a, G: Coach> Weighed<'a, G> {
    /// Weighs a legal move.
    pub fn new(
        adviser: &dyn Adviser<G>,
        view: &'a G::View,
        played: G::Move,
        stop: &Stop,
    ) -> Result<Self> {
        let advice = adviser.advise(view, stop)?;
        let known = advice.worth_of(&played);
        let worth = known.map_or_else(|| adviser.weigh(view, &played, stop), Ok)?;
        Ok(Self {
            view,
            played,
            worth,
            advice,
        })
    }

    /// What the move cost; `None` if no choice mattered.
    pub fn cost(&self) -> Option<Cost> {
        Cost::of::<G>(self.worth, &self.advice)
    }

    /// The move's grade, as if it were the first seat's, and the first of its game.
    pub fn grade(&self) -> Grade {
        let advice = &self.advice;
        let played = &self.played;
        let cost = Cost::between(advice.worth, self.worth, G::UNIT);
        let is_worse = cost.loss > 0.0;
        // The reason is about the coach's move, so that move must be named somewhere.
        let reason = if is_worse || advice.forced || *played == advice.best {
            advice.reason.clone()
        } else {
            format!(
                "The coach's {} is no better. {}",
                advice.best, advice.reason
            )
        };
        let exact = advice.forced || advice.worth.exact && self.worth.exact;
        Grade {
            index: 0,
            played: played.to_string(),
            best: if is_worse { &advice.best } else { played }.to_string(),
            reason,
            why: if is_worse {
                G::why_wrong(self.view, played, advice)
            } else {
                String::new()
            },
            seat: Seat::FIRST,
            loss: cost.loss,
            unit: cost.unit,
            exact,
            verdict: self.verdict(cost, exact),
            severity: (!advice.forced).then_some(cost.severity),
            given_up: cost.given_up,
            habit: is_worse
                .then(|| G::habit(self.view, played, advice))
                .flatten(),
        }
    }

    fn verdict(&self, cost: Cost, is_exact: bool) -> Verdict {
        let verdict = Verdict::of(cost.severity);
        let is_negligible = !is_exact && cost.loss < LEAST_ESTIMATED_CHANCE;
        let keeps_chance = cost.unit != Unit::WinChance || is_negligible;
        if self.advice.forced {
            Verdict::Forced
        } else if keeps_chance && G::is_sound(self.view, &self.played) {
            verdict.min(Verdict::Inaccuracy)
        } else {
            verdict
        }
    }
}

/// One number for a move's worth. In a guessing game a lost game thus costs one guess more.
pub(crate) fn score(worth: Worth) -> f64 {
    worth.value - worth.guesses.unwrap_or(0.0)
}

impl Cost {
    /// The cost of a move that is worth `worth`; `None` if no choice mattered.
    pub fn of<G: Coach>(worth: Worth, advice: &Advice<G::Move>) -> Option<Self> {
        (!advice.forced).then(|| Self::between(advice.worth, worth, G::UNIT))
    }

    fn between(best: Worth, played: Worth, unit: Unit) -> Self {
        let beyond_noise = |loss: f64| if loss > TOLERANCE { loss } else { 0.0 };
        let value = beyond_noise(best.value - played.value);
        let guesses = beyond_noise(played.guesses.unwrap_or(0.0) - best.guesses.unwrap_or(0.0));
        let (loss, unit, severity) = match unit {
            Unit::Bets => (value, unit, value / WORST_BETS),
            _ if value > 0.0 => (
                value,
                Unit::WinChance,
                (value / best.value).max(guesses / WORST_GUESSES),
            ),
            _ => (guesses, unit, guesses / WORST_GUESSES),
        };
        Self {
            loss,
            unit,
            severity: severity.min(1.0),
            given_up: beyond_noise(score(best) - score(played)),
        }
    }
}

impl Verdict {
    /// Every verdict, mildest first.
    pub const ALL: [Self; 6] = [
        Self::Forced,
        Self::Best,
        Self::Good,
        Self::Inaccuracy,
        Self::Mistake,
        Self::Blunder,
    ];

    /// Whether it is a mistake or a blunder, and so worth going back to.
    pub fn is_serious(self) -> bool {
        self >= Self::Mistake
    }

    fn of(severity: f64) -> Self {
        // A loss that is exactly on a threshold must not fall short of it by rounding.
        match severity + TOLERANCE {
            _ if severity == 0.0 => Self::Best,
            ..0.1 => Self::Good,
            ..0.25 => Self::Inaccuracy,
            ..0.5 => Self::Mistake,
            _ => Self::Blunder,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Forced => "forced",
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::WinChance => "win_chance",
            Self::Guesses => "guesses",
            Self::Bets => "bets",
        })
    }
}
