//! The calls that each check makes.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::call::{Call, board_method};
use super::cases::{Case, LONGER, LONGEST, ONE_GUESS, counting};
use super::check::Check;
use super::driver::{Driver, Example, Miss};
use super::judge::{Board, Judge, in_words};

const USUAL_LENGTH: usize = 4;
const BATCH: usize = 64;
/// A slow class passes a check on the cases that it gets through in this time.
const CHECK_TIME: Duration = Duration::from_secs(20);

pub struct Trials {
    driver: Driver,
    /// Those for which the board is of the right width, so that a class made for four digits loses
    /// only that check. There is always one.
    lengths: Vec<usize>,
    /// The checks that ran out of time.
    pub cut_short: Vec<Check>,
}

impl Trials {
    pub fn new(driver: Driver) -> Self {
        Self {
            driver,
            lengths: vec![USUAL_LENGTH],
            cut_short: Vec::new(),
        }
    }

    pub fn run(&mut self, check: Check) -> Result<(), Miss> {
        match check {
            Check::Shape => self.shape(),
            Check::Clues | Check::Result => self.each(check, ONE_GUESS.iter().chain(&*LONGER)),
            Check::Rows => self.each(check, LONGER.iter()),
            Check::Copy => self.copy(),
            Check::Arguments => {
                self.played(&self.smallest())?;
                self.each(check, ONE_GUESS.iter())
            }
            Check::TwoGames => self.two_games(),
        }
    }

    /// Whether changing a number in a board that was handed out changes the game.
    pub fn is_copy_shallow(&mut self) -> bool {
        self.is_changed_by(Call::ChangeCells)
            .is_ok_and(|is_changed| is_changed)
    }

    /// Whether the game changes if an array is changed after it was passed.
    pub fn keeps_an_argument(&mut self) -> bool {
        let code = self.smallest().code;
        let [new, guess] = [Call::New(0, code), Call::Guess(0, code)];
        let change = Call::ChangeArguments;
        let mut last = |calls: &[Call]| self.driver.afresh(calls).ok()?.pop();
        let plain = last(&[new, guess, Call::Board(0)]);
        plain.is_some() && plain != last(&[new, change, guess, change, Call::Board(0)])
    }

    fn shape(&mut self) -> Result<(), Miss> {
        let mut fitting = Vec::new();
        let mut first = None;
        for length in 1..=LONGEST {
            let case = plain_case(length);
            let judge = self.judge(&case);
            let example = match self.driver.afresh(&with_boards(&case)) {
                Ok(values) => {
                    fitting.extend(judge.has_right_width(&values[3]).then_some(length));
                    judge.shape(&values[1], &values[3]).err().map(Example::from)
                }
                Err(Miss::Failed(example)) => Some(example),
                Err(error) => return Err(error),
            };
            let has_hung = example.as_ref().is_some_and(|example| example.has_hung);
            first = first.or(example);
            if has_hung {
                break;
            }
        }
        if !fitting.is_empty() {
            self.lengths = fitting;
        }
        first.map(Miss::Failed).map_or(Ok(()), Err)
    }

