//! Asking a running bot for its moves.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::process::ExitStatus;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::bot::Program;
use super::fault::{Cause, shown};
use super::launcher::{Child, Launcher};
use super::pipes::{Input, Output, Tail};
use super::referee::Question;

pub const LONGEST_LINE: usize = 64 << 10;
pub const MOST_PER_MOVE: usize = 1 << 20;
/// The first move gets this besides: an interpreter has to start, and Java to compile.
const START_TIME: Duration = Duration::from_secs(8);
const SHORTEST_FIRST_MOVE: Duration = Duration::from_secs(10);
/// How long a bot is given to end, and to show why it was silent.
const GRACE: Duration = Duration::from_secs(1);
/// How often a silent bot is checked on. Its output stays open after its end if a child holds it.
const PULSE: Duration = Duration::from_millis(100);

/// How long a line that nobody asked for is given to show itself.
const SPARE_LINE_TIME: Duration = Duration::from_millis(20);
const MOST_COMMENTS: usize = 5;

pub struct Process {
    child: Child,
    /// `None` once it is closed.
    input: Option<Input>,
    output: BufReader<Output>,
    errors: Tail,
    has_answered: bool,
    /// The first comments since the last question.
    pub comments: Vec<String>,
}

impl Process {
    pub fn start(launcher: &Arc<Launcher>, program: &Program) -> Result<Self, Cause> {
        let failure = |error| Cause::not_started(program, &error);
        let (child, streams) = launcher.start(program).map_err(failure)?;
        Ok(Self {
            child,
            input: Some(Input::new(streams.input).map_err(failure)?),
            output: BufReader::new(Output::new(streams.output)),
            errors: Tail::new(streams.errors),
            has_answered: false,
            comments: Vec::new(),
        })
    }

    pub fn ask(&mut self, line: &Question, move_time: Duration) -> Result<String, Cause> {
        let allowed = if self.has_answered {
            move_time
        } else {
            SHORTEST_FIRST_MOVE.max(move_time + START_TIME)
        };
        let deadline = Instant::now() + allowed;
        self.comments.clear();
        // Where the pipe is broken, reading will find out why.
        if let Some(input) = &mut self.input
            && let Err(error) = input.send(format!("{line}\n").as_bytes(), deadline)
            && error.kind() == ErrorKind::TimedOut
        {
            return Err(Cause::NotReading);
        }
        let answer = self.answer(deadline, allowed)?;
        self.has_answered = true;
        Ok(answer.trim_end().into())
    }

    /// Ends the bot after a closer look, which takes a moment. Gives the cause as that has shown
    /// it to be, and the end of the bot's standard error.
    pub fn examine(mut self, cause: Cause) -> (Cause, String) {
        let Cause::Silent(allowed) = cause else {
            // So that its last words do not depend on how soon it is ended.
            self.status_within(GRACE / 4);
            let cause = match cause {
                Cause::Illegal { answer, why } if self.has_spare_line() => {
                    Cause::OneOfSeveral { answer, why }
                }
                other => other,
            };
            return (cause, self.kill());
        };
        if self.answer(Instant::now() + GRACE, allowed).is_ok() {
            return (Cause::Slow(allowed), self.kill());
        }
        // What it says of the closed input would only mislead.
        let errors = self.errors.so_far();
        self.input = None;
        let cause = match self.answer(Instant::now() + GRACE / 2, allowed) {
            Ok(line) if line.ends_with('\n') => Cause::Unflushed(allowed),
            Ok(start) => Cause::Unended(allowed, start),
            Err(_) => cause,
        };
        (cause, self.child.end(|| errors))
    }

    /// Whether it has printed an answer that no question asked for.
    pub fn has_spare_line(&mut self) -> bool {
        self.answer(Instant::now() + SPARE_LINE_TIME, SPARE_LINE_TIME)
            .is_ok()
    }

    /// Ends the bot now, and gives the end of its standard error.
    pub fn kill(self) -> String {
        self.child.end(|| self.errors.at_end())
    }

    /// Closes the bot's input, and lets it finish what it does at the end.
    pub fn close(mut self) {
        self.input = None;
        self.status_within(GRACE);
    }

    /// The next line that is neither blank nor a comment, with its line end.
    fn answer(&mut self, deadline: Instant, allowed: Duration) -> Result<String, Cause> {
        let mut total = 0;
        while total <= MOST_PER_MOVE {
            let line = self.line(deadline, allowed)?;
            total += line.len();
            if let Some(answer) = answer_in(&line) {
                return Ok(answer);
            }
            if line.contains(&b'#') && self.comments.len() < MOST_COMMENTS {
                self.comments
                    .push(shown(String::from_utf8_lossy(&line).trim()));
            }
        }
        Err(Cause::Flood)
    }

    fn line(&mut self, deadline: Instant, allowed: Duration) -> Result<Vec<u8>, Cause> {
        let mut line = Vec::new();
        let mut ending = None;
        loop {
            self.output.get_mut().deadline = deadline.min(Instant::now() + PULSE);
            let room = LONGEST_LINE + 1 - line.len();
            match self
                .output
                .by_ref()
                .take(room as u64)
                .read_until(b'\n', &mut line)
            {
                Err(error) if error.kind() == ErrorKind::TimedOut => {}
                _ if line.len() > LONGEST_LINE && !line.ends_with(b"\n") => {
                    return Err(Cause::LongLine);
                }
                _ if line.is_empty() => {
                    return Err(self
                        .status_within(GRACE)
                        .map_or(Cause::ClosedOutput, Cause::Ended));
                }
                _ => return Ok(line),
            }
            if let Some(status) = ending {
                return Err(Cause::Ended(status));
            }
            // A bot that has ended is read once more, in case it answered first.
            ending = self.child.status();
            if ending.is_none() && Instant::now() >= deadline {
                let unended = |start| Cause::Unended(allowed, start);
                return Err(answer_in(&line).map_or(Cause::Silent(allowed), unended));
            }
        }
    }

    fn status_within(&self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            match self.child.status() {
                None if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                status => return status,
            }
        }
    }
}

fn answer_in(line: &[u8]) -> Option<String> {
    let line = String::from_utf8_lossy(line);
    let words = line.trim_start_matches('\u{feff}').trim_start();
    (!words.is_empty() && !words.starts_with('#')).then(|| words.into())
}
