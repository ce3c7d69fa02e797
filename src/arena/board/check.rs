//! The checks, with what each is worth and how to mend a class that fails it.

use crate::arena::language::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Shape,
    Clues,
    Result,
    Rows,
    Copy,
    Arguments,
    TwoGames,
}

impl Check {
    /// In the order in which to mend them.
    pub const ALL: [Self; 7] = [
        Self::Shape,
        Self::Clues,
        Self::Result,
        Self::Rows,
        Self::Copy,
        Self::Arguments,
        Self::TwoGames,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Shape => "shape",
            Self::Clues => "clues",
            Self::Result => "result",
            Self::Rows => "rows",
            Self::Copy => "copy",
            Self::Arguments => "arguments",
            Self::TwoGames => "two_games",
        }
    }

    pub fn marks(self) -> u8 {
        match self {
            Self::Clues => 40,
            _ => 10,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Shape => "A new board is right, for a code of any length",
            Self::Clues => "Each clue is right",
            Self::Result => "guess returns true only for the code",
            Self::Rows => "Each of eight guesses goes on its own row",
            Self::Copy => "The board is handed out as a copy",
            Self::Arguments => "The code and the guess passed in are not changed",
            Self::TwoGames => "Two games at once stay apart",
        }
    }

    pub(super) fn advice(self, language: Language) -> &'static str {
        let is_python = language == Language::Python;
        match self {
            Self::Shape if is_python => {
                "Make nine rows, each two longer than the code. Row 0 is two zeros and then the \
                 code. Make each row anew: [row] * 9 is one row nine times."
            }
            Self::Shape => {
                "Make nine rows, each two longer than the code. Row 0 is two zeros and then the code."
            }
            Self::Clues => {
                "A row starts with close, and then correct. For each guess, count both from 0, on \
                 fresh copies of the code and the guess. First find the correct digits, and cross \
                 them out in both. Then each digit left in the guess is close if it can cross out \
                 one that is left in the code."
            }
            Self::Result => {
                "Return true if every digit is correct, and false if not, on the eighth guess too."
            }
            Self::Rows if is_python => {
                "Every guess gets a row, the winning one too: the first gets row 1, and the eighth \
                 row 8. If other rows change, make each row anew: [row] * 9 is one row nine times."
            }
            Self::Rows => {
                "Every guess gets a row, the winning one too: the first gets row 1, and the eighth \
                 row 8. Its digits follow its two clue numbers. No other row changes."
            }
            Self::Copy => "Make a new board, copy each row into it, and return that.",
            Self::Arguments => {
                "To cross digits out, copy the code and the guess, and change the copies."
            }
            Self::TwoGames if is_python => {
                "Each game needs its own board, code and count of guesses. Set them on self, in \
                 __init__, and not on the class or as globals."
            }
            Self::TwoGames => {
                "Each game needs its own board, code and count of guesses, so none can be static."
            }
        }
    }
}
