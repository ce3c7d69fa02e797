//! One game in play, whichever game it is. Moves cross this border as text.

use std::any::Any;

use parlor_rules::seat::Seat;
use parlor_rules::{Advice, Grade, Playthrough, Result, Review, Settings, Setup, Stop, Turn};

use super::listed::{Listed, Score};

/// The methods of [`Playthrough`], [`Listed`] and the rules' traits, where they are described.
pub trait AnyGame: Send {
    fn setup(&self) -> &Setup;
    fn turn(&self) -> Turn;
    fn seat(&self) -> Option<Seat>;
    fn contest(&self) -> Contest;
    /// The game's own `View`, for the code that knows which game it is.
    fn view(&self) -> Box<dyn Any>;
    /// Both sides' moves, each with the turn on which it was made.
    fn moves(&self) -> Vec<(Turn, String)>;
    fn has_human_move(&self) -> bool;
    /// Whether a person has made a move that was no secret, and so can be reviewed.
    fn has_open_move(&self) -> bool;

    fn play(&mut self, chosen: &str) -> Result<()>;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn can_redo(&self) -> bool;
    fn copy(&self) -> Box<dyn AnyGame>;
    /// The game as it stood after its first `count` moves.
    fn rewound(&self, count: usize) -> Box<dyn AnyGame>;

    fn computer_move(&self, stop: &Stop) -> Result<String>;
    fn hint(&self, stop: &Stop) -> Result<Hint>;
    fn review(&self, stop: &Stop) -> Result<Review>;
    /// Grades a move without making it.
    fn grade(&self, chosen: &str, stop: &Stop) -> Result<Grade>;
    fn contradiction(&self, chosen: &str) -> Option<String>;
    fn position_name(&self) -> String;

    /// What the last move turned up.
    fn report(&self) -> Vec<String>;
    /// What the last `count` moves turned up, counting the deal as one.
    fn reports(&self, count: usize) -> Vec<String>;
    fn describe(&self) -> Vec<String>;
    fn prompt(&self) -> String;
    /// The game, its report, its prompt and a puzzle's solution, worded for a screen reader.
    fn spoken(&self) -> Box<dyn AnyGame>;
    fn spoken_report(&self) -> Vec<String>;
    fn spoken_prompt(&self) -> String;
    fn spoken_solution(&self) -> Option<Vec<String>>;
    fn move_in_words(&self, chosen: &str) -> String;
    fn ending(&self) -> String;
    fn summary(&self) -> Vec<String>;
    fn score(&self) -> Option<Score>;
    fn swapped(&self) -> Option<Settings>;
}

/// Who plays whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contest {
    /// One person against the computer.
    Solo,
    /// A person sets a task, and the computer does it.
    PersonSets,
    TwoPeople,
    NoPeople,
}

/// All that the coach has to say about a position.
#[derive(Debug, Clone)]
pub struct Hint {
    pub advice: Advice<String>,
    /// The idea, without the move.
    pub nudge: String,
    /// How a person could reach the move.
    pub reasoning: Vec<String>,
}

impl Hint {
    pub(super) fn of<G: Listed>(view: &G::View, stop: &Stop) -> Result<Self> {
        let advice = G::advise(view, stop)?;
        Ok(Self {
            nudge: G::nudge(view, &advice),
            reasoning: G::reasoning(view, &advice),
            advice: advice.map(|chosen| chosen.to_string()),
        })
    }
}

