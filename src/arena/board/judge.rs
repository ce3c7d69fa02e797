//! What is wrong with the results of a game's calls, as an example in a student's terms.

use parlor_rules::code::{Clue, Code};
use serde_json::Value;

use super::call::{after, against, board_method, the_code};
use super::cases::{Case, GUESSES};
use crate::arena::cause::shown;
use crate::arena::language::Language;
use crate::text::{counted, joined};

const ROWS: usize = 1 + GUESSES;
/// The clue's two numbers come before a row's digits.
const CLUE: usize = 2;

pub type Board = Vec<Vec<i64>>;

/// Holds one game's results to the rules.
pub struct Judge<'a> {
    pub case: &'a Case,
    pub language: Language,
}

impl Judge<'_> {
    /// The board of a new game.
    pub fn shape(&self, value: &Value) -> Result<(), String> {
        let start = self.with(0);
        let width = CLUE + self.case.length();
        let board = self.board(value, 0)?;
        if board.len() != ROWS {
            let rows = board.len();
            return Err(format!(
                "{start}, a new board should have {ROWS} rows. Yours has {rows}."
            ));
        }
        for (place, row) in board.iter().enumerate() {
            let right = match place {
                0 => row_of(Clue::new(0, 0), &self.case.code),
                _ => vec![0; width],
            };
            if *row != right {
                return Err(format!(
                    "{start}, row {place} of a new board should be {}. Yours is {}.",
                    in_words(&right),
                    in_words(row)
                ));
            }
        }
        Ok(())
    }

    /// Whether a board's rows have room for just this code, whatever else is wrong with it.
    pub fn has_right_width(&self, value: &Value) -> bool {
        row(&value[0]).is_some_and(|row| row.len() == CLUE + self.case.length())
    }

    /// The last board. A later guess that is not on its row is left to the check of the rows.
    pub fn clues(&self, value: &Value) -> Result<(), String> {
        let board = self.board(value, self.case.guesses.len())?;
        for (turn, guess) in self.case.guesses.iter().enumerate() {
            let right = self.case.code.score(guess);
            let row = board.get(turn + 1).map_or(&[][..], Vec::as_slice);
            let is_on_its_row = row.get(CLUE..) == Some(&numbers(guess));
            let close = i64::from(right.close());
            let correct = i64::from(right.correct());
            let given = match *row {
                _ if self.case.guesses.len() > 1 && !is_on_its_row => continue,
                [one, other, ..] if [one, other] == [close, correct] => continue,
                _ if !is_on_its_row => "Yours did not put that guess on row 1".into(),
                [given, other, ..] if other == correct => format!("Yours gave {given} close"),
                [other, given, ..] if other == close => format!("Yours gave {given} correct"),
                _ => format!("Yours gave {} close, {} correct", row[0], row[1]),
            };
            return Err(format!(
                "{} should get {close} close, {correct} correct. {given}.",
                self.against(turn)
            ));
        }
        Ok(())
    }

    /// What each guess returned.
    pub fn results(&self, values: &[Value]) -> Result<(), String> {
        for (turn, (guess, value)) in self.case.guesses.iter().zip(values).enumerate() {
            let right = Value::Bool(*guess == self.case.code);
            if *value != right {
                return Err(format!(
                    "{} should return {}. Yours returned {}.",
                    self.against(turn),
                    self.written(&right),
                    self.written(value)
                ));
            }
        }
        Ok(())
    }

    /// The board at the start and after each guess, which must fill its own row and no other.
    pub fn rows<'a>(&self, values: impl Iterator<Item = &'a Value>) -> Result<(), String> {
        let boards = values
            .enumerate()
            .map(|(turn, value)| self.board(value, turn));
        let boards: Vec<Board> = boards.collect::<Result<_, _>>()?;
        for (turn, guess) in self.case.guesses.iter().enumerate() {
            let before = &boards[turn];
            let now = &boards[turn + 1];
            let own = turn + 1;
            let start = self.against(turn);
            let Some(row) = now.get(own) else {
                let rows = counted(now.len(), "row");
                return Err(format!(
                    "{start} should go on row {own}. Your board has only {rows}."
                ));
            };
            if row.get(CLUE..) != Some(&numbers(guess)) {
                let right = in_words(&row_of(self.case.code.score(guess), guess));
                return Err(format!(
                    "{start} should make row {own} {right}. Yours is {}.",
                    in_words(row)
                ));
            }
            if now.len() > ROWS.max(before.len()) {
                let rows = now.len();
                return Err(format!(
                    "{start} should fill a row, and not add one. Your board has {rows}."
                ));
            }
            let mut others = before.iter().zip(now).enumerate();
            if let Some((place, (old, new))) =
                others.find(|(place, (old, new))| *place != own && old != new)
            {
                return Err(format!(
                    "{start} should change only row {own}. Yours changed row {place} from {} to {}.",
                    in_words(old),
                    in_words(new)
                ));
            }
        }
        Ok(())
    }

    /// The code and the first guess, after they were passed.
    pub fn arguments(&self, value: &Value) -> Result<(), String> {
        let passed = [("code", &self.case.code), ("guess", &self.case.guesses[0])];
        for (place, (name, digits)) in passed.into_iter().enumerate() {
            if row(&value[place]) != Some(numbers(digits)) {
                return Err(format!(
                    "{} should leave the {name} that was passed as it is. Yours changed it to {}.",
                    self.against(0),
                    self.written(&value[place])
                ));
            }
        }
        Ok(())
    }

    /// What was returned for the board after so many guesses.
    pub fn board(&self, value: &Value, guesses: usize) -> Result<Board, String> {
        let rows = value.as_array().filter(|rows| !rows.is_empty());
        let board = rows.and_then(|rows| rows.iter().map(row).collect());
        board.ok_or_else(|| {
            format!(
                "{}, {} should return {ROWS} rows of whole numbers. Yours returned {}.",
                self.with(guesses),
                board_method(self.language),
                self.written(value)
            )
        })
    }

    fn with(&self, guesses: usize) -> String {
        let earlier = after(&self.case.guesses[..guesses]);
        format!("With {}{earlier}", the_code(self.case.code))
    }

    fn against(&self, turn: usize) -> String {
        let earlier = after(&self.case.guesses[..turn]);
        let guess = self.case.guesses[turn];
        format!("{}{earlier}, the guess {guess}", against(self.case.code))
    }

    /// As its own language would write it.
    fn written(&self, value: &Value) -> String {
        match (value, self.language) {
            (Value::Null, Language::Python) => "None".into(),
            (Value::Bool(true), Language::Python) => "True".into(),
            (Value::Bool(false), Language::Python) => "False".into(),
            _ => shown(&value.to_string()),
        }
    }
}

/// With no space, at which a line could break.
pub fn in_words(row: &[i64]) -> String {
    shown(&format!("[{}]", joined(row, ",")))
}

/// numpy's zeros are `0.0`.
fn row(value: &Value) -> Option<Vec<i64>> {
    let whole = |cell: &Value| Some(cell.as_f64().filter(|number| number.fract() == 0.0)? as i64);
    value.as_array()?.iter().map(whole).collect()
}

fn numbers(code: &Code) -> Vec<i64> {
    code.digits().iter().map(|&digit| digit.into()).collect()
}

fn row_of(clue: Clue, code: &Code) -> Vec<i64> {
    [
        vec![clue.close().into(), clue.correct().into()],
        numbers(code),
    ]
    .concat()
}
