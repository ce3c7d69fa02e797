use crate::{Chance, Error, Game, Result, Setup, Stop, Turn};

/// Streams from here up belong to the computer's choices; the games' own shuffles stay below.
const COMPUTER_STREAMS: u64 = 1 << 63;

/// One game from its deal to now. Every move in it was legal when made.
#[derive(Debug, Clone, PartialEq)]
pub struct Playthrough<G: Game> {
    setup: Setup,
    opening: G,
    state: G,
    moves: Vec<G::Move>,
    turns: Vec<Turn>,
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
            turns: Vec::new(),
        })
    }

    /// What the game was dealt from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The state as it was dealt.
    pub fn opening(&self) -> &G {
        &self.opening
    }

    /// The state now.
    pub fn state(&self) -> &G {
        &self.state
    }

    /// The moves of all the seats.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// The turn on which each of those moves was made.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The next turn, unless the game is over.
    pub fn turn(&self) -> Option<Turn> {
        Some(Turn {
            seat: self.state.to_move()?,
            is_secret: self.state.is_secret(),
        })
    }

    /// Makes a move for whoever is to move. A move that is refused changes nothing.
    pub fn play(&mut self, chosen: G::Move) -> Result<()> {
        let turn = self.turn().ok_or(Error::GameOver)?;
        self.state = self.state.play(&chosen)?;
        self.moves.push(chosen);
        self.turns.push(turn);
        Ok(())
    }

    /// The computer's choice for the seat that is to move, made from that seat's view. It depends
    /// only on the seed and the moves so far.
    pub fn computer_move(&self, stop: &Stop) -> Result<G::Move> {
        let seat = self.state.to_move().ok_or(Error::GameOver)?;
        let mut chance = Chance::new(self.setup.seed, COMPUTER_STREAMS + self.moves.len() as u64);
        G::computer_move(&self.state.view(seat), &mut chance, stop)
    }

    /// The game as it stood after its first `count` moves.
    pub fn rewound(&self, count: usize) -> Self {
        let mut earlier = self.clone();
        earlier.moves.truncate(count);
        earlier.turns.truncate(count);
        earlier.state = earlier.states().last().expect("there is an opening");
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
            state.play(moves.next()?).ok()
        })
    }
}
