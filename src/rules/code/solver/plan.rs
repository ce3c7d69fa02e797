//! Chooses the surest method that a position allows, and prices guesses by that same method.
//!
//! No guess is priced as better than the best one. Guesses that differ only in places and digits that the clues treat
//! alike get one price. If the budget runs out on a poor guess, a single line of play gives an estimate.

use super::census::Census;
use super::cost::{self, Cost};
use super::estimate::Estimate;
use super::lanes::{CLASSES, class_of, grouped, losing_clues, winning_class};
use super::symmetry::{Symmetry, all_digits};
use super::tree::{Solution, Tree};
use super::{Choice, Forecast, Position};
use crate::code::Code;
use crate::{Result, Stop};

/// The best guess of a position, and the means to price any other. It is small enough to keep.
pub(super) struct Plan {
    pub choice: Choice,
    method: Method,
}

enum Method {
    /// Only a guess that fits can still win.
    LastGuess,
    /// One of these few codes gets a different clue from each.
    SetApart(Vec<Code>),
    Searched(Solution),
    Estimated(Estimate),
}

impl Plan {
    pub fn new(position: Position, census: &Census, stop: &Stop) -> Result<Self> {
        let (guess, method) = choose(position, census, stop)?;
        let sizes = census.group_sizes(&guess, stop)?;
        let forecast = method.forecast(position, census, guess, &sizes, stop)?;
        let choice = Choice::new(position, guess, forecast, census.survey(), &sizes);
        Ok(Self { choice, method })
    }

    /// The guess that is priced for all those like `guess`, so that even their estimates agree.
    pub fn stand_in(&self, position: Position, guess: Code) -> Code {
        let live = all_digits(position.space);
        let symmetry = Symmetry::new(position.space).after_all(position.clues, live);
        let lowest = symmetry.lowest_like(&guess);
        if lowest == symmetry.lowest_like(&self.choice.guess) {
            self.choice.guess
        } else {
            lowest
        }
    }

    /// The prospects after a guess that is its own [stand-in](Self::stand_in).
    pub fn price(
        &self,
        position: Position,
        census: &Census,
        guess: Code,
        stop: &Stop,
    ) -> Result<Forecast> {
        let best = self.choice.forecast;
        if guess == self.choice.guess {
            return Ok(best);
        }
        let sizes = census.group_sizes(&guess, stop)?;
        let forecast = self
            .method
            .forecast(position, census, guess, &sizes, stop)?;
        // An estimate may come out above the guess that was advised; it is then called as good.
        let merit = |forecast: Forecast| (forecast.win_chance, -forecast.guesses);
        Ok(if merit(forecast) > merit(best) {
            Forecast {
                exact: false,
                ..best
            }
        } else {
            forecast
        })
    }
}

fn choose(position: Position, census: &Census, stop: &Stop) -> Result<(Code, Method)> {
    if position.guesses_left <= 1 {
        return Ok((census.lowest(), Method::LastGuess));
    }
    if census.count() <= losing_clues(position.space.length()) as u64 + 1 {
        let codes = census.codes();
        if let Some(guess) = setting_apart(&codes) {
            return Ok((guess, Method::SetApart(codes)));
        }
    }
    if Tree::can_hold(position.space, census.count())
        && let Some(best) = Tree::new(position, census).best(stop)?
    {
        return Ok((best.guess, Method::Searched(best)));
    }
    let estimate = Estimate::new(position, census, stop)?;
    Ok((estimate.guess, Method::Estimated(estimate)))
}

/// The first of `codes` that gets a different clue from each of them.
fn setting_apart(codes: &[Code]) -> Option<Code> {
    let sets_apart = |guess: &Code| {
        let classes = codes.iter().map(|code| class_of(code.score(guess)));
        let seen = classes.fold(0_u64, |seen, class| seen | 1 << class);
        seen.count_ones() as usize == codes.len()
    };
    codes.iter().copied().find(sets_apart)
}

impl Method {
    fn forecast(
        &self,
        position: Position,
        census: &Census,
        guess: Code,
        sizes: &[u64; CLASSES],
        stop: &Stop,
    ) -> Result<Forecast> {
        let winning = winning_class(position.space.length());
        Ok(match self {
            Self::LastGuess => Forecast {
                win_chance: sizes[winning] as f64 / sizes.iter().sum::<u64>() as f64,
                guesses: 1.0,
                exact: true,
            },
            Self::SetApart(codes) => {
                let guesses_left = position.guesses_left - 1;
                let groups = grouped(codes, &guess);
                // The code that sets them all apart does so for any group, at one guess more if it is not in it.
                let group_cost = |group: &Vec<Code>| {
                    let detour =
                        guesses_left > 1 && !group.is_empty() && setting_apart(group).is_none();
                    cost::floor(group.len(), guesses_left, codes.len()) + Cost::from(detour)
                };
                let later: Cost = groups[..winning].iter().map(group_cost).sum();
                cost::forecast(codes.len() as Cost + later, codes.len(), true)
            }
            Self::Searched(best) if guess == best.guess => best.forecast(census.count() as usize),
            Self::Searched(best) => Tree::new(position, census).price(guess, best, stop)?,
            Self::Estimated(estimate) => estimate.forecast(sizes),
        })
    }
}
