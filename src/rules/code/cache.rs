use super::solver::Answers;
use super::{Code, GuessTheCode, View, coach};
use crate::{Advice, Adviser, Result, Stop, Worth};

/// The coach of Guess the Code, for grading many games. It keeps about 60 MiB for one board, at most.
#[derive(Default)]
pub struct Cache(Answers);

impl Adviser<GuessTheCode> for Cache {
    fn advise(&self, view: &View, stop: &Stop) -> Result<Advice<Code>> {
        let choice = self.0.best_guess(view.position()?, stop)?;
        Ok(coach::advice(view, &choice))
    }

    fn weigh(&self, view: &View, guess: &Code, stop: &Stop) -> Result<Worth> {
        view.check(guess)?;
        let forecast = self.0.weigh(view.position()?, *guess, stop)?;
        Ok(coach::worth(&forecast))
    }
}
