//! Guess the Code: the Code Generator makes a code, and the Code Cracker guesses it from clues.
//!
//! ```
//! use parlor_rules::code::Code;
//!
//! let clue = "1234".parse::<Code>()?.score(&"1122".parse()?);
//! assert_eq!((clue.close(), clue.correct()), (1, 1));
//! # Ok::<(), parlor_rules::Error>(())
//! ```

mod cache;
mod clue;
mod coach;
mod crack;
mod marks;
mod notation;
mod pegs;
mod solver;
mod space;
mod teach;

pub use cache::Cache;
pub use clue::{Clue, Code};
pub use crack::Crack;
pub use pegs::Pegs;
pub use solver::{Strategy, Totals, all_codes};
pub use space::Space;

use crate::game::check_in_play;
use crate::wording::counted;
use crate::{
    Chance, Error, Flag, Game, Kind, OptionSpec, Outcome, Result, Seat, Settings, Setup, Stop,
};

/// A game of Guess the Code. The Cracker has the first seat, and the Generator the second. A move is
/// a code: the secret, unless it is drawn or fixed, and then guesses.
#[derive(Debug, Clone, PartialEq)]
pub struct GuessTheCode {
    secret: Option<Code>,
    view: View,
}

/// What the Cracker may know. The Generator's view is the same, so that no screen can show the code.
#[derive(Debug, Clone, PartialEq)]
pub struct View {
    space: Space,
    limit: usize,
    clues: Vec<(Code, Clue)>,
    secret: Secret,
    pegs: Option<Pegs>,
    /// Whether codes are written digit by digit, so that none is read aloud as a number.
    is_spoken: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Secret {
    Unset,
    Hidden,
    Shown(Code),
}

impl GuessTheCode {
    /// A copy of the board: two zeros and the code, then close, correct and the guess for each row.
    /// Rows not yet played are zeros. Where 0 is a digit a played row can be too, so count the rows
    /// played by [`View::clues`].
    pub fn board(&self) -> Vec<Vec<u8>> {
        self.view.board_under(self.secret)
    }
}

impl View {
    fn new(settings: &Settings) -> Result<Self> {
        Ok(Self {
            space: Space::from_settings(settings)?,
            limit: settings.number("guesses")?,
            clues: Vec::new(),
            secret: Secret::Hidden,
            pegs: None,
            is_spoken: false,
        })
    }

    /// The codes that the board allows.
    pub fn space(&self) -> Space {
        self.space
    }

    /// How many guesses the Cracker has in all.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// Whether the code is still to be set.
    pub fn is_unset(&self) -> bool {
        self.secret == Secret::Unset
    }

    /// The guesses so far, each with its clue.
    pub fn clues(&self) -> &[(Code, Clue)] {
        &self.clues
    }

    /// The code, once the game is over.
    pub fn secret(&self) -> Option<Code> {
        match self.secret {
            Secret::Shown(code) => Some(code),
            Secret::Unset | Secret::Hidden => None,
        }
    }

    /// Whether the last guess was the code.
    pub fn is_cracked(&self) -> bool {
        self.clues
            .last()
            .is_some_and(|(_, clue)| usize::from(clue.correct) == self.space.length())
    }

    /// A copy of [the board](GuessTheCode::board), with zeros for the code while it is secret.
    pub fn board(&self) -> Vec<Vec<u8>> {
        self.board_under(self.secret())
    }

    /// The index of the first clue that rules out `guess` as the code.
    pub fn clue_against(&self, guess: &Code) -> Option<usize> {
        self.clues
            .iter()
            .position(|(earlier, clue)| guess.score(earlier) != *clue)
    }

    /// How the game ended for the Cracker, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.secret().map(|_| Outcome::won_if(self.is_cracked()))
    }

    fn board_under(&self, secret: Option<Code>) -> Vec<Vec<u8>> {
        let mut board = vec![vec![0; 2 + self.space.length()]; 1 + self.limit];
        if let Some(secret) = secret {
            board[0][2..].copy_from_slice(secret.digits());
        }
        for (row, (guess, clue)) in board[1..].iter_mut().zip(&self.clues) {
            *row = [&[clue.close, clue.correct], guess.digits()].concat();
        }
        board
    }

