//! A fault as the report tells it.

use std::fmt;

use super::cause::{Cause, Failure, shown};
use super::obstacle;
use super::question::Question;
use crate::text::escaped;

/// What stands in a message for the folder of an interpreter's own module.
pub const LIBRARY: &str = "<library>/";
const ERROR_LINES: usize = 8;
const TRACE_LINES: usize = 3;

/// Its text has no control code in it.
#[derive(Debug, Clone)]
pub struct Fault {
    /// `None` if the work could not be run at all.
    question: Option<Question>,
    /// What happened, and what to do about it.
    pub story: String,
    /// The last lines of the bot's standard error.
    errors: Vec<String>,
    comments: Vec<String>,
}

impl Fault {
    pub fn new(question: Option<&Question>, failure: Failure, is_confined: bool) -> Self {
        let Failure {
            cause,
            errors,
            comments,
            last_line,
        } = failure;
        let last_line = last_line.unwrap_or_default();
        let mut story = cause.story();
        let last_words = match &cause {
            Cause::Ended(status) => format!("{errors} {last_line} {status}"),
            // Its errors may be old warnings, or quote its source.
            Cause::Illegal(_) | Cause::NotCompiled => last_line.clone(),
            _ => errors.clone(),
        };
        if matches!(cause, Cause::Ended(_)) && !last_line.is_empty() {
            let line = shown(&last_line);
            story += &format!(" The last line that it printed was \"{line}\".");
        }
        if let Some(advice) = obstacle::advice(&last_words, is_confined) {
            story = format!("{story} {advice}");
        }
        let lines = telling_lines(&errors, matches!(cause, Cause::NotCompiled));
        Self {
            question: question.filter(|_| !cause.is_before_start()).cloned(),
            story: escaped(&story),
            errors: lines.into_iter().map(shown).collect(),
            comments,
        }
    }

    pub fn is_before_start(&self) -> bool {
        self.question.is_none()
    }

    /// The line of its standard error that names what went wrong.
    pub fn chief_error(&self) -> Option<&String> {
        let signs = ["error:", "Error", "Exception"];
        let is_a_cause = |line: &&String| signs.iter().any(|sign| line.contains(sign));
        self.errors.iter().find(is_a_cause).or(self.errors.last())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut errors = "From its standard error";
        match &self.question {
            Some(question) => {
                match question.round {
                    0 => write!(f, "An extra question, on a position that good play avoids")?,
                    round => write!(f, "Game {round}")?,
                }
                write!(f, ": {}\nThe line for it was: {question}", self.story)?;
            }
            None => {
                write!(f, "{}", self.story)?;
                errors = "The message was";
            }
        }
        for (title, lines) in [
            ("Its comments on that line", &self.comments),
            (errors, &self.errors),
        ] {
            if !lines.is_empty() {
                write!(f, "\n{title}:\n  {}", lines.join("\n  "))?;
            }
        }
        Ok(())
    }
}

/// The end of the errors or, from a compiler, the start, since later errors follow from the first.
/// Java and Node.js put the cause above a stack trace, so of a trace only the bot's top frames are kept.
fn telling_lines(errors: &str, is_compilers: bool) -> Vec<&str> {
    let mut depth = 0;
    let mut is_in_library = false;
    let is_telling = |line: &&str| {
        // Python quotes a frame's source below it.
        is_in_library = line.starts_with("  File") && line.contains(LIBRARY)
            || is_in_library && line.starts_with("    ");
        let line = line.trim();
        let is_frame = line.starts_with("at ");
        if is_frame && (line.contains("java.base/") || line.contains("node:internal")) {
            return false;
        }
        depth = if is_frame { depth + 1 } else { 0 };
        !line.is_empty() && !is_in_library && depth <= TRACE_LINES
    };
    let mut lines: Vec<&str> = errors.lines().filter(is_telling).collect();
    if is_compilers {
        lines.truncate(ERROR_LINES);
    }
    lines.split_off(lines.len().saturating_sub(ERROR_LINES))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_kept_lead_to_the_bots_own_first_mistake() {
        let compiler = format!("Bot.java:1: error: first\n{}", "later\n".repeat(20));
        assert_eq!(
            telling_lines(&compiler, true)[0],
            "Bot.java:1: error: first"
        );
        let crash = format!(
            "Exception\n{}\tat Bot.choose(Bot.java:21)",
            "\tat java.base/x\n".repeat(5)
        );
        assert_eq!(
            telling_lines(&crash, false),
            ["Exception", "\tat Bot.choose(Bot.java:21)"]
        );
    }
}
