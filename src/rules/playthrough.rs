use crate::{Chance, Error, Game, Result, Setup, Stop, Turn};

/// Streams from here up belong to the computer's choices; the games' own shuffles stay below.
const COMPUTER_STREAMS: u64 = 1 << 63;

/// One game from its deal to now, with undo and redo. Every move in it was legal when made.
#[derive(Debug, Clone, PartialEq)]
pub struct Playthrough<G: Game> {
    setup: Setup,
    opening: G,
    state: G,
    moves: Vec<(Turn, G::Move)>,
    /// Moves taken back, the next one to redo last.
    undone: Vec<G::Move>,
}

impl<G: Game> Playthrough<G> {
    /// Deals a new game.
    pub fn new(setup: Setup) -> Result<Self> {
        if setup.fixed_deal.is_some() && G::FIXED_DEAL.is_none() {
            return Err(Error::Options(format!(
                "The deal of {} cannot be fixed.",
                G::NAME
            )));
        }
        let opening = G::deal(&setup)?;
        Ok(Self {
            setup,
            state: opening.clone(),
            opening,
            moves: Vec::new(),
            undone: Vec::new(),
        })
    }

    /// What the game was dealt from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The state now.
    pub fn state(&self) -> &G {
        &self.state
    }

    /// Both sides' moves, each with the turn on which it was made.
    pub fn moves(&self) -> &[(Turn, G::Move)] {
        &self.moves
    }

    /// Makes a move for whoever is to move. A move that is refused changes nothing.
    pub fn play(&mut self, chosen: G::Move) -> Result<()> {
        self.advance(chosen)?;
        self.undone.clear();
        Ok(())
    }

    /// The computer's choice here. It depends only on the seed and the moves so far.
    pub fn computer_move(&self, stop: &Stop) -> Result<G::Move> {
        self.state.turn().check_in_play()?;
        let mut chance = Chance::new(self.setup.seed, COMPUTER_STREAMS + self.moves.len() as u64);
        G::computer_move(&self.state.view(), &mut chance, stop)
    }

    /// Takes back the last move a person made, with the replies to it. False if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(last) = self.moves.iter().rposition(|(turn, _)| turn.is_human()) else {
            return false;
        };
        self.undone
            .extend(self.moves.drain(last..).rev().map(|(_, chosen)| chosen));
        self.state = self.last_state();
        true
    }

    /// Makes again what the last [`undo`](Self::undo) took back. False if there is nothing.
    pub fn redo(&mut self) -> bool {
        let before = self.moves.len();
        while (self.moves.len() == before || self.state.turn() == Turn::Computer)
            && let Some(chosen) = self.undone.pop()
        {
            self.advance(chosen)
                .expect("an undone move was legal in this state");
        }
        self.moves.len() > before
    }

    /// Whether [`redo`](Self::redo) has anything to do.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The game as it stood after its first `count` moves.
    pub fn rewound(&self, count: usize) -> Self {
        let mut earlier = self.clone();
        earlier.moves.truncate(count);
        earlier.undone.clear();
        earlier.state = earlier.last_state();
        earlier
    }

    /// The same game, with every state [spoken](Game::spoken).
    pub fn spoken(&self) -> Self {
        Self {
            opening: self.opening.spoken(),
            state: self.state.spoken(),
            ..self.clone()
        }
    }

    /// The opening state, and then the state after each move.
    pub fn states(&self) -> impl Iterator<Item = G> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.opening.clone()), move |state| {
            state.play(&moves.next()?.1).ok()
        })
    }

    fn last_state(&self) -> G {
        self.states().last().expect("there is always an opening")
    }

    fn advance(&mut self, chosen: G::Move) -> Result<()> {
        let next = self.state.play(&chosen)?;
        self.moves.push((self.state.turn(), chosen));
        self.state = next;
        Ok(())
    }
}
