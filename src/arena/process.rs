//! Asking a running bot for its moves.

use std::io::{self, ErrorKind};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use parlor_rules::Error;

use super::activity::Activity;
use super::cause::{Cause, Failure, Refusal};
use super::launcher::{Child, Launcher};
use super::lines::{Heard, Lines};
use super::pipes::{Input, Output, Tail};
use super::stopwatch::{PULSE, Stopwatch};
use super::wait::Wait;

/// A first move, or loading a class, gets this besides, for the interpreter to start and the program to build its tables.
pub const START_TIME: Duration = Duration::from_secs(10);
/// How long a bot is given to end, to come back for input, or to show why it was silent.
const GRACE: Duration = Duration::from_secs(1);
/// The first wait for something that is due at once. Each one after it is twice as long.
const MOMENT: Duration = Duration::from_micros(20);
/// A bot that is twice in a row not seen to come back for input reads in some way that is not known.
const MOST_MISSES: usize = 2;
/// Where a bot's reading cannot be seen, the wait for a move after a line that is none.
const WAIT_FOR_MOVE: Duration = Duration::from_millis(250);

pub struct Process {
    child: Child,
    activity: Activity,
    /// `None` once it is closed.
    input: Option<Input>,
    lines: Lines,
    errors: Tail,
    /// Its errors when its input was closed. What it says of that would only mislead.
    errors_before: Option<String>,
    misses: usize,
    /// All the time that has counted against it.
    pub used: Duration,
}

/// What a bot is asked, and how long it has.
pub struct Request<'a> {
    pub line: &'a str,
    pub allowed: Duration,
    /// Whether it is known to print a line and then think, so that a move is worth a long wait.
    pub is_slow_talker: bool,
}

impl Process {
    pub fn start(launcher: &Arc<Launcher>, command: Command) -> io::Result<Self> {
        let (child, streams) = launcher.start(command)?;
        Ok(Self {
            activity: Activity::of(child.id),
            child,
            input: Some(Input::new(streams.input)?),
            lines: Lines::new(Output::new(streams.output)),
            errors: Tail::new(streams.errors),
            errors_before: None,
            misses: 0,
            used: Duration::ZERO,
        })
    }

    /// What it said of the latest question.
    pub fn comments(&self) -> &[String] {
        &self.lines.comments
    }

    /// False once its input has been closed to get an answer out of it.
    pub fn is_open(&self) -> bool {
        self.input.is_some()
    }

    /// Waits until the bot comes back for input, and gives `spare` each line that it prints until
    /// then. No line that was meant for one question can thus be taken for the answer to the next.
    pub fn settle(&mut self, mut spare: impl FnMut(&str)) -> Result<(), Cause> {
        let mut stopwatch = Stopwatch::start();
        let mut pause = MOMENT;
        // It has most often lost its core to Parlor, and needs it back only for an instant.
        let mut is_ready = self.is_ready() || {
            thread::yield_now();
            self.is_ready()
        };
        loop {
            let patience = if is_ready { Duration::ZERO } else { pause };
            match self.lines.next(patience)? {
                Heard::Line(line) => spare(&line),
                Heard::Nothing if !is_ready => {
                    pause = PULSE.min(2 * pause);
                    is_ready = self.is_ready();
                }
                Heard::Nothing | Heard::End => break,
            }
            if stopwatch.is_due() {
                stopwatch.look(self.activity.sample().as_ref());
            }
            if !is_ready && stopwatch.used() > GRACE {
                self.misses += 1;
                break;
            }
        }
        self.used += stopwatch.used();
        Ok(())
    }

    /// Sends a line, and gives `play` each line of the answer until it takes one for a move.
    pub fn ask(
        &mut self,
        request: &Request,
        play: impl FnMut(&str) -> Result<(), Error>,
    ) -> Result<(), Cause> {
        self.send(request.line, request.allowed)?;
        let mut wait = Wait::start();
        let answered = self.await_move(request, &mut wait, play);
        self.used += wait.stopwatch.used();
        answered.map_err(|cause| {
            // Unseen, it may have been waiting for the next line all along.
            let is_unseen = matches!(cause, Cause::Silent(_)) && !self.activity.is_plain_reader;
            let was_its_move =
                cause.is_quiet() || !self.is_open() || is_unseen && wait.has_heard_a_move();
            wait.refusal
                .filter(|_| was_its_move)
                .map_or(cause, Cause::Illegal)
        })
    }

    pub fn send(&mut self, line: &str, allowed: Duration) -> Result<(), Cause> {
        self.lines.begin_turn();
        let line = format!("{line}\n");
        // Where the pipe is broken, reading will find out why.
        if let Some(input) = &mut self.input
            && let Err(error) = input.send(line.as_bytes(), Instant::now() + allowed)
            && error.kind() == ErrorKind::TimedOut
        {
            return Err(Cause::NotReading);
        }
        Ok(())
    }

