//! The calls that each check makes.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::call::Call;
use super::cases::{Case, LONGER, LONGEST, ONE_GUESS};
use super::check::Check;
use super::driver::Driver;
use super::example::{Example, Kind, Miss};
use super::judge::Judge;
use super::sharing::Sharing;

const USUAL_LENGTH: usize = 4;
const BATCH: usize = 64;
/// A slow class passes a check on the cases that it gets through in this time.
const CHECK_TIME: Duration = Duration::from_secs(20);
/// Of those that are another check's to count. Each may mean starting the class again.
const MOST_CRASHES: usize = 8;
const SHALLOW: &str = "The copy of the board shares its rows with the game, so changing a number in it changes the game. Copy each row too.";
const KEPT: &str = "The game keeps a code or a guess that was passed to it, so whoever changes that later changes the game. Keep a copy.";

pub struct Trials {
    driver: Driver,
    /// Only four, for a class that is made for no other, so that this costs it one check.
    lengths: RangeInclusive<usize>,
    pub notes: Vec<String>,
}

impl Trials {
    pub fn new(driver: Driver) -> Self {
        Self {
            driver,
            lengths: USUAL_LENGTH..=USUAL_LENGTH,
            notes: Vec::new(),
        }
    }

    pub fn run(&mut self, check: Check) -> Result<(), Miss> {
        match check {
            Check::Shape => self.shape()?,
            Check::Clues | Check::Result => self.each(check, ONE_GUESS.iter().chain(&*LONGER))?,
            Check::Rows => self.each(check, LONGER.iter())?,
            Check::Copy => {
                let mut sharing = self.sharing()?;
                sharing.copy()?;
                let is_shallow = sharing.is_copy_shallow();
                self.notes.extend(is_shallow.then(|| SHALLOW.into()));
            }
            Check::Arguments => {
                let is_kept = self.sharing()?.keeps_an_argument();
                self.each(check, ONE_GUESS.iter())?;
                self.notes.extend(is_kept.then(|| KEPT.into()));
            }
            Check::TwoGames => self.sharing()?.two_games()?,
        }
        Ok(())
    }

    fn sharing(&mut self) -> Result<Sharing<'_>, Miss> {
        Sharing::new(&mut self.driver, *self.lengths.start())
    }

    /// A guess that crashes with four digits too is left to the other checks.
    fn shape(&mut self) -> Result<(), Miss> {
        let mut verdict = Ok(());
        let mut is_any_length = true;
        for length in 1..=LONGEST {
            let case = Case::plain(length);
            let calls = [Call::New(0, case.code), Call::Board(0)];
            let [_, board] = match self.driver.results(calls) {
                Ok(values) => values,
                Err(miss) => return Err(verdict.map_or_else(Miss::from, |()| miss)),
            };
            is_any_length &= self.judge(&case).has_right_width(&board);
            verdict = verdict.and(self.judge(&case).shape(&board));
        }
        let mut play = |length| {
            self.driver
                .afresh(&with_boards(&Case::plain(length)))
                .map(drop)
        };
        if is_any_length && play(USUAL_LENGTH).is_ok() {
            (1..=LONGEST).try_for_each(play).map_err(|mut miss| {
                if let Miss::Failed(example) = &mut miss {
                    example.text +=
                        " Four digits work, so look for a 4 that should be the code's length.";
                }
                miss
            })?;
        }
        if is_any_length {
            self.lengths = 1..=LONGEST;
        }
        Ok(verdict?)
    }

    fn each<'a>(
        &mut self,
        check: Check,
        cases: impl Iterator<Item = &'a Case>,
    ) -> Result<(), Miss> {
        let deadline = Instant::now() + CHECK_TIME;
        let is_wanted =
            |case: &&Case| self.lengths.contains(&case.length()) && bears_on(check, case);
        let cases: Vec<&Case> = cases.filter(is_wanted).collect();
        let mut crashes = 0;
        for batch in cases.chunks(BATCH) {
            if Instant::now() < deadline && self.passes_at_once(check, batch) {
                continue;
            }
            for case in batch {
                if Instant::now() >= deadline {
                    let name = check.name();
                    self.notes.push(format!(
                        "It is slow, so only the smaller cases were tried for {name}."
                    ));
                    return Ok(());
                }
                match self.driver.afresh(&calls_for(check, case)) {
                    Err(Miss::Failed(Example { kind, .. })) if is_anothers_crash(check, case) => {
                        crashes += 1;
                        if kind == Kind::Hang || crashes == MOST_CRASHES {
                            return Ok(());
                        }
                    }
                    values => self.verdict(check, case, &values?)?,
                }
            }
            if crashes == 0 {
                self.driver.slow_down();
            }
        }
        Ok(())
    }

    fn passes_at_once(&mut self, check: Check, cases: &[&Case]) -> bool {
        let games: Vec<_> = cases.iter().map(|case| calls_for(check, case)).collect();
        self.driver.batch(&games).is_some_and(|results| {
            let mut judged = cases.iter().zip(results);
            judged.all(|(case, values)| self.verdict(check, case, &values).is_ok())
        })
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