/// A game's view, if it is of this type.
pub fn view_of<V: 'static>(game: &dyn AnyGame) -> Option<V> {
    game.view().downcast().ok().map(|view| *view)
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl<G: Listed> AnyGame for Playthrough<G> {
    fn setup(&self) -> &Setup {
        Playthrough::setup(self)
    }

    fn turn(&self) -> Turn {
        self.state().turn()
    }

    fn seat(&self) -> Option<Seat> {
        G::seat(&self.state().view())
    }

    fn contest(&self) -> Contest {
        let view = self.state().view();
        if G::seat(&view).is_some() {
            Contest::TwoPeople
        } else if !self.state().is_solo() {
            Contest::NoPeople
        } else if G::person_only_sets(&view) {
            Contest::PersonSets
        } else {
            Contest::Solo
        }
    }

    fn view(&self) -> Box<dyn Any> {
        Box::new(self.state().view())
    }

    fn moves(&self) -> Vec<(Turn, String)> {
        let moves = Playthrough::moves(self).iter();
        moves
            .map(|(turn, chosen)| (*turn, chosen.to_string()))
            .collect()
    }

    fn has_human_move(&self) -> bool {
        Playthrough::moves(self)
            .iter()
            .any(|(turn, _)| turn.is_human())
    }

    fn has_open_move(&self) -> bool {
        Playthrough::moves(self)
            .iter()
            .any(|(turn, _)| *turn == Turn::Human)
    }

    fn play(&mut self, chosen: &str) -> Result<()> {
        Playthrough::play(self, chosen.parse()?)
    }

    fn undo(&mut self) -> bool {
        Playthrough::undo(self)
    }

    fn redo(&mut self) -> bool {
        Playthrough::redo(self)
    }

    fn can_redo(&self) -> bool {
        Playthrough::can_redo(self)
    }

    fn copy(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn rewound(&self, count: usize) -> Box<dyn AnyGame> {
        Box::new(Playthrough::rewound(self, count))
    }

    fn computer_move(&self, stop: &Stop) -> Result<String> {
        Ok(Playthrough::computer_move(self, stop)?.to_string())
    }

    fn hint(&self, stop: &Stop) -> Result<Hint> {
        Hint::of::<G>(&self.state().view(), stop)
    }

    fn review(&self, stop: &Stop) -> Result<Review> {
        Review::of(self, stop)
    }

    fn grade(&self, chosen: &str, stop: &Stop) -> Result<Grade> {
        let view = self.state().view();
        let chosen = chosen.parse()?;
        let advice = G::advise(&view, stop)?;
        let worth = advice
            .worth_of(&chosen)
            .map_or_else(|| G::weigh(&view, &chosen, stop), Ok)?;
        Ok(Grade::of::<G>(&view, &chosen, worth, &advice))
    }

    fn contradiction(&self, chosen: &str) -> Option<String> {
        G::contradiction(&self.state().view(), &chosen.parse().ok()?)
    }

    fn position_name(&self) -> String {
        G::position_name(&self.state().view())
    }

    fn report(&self) -> Vec<String> {
        G::report(&self.state().view())
    }

    fn reports(&self, count: usize) -> Vec<String> {
        let earlier = (Playthrough::moves(self).len() + 1).saturating_sub(count);
        self.states()
            .skip(earlier)
            .flat_map(|state| G::report(&state.view()))
            .collect()
    }

    fn describe(&self) -> Vec<String> {
        G::describe(&self.state().view())
    }

    fn prompt(&self) -> String {
        G::prompt(&self.state().view())
    }

    fn spoken_report(&self) -> Vec<String> {
        G::spoken_report(&self.state().view())
    }

    fn spoken_prompt(&self) -> String {
        G::spoken_prompt(&self.state().view())
    }

    fn spoken(&self) -> Box<dyn AnyGame> {
        Box::new(Playthrough::spoken(self))
    }

    fn spoken_solution(&self) -> Option<Vec<String>> {
        G::spoken_solution(&self.state().view())
    }

    fn move_in_words(&self, chosen: &str) -> String {
        let in_words = |parsed| G::move_in_words(&self.state().view(), &parsed);
        chosen.parse().map_or(chosen.into(), in_words)
    }

    fn ending(&self) -> String {
        G::ending(&self.state().view())
    }

    fn summary(&self) -> Vec<String> {
        G::summary(&self.state().view())
    }

    fn score(&self) -> Option<Score> {
        G::HISTOGRAM.and_then(|_| G::score(&self.state().view()))
    }

    fn swapped(&self) -> Option<Settings> {
        G::swapped(
            &self.states().next()?.view(),
            &Playthrough::setup(self).settings,
        )
    }
}
