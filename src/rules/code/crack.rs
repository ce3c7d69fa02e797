use super::solver::Conflict;
use super::{Clue, Code, GuessTheCode, Pegs, Secret, View, notation};
use crate::game::check_in_play;
use crate::{Advice, Coach, Error, Result, Settings, Stop};

/// The guesses that a proposal plans with: more than any board needs.
const GUESSES_AHEAD: usize = 20;

/// The cracking of a code that only a person knows: they give the clue for each guess.
///
/// Some code always fits the clues that it holds.
///
/// ```
/// use parlor_rules::code::{Crack, GuessTheCode};
/// use parlor_rules::{Game, Settings, Stop};
///
/// let mut crack = Crack::new(&Settings::new(GuessTheCode::OPTIONS), Some("RGBYOW".parse()?))?;
/// let guess = crack.propose(&Stop::new())?.best;
/// assert_eq!(crack.view().write_code(&guess), "RRGB");
/// crack.give(guess, "4 black".parse()?)?;
/// assert_eq!(crack.cracked(), Some(guess));
/// # Ok::<(), parlor_rules::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Crack(View);

impl Crack {
    /// The most clues that it takes.
    pub const MOST_CLUES: usize = 99;

    /// No clues yet, on the board that the options of [`GuessTheCode`] describe.
    pub fn new(settings: &Settings, pegs: Option<Pegs>) -> Result<Self> {
        Ok(Self(View::new(settings)?.with_pegs(pegs)?))
    }

    /// Writes and reads its codes in these letters from now on, or else in digits.
    pub fn set_pegs(&mut self, pegs: Option<Pegs>) -> Result<()> {
        self.0 = self.0.clone().with_pegs(pegs)?;
        Ok(())
    }

    /// The same, but all that it says has its codes written digit by digit.
    pub fn spoken(mut self) -> Self {
        self.0.is_spoken = true;
        self
    }

    /// The board so far. It has the rows of the guesses option, and more once those are full.
    pub fn view(&self) -> View {
        let cracked = self.cracked();
        let rows = self.0.clues.len() + usize::from(cracked.is_none());
        View {
            limit: self.0.limit.max(rows),
            secret: cracked.map_or(Secret::Hidden, Secret::Shown),
            ..self.0.clone()
        }
    }

    /// The code, once a clue has said that all are correct.
    pub fn cracked(&self) -> Option<Code> {
        let (guess, _) = self.0.clues.last()?;
        self.0.is_cracked().then_some(*guess)
    }

    /// The guess that cracks the code soonest, with its reason and the codes that still fit.
    pub fn propose(&self, stop: &Stop) -> Result<Advice<Code>> {
        let unhurried = View {
            limit: self.0.clues.len() + GUESSES_AHEAD,
            ..self.view()
        };
        GuessTheCode::advise(&unhurried, stop)
    }

    /// Reads `GUESS=CLUE`, or a clue alone, which is then for the `proposed` guess.
    pub fn read(&self, line: &str, proposed: Code) -> Result<(Code, Clue)> {
        if line.contains('=') {
            return self.0.read_row(line);
        }
        let refuse = |why| Error::Notation(notation::refusal(line, why));
        Ok((proposed, self.0.read_clue(line).map_err(refuse)?))
    }

    /// Takes the clue for any legal guess. One that no code fits is refused, naming the earlier clues
    /// that it conflicts with, and changes nothing.
    pub fn give(&mut self, guess: Code, clue: Clue) -> Result<()> {
        check_in_play(self.view().outcome())?;
        self.0.check(&guess)?;
        if self.0.clues.len() == Self::MOST_CLUES {
            return Err(Error::TooLarge(format!(
                "The board holds {} clues. Undo some, or start again.",
                Self::MOST_CLUES
            )));
        }
        let clues = [&self.0.clues[..], &[(guess, clue)]].concat();
        if let Some(conflict) = Conflict::among(self.0.space, &clues) {
            return Err(Error::Position(format!(
                "No code fits {} with {clue}. {}",
                self.0.write_code(&guess),
                self.0.write_conflict(&conflict)
            )));
        }
        self.0.clues = clues;
        Ok(())
    }

    /// Takes back the last clue, if there is one, and gives it with its guess.
    pub fn undo(&mut self) -> Option<(Code, Clue)> {
        self.0.clues.pop()
    }
}
