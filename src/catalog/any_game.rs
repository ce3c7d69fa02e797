//! One game in play, secrets and all, whichever game it is. Moves cross this border as text.

use parlor_rules::{
    Coach, Outcome, Playthrough, Result, Review, Reviewer, Seat, Setup, Stop, Turn,
};

use super::{AnyView, Described};
use crate::host::job::Steps;

/// The methods of [`Playthrough`] and of its state, where they are described.
pub trait AnyGame: Send {
    fn setup(&self) -> &Setup;
    fn moves(&self) -> Vec<String>;
    fn turns(&self) -> &[Turn];
    fn turn(&self) -> Option<Turn>;
    fn outcome(&self, seat: Seat) -> Option<Outcome>;
    fn is_winnable(&self) -> bool;
    fn view(&self, seat: Seat) -> Box<dyn AnyView>;
    /// A seat's last `count` views, oldest first.
    fn views(&self, seat: Seat, count: usize) -> Vec<Box<dyn AnyView>>;
    fn play(&mut self, chosen: &str) -> Result<()>;
    fn computer_move(&self, stop: &Stop) -> Result<String>;
    fn copy(&self) -> Box<dyn AnyGame>;
    fn rewound(&self, count: usize) -> Box<dyn AnyGame>;
    fn spoken(&self) -> Box<dyn AnyGame>;
    fn review(&self, seats: &[Seat]) -> Steps<Result<Review>>;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

impl<G: Coach<View: Described>> AnyGame for Playthrough<G> {
    fn setup(&self) -> &Setup {
        self.setup()
    }

    fn moves(&self) -> Vec<String> {
        self.moves().iter().map(G::Move::to_string).collect()
    }

    fn turns(&self) -> &[Turn] {
        self.turns()
    }

    fn turn(&self) -> Option<Turn> {
        self.turn()
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        self.state().outcome(seat)
    }

    fn is_winnable(&self) -> bool {
        self.state().is_winnable()
    }

    fn view(&self, seat: Seat) -> Box<dyn AnyView> {
        Box::new(self.state().view(seat))
    }

    fn views(&self, seat: Seat, count: usize) -> Vec<Box<dyn AnyView>> {
        let earlier = (self.turns().len() + 1).saturating_sub(count);
        let states = self.states().skip(earlier);
        states
            .map(|state| Box::new(state.view(seat)) as _)
            .collect()
    }

    fn play(&mut self, chosen: &str) -> Result<()> {
        self.play(chosen.parse()?)
    }

    fn computer_move(&self, stop: &Stop) -> Result<String> {
        Ok(self.computer_move(stop)?.to_string())
    }

    fn copy(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn rewound(&self, count: usize) -> Box<dyn AnyGame> {
        Box::new(self.rewound(count))
    }

    fn spoken(&self) -> Box<dyn AnyGame> {
        Box::new(self.spoken())
    }

    fn review(&self, seats: &[Seat]) -> Steps<Result<Review>> {
        let mut reviewer = Reviewer::new(self.clone(), seats);
        Box::new(move |stop| reviewer.step(stop).transpose())
    }
}
