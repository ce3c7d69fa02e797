//! The calls that are made on a student's class, as its driver and its author are told of them.
//!
//! A driver reads a line of calls. For each it prints `parlor=` and the result as JSON, or else
//! `parlor!` and what went wrong, and then leaves out the rest of that line.

use std::fmt;

use parlor_rules::code::Code;

use crate::arena::language::Language;
use crate::text::listed;

/// A number is that of a game: 0, or 1 for a second at the same time.
#[derive(Clone, Copy)]
pub enum Call {
    /// Loads the class anew, with nothing left over from earlier games.
    Load,
    New(u8, Code),
    Guess(u8, Code),
    Board(u8),
    /// Gives the arrays that were passed since the last `New`, as they are now.
    Arguments,
    /// Replaces a row of the board that was last returned.
    ChangeRows,
    /// Replaces a number in each of its rows.
    ChangeCells,
    ChangeArguments,
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Load => write!(f, "load"),
            Self::New(game, code) => write!(f, "new:{game}:{code}"),
            Self::Guess(game, guess) => write!(f, "guess:{game}:{guess}"),
            Self::Board(game) => write!(f, "board:{game}"),
            Self::Arguments => write!(f, "arguments"),
            Self::ChangeRows => write!(f, "change-rows"),
            Self::ChangeCells => write!(f, "change-cells"),
            Self::ChangeArguments => write!(f, "change-arguments"),
        }
    }
}

pub fn board_method(language: Language) -> &'static str {
    match language {
        Language::Python => "game_board()",
        _ => "gameBoard()",
    }
}

/// The last of these calls as the start of a sentence, such as `Against 12, the guess 21`.
pub fn story(calls: &[Call], language: Language) -> String {
    let game = match calls.last() {
        Some(Call::New(game, _) | Call::Guess(game, _) | Call::Board(game)) => *game,
        _ => 0,
    };
    let mut code = None;
    let mut guesses = Vec::new();
    for call in calls {
        match *call {
            Call::New(own, digits) if own == game => code = Some(digits),
            Call::Guess(own, guess) if own == game => guesses.push(guess),
            _ => {}
        }
    }
    let is_second = |call: &Call| matches!(call, Call::New(1, _));
    let beside = if calls.iter().any(is_second) {
        ", with another game going on"
    } else {
        ""
    };
    match (calls.last(), code, guesses.split_last()) {
        (_, None, _) => "Loading the file".into(),
        (Some(Call::New(..)), Some(code), _) => {
            format!("Making a game with {}{beside}", the_code(code))
        }
        (Some(Call::Guess(..)), Some(code), Some((last, earlier))) => {
            format!(
                "{}{beside}{}, the guess {last}",
                against(code),
                after(earlier)
            )
        }
        (_, Some(code), _) => {
            let method = board_method(language);
            format!(
                "With {}{beside}{}, {method}",
                the_code(code),
                after(&guesses)
            )
        }
    }
}

/// A lone digit would read as a count.
pub fn the_code(code: Code) -> String {
    match code.digits() {
        [_] => format!("the one-digit code {code}"),
        _ => format!("the code {code}"),
    }
}

pub fn against(code: Code) -> String {
    match code.digits() {
        [_] => format!("Against {}", the_code(code)),
        _ => format!("Against {code}"),
    }
}

/// Such as `, after guessing 11 and 12`.
pub fn after(guesses: &[Code]) -> String {
    match guesses {
        [] => String::new(),
        _ => format!(", after guessing {}", listed(guesses, "and")),
    }
}
