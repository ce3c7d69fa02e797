use std::fmt;

use crate::coach::TOLERANCE;
use crate::{Coach, Outcome, Playthrough, Result, Stop, Turn, Unit, Worth};

/// Losses that count as wholly wrong. In chance of winning it is all of the chance there was.
const WORST_GUESSES: f64 = 1.0;
const WORST_BETS: f64 = 0.5;

/// What was skill and what was luck in one game.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Grade {
    /// How many moves, by either side, came before it.
    pub index: usize,
    /// The move that was made.
    pub played: String,
    /// The best move: the one played, if none was better.
    pub best: String,
    /// The coach's reason for its own choice.
    pub reason: String,
    /// What the move cost.
    pub loss: f64,
    /// What the loss is counted in.
    pub unit: Unit,
    /// False if the loss rests on an estimate.
    pub exact: bool,
    /// The loss in a word.
    pub verdict: Verdict,
}

/// A move's quality in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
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
    pub fn of<G: Coach>(game: &Playthrough<G>, stop: &Stop) -> Result<Self> {
        let (mut moves, mut prospects, mut severities) = (Vec::new(), Vec::new(), Vec::new());
        let (mut given_up, mut after_last) = (0.0, None);
        for (index, ((turn, played), state)) in game.moves().iter().zip(game.states()).enumerate() {
            if *turn != Turn::Human {
                continue;
            }
            let view = state.view();
            let advice = G::advise(&view, stop)?;
            let worth = advice.worth_of(played).map_or_else(|| G::weigh(&view, played, stop), Ok)?;
            let cost = Cost::between(advice.worth, worth, G::UNIT);
            prospects.push(G::banked(&view) + score(advice.worth));
            after_last = Some(G::banked(&view) + score(worth));
            given_up += score(advice.worth) - score(worth);
            severities.extend((!advice.forced).then_some(cost.severity));
            // The reason is about the coach's move, so that move must be named somewhere.
            let reason = if cost.loss > 0.0 || advice.forced || *played == advice.best {
                advice.reason
            } else {
                format!("The coach's {} is no better. {}", advice.best, advice.reason)
            };
            moves.push(Grade {
                index,
                played: played.to_string(),
                best: if cost.loss > 0.0 { &advice.best } else { played }.to_string(),
                reason,
                loss: cost.loss,
                unit: cost.unit,
                exact: advice.forced || advice.worth.exact && worth.exact,
                verdict: if advice.forced { Verdict::Forced } else { Verdict::of(cost.severity) },
            });
        }
        prospects.extend(after_last.map(|expected| final_score(game.state()).unwrap_or(expected)));
        let luck =
            prospects.first().zip(prospects.last()).map_or(0.0, |(first, last)| last - first + given_up);
        let mean_severity = severities.iter().sum::<f64>() / severities.len() as f64;
        let accuracy = (!severities.is_empty()).then_some(100.0 * (1.0 - mean_severity));
        Ok(Self {
            moves,
            accuracy,
            luck: if luck.abs() < TOLERANCE { 0.0 } else { luck },
            unit: G::UNIT,
            prospects,
        })
    }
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

struct Cost {
    loss: f64,
    unit: Unit,
    /// From 0 for the best move to 1 for one that is wholly wrong.
    severity: f64,
}

impl Cost {
    fn between(best: Worth, played: Worth, unit: Unit) -> Self {
        let beyond_noise = |loss: f64| if loss > TOLERANCE { loss } else { 0.0 };
        let value = beyond_noise(best.value - played.value);
        let guesses = beyond_noise(played.guesses.unwrap_or(0.0) - best.guesses.unwrap_or(0.0));
        let (loss, unit, severity) = match unit {
            Unit::Bets => (value, unit, value / WORST_BETS),
            _ if value > 0.0 => (value, Unit::WinChance, (value / best.value).max(guesses / WORST_GUESSES)),
            _ => (guesses, unit, guesses / WORST_GUESSES),
        };
        Self { loss, unit, severity: severity.min(1.0) }
    }
}

impl Verdict {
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
