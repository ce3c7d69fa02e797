//! One game in play, whichever game it is. Moves cross this border as text.

use parlor_rules::{Advice, Coach, Game, Playthrough, Result, Review, Setup, Stop, Turn};

use super::{GameScreen, Table};

pub trait Match: Send {
    fn setup(&self) -> &Setup;
    fn turn(&self) -> Turn;
    fn is_solo(&self) -> bool;
    /// Both sides' moves, each with the turn on which it was made.
    fn moves(&self) -> Vec<(Turn, String)>;
    fn has_human_move(&self) -> bool;
    /// Whether a person has made a move that was no secret, and so can be reviewed.
    fn has_open_move(&self) -> bool;

    fn play(&mut self, chosen: &str) -> Result<()>;
    fn undo(&mut self) -> bool;
    fn redo(&mut self) -> bool;
    fn can_redo(&self) -> bool;
    fn copy(&self) -> Box<dyn Match>;
    /// The game as it stood after its first `count` moves.
    fn rewound(&self, count: usize) -> Box<dyn Match>;

    fn computer_move(&self, stop: &Stop) -> Result<String>;
    fn advise(&self, stop: &Stop) -> Result<Advice<String>>;
    fn review(&self, stop: &Stop) -> Result<Review>;

    /// What the last move turned up.
    fn report(&self) -> Vec<String>;
    /// What the last `count` moves turned up, counting the deal as one.
    fn reports(&self, count: usize) -> Vec<String>;
    fn describe(&self) -> Vec<String>;
    fn prompt(&self) -> String;
    fn table(&self) -> Box<dyn Table>;
    fn score(&self) -> Option<usize>;
}

pub(super) struct Playing<S: GameScreen>(Playthrough<S::Game>);

impl<S: GameScreen> Playing<S> {
    pub fn deal(setup: Setup) -> Result<Box<dyn Match>> {
        Ok(Box::new(Self(Playthrough::new(setup)?)))
    }

    fn view(&self) -> <S::Game as Game>::View {
        self.0.state().view()
    }
}

impl<S: GameScreen> Match for Playing<S> {
    fn setup(&self) -> &Setup {
        self.0.setup()
    }

    fn turn(&self) -> Turn {
        self.0.state().turn()
    }

    fn is_solo(&self) -> bool {
        self.0.state().is_solo()
    }

    fn moves(&self) -> Vec<(Turn, String)> {
        self.0.moves().iter().map(|(turn, chosen)| (*turn, chosen.to_string())).collect()
    }

    fn has_human_move(&self) -> bool {
        self.0.moves().iter().any(|(turn, _)| turn.is_human())
    }

    fn has_open_move(&self) -> bool {
        self.0.moves().iter().any(|(turn, _)| *turn == Turn::Human)
    }

    fn play(&mut self, chosen: &str) -> Result<()> {
        self.0.play(chosen.parse()?)
    }

    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    fn redo(&mut self) -> bool {
        self.0.redo()
    }

    fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    fn copy(&self) -> Box<dyn Match> {
        Box::new(Self(self.0.clone()))
    }

    fn rewound(&self, count: usize) -> Box<dyn Match> {
        Box::new(Self(self.0.rewound(count)))
    }

    fn computer_move(&self, stop: &Stop) -> Result<String> {
        Ok(self.0.computer_move(stop)?.to_string())
    }

    fn advise(&self, stop: &Stop) -> Result<Advice<String>> {
        Ok(S::Game::advise(&self.view(), stop)?.map(|best| best.to_string()))
    }

    fn review(&self, stop: &Stop) -> Result<Review> {
        Review::of(&self.0, stop)
    }

    fn report(&self) -> Vec<String> {
        S::Game::report(&self.view())
    }

    fn reports(&self, count: usize) -> Vec<String> {
        let earlier = (self.0.moves().len() + 1).saturating_sub(count);
        self.0.states().skip(earlier).flat_map(|state| S::Game::report(&state.view())).collect()
    }

    fn describe(&self) -> Vec<String> {
        S::Game::describe(&self.view())
    }

    fn prompt(&self) -> String {
        S::Game::prompt(&self.view())
    }

    fn table(&self) -> Box<dyn Table> {
        Box::new(S::new(self.view()))
    }

    fn score(&self) -> Option<usize> {
        S::SPREAD.and_then(|_| S::score(&self.view()))
    }
}
