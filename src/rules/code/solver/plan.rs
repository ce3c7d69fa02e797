//! Chooses the surest method that a position allows, and prices guesses by that same method.

use fearless_simd::Level;

use super::census::Census;
use super::cost::{self, Cost};
use super::estimate::Estimate;
use super::lanes::{CLASSES, class_of, grouped, losing_clues, winning_class};
use super::tree::{Solution, Tree};
use super::{Forecast, Position};
use crate::code::Code;
use crate::{Error, Result, Stop};

/// The best guess of a position, and the means to price any other.
pub(super) struct Plan<'a> {
    pub guess: Code,
    pub forecast: Forecast,
    /// How many fitting codes give the guess each class of clue.
    pub sizes: [u64; CLASSES],
    position: Position<'a>,
    pub census: Census,
    method: Method,
}

enum Method {
    /// Only a guess that fits can still win.
    LastGuess,
    /// One of these few codes gets a different clue from each.
    SetApart(Vec<Code>),
    Searched(Tree, Solution),
    Estimated(Estimate),
}

impl<'a> Plan<'a> {
    pub fn new(level: Level, position: Position<'a>, stop: &Stop) -> Result<Self> {
        let census = Census::take(level, position.space, position.clues, stop)?;
        if census.count() == 0 {
            return Err(Error::Position("No code fits these clues.".into()));
        }
        let (guess, method) = choose(level, position, &census, stop)?;
        let sizes = census.group_sizes(&guess, stop)?;
        let forecast = method.forecast(position, guess, &sizes, stop)?;
        Ok(Self { guess, forecast, sizes, position, census, method })
    }

    pub fn weigh(&self, guess: Code, stop: &Stop) -> Result<Forecast> {
        if guess == self.guess {
            return Ok(self.forecast);
        }
        let sizes = self.census.group_sizes(&guess, stop)?;
        let forecast = self.method.forecast(self.position, guess, &sizes, stop)?;
        // An estimate may come out above the guess that was advised; it is then called as good.
        let merit = |forecast: Forecast| (forecast.win_chance, -forecast.guesses);
        Ok(if merit(forecast) > merit(self.forecast) {
            Forecast { exact: false, ..self.forecast }
        } else {
            forecast
        })
    }
}

fn choose(level: Level, position: Position, census: &Census, stop: &Stop) -> Result<(Code, Method)> {
    let (space, count) = (position.space, census.count());
    if position.guesses_left <= 1 {
        return Ok((census.lowest(), Method::LastGuess));
    }
    if count <= losing_clues(space.length()) as u64 + 1 {
        let codes = census.codes();
        if let Some(guess) = setting_apart(&codes) {
            return Ok((guess, Method::SetApart(codes)));
        }
    }
    if Tree::can_hold(space, count) {
        let tree = Tree::new(level, position, &census.codes());
        if let Some(best) = tree.best(stop)? {
            return Ok((best.guess, Method::Searched(tree, best)));
        }
    }
    let estimate = Estimate::new(level, position, census, stop)?;
    Ok((estimate.guess, Method::Estimated(estimate)))
}

/// The first of `codes` that gets a different clue from each of them.
fn setting_apart(codes: &[Code]) -> Option<Code> {
    let clues = |guess: &Code| codes.iter().fold(0_u64, |seen, code| seen | 1 << class_of(code.score(guess)));
    codes.iter().copied().find(|guess| clues(guess).count_ones() as usize == codes.len())
}

impl Method {
    fn forecast(
        &self,
        position: Position,
        guess: Code,
        sizes: &[u64; CLASSES],
        stop: &Stop,
    ) -> Result<Forecast> {
        let winning = winning_class(position.space.length());
        Ok(match self {
            Self::LastGuess => {
                let win_chance = sizes[winning] as f64 / sizes.iter().sum::<u64>() as f64;
                Forecast { win_chance, guesses: 1.0, exact: true }
            }
            Self::SetApart(codes) => {
                let guesses_left = position.guesses_left - 1;
                let groups = grouped(codes, &guess);
                // The code that sets them all apart does so for any group, at one guess more if it is not in it.
                let group_cost = |group: &Vec<Code>| {
                    let detour = guesses_left > 1 && !group.is_empty() && setting_apart(group).is_none();
                    cost::floor(group.len(), guesses_left, codes.len()) + Cost::from(detour)
                };
                let later: Cost = groups[..winning].iter().map(group_cost).sum();
                cost::forecast(codes.len() as Cost + later, codes.len(), true)
            }
            Self::Searched(tree, best) => tree.price(guess, best, stop)?,
            Self::Estimated(estimate) => estimate.forecast(sizes),
        })
    }
}
