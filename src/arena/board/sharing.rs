//! Whether a game shares anything with its caller, or with another game. Each is held to what the
//! class itself does when left alone, so a wrong clue costs nothing here.

use serde_json::Value;

use super::call::{Call, board_method, the_code};
use super::cases::Case;
use super::driver::Driver;
use super::example::{Kind, Miss};
use super::judge::{Board, Judge, in_words};

const BOARD: Call = Call::Board(0);

pub struct Sharing<'a> {
    driver: &'a mut Driver,
    case: Case,
}

impl<'a> Sharing<'a> {
    /// A class that does nothing shares nothing, so it must first show a guess.
    pub fn new(driver: &'a mut Driver, length: usize) -> Result<Self, Miss> {
        let sharing = Self {
            driver,
            case: Case::plain(length),
        };
        let calls = [sharing.start(), BOARD, sharing.guess(), BOARD];
        let [_, before, _, after] = sharing.driver.results(calls)?;
        if before == after || sharing.board(&after).is_err() {
            let method = board_method(sharing.driver.language);
            let text = format!(
                "This cannot be checked until a guess shows on the board that {method} returns."
            );
            return Err(Miss::new(Kind::Unfinished, text));
        }
        Ok(sharing)
    }

    pub fn copy(&mut self) -> Result<(), Miss> {
        if !self.is_changed_by(Call::ChangeRows)? {
            return Ok(());
        }
        Err(Miss::from(format!(
            "With {}, replacing row 0 of what {} returned should not change the game. Yours returned the game's own board.",
            the_code(self.case.code),
            board_method(self.driver.language)
        )))
    }

    pub fn is_copy_shallow(&mut self) -> bool {
        self.is_changed_by(Call::ChangeCells).unwrap_or(false)
    }

    /// Whether the game changes if an array is changed after it was passed.
    pub fn keeps_an_argument(&mut self) -> bool {
        let start = self.start();
        let guess = Call::Guess(0, self.case.code);
        let change = Call::ChangeArguments;
        let mut board = |calls: &[Call]| self.driver.afresh(calls).ok()?.pop();
        let plain = board(&[start, guess, BOARD]);
        plain.is_some() && plain != board(&[start, change, guess, change, BOARD])
    }

    /// The guess wins the first game, and is wrong in the second.
    pub fn two_games(&mut self) -> Result<(), Miss> {
        let first = self.case.code;
        let second = self.case.guesses[0];
        let opening = [
            Call::New(0, first),
            Call::New(1, second),
            Call::Guess(0, first),
        ];
        let games = [(0, first, "first"), (1, second, "second")];
        for (game, code, which) in games {
            let alone = [
                Call::New(game, code),
                Call::Guess(game, first),
                Call::Board(game),
            ];
            let [_, right_result, right] = self.driver.results(alone)?;
            let ending = [Call::Guess(1, first), Call::Board(game)];
            let together = self.driver.afresh(&[&opening[..], &ending].concat())?;
            let result = &together[opening.len() - 1 + usize::from(game)];
            let board = &together[together.len() - 1];
            let wrong = match difference(&self.board(&right)?, &self.board(board)?, which) {
                Some(difference) => difference,
                None if *result == right_result => continue,
                None => {
                    format!("In the {which}, guess should return what it does with no other game.")
                }
            };
            let start = format!(
                "Make games with the codes {first} and {second}, and then guess {first} in each."
            );
            return Err(format!("{start} {wrong}").into());
        }
        Ok(())
    }

    /// Whether a change to a board that was handed out, before a guess or after, shows in the next.
    fn is_changed_by(&mut self, change: Call) -> Result<bool, Miss> {
        let new = [self.start(), BOARD, change, BOARD];
        let [_, before, _, after] = self.driver.results(new)?;
        if before != after {
            return Ok(true);
        }
        let played = [self.start(), self.guess(), BOARD, change, BOARD];
        let [_, _, before, _, after] = self.driver.results(played)?;
        Ok(before != after)
    }

    fn start(&self) -> Call {
        Call::New(0, self.case.code)
    }

    fn guess(&self) -> Call {
        Call::Guess(0, self.case.guesses[0])
    }

    fn board(&self, value: &Value) -> Result<Board, String> {
        let judge = Judge {
            case: &self.case,
            language: self.driver.language,
        };
        judge.board(value, 1)
    }
}

fn difference(right: &Board, given: &Board, game: &str) -> Option<String> {
    let mut places = 0..right.len().max(given.len());
    let place = places.find(|&place| right.get(place) != given.get(place))?;
    let row = |board: &Board| {
        board
            .get(place)
            .map_or("missing".into(), |row| in_words(row))
    };
    Some(format!(
        "Row {place} of the {game} should be {}, as it is with no other game. Yours is {}.",
        row(right),
        row(given)
    ))
}
