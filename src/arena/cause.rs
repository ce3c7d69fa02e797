//! What a bot did wrong, in a beginner's words.

use std::process::ExitStatus;
use std::time::Duration;

use parlor_rules::Error;

use super::sandbox::{LARGEST_FILE, MEMORY, MOST_PROCESSES, TOO_MANY_PROCESSES};
use crate::text::{escaped, shortened};

pub const LONGEST_LINE: usize = 64 << 10;
pub const MOST_PER_MOVE: usize = 1 << 20;
const LONGEST_QUOTE: usize = 200;

/// What the C library, Python, Java and Node.js say, in lower case, of each thing that is refused.
const MEMORY_SIGNS: &[&str] = &[
    "memoryerror",
    "out of memory",
    "allocation failed",
    "cannot allocate",
    "memory allocation of",
    "bad_alloc",
    "can't start new thread",
];
const FILE_SIZE_SIGNS: &[&str] = &["file too large", "sigxfsz"];
const NETWORK_SIGNS: &[&str] = &[
    "network is down",
    "enetdown",
    "name resolution",
    "getaddrinfo",
    "unknownhost",
    "unresolvedaddress",
    "socketexception",
];
const PROCESS_SIGNS: &[&str] = &[
    "not permitted",
    "eperm",
    "cannot fork",
    "cannot run program",
    "function not implemented",
    "multiprocessing",
];
const ACCESS_SIGNS: &[&str] = &["permission denied", "eacces", "accessdenied"];
const MISSING_SIGNS: &[&str] = &[
    "no such file",
    "nosuchfile",
    "filenotfound",
    "no module named",
    "cannot find module",
    "could not find or load",
    "symbol:   class",
];

/// A time in a cause is what the move was allowed.
#[derive(Debug, Clone)]
pub enum Cause {
    NotStarted(String),
    NotCompiled,
    NoMain,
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

/// A line that is no legal move.
#[derive(Debug, Clone)]
pub struct Refusal {
    pub answer: String,
    pub why: Error,
}

impl Refusal {
    /// Of the lines of a turn, keeps the one likeliest to have been meant as the move.
    pub fn offer(self, kept: &mut Option<Self>) {
        if kept
            .as_ref()
            .is_none_or(|kept| self.is_like_a_move() || !kept.is_like_a_move())
        {
            *kept = Some(self);
        }
    }

    fn is_like_a_move(&self) -> bool {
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

impl Cause {
    /// Whether the bot only stopped talking, so that what it said before is the thing to explain.
    pub fn is_quiet(&self) -> bool {
        match self {
            Self::Ended(status) => status.success(),
            Self::Unanswered | Self::Unended(_) | Self::ClosedOutput => true,
            _ => false,
        }
    }

    /// `errors` is the end of the bot's standard error.
    pub fn story(&self, errors: &str, is_confined: bool) -> String {
        let story = self.plain_story();
        match self.obstacle(errors, is_confined) {
            Some(obstacle) => format!("{story} {obstacle}"),
            None => story,
        }
    }

    fn plain_story(&self) -> String {
        let timed_out = |allowed: &Duration| {
            format!(
                "The bot timed out: no answer came in {} s.",
                allowed.as_secs_f64()
            )
        };
        match self {
            Self::NotStarted(why) => format!("The bot could not start. {why}"),
            Self::NotCompiled => "The bot does not compile.".into(),
            Self::NoMain => "The bot has no class with a main method.".into(),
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
                 every turn, even one that is lost."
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

    /// The rule of the arena that the bot ran into, going by its last words.
    fn obstacle(&self, errors: &str, is_confined: bool) -> Option<String> {
        let words = match self {
            Self::NotStarted(_) => return None,
            Self::Ended(status) => format!("{errors} {status}").to_lowercase(),
            _ => errors.to_lowercase(),
        };
        let says = |signs: &[&str]| signs.iter().any(|sign| words.contains(sign));
        let own_copy =
            "A bot runs on a private copy of its own work. --with FILE gives it another file.";
        let obstacle = if !is_confined {
            None
        } else if says(&[TOO_MANY_PROCESSES]) {
            Some(format!(
                "It had more than {MOST_PROCESSES} programs running at once, which a bot may not."
            ))
        } else if says(MEMORY_SIGNS) {
            Some(format!(
                "It ran out of memory: a bot has {} GiB. Look for a list that keeps growing.",
                MEMORY >> 30
            ))
        } else if says(FILE_SIZE_SIGNS) {
            Some(format!(
                "It wrote a file of over {} MiB, which a bot may not.",
                LARGEST_FILE >> 20
            ))
        } else if says(NETWORK_SIGNS) {
            Some("It tried to use the network, which a bot may not.".into())
        } else if says(PROCESS_SIGNS) {
            Some("It tried something that a bot may not, such as starting or stopping another program, or changing a file's permissions.".into())
        } else if says(ACCESS_SIGNS) {
            Some(format!(
                "It tried to use a file outside its own folder, which a bot may not. {own_copy}"
            ))
        } else {
            None
        };
        obstacle.or_else(|| {
            says(MISSING_SIGNS)
                .then(|| format!("Something that it names was not found. {own_copy}"))
        })
    }
}

/// A line of a bot's, fit to be printed.
pub fn shown(line: &str) -> String {
    escaped(&quote(&line.replace('\t', "    ")))
}

fn quote(text: &str) -> String {
    shortened(text, LONGEST_QUOTE)
}
