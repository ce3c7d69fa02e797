//! Keeps the solver's work from one question to the next, and gives just the coach's answers.
//!
//! A board that is always searched in full has one table and one memo. On a larger board an estimate depends
//! on the names of the digits, so a position is shared only with itself, and a guess with those that get the
//! same price. Each store has a limit, and is emptied when it is full.

use std::sync::Arc;

use fearless_simd::Level;

use super::census::Census;
use super::plan::Plan;
use super::small_board::SmallBoard;
use super::tree::is_always_quick;
use super::{Choice, Forecast, Position};
use crate::code::{Clue, Code, Space};
use crate::store::Store;
use crate::{Result, Stop};

const MOST_BOARDS: usize = 2;

/// Each takes under a kibibyte.
const MOST_POSITIONS: usize = 28_000;

/// A position that owns its clues.
type Key = (Space, Vec<(Code, Clue)>, usize);

/// Gives just what [`best_guess`](super::best_guess) and [`weigh`](super::weigh) do.
///
/// Beyond the small boards, an estimate depends on what the digits are called. There a position is
/// shared only with itself, and a guess with those that the position cannot tell from it.
pub(in crate::code) struct Answers {
    boards: Store<Space, Arc<SmallBoard>>,
    plans: Store<Key, Arc<Plan>>,
    prices: Store<(Key, Code), Forecast>,
}

impl Default for Answers {
    fn default() -> Self {
        Self {
            boards: Store::new(MOST_BOARDS),
            plans: Store::new(MOST_POSITIONS),
            prices: Store::new(MOST_POSITIONS),
        }
    }
}

impl Answers {
    pub fn best_guess(&self, position: Position, stop: &Stop) -> Result<Choice> {
        stop.check()?;
        if is_always_quick(position.space) {
            return self.board(position.space)?.best_guess(position, stop);
        }
        Ok(self.plan(position, stop)?.choice.clone())
    }

    pub fn weigh(&self, position: Position, guess: Code, stop: &Stop) -> Result<Forecast> {
        stop.check()?;
        if is_always_quick(position.space) {
            return self.board(position.space)?.weigh(position, guess, stop);
        }
        let plan = self.plan(position, stop)?;
        let guess = plan.stand_in(position, guess);
        self.prices.get_or_make((key(position), guess), || {
            let census = Census::of(Level::new(), position, stop)?;
            plan.price(position, &census, guess, stop)
        })
    }

    fn board(&self, space: Space) -> Result<Arc<SmallBoard>> {
        self.boards
            .get_or_make(space, || Ok(Arc::new(SmallBoard::new(Level::new(), space))))
    }

    fn plan(&self, position: Position, stop: &Stop) -> Result<Arc<Plan>> {
        self.plans.get_or_make(key(position), || {
            let census = Census::of(Level::new(), position, stop)?;
            Plan::new(position, &census, stop).map(Arc::new)
        })
    }
}

fn key(position: Position) -> Key {
    (
        position.space,
        position.clues.to_vec(),
        position.guesses_left,
    )
}
