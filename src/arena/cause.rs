//! What a bot did wrong, in a beginner's words.

use std::process::ExitStatus;
use std::time::Duration;

use parlor_rules::Error;

use crate::text::{escaped, shortened};

pub const LONGEST_LINE: usize = 64 << 10;
pub const MOST_PER_MOVE: usize = 1 << 20;
const LONGEST_QUOTE: usize = 200;

/// A time in a cause is what the move was allowed.
#[derive(Debug, Clone)]
pub enum Cause {
    NotStarted(String),
    NotCompiled,
    NoMain,
    NoClass(String),
    Illegal(Refusal),
    /// It printed this besides its move. That costs nothing.
    Spare(String),
    Silent(Duration),
    Slow(Duration),
    /// It went back to reading with no answer.
    Unanswered,
    Unflushed,
    /// The answer had no line end.
    Unended(String),
    NotReading,
    Ended(ExitStatus),
    ClosedOutput,
    LongLine,
    Flood,
}

/// A cause, with what the bot said.
#[derive(Debug, Clone)]
pub struct Failure {
    pub cause: Cause,
    /// The end of its standard error.
    pub errors: String,
    /// Its comments on the question.
    pub comments: Vec<String>,
    /// The last thing that it printed since its last move, such as an error that it caught.
    pub last_line: Option<String>,
}

/// A line that is no legal move.
#[derive(Debug, Clone)]
pub struct Refusal {
    pub answer: String,
    pub why: Error,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self {
            cause,
            errors: String::new(),
            comments: Vec::new(),
            last_line: None,
        }
    }
}

impl Refusal {
    pub fn is_like_a_move(&self) -> bool {
        matches!(self.why, Error::Illegal(_)) || self.decimal().is_some()
    }

    fn decimal(&self) -> Option<f64> {
        let number = self.answer.parse().ok();
        number.filter(|_| self.answer.contains('.'))
    }

    fn story(&self) -> String {
        let Self { answer, why } = self;
        let quoted = quote(answer);
        if let Some(number) = self.decimal() {
            return format!(
                "The bot answered \"{quoted}\". A move has no decimal point: write {}. Divide with // in Python, or keep to int in Java.",
                number.trunc()
            );
        }
        let advice = match (answer.as_str(), why) {
            ("None" | "null" | "undefined", _) => " Does your function always return a move?",
            (_, Error::Illegal(_)) if !answer.contains([' ', '=', '[']) => "",
            _ if [": ", "? ", "> "].iter().any(|end| answer.contains(end)) => {
                " Print the move on a line of its own, with no prompt or label."
            }
            _ => " No move followed. Print it on a line of its own, with nothing else.",
        };
        format!("The bot answered \"{quoted}\". {why}{advice}")
    }
}

impl Failure {
    /// The first line of its errors, or else its cause.
    pub fn first_words(&self) -> String {
        let said = self.errors.trim().lines().next();
        said.map_or_else(|| self.cause.story(), String::from)
    }
}

impl Cause {
    /// Whether the work cannot be run at all, whatever it is asked.
    pub fn is_before_start(&self) -> bool {
        matches!(
            self,
            Self::NotStarted(_) | Self::NotCompiled | Self::NoMain | Self::NoClass(_)
        )
    }

    /// Whether the bot only stopped talking, so that what it said before is the thing to explain.
    pub fn is_quiet(&self) -> bool {
        match self {
            Self::Ended(status) => status.success(),
            Self::Unanswered | Self::Unended(_) | Self::ClosedOutput => true,
            _ => false,
        }
    }

    pub fn story(&self) -> String {
        let timed_out = |allowed: &Duration| {
            let seconds = allowed.as_secs_f64();
            format!("The bot timed out: no answer came in {seconds} s.")
        };
        match self {
            Self::NotStarted(why) => why.clone(),
            Self::NotCompiled => "The program does not compile.".into(),
            Self::NoMain => "The program has no class with a main method.".into(),
            Self::NoClass(name) => format!(
                "The program has no class {name}. Spell the name just so, and keep the class outside any function."
            ),
            Self::Illegal(refusal) => refusal.story(),
            Self::Spare(line) => format!(
                "The bot printed \"{line}\" as well as its move. Its first legal move was played, and the spare line was set aside. Start debug prints with #."
            ),
            Self::Silent(allowed) => format!(
                "{} Look for a loop that never ends, or a turn on which it prints nothing.",
                timed_out(allowed)
            ),
            Self::Slow(allowed) => format!(
                "{} It answered later, so make it faster, or allow more with --move-time.",
                timed_out(allowed)
            ),
            Self::Unanswered => {
                "The bot gave no answer, and waited for the next line. It must print a move on \
                 every turn, even one that is lost, and flush it."
                    .into()
            }
            Self::Unflushed => {
                "The bot answered only once its input was closed, so it seems that it forgot to \
                 flush. Flush the output after each move, and read only one line at a time."
                    .into()
            }
            Self::Unended(start) => format!(
                "The bot printed \"{}\" with no line end. End each move with a newline, and flush.",
                quote(start)
            ),
            Self::NotReading => {
                "The bot prints moves without reading. Read one line before each move.".into()
            }
            Self::Ended(status) if status.success() => {
                "The bot ended before it answered. It must go on reading lines, and answer each \
                 one, until its input is closed."
                    .into()
            }
            Self::Ended(status) => format!("The bot crashed ({status})."),
            Self::ClosedOutput => {
                "The bot closed its output. Keep it open for the next move.".into()
            }
            Self::LongLine => format!(
                "The bot printed too much: a line is too long at over {} KiB. Look for a print in a loop.",
                LONGEST_LINE >> 10
            ),
            Self::Flood => format!(
                "The bot printed too much: over {} MiB for one move. Look for a print in a loop.",
                MOST_PER_MOVE >> 20
            ),
        }
    }
}

/// A line of a bot's, fit to be printed.
pub fn shown(line: &str) -> String {
    escaped(&quote(&line.replace('\t', "    ")))
}

fn quote(text: &str) -> String {
    shortened(text, LONGEST_QUOTE)
}