    /// The next line from a program of Parlor's own, which needs none of a bot's allowances.
    pub fn next_line(&mut self, allowed: Duration) -> Result<String, Cause> {
        let mut stopwatch = Stopwatch::start();
        while stopwatch.used() < allowed {
            match self.lines.next(PULSE)? {
                Heard::Line(line) => return Ok(line),
                Heard::End => return Err(self.ending()),
                Heard::Nothing => stopwatch.look(self.activity.sample().as_ref()),
            }
        }
        Err(Cause::Silent(allowed))
    }

    /// Why a bot was silent, as a closer look shows it. That takes a moment.
    pub fn examine(&mut self, cause: Cause) -> Cause {
        match cause {
            Cause::Silent(allowed) if self.prints_within(GRACE) => Cause::Slow(allowed),
            Cause::Silent(_) | Cause::Unanswered => {
                self.close_input();
                if self.prints_within(GRACE) {
                    Cause::Unflushed
                } else {
                    cause
                }
            }
            other => other,
        }
    }

    /// Ends the bot now.
    pub fn fail(self, cause: Cause) -> Failure {
        drop(self.child);
        Failure {
            cause,
            errors: self.errors_before.unwrap_or_else(|| self.errors.at_end()),
            comments: self.lines.comments,
            last_line: self.lines.last,
        }
    }

    /// Closes the bot's input, and lets it finish what it does at the end.
    pub fn close(mut self) {
        self.input = None;
        self.status_within(GRACE);
    }

    /// Whether it has come back for input, or there is no telling.
    fn is_ready(&mut self) -> bool {
        if self.misses >= MOST_MISSES {
            return true;
        }
        let wants_input = self.activity.wants_input();
        if wants_input == Some(true) {
            self.misses = 0;
        }
        wants_input != Some(false)
    }

    fn await_move(
        &mut self,
        request: &Request,
        wait: &mut Wait,
        mut play: impl FnMut(&str) -> Result<(), Error>,
    ) -> Result<(), Cause> {
        let mut pause = PULSE;
        // It is heard once more after it is given up on, in case it answered first.
        let mut verdict = None;
        loop {
            match self.lines.next(pause)? {
                Heard::Line(answer) => {
                    let Err(why) = play(&answer) else {
                        self.lines.last = None;
                        return Ok(());
                    };
                    wait.refuse(Refusal { answer, why });
                    pause = MOMENT;
                    if !wait.stopwatch.is_due() || verdict.is_some() {
                        continue;
                    }
                }
                Heard::End => return Err(self.ending()),
                Heard::Nothing => {
                    verdict.map_or(Ok(()), Err)?;
                    pause = PULSE.min(2 * pause);
                }
            }
            verdict = self.verdict(request, wait);
            // A bot that waits for the next line now ends, and one that thinks still answers.
            if wait.refusal.is_some()
                && wait.stopwatch.slept() >= WAIT_FOR_MOVE
                && !request.is_slow_talker
                && !self.activity.is_plain_reader
            {
                self.close_input();
            }
        }
    }

    /// Why no move is to be expected any more, if none is.
    fn verdict(&self, request: &Request, wait: &mut Wait) -> Option<Cause> {
        let is_reading = wait.look(self.activity.sample());
        let unended = || self.lines.unended().map(Cause::Unended);
        // Its output stays open after its end if a child holds it.
        match self.child.status() {
            Some(status) => Some(Cause::Ended(status)),
            None if is_reading => unended().or(Some(Cause::Unanswered)),
            None if wait.stopwatch.used() >= request.allowed => {
                unended().or(Some(Cause::Silent(request.allowed)))
            }
            None => None,
        }
    }

    /// Why its output has closed.
    fn ending(&self) -> Cause {
        let status = self.status_within(GRACE);
        status.map_or(Cause::ClosedOutput, Cause::Ended)
    }

    fn close_input(&mut self) {
        if self.input.is_some() {
            self.errors_before = Some(self.errors.so_far());
            self.input = None;
        }
    }

    fn prints_within(&mut self, patience: Duration) -> bool {
        matches!(self.lines.next(patience), Ok(Heard::Line(_)))
    }

    fn status_within(&self, patience: Duration) -> Option<ExitStatus> {
        let mut stopwatch = Stopwatch::start();
        let mut pause = MOMENT;
        loop {
            match self.child.status() {
                None if stopwatch.used() < patience => thread::sleep(pause),
                status => return status,
            }
            pause = Duration::from_millis(1).min(2 * pause);
            if stopwatch.is_due() {
                stopwatch.look(self.activity.sample().as_ref());
            }
        }
    }
}
