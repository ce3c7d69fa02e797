use std::fmt;

use super::solver::Answers;
use super::{Code, View, coach};
use crate::{Advice, Result, Stop, Worth};

/// The coach of Guess the Code, for grading many games: it keeps its work, and threads can share it.
///
/// Its answers equal those of the [`Coach`](crate::Coach), whatever it was asked before. Its memory
/// is bounded: about 60 MiB for one board.
#[derive(Default)]
pub struct Cache(Answers);

impl Cache {
    /// A cache that holds nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same as [`Coach::advise`](crate::Coach::advise).
    pub fn advise(&self, view: &View, stop: &Stop) -> Result<Advice<Code>> {
        Ok(coach::advice(
            view,
            &self.0.best_guess(view.position()?, stop)?,
        ))
    }

    /// The same as [`Coach::weigh`](crate::Coach::weigh).
    pub fn weigh(&self, view: &View, guess: &Code, stop: &Stop) -> Result<Worth> {
        view.check(guess)?;
        Ok(coach::worth(&self.0.weigh(
            view.position()?,
            *guess,
            stop,
        )?))
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}
