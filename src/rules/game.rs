use std::fmt::{Debug, Display};
use std::str::FromStr;

use crate::{Chance, Error, OptionSpec, Result, Seat, Settings, Stop};

/// A game that no deal makes winnable still gets a daily.
const MOST_DAILY_DEALS: usize = 1000;

/// The rules of a game. A value of this type is one state of it, secrets included.
///
/// Screens and solvers are given the [`View`](Game::View) and never the state, so they cannot peek.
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
    /// What the person playing may know.
    type View: Clone + Debug + PartialEq + Send + Sync;

    /// The opening state. Options that cannot work together are refused here.
    fn deal(setup: &Setup) -> Result<Self>;

    /// Who moves next, or how the game ended.
    fn turn(&self) -> Turn;

    /// The state after a move, or the reason why the move is not allowed.
    fn play(&self, chosen: &Self::Move) -> Result<Self>;

    /// What the person playing may know now.
    fn view(&self) -> Self::View;

    /// A legal move picked by chance. Once the game is over it is any move at all.
    fn random_move(view: &Self::View, chance: &mut Chance) -> Self::Move;

    /// The move that the computer makes on its turn. Only a long search heeds `stop`.
    fn computer_move(view: &Self::View, chance: &mut Chance, _stop: &Stop) -> Result<Self::Move> {
        Ok(Self::random_move(view, chance))
    }

    /// Whether exactly one person is playing, against the computer.
    fn is_solo(&self) -> bool {
        true
    }

    /// With two people, whose turn it is or, once it is over, who would have been next. `None`
    /// in any other game.
    fn seat(_view: &Self::View) -> Option<Seat> {
        None
    }

    /// Whether best play from here can still win against a perfect opponent.
    fn is_winnable(&self) -> bool {
        true
    }

    /// The same state, but all that is said of it has its moves written as they are read aloud.
    fn spoken(&self) -> Self {
        self.clone()
    }

    /// What the last move, or the deal, turned up, and the result once there is one: lines of ASCII.
    fn report(view: &Self::View) -> Vec<String>;

    /// The whole position, as lines of ASCII that do not depend on layout.
    fn describe(view: &Self::View) -> Vec<String>;

    /// A request for the next move that says what the choice needs.
    fn prompt(view: &Self::View) -> String;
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

/// Who moves next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// A person moves.
    Human,
    /// A person makes a move that must stay hidden until the end.
    HumanInSecret,
    /// The computer moves.
    Computer,
    /// Nobody: the game has ended.
    Over(Outcome),
}

/// How a game ended for the person playing it. With two people, or none, it is the guesser's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// They won.
    Won,
    /// They lost.
    Lost,
    /// Neither side won.
    Drawn,
}

/// One of the two kinds of player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// A person.
    Human,
    /// The computer.
    Computer,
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
        // FNV-1a, because the standard hasher may change between versions of Rust.
        let name = format!("{} {year:04}-{month:02}-{day:02}", G::ID);
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let mut setup = Self::new(
            Settings::new(G::OPTIONS),
            name.bytes().fold(0xcbf2_9ce4_8422_2325, mix),
        );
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

impl Turn {
    /// Whether a person moves, openly or not.
    pub fn is_human(self) -> bool {
        matches!(self, Self::Human | Self::HumanInSecret)
    }

    /// The result, once there is one.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The last line of a card game.
    pub(crate) fn verdict(self) -> Option<String> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Won => "You win.".into(),
            Outcome::Lost => "You lose.".into(),
            Outcome::Drawn => "Draw.".into(),
        })
    }

    pub(crate) fn check_in_play(self) -> Result<()> {
        self.outcome().map_or(Ok(()), |_| Err(Error::GameOver))
    }
}

impl Outcome {
    pub(crate) fn of_scores<T: Ord>(own: T, other: T) -> Self {
        match own.cmp(&other) {
            std::cmp::Ordering::Greater => Self::Won,
            std::cmp::Ordering::Less => Self::Lost,
            std::cmp::Ordering::Equal => Self::Drawn,
        }
    }

    pub(crate) fn won_if(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }
}

impl Player {
    pub(crate) fn human_if(human: bool) -> Self {
        if human { Self::Human } else { Self::Computer }
    }

    pub(crate) fn other(self) -> Self {
        Self::human_if(self == Self::Computer)
    }

    pub(crate) fn turn(self) -> Turn {
        if self == Self::Human {
            Turn::Human
        } else {
            Turn::Computer
        }
    }
}
