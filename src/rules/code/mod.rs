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
pub use solver::{Strategy, Totals};
pub use space::Space;

use crate::wording::{counted, joined};
use crate::{
    Chance, Error, Flag, Game, Kind, OptionSpec, Outcome, Player, Result, Seat, Settings, Setup,
    Stop, Turn,
};

/// A game of Guess the Code. A move is a code: the secret, if a person sets it, and then guesses.
#[derive(Debug, Clone, PartialEq)]
pub struct GuessTheCode {
    secret: Option<Code>,
    view: View,
}

/// What the Cracker may know.
#[derive(Debug, Clone, PartialEq)]
pub struct View {
    space: Space,
    limit: usize,
    generator: Player,
    cracker: Player,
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
            generator: Player::human_if(settings.is("generator", "human")),
            cracker: Player::human_if(settings.is("cracker", "human")),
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

    /// Who makes the code.
    pub fn generator(&self) -> Player {
        self.generator
    }

    /// Who guesses it.
    pub fn cracker(&self) -> Player {
        self.cracker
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

    /// Who moves next.
    pub fn turn(&self) -> Turn {
        let cracking_wins = self.cracker == Player::Human || self.generator == Player::Computer;
        match self.secret {
            Secret::Unset => Turn::HumanInSecret,
            Secret::Hidden => self.cracker.turn(),
            Secret::Shown(_) => Turn::Over(Outcome::won_if(self.is_cracked() == cracking_wins)),
        }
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

    fn alphabet(&self) -> String {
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
        let secret = match (&setup.fixed_deal, view.generator) {
            (Some(text), _) => {
                let fixed = text
                    .parse()
                    .and_then(|code| view.space.check(&code).map(|()| code));
                Some(
                    fixed
                        .map_err(|why| Error::Options(format!("That cannot be the code. {why}")))?,
                )
            }
            (None, Player::Computer) => Some(view.space.draw(&mut Chance::new(setup.seed, 0))),
            (None, Player::Human) => None,
        };
        if secret.is_none() {
            view.secret = Secret::Unset;
        }
        Ok(Self { secret, view })
    }

    fn turn(&self) -> Turn {
        self.view.turn()
    }

    fn play(&self, code: &Code) -> Result<Self> {
        self.turn().check_in_play()?;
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

    fn view(&self) -> View {
        self.view.clone()
    }

    fn random_move(view: &View, chance: &mut Chance) -> Code {
        view.space.draw(chance)
    }

    fn computer_move(view: &View, _chance: &mut Chance, stop: &Stop) -> Result<Code> {
        Ok(solver::best_guess(view.position()?, stop)?.guess)
    }

    fn is_solo(&self) -> bool {
        self.view.generator != self.view.cracker
    }

    fn seat(view: &View) -> Option<Seat> {
        let two_people = view.generator == Player::Human && view.cracker == Player::Human;
        two_people.then_some(match view.secret {
            Secret::Unset => Seat::Second,
            Secret::Hidden | Secret::Shown(_) => Seat::First,
        })
    }

    fn spoken(&self) -> Self {
        let mut game = self.clone();
        game.view.is_spoken = true;
        game
    }

    fn report(view: &View) -> Vec<String> {
        let mut lines: Vec<_> = view
            .clues
            .last()
            .iter()
            .map(|(guess, clue)| format!("{}: {clue}", view.write_code(guess)))
            .collect();
        if view.turn().outcome().is_some() {
            lines.extend(view.board().iter().map(|row| joined(row, " ")));
            lines.push(format!(
                "Code {} wins.",
                if view.is_cracked() {
                    "Cracker"
                } else {
                    "Generator"
                }
            ));
        }
        lines
    }

    fn describe(view: &View) -> Vec<String> {
        let left = counted(view.limit - view.clues.len(), "guess");
        let rows = view.clues.iter().zip(1..).map(|((guess, clue), row)| {
            format!("Guess {row} was {}, with {clue}.", view.write_code(guess))
        });
        std::iter::once(format!("The code is {}. {left} left.", view.alphabet()))
            .chain(rows)
            .collect()
    }

    fn prompt(view: &View) -> String {
        match view.secret {
            Secret::Unset => format!("Secret code, {}:", view.alphabet()),
            _ => format!(
                "Guess {} of {}, {}:",
                view.clues.len() + 1,
                view.limit,
                view.alphabet()
            ),
        }
    }
}
