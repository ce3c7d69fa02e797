use std::fmt;

use crate::coach::TOLERANCE;
use crate::{Advice, Coach, Outcome, Playthrough, Result, Seat, Stop, Turn, Unit, Worth};

/// Losses that count as wholly wrong. In chance of winning it is all of the chance there was.
const WORST_GUESSES: f64 = 1.0;
const WORST_BETS: f64 = 0.5;

/// What was skill and what was luck in one game.
#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    /// A grade for each open move that a person made.
    pub moves: Vec<Grade>,
    /// The mean score of the decisions, from 0 to 100; `None` if no choice mattered.
    pub accuracy: Option<f64>,
    /// How much better the game went than the moves deserved.
    pub luck: f64,
    /// What luck and prospects are counted in.
    pub unit: Unit,
    /// The final score that best play could expect before each graded move, and then after the last.
    pub prospects: Vec<f64>,
}

/// One move beside the best one.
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
    /// Who made it, in a game for two people.
    pub seat: Option<Seat>,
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
    /// How far the move itself changed the review's [`prospects`](Review::prospects).
    pub swing: f64,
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
    /// How far the move lowered the player's [`prospects`](Review::prospects). Unlike losses, these
    /// are all in the game's own unit, and can be added up.
    pub given_up: f64,
}

/// A move's quality in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// No choice mattered.
    Forced,
    /// As good as the best move.
    Best,
    /// It lost under a tenth of what a move can lose.
    Good,
    /// It lost under a quarter.
    Inaccuracy,
    /// It lost under a half.
    Mistake,
    /// It lost a half or more.
    Blunder,
}

impl Review {
    /// Grades a game, finished or not, using only what the player could see at each move.
    ///
    /// With two people, both have their moves graded, and the figures are the first seat's.
    pub fn of<G: Coach>(game: &Playthrough<G>, stop: &Stop) -> Result<Self> {
        let mut moves = Vec::new();
        let mut prospects = Vec::new();
        let mut after_last = None;
        for (index, ((turn, played), state)) in game.moves().iter().zip(game.states()).enumerate() {
            if *turn != Turn::Human {
                continue;
            }
            let view = state.view();
            let advice = G::advise(&view, stop)?;
            let worth = advice
                .worth_of(played)
                .map_or_else(|| G::weigh(&view, played, stop), Ok)?;
            let outlook = |worth| match G::seat(&view) {
                Some(Seat::Second) => 1.0 - score(worth),
                _ => G::banked(&view) + score(worth),
            };
            prospects.push(outlook(advice.worth));
            after_last = Some(outlook(worth));
            moves.push(Grade {
                index,
                swing: outlook(worth) - outlook(advice.worth),
                ..Grade::of::<G>(&view, played, worth, &advice)
            });
        }
        prospects.extend(after_last.map(|expected| final_score(game.state()).unwrap_or(expected)));
        let by_moves: f64 = moves.iter().map(|grade| grade.swing).sum();
        let ends = prospects.first().zip(prospects.last());
        let luck = ends.map_or(0.0, |(first, last)| last - first - by_moves);
        Ok(Self {
            accuracy: accuracy(
                moves
                    .iter()
                    .filter(|grade| grade.seat != Some(Seat::Second)),
            ),
            moves,
            luck: if luck.abs() < TOLERANCE { 0.0 } else { luck },
            unit: G::UNIT,
            prospects,
        })
    }

    /// The accuracy of one of two people.
    pub fn accuracy_of(&self, seat: Seat) -> Option<f64> {
        accuracy(self.moves.iter().filter(|grade| grade.seat == Some(seat)))
    }
}

impl Grade {
    /// Grades one move, which is worth `worth`, against the advice for its position. Its `index` is 0.
    pub fn of<G: Coach>(
        view: &G::View,
        played: &G::Move,
        worth: Worth,
        advice: &Advice<G::Move>,
    ) -> Self {
        let cost = Cost::between(advice.worth, worth, G::UNIT);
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
        Self {
            index: 0,
            played: played.to_string(),
            best: if is_worse { &advice.best } else { played }.to_string(),
            reason,
            why: if is_worse {
                G::why_wrong(view, played, advice)
            } else {
                String::new()
            },
            seat: G::seat(view),
            loss: cost.loss,
            unit: cost.unit,
            exact: advice.forced || advice.worth.exact && worth.exact,
            verdict: if advice.forced {
                Verdict::Forced
            } else {
                Verdict::of(cost.severity)
            },
            severity: (!advice.forced).then_some(cost.severity),
            swing: score(worth) - score(advice.worth),
        }
    }
}

fn accuracy<'a>(grades: impl Iterator<Item = &'a Grade>) -> Option<f64> {
    let severities: Vec<f64> = grades.filter_map(|grade| grade.severity).collect();
    let mean = severities.iter().sum::<f64>() / severities.len() as f64;
    (!severities.is_empty()).then_some(100.0 * (1.0 - mean))
}

/// One number for a move's worth. In a guessing game a lost game thus costs one guess more.
fn score(worth: Worth) -> f64 {
    worth.value - worth.guesses.unwrap_or(0.0)
}

fn final_score<G: Coach>(state: &G) -> Option<f64> {
    let prize = match (state.turn().outcome()?, G::UNIT) {
        (_, Unit::Bets) | (Outcome::Lost, _) => 0.0,
        (Outcome::Drawn, _) => 0.5,
        (Outcome::Won, _) => 1.0,
    };
    Some(G::banked(&state.view()) + prize)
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
    /// The verdicts that are worth going back to.
    pub const SERIOUS: [Self; 2] = [Self::Mistake, Self::Blunder];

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
