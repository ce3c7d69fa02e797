//! A bot's output, as lines that may be moves.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::time::{Duration, Instant};

use super::cause::{Cause, LONGEST_LINE, MOST_PER_MOVE, shown};
use super::pipes::Output;

const MOST_COMMENTS: usize = 5;

pub struct Lines {
    output: BufReader<Output>,
    /// The start of a line whose end has not come.
    unended: Vec<u8>,
    /// The bytes of this turn.
    printed: usize,
    /// The first comments of this turn.
    pub comments: Vec<String>,
    /// The latest line that may have been a move.
    pub last: Option<String>,
}

pub enum Heard {
    /// A line that is neither blank nor a comment, without the spaces around it.
    Line(String),
    Nothing,
    /// The output has closed.
    End,
}

impl Lines {
    pub fn new(output: Output) -> Self {
        Self {
            output: BufReader::new(output),
            unended: Vec::new(),
            printed: 0,
            comments: Vec::new(),
            last: None,
        }
    }

    /// Forgets what came before a question, a prompt with no line end included.
    pub fn begin_turn(&mut self) {
        self.unended.clear();
        self.printed = 0;
        self.comments.clear();
    }

    pub fn unended(&self) -> Option<String> {
        answer_in(&self.unended)
    }

    pub fn next(&mut self, patience: Duration) -> Result<Heard, Cause> {
        self.output.get_mut().deadline = Instant::now() + patience;
        while self.printed <= MOST_PER_MOVE {
            let room = LONGEST_LINE + 1 - self.unended.len();
            let mut output = self.output.by_ref().take(room as u64);
            match output.read_until(b'\n', &mut self.unended) {
                Err(error) if error.kind() == ErrorKind::TimedOut => return Ok(Heard::Nothing),
                _ if self.unended.is_empty() => return Ok(Heard::End),
                _ if self.unended.len() > LONGEST_LINE && !self.unended.ends_with(b"\n") => {
                    return Err(Cause::LongLine);
                }
                _ => {}
            }
            let line = std::mem::take(&mut self.unended);
            self.printed += line.len();
            if let Some(answer) = answer_in(&line) {
                self.last = Some(answer.clone());
                return Ok(Heard::Line(answer));
            }
            if line.contains(&b'#') && self.comments.len() < MOST_COMMENTS {
                self.comments
                    .push(shown(String::from_utf8_lossy(&line).trim()));
            }
        }
        Err(Cause::Flood)
    }
}

fn answer_in(line: &[u8]) -> Option<String> {
    let line = String::from_utf8_lossy(line);
    let words = line.trim_start_matches('\u{feff}').trim();
    (!words.is_empty() && !words.starts_with('#')).then(|| words.into())
}
