//! One seat's view, whichever game it is of. It holds no secret, and moves cross as text.

use parlor_rules::{Advice, Chance, Coach, Cost, Game, Grade, Result, Stop, Weighed};

use super::Described;

/// All that the coach has to say about a position.
#[derive(Debug, Clone)]
pub struct Hint {
    pub advice: Advice<String>,
    /// The idea, without the move.
    pub nudge: String,
    /// How a person could reach the move.
    pub reasoning: Vec<String>,
}

pub trait AnyView: Described {
    fn hint(&self, stop: &Stop) -> Result<Hint>;
    /// Grades a legal move without making it.
    fn grade(&self, chosen: &str, stop: &Stop) -> Result<Grade>;
    /// Says why a move is not legal, if it is not.
    fn check(&self, chosen: &str, stop: &Stop) -> Result<()>;
    fn any_move(&self, chance: &mut Chance) -> Result<String>;

    /// The [arena's coach's](Described::arena_coach) move, and its cost: nothing, or `None` if no
    /// choice matters.
    fn arena_best(&self, stop: &Stop) -> Result<(String, Option<Cost>)>;
    fn arena_cost(&self, chosen: &str, stop: &Stop) -> Result<Option<Cost>>;
    fn arena_grade(&self, chosen: &str, stop: &Stop) -> Result<Grade>;
}

impl<V: Described> AnyView for V {
    fn hint(&self, stop: &Stop) -> Result<Hint> {
        let advice = V::Game::advise(self, stop)?;
        Ok(Hint {
            nudge: V::Game::nudge(self, &advice),
            reasoning: V::Game::reasoning(self, &advice),
            advice: advice.map(|chosen| chosen.to_string()),
        })
    }

    fn grade(&self, chosen: &str, stop: &Stop) -> Result<Grade> {
        Ok(Weighed::<V::Game>::new(&(), self, chosen.parse()?, stop)?.grade())
    }

    fn check(&self, chosen: &str, stop: &Stop) -> Result<()> {
        V::Game::weigh(self, &chosen.parse()?, stop).map(drop)
    }

    fn any_move(&self, chance: &mut Chance) -> Result<String> {
        Ok(V::Game::random_move(self, chance)?.to_string())
    }

    fn arena_best(&self, stop: &Stop) -> Result<(String, Option<Cost>)> {
        let advice = V::arena_coach().advise(self, stop)?;
        let cost = Cost::of::<V::Game>(advice.worth, &advice);
        Ok((advice.best.to_string(), cost))
    }

    fn arena_cost(&self, chosen: &str, stop: &Stop) -> Result<Option<Cost>> {
        Ok(Weighed::new(V::arena_coach(), self, chosen.parse()?, stop)?.cost())
    }

    fn arena_grade(&self, chosen: &str, stop: &Stop) -> Result<Grade> {
        Ok(Weighed::new(V::arena_coach(), self, chosen.parse()?, stop)?.grade())
    }
}