    fn position(&self) -> Result<solver::Position<'_>> {
        match self.secret {
            Secret::Unset => Err(Error::Position(
                "The coach helps once there is a code to crack.".into(),
            )),
            Secret::Shown(_) => Err(Error::GameOver),
            Secret::Hidden => Ok(solver::Position {
                space: self.space,
                clues: &self.clues,
                guesses_left: self.limit - self.clues.len(),
            }),
        }
    }

    /// The codes that the board allows, in words.
    pub fn alphabet(&self) -> String {
        let repeats = if self.space.repeats() {
            ""
        } else {
            ", no repeats"
        };
        let length = self.space.length();
        match &self.pegs {
            Some(pegs) => format!("{} from {pegs}{repeats}", counted(length, "peg")),
            None => format!(
                "{} from {}{repeats}",
                counted(length, "digit"),
                self.space.digits()
            ),
        }
    }
}

impl Game for GuessTheCode {
    const ID: &'static str = "code";
    const NAME: &'static str = "Guess the Code";
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::new(
            "digits",
            Kind::Digits,
            "1-6",
            "The digits that a code may use",
        ),
        OptionSpec::new(
            "length",
            Kind::Number(1, 8),
            "4",
            "How many digits the code has",
        ),
        OptionSpec::new(
            "guesses",
            Kind::Number(1, 20),
            "8",
            "How many guesses the Cracker gets",
        ),
        OptionSpec::new(
            "repeats",
            Kind::Flag,
            "true",
            "Whether a code or guess may use a digit twice",
        ),
        OptionSpec::new(
            "generator",
            Kind::Choice(&["computer", "human"]),
            "computer",
            "Who makes the code",
        ),
        OptionSpec::new(
            "cracker",
            Kind::Choice(&["human", "computer"]),
            "human",
            "Who guesses the code",
        ),
    ];
    const FIXED_DEAL: Option<Flag> = Some(Flag::new("code", "Make this the code, such as 4541"));

    type Move = Code;
    type View = View;

    fn deal(setup: &Setup) -> Result<Self> {
        let mut view = View::new(&setup.settings)?;
        let secret = match (&setup.fixed_deal, setup.settings.is("generator", "human")) {
            (Some(text), _) => {
                let fixed = text
                    .parse()
                    .and_then(|code| view.space.check(&code).map(|()| code));
                Some(
                    fixed
                        .map_err(|why| Error::Options(format!("That cannot be the code. {why}")))?,
                )
            }
            (None, false) => Some(view.space.draw(&mut Chance::new(setup.seed, 0))),
            (None, true) => None,
        };
        if secret.is_none() {
            view.secret = Secret::Unset;
        }
        Ok(Self { secret, view })
    }

    fn to_move(&self) -> Option<Seat> {
        match self.view.secret {
            Secret::Unset => Some(Seat::SECOND),
            Secret::Hidden => Some(Seat::FIRST),
            Secret::Shown(_) => None,
        }
    }

    fn is_secret(&self) -> bool {
        self.view.is_unset()
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        Some(self.view.outcome()?.for_seat(seat))
    }

    fn play(&self, code: &Code) -> Result<Self> {
        check_in_play(self.view.outcome())?;
        self.view.space.check(code)?;
        let mut view = self.view.clone();
        view.clues
            .extend(self.secret.map(|secret| (*code, secret.score(code))));
        let secret = self.secret.unwrap_or(*code);
        let over = view.is_cracked() || view.clues.len() == view.limit;
        view.secret = if over {
            Secret::Shown(secret)
        } else {
            Secret::Hidden
        };
        Ok(Self {
            secret: Some(secret),
            view,
        })
    }

    fn view(&self, _seat: Seat) -> View {
        self.view.clone()
    }

    fn legal_moves(_view: &View) -> Vec<Code> {
        Vec::new()
    }

    fn random_move(view: &View, chance: &mut Chance) -> Result<Code> {
        Ok(view.space.draw(chance))
    }

    fn computer_move(view: &View, _chance: &mut Chance, stop: &Stop) -> Result<Code> {
        Ok(solver::best_guess(view.position()?, stop)?.guess)
    }

    fn spoken(&self) -> Self {
        let mut game = self.clone();
        game.view.is_spoken = true;
        game
    }
}
