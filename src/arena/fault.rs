//! What a bot did wrong, in a beginner's words.

use std::fmt;
use std::io::{self, ErrorKind};
use std::process::ExitStatus;
use std::time::Duration;

use parlor_rules::Error;

use super::bot::Program;
use super::process::{LONGEST_LINE, MOST_PER_MOVE};
use super::referee::Question;
use crate::os::files;
use crate::text::{escaped, shortened};

const ERROR_LINES: usize = 8;
const TRACE_LINES: usize = 3;
const LONGEST_QUOTE: usize = 200;
const JAVA_NOT_COMPILED: &str = "compilation failed";
/// What Java, Python and Node.js say of a source that they cannot read.
const NOT_COMPILED: [&str; 4] = [
    JAVA_NOT_COMPILED,
    "SyntaxError",
    "IndentationError",
    "TabError",
];

/// Its text has no control code in it.
#[derive(Debug, Clone)]
pub struct Fault {
    question: Question,
    /// What happened, and what to do about it.
    pub story: String,
    /// The last lines of the bot's standard error.
    errors: Vec<String>,
    comments: Vec<String>,
}

/// A time in a cause is what the move was allowed.
#[derive(Debug)]
pub enum Cause {
    NotStarted(String),
    Illegal {
        answer: String,
        why: Error,
    },
    /// The same, where another line followed it.
    OneOfSeveral {
        answer: String,
        why: Error,
    },
    Silent(Duration),
    Slow(Duration),
    Unflushed(Duration),
    /// The answer had no line end.
    Unended(Duration, String),
    NotReading,
    Ended(ExitStatus),
    ClosedOutput,
    LongLine,
    Flood,
}

impl Fault {
    pub fn new(question: Question, cause: &Cause, errors: &str, comments: Vec<String>) -> Self {
        Self {
            question,
            story: escaped(&cause.story(errors)),
            errors: telling_lines(errors).into_iter().map(shown).collect(),
            comments,
        }
    }

    /// The line of its standard error that names what went wrong.
    pub fn chief_error(&self) -> Option<&String> {
        let is_a_cause = |line: &&String| {
            ["error:", "Error", "Exception"]
                .iter()
                .any(|sign| line.contains(sign))
        };
        self.errors.iter().find(is_a_cause).or(self.errors.last())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.question.round {
            0 => write!(f, "An extra question, on a position that good play avoids")?,
            round => write!(f, "Game {round}")?,
        }
        write!(
            f,
            ": {}\nThe line for it was: {}",
            self.story, self.question
        )?;
        for (title, lines) in [
            ("Its comments on that line", &self.comments),
            ("From its standard error", &self.errors),
        ] {
            if !lines.is_empty() {
                write!(f, "\n{title}:\n  {}", lines.join("\n  "))?;
            }
        }
        Ok(())
    }
}

impl Cause {
    pub fn not_started(program: &Program, error: &io::Error) -> Self {
        Self::NotStarted(match (program, error.kind()) {
            (Program::Script(language, _), ErrorKind::NotFound) => format!(
                "{} was not found. Install {} and put it on the PATH",
                language.interpreters().join(" or "),
                language.needs()
            ),
            (Program::Command { program, .. }, ErrorKind::NotFound) => format!(
                "no such file was found, and no program called \"{}\". Check the spelling",
                quote(program)
            ),
            (Program::Executable(_), ErrorKind::NotFound) => {
                "the interpreter on its #! line was not found. Check that line, and save the file \
                 with LF line ends"
                    .into()
            }
            (Program::Executable(_), _) => format!(
                "{}. A bot's file must end in .py, .java or .js, or be executable",
                files::cause(error)
            ),
            _ => files::cause(error),
        })
    }

    fn story(&self, errors: &str) -> String {
        let timed_out = |allowed: &Duration| {
            format!(
                "The bot timed out: no answer came in {} s.",
                allowed.as_secs_f64()
            )
        };
        match self {
            Self::NotStarted(why) => format!("The bot could not start: {why}."),
            Self::OneOfSeveral { answer, why } => format!(
                "The bot answered \"{}\". {why} It printed another line too: if one is a debug print, start it with # and it will be ignored.",
                quote(answer)
            ),
            Self::Illegal { answer, why } => {
                let advice = match (answer.as_str(), why) {
                    ("None" | "null" | "undefined", _) => {
                        " Does your function always return a move?"
                    }
                    (_, Error::Illegal(_)) if !answer.contains([' ', '=', '[']) => "",
                    _ if [": ", "? ", "> "].iter().any(|end| answer.contains(end)) => {
                        " Ask for input with no prompt. If this is a debug print, start it with #."
                    }
                    _ => " If this is a debug print, start it with # and it will be ignored.",
                };
                format!("The bot answered \"{}\". {why}{advice}", quote(answer))
            }
            Self::Silent(allowed) => format!(
                "{} Look for a loop that never ends, a turn on which it prints nothing, or output that is never flushed.",
                timed_out(allowed)
            ),
            Self::Slow(allowed) => format!(
                "{} It answered later, so make it faster, or allow more with --move-time.",
                timed_out(allowed)
            ),
            Self::Unflushed(allowed) => format!(
                "{} It answered once its input was closed, so it seems that it forgot to flush. \
                 Flush the output after each move, and read only one line at a time.",
                timed_out(allowed)
            ),
            Self::Unended(allowed, start) => format!(
                "{} It printed \"{}\" with no line end. End each move with a newline and flush, and ask for input with no prompt.",
                timed_out(allowed),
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
            Self::Ended(_) if NOT_COMPILED.iter().any(|sign| errors.contains(sign)) => {
                "The bot does not compile.".into()
            }
            Self::Ended(_) if errors.contains("can't find main") => {
                "Java starts the first class in the file. Put the class that has main first.".into()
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
                "The bot printed too much: over {} MiB, and no move. Look for a print in a loop.",
                MOST_PER_MOVE >> 20
            ),
        }
    }
}

/// The end of the errors or, from Java's compiler, the start, since later errors follow from the first.
/// Java and Node.js put the cause above a stack trace, so of a trace only the bot's top frames are kept.
fn telling_lines(errors: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_telling = |line: &&str| {
        let line = line.trim();
        let is_frame = line.starts_with("at ");
        if is_frame
            && ["java.base/", "node:internal"]
                .iter()
                .any(|library| line.contains(library))
        {
            return false;
        }
        depth = if is_frame { depth + 1 } else { 0 };
        !line.is_empty() && depth <= TRACE_LINES
    };
    let mut lines: Vec<&str> = errors.lines().filter(is_telling).collect();
    if errors.contains(JAVA_NOT_COMPILED) {
        lines.truncate(ERROR_LINES);
    }
    lines.split_off(lines.len().saturating_sub(ERROR_LINES))
}

/// A line of a bot's, fit to be printed.
pub fn shown(line: &str) -> String {
    escaped(&quote(&line.replace('\t', "    ")))
}

fn quote(text: &str) -> String {
    shortened(text, LONGEST_QUOTE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_kept_lead_to_the_bots_own_first_mistake() {
        let compiler = format!(
            "Bot.java:1: error: first\n{}error: compilation failed",
            "later\n".repeat(20)
        );
        assert_eq!(telling_lines(&compiler)[0], "Bot.java:1: error: first");
        let crash = format!(
            "Exception\n{}\tat Bot.choose(Bot.java:21)",
            "\tat java.base/x\n".repeat(5)
        );
        assert_eq!(
            telling_lines(&crash),
            ["Exception", "\tat Bot.choose(Bot.java:21)"]
        );
    }
}
