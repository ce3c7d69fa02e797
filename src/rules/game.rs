use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::{Chance, Error, OptionSpec, Result, Seat, Settings, Stop, stable_hash};

/// A game that no deal makes winnable still gets a daily.
const MOST_DAILY_DEALS: usize = 1000;

/// The rules of a game. A value of this type is one state of it, secrets included.
///
/// It knows seats, and not who sits in them. Screens and solvers are given a seat's
/// [`View`](Game::View) and never the state, so they cannot peek.
///
/// All chance must come from the set-up's seed, through [`Chance`]: undo and saved games replay the
/// moves, and rely on reaching the same states.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The name in commands, config tables and records.
    const ID: &'static str;
    /// The name that players see.
    const NAME: &'static str;
    /// The table of options.
    const OPTIONS: &'static [OptionSpec];
    /// The flag that fixes the deal, if it can be fixed.
    const FIXED_DEAL: Option<Flag> = None;

    /// A move. Reading one from text is apart from whether it is legal.
    type Move: Clone + Debug + PartialEq + Display + FromStr<Err = Error> + Send + Sync;
    /// What one seat may know.
    type View: Clone + Debug + PartialEq + Send + Sync;

    /// The opening state. Options that cannot work together are refused here.
    fn deal(setup: &Setup) -> Result<Self>;

    /// The seat that moves next, unless the game is over.
    fn to_move(&self) -> Option<Seat>;

    /// Whether the next move stays hidden until the end.
    fn is_secret(&self) -> bool {
        false
    }

    /// How the game ended for a seat, once it has.
    fn outcome(&self, seat: Seat) -> Option<Outcome>;

    /// The state after a move, or the reason why the move is not allowed.
    fn play(&self, chosen: &Self::Move) -> Result<Self>;

    /// What a seat may know now.
    fn view(&self, seat: Seat) -> Self::View;

    /// The moves that are allowed now. Codes and bets are too many to list.
    fn legal_moves(view: &Self::View) -> Vec<Self::Move>;

    /// A legal move picked by chance, in a game that is not over.
    fn random_move(view: &Self::View, chance: &mut Chance) -> Result<Self::Move> {
        let legal = Self::legal_moves(view);
        chance.pick(&legal).cloned().ok_or(Error::GameOver)
    }

    /// The move that the computer makes in the seat with this view. Only a long search heeds `stop`.
    fn computer_move(view: &Self::View, chance: &mut Chance, _stop: &Stop) -> Result<Self::Move> {
        Self::random_move(view, chance)
    }

    /// Whether the first seat can still win against a perfect opponent.
    fn is_winnable(&self) -> bool {
        true
    }

    /// The same state, but all that is said of it has its moves written as they are read aloud.
    fn spoken(&self) -> Self {
        self.clone()
    }
}

/// Everything that decides a deal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    /// The game's options.
    pub settings: Settings,
    /// The source of all the game's chance.
    pub seed: u64,
    /// The value of the game's [`FIXED_DEAL`](Game::FIXED_DEAL) flag.
    pub fixed_deal: Option<String>,
}

/// A command-line flag that is no option: it carries free text for one deal or position.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flag {
    /// The name, without dashes.
    pub name: &'static str,
    /// What it does, in a line.
    pub help: &'static str,
}

/// How a game ended for one seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// It won.
    Won,
    /// It lost.
    Lost,
    /// Neither side won.
    Drawn,
}

impl Setup {
    /// A deal left wholly to the seed.
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            settings,
            seed,
            fixed_deal: None,
        }
    }

    /// The daily deal of `G` for a date: the built-in options, and a deal that can be won.
    pub fn daily<G: Game>(year: i16, month: i8, day: i8) -> Self {
        let name = format!("{} {year:04}-{month:02}-{day:02}", G::ID);
        let mut setup = Self::new(Settings::new(G::OPTIONS), stable_hash(&name));
        for _ in 0..MOST_DAILY_DEALS {
            if !G::deal(&setup).is_ok_and(|game| !game.is_winnable()) {
                break;
            }
            setup.seed = setup.seed.wrapping_add(1);
        }
        setup
    }
}

impl Flag {
    /// A flag with this name and line of help.
    pub const fn new(name: &'static str, help: &'static str) -> Self {
        Self { name, help }
    }
}

impl Outcome {
    /// The first seat's outcome, as it is for `seat` in a game of two sides.
    pub fn for_seat(self, seat: Seat) -> Self {
        match self {
            Self::Won if seat != Seat::FIRST => Self::Lost,
            Self::Lost if seat != Seat::FIRST => Self::Won,
            same => same,
        }
    }

    pub(crate) fn of_scores<T: Ord>(own: T, other: T) -> Self {
        match own.cmp(&other) {
            std::cmp::Ordering::Greater => Self::Won,
            std::cmp::Ordering::Less => Self::Lost,
            std::cmp::Ordering::Equal => Self::Drawn,
        }
    }

    /// A win or a loss.
    pub fn won_if(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }
}

pub(crate) fn check_in_play(outcome: Option<Outcome>) -> Result<()> {
    outcome.map_or(Ok(()), |_| Err(Error::GameOver))
}
