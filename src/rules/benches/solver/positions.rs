//! Boards and positions to measure the solver on.

use parlor_rules::code::{Clue, Code, GuessTheCode, Space, View};
use parlor_rules::{Advice, Chance, Coach, DigitSet, Game, Query, Settings, Stop};

#[derive(Clone, Copy)]
pub struct Board(pub Space);

impl Board {
    pub fn new(length: usize, digits: u8) -> Self {
        Self::with(length, digits, true).expect("a board")
    }

    /// The digits start at 1, and the tenth is 0.
    pub fn with(length: usize, digits: u8, repeats: bool) -> Option<Self> {
        let digits = DigitSet::new((1..=digits).map(|number| number % 10));
        Space::new(digits, length, repeats).ok().map(Self)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let shapes = (1..=8).flat_map(|length| (2..=10).map(move |digits| (length, digits)));
        let boards =
            |(length, digits)| [true, false].map(|repeats| Self::with(length, digits, repeats));
        shapes.flat_map(boards).flatten()
    }

    fn digit(self, index: usize) -> u8 {
        self.0.digits().iter().nth(index).expect("a digit")
    }

    pub fn digits(self) -> usize {
        self.0.digits().count()
    }

    pub fn settings(self, guesses: usize) -> Settings {
        let mut settings = Settings::new(GuessTheCode::OPTIONS);
        for (name, value) in [
            ("digits", self.0.digits().to_string()),
            ("length", self.0.length().to_string()),
            ("repeats", self.0.repeats().to_string()),
            ("guesses", guesses.to_string()),
        ] {
            settings.set(name, &value).expect("a valid option");
        }
        settings
    }

    /// Every code of a board with repeats.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.0.size() as usize).map(move |number| {
            let digit = |place| self.digit(number / self.digits().pow(place) % self.digits());
            Code::new(&(0..self.0.length() as u32).map(digit).collect::<Vec<_>>()).expect("a code")
        })
    }

    /// A random code of the lowest `digits` digits, or of as many more as it needs.
    pub fn draw(self, digits: usize, chance: &mut Chance) -> Code {
        let digits = if self.0.repeats() {
            digits
        } else {
            digits.max(self.0.length())
        };
        let mut row = Vec::new();
        while row.len() < self.0.length() {
            let digit = self.digit(chance.below(digits));
            row.extend(self.0.check_digit(digit, &row).ok().map(|()| digit));
        }
        Code::new(&row).expect("a code")
    }
}

impl std::fmt::Display for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}x{}{}",
            self.0.length(),
            self.digits(),
            if self.0.repeats() { "" } else { " no repeats" }
        )
    }
}

pub struct Position {
    pub board: Board,
    pub clues: Vec<(Code, Clue)>,
    pub guesses_left: usize,
}

impl Position {
    pub fn opening(board: Board, guesses_left: usize) -> Self {
        Self {
            board,
            clues: Vec::new(),
            guesses_left,
        }
    }

    /// A game of careless guesses, many with few digits, and often too few guesses left.
    pub fn random(board: Board, chance: &mut Chance) -> Self {
        let secret = board.draw(board.digits(), chance);
        let made = chance.below(board.0.length() + 2);
        let guesses = (0..made).map(|_| board.draw(1 + chance.below(board.digits()), chance));
        let clues = guesses
            .filter(|&guess| guess != secret)
            .map(|guess| (guess, secret.score(&guess)))
            .collect();
        Self {
            board,
            clues,
            guesses_left: 2 + chance.below(7),
        }
    }

    pub fn advise(&self) -> Advice<Code> {
        GuessTheCode::advise(&self.view(), &Stop::new()).expect("advice")
    }

    pub fn weigh_poor_guess(&self) {
        let guess = self.board.draw(2, &mut Chance::new(3, 0));
        GuessTheCode::weigh(&self.view(), &guess, &Stop::new()).expect("a legal guess");
    }

    fn view(&self) -> View {
        let settings = self.board.settings(self.clues.len() + self.guesses_left);
        GuessTheCode::position(&Query::new(settings, &self.written_clues()))
            .expect("a position in play")
    }

    fn written_clues(&self) -> String {
        let word = |(guess, clue): &(Code, Clue)| {
            let marks = "x".repeat(clue.correct().into()) + &"o".repeat(clue.close().into());
            format!(" {guess}={marks:-<1}")
        };
        self.clues.iter().map(word).collect()
    }
}

impl std::fmt::Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{}, {} left{}",
            self.board,
            self.guesses_left,
            self.written_clues()
        )
    }
}