    fn each<'a>(
        &mut self,
        check: Check,
        cases: impl Iterator<Item = &'a Case>,
    ) -> Result<(), Miss> {
        let started = Instant::now();
        let is_wanted =
            |case: &&Case| self.lengths.contains(&case.length()) && bears_on(check, case);
        let cases: Vec<&Case> = cases.filter(is_wanted).collect();
        for batch in cases.chunks(BATCH) {
            let games: Vec<_> = batch.iter().map(|case| calls_for(check, case)).collect();
            let results = self.driver.batch(&games);
            let is_right =
                |(case, values): (&&Case, Vec<Value>)| self.verdict(check, case, &values).is_ok();
            if !results.is_some_and(|results| batch.iter().zip(results).all(is_right)) {
                for (case, calls) in batch
                    .iter()
                    .zip(&games)
                    .take_while(|_| started.elapsed() < CHECK_TIME)
                {
                    match self.driver.afresh(calls) {
                        Err(Miss::Failed(_)) if is_anothers_crash(check, case) => return Ok(()),
                        values => self.verdict(check, case, &values?)?,
                    }
                }
                self.driver.slow_down();
            }
            if started.elapsed() >= CHECK_TIME {
                self.cut_short.push(check);
                break;
            }
        }
        Ok(())
    }

    /// `values` are the results of [`calls_for`].
    fn verdict(&self, check: Check, case: &Case, values: &[Value]) -> Result<(), String> {
        let judge = self.judge(case);
        let last = &values[values.len() - 1];
        match check {
            Check::Result => judge.results(&values[1..]),
            Check::Rows => judge.rows(values.iter().skip(1).step_by(2)),
            Check::Arguments => judge.arguments(last),
            _ => judge.clues(last),
        }
    }

    fn copy(&mut self) -> Result<(), Miss> {
        let case = self.smallest();
        self.played(&case)?;
        if !self.is_changed_by(Call::ChangeRows)? {
            return Ok(());
        }
        Err(Miss::from(format!(
            "With the code {}, replacing row 0 of what {} returned should not change the game. Yours returned the game's own board.",
            case.code,
            board_method(self.driver.language)
        )))
    }

    fn is_changed_by(&mut self, change: Call) -> Result<bool, Miss> {
        let board = Call::Board(0);
        let values = self
            .driver
            .afresh(&calls(&self.smallest(), &[board, change, board]))?;
        Ok(values[2] != values[4])
    }

    /// Each game is held to what the class itself does alone, so a wrong clue costs nothing here.
    fn two_games(&mut self) -> Result<(), Miss> {
        let guess = self.smallest().code;
        let codes = [guess, counting(2, self.lengths[0])];
        let cases = codes.map(|code| Case {
            code,
            guesses: vec![guess],
        });
        let alone = [self.played(&cases[0])?, self.played(&cases[1])?];
        let together = self.driver.afresh(&[
            Call::New(0, codes[0]),
            Call::New(1, codes[1]),
            Call::Guess(0, guess),
            Call::Guess(1, guess),
            Call::Board(0),
            Call::Board(1),
        ])?;
        let [first, second] = codes;
        let start = format!(
            "Make games with the codes {first} and {second}, and then guess {guess} in each."
        );
        for (game, which) in ["first", "second"].into_iter().enumerate() {
            let board = self.judge(&cases[game]).board(&together[4 + game], 1)?;
            let (result, right) = &alone[game];
            let differs = |place: &usize| right.get(*place) != board.get(*place);
            if let Some(place) = (0..right.len().max(board.len())).find(differs) {
                let row = |board: &Board| {
                    board
                        .get(place)
                        .map_or("missing".into(), |row| in_words(row))
                };
                return Err(Miss::from(format!(
                    "{start} Row {place} of the {which} should be {}, as it is with no other game. Yours is {}.",
                    row(right),
                    row(&board)
                )));
            }
            if *result != together[2 + game] {
                let why = format!(
                    "{start} In the {which}, guess returns something else than with no other game."
                );
                return Err(Miss::from(why));
            }
        }
        Ok(())
    }

    /// The result of one guess, and the board after it. A class that does nothing breaks no rule,
    /// so it must first show a guess.
    fn played(&mut self, case: &Case) -> Result<(Value, Board), Miss> {
        let mut values = self.driver.afresh(&with_boards(case))?;
        match self.judge(case).board(&values[3], 1) {
            Ok(board) if values[1] != values[3] => Ok((values.swap_remove(2), board)),
            _ => Err(Miss::from(format!(
                "This cannot be checked until a guess shows on the board that {} returns.",
                board_method(self.driver.language)
            ))),
        }
    }

    fn smallest(&self) -> Case {
        plain_case(self.lengths[0])
    }

    fn judge<'a>(&self, case: &'a Case) -> Judge<'a> {
        Judge {
            case,
            language: self.driver.language,
        }
    }
}

fn calls_for(check: Check, case: &Case) -> Vec<Call> {
    match check {
        Check::Result => calls(case, &[]),
        Check::Rows => with_boards(case),
        Check::Arguments => calls(case, &[Call::Arguments]),
        _ => calls(case, &[Call::Board(0)]),
    }
}

/// A crash on a later guess costs only the check of the rows, and none costs that of the arguments.
fn is_anothers_crash(check: Check, case: &Case) -> bool {
    check == Check::Arguments || check != Check::Rows && case.guesses.len() > 1
}

/// Only the clues need every pattern. A result or an argument goes wrong where digits match.
fn bears_on(check: Check, case: &Case) -> bool {
    let clue = case.code.score(&case.guesses[0]);
    let is_near = usize::from(clue.close() + clue.correct()) + 1 >= case.length();
    check == Check::Clues || case.guesses.len() > 1 || is_near
}

/// One wrong guess, with no digit twice.
fn plain_case(length: usize) -> Case {
    Case {
        code: counting(1, length),
        guesses: vec![counting(2, length)],
    }
}

/// A new game, its guesses, and then `more`.
fn calls(case: &Case, more: &[Call]) -> Vec<Call> {
    let mut calls = vec![Call::New(0, case.code)];
    calls.extend(case.guesses.iter().map(|&guess| Call::Guess(0, guess)));
    calls.extend(more);
    calls
}

/// The same, with the board asked for after each.
fn with_boards(case: &Case) -> Vec<Call> {
    let with_board = |call| [call, Call::Board(0)];
    calls(case, &[]).into_iter().flat_map(with_board).collect()
}
