//! Asking and answering, a line at a time.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::Plain;
use crate::host::console;
use crate::text::{Voice, for_speech, in_lower_ascii, with_escapes};
use crate::tui;

/// The rest of a longer line is skipped, so that it cannot fill the memory.
const LONGEST_LINE: u64 = 4096;

impl Plain {
    /// A person at a terminal is asked questions. A pipe plays one game with the options it has.
    pub(super) fn is_conversation(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub(super) fn say(&self, line: &str) -> io::Result<()> {
        self.say_all(&[line.into()])
    }

    pub(super) fn say_all(&self, lines: &[String]) -> io::Result<()> {
        self.warn();
        let worded: Vec<String> = lines.iter().map(|line| self.worded(line)).collect();
        console::print_lines(&worded)
    }

    pub(super) fn is_spoken(&self) -> bool {
        self.config.ui().spoken
    }

    pub(super) fn voice(&self) -> Voice {
        if self.is_spoken() {
            Voice::Spoken
        } else {
            Voice::Written
        }
    }

    /// A line with a command in it stays as it must be typed.
    fn worded(&self, line: &str) -> String {
        if self.is_spoken() && !line.contains("parlor ") {
            for_speech(line)
        } else {
            line.into()
        }
    }

    /// A reason may quote what was typed, and plain mode is ASCII.
    pub(super) fn refuse(&self, why: impl ToString) -> io::Result<()> {
        let is_foreign = |mark: char| !mark.is_ascii() || mark.is_control();
        self.say(&with_escapes(&why.to_string(), is_foreign, |mark| {
            mark.escape_default().to_string()
        }))
    }

    pub(super) fn warn(&self) {
        console::warn_of(self.store.folder.take_warnings());
    }

    /// The answer, trimmed and in lower case; `None` if the player leaves instead.
    pub(super) fn ask(&self, prompt: &str) -> io::Result<Option<String>> {
        self.ask_in(prompt, false)
    }

    /// `None` if the player leaves instead.
    pub(super) fn agrees(&self, question: &str) -> io::Result<Option<bool>> {
        let answer = self.ask(&format!("{question}? Type yes or no:"))?;
        Ok(answer.map(|answer| matches!(answer.as_str(), "yes" | "y")))
    }

    /// With `secret`, a terminal does not show what is typed.
    pub(super) fn ask_in(&self, prompt: &str, secret: bool) -> io::Result<Option<String>> {
        // A terminal echoes the line end. Without one, whatever is printed next must still start a line.
        let echoed = self.is_conversation() && io::stdout().is_terminal();
        let prompt = self.worded(prompt);
        let show = || {
            write!(io::stdout(), "{prompt}{}", if echoed { " " } else { "\n" })?;
            io::stdout().flush()
        };
        let hidden = secret && self.is_conversation();
        let line = if hidden {
            tui::read_hidden_line(show)?
        } else {
            show().and_then(|()| read_line())?
        };
        if echoed && (hidden || line.is_none()) {
            writeln!(io::stdout())?;
        }
        let tidied = |line: String| in_lower_ascii(line.trim_start_matches('\u{feff}').trim());
        Ok(line
            .map(tidied)
            .filter(|line| !matches!(line.as_str(), "quit" | "q" | "exit")))
    }
}

fn read_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let mut limited = input.by_ref().take(LONGEST_LINE);
    let length = limited.read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.extend(b"...");
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into()))
}
