//! A bot as a player: started when it is first asked, and afresh after each fault.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parlor_rules::Error;

use super::cause::{Cause, Failure, shown};
use super::contest::Arena;
use super::fault::Fault;
use super::installation::Installation;
use super::plan::Plan;
use super::process::{Process, Request, START_TIME};
use super::question::Question;
use crate::text::in_lower_ascii;

/// After a time-out, a bot gets the larger of these. An endless loop would otherwise use up its
/// time in a few games, too few for a fair mark.
const SHORT_TIME: Duration = Duration::from_secs(1);
const TIMES_ITS_SLOWEST: u32 = 10;

pub struct Player {
    arena: Arc<Arena>,
    installation: Installation,
    process: Option<Process>,
    /// The question that the process last answered.
    answered: Option<Question>,
    is_slow_talker: bool,
    has_faulted: bool,
    has_timed_out: bool,
    /// The time of its slowest move.
    slowest: Duration,
    pub has_moved: bool,
    /// Among its faults.
    pub time_outs_in_a_row: usize,
    /// All the time that has counted against it.
    pub used: Duration,
    /// The first time that it printed more than one move for a question.
    pub spare: Option<Fault>,
}

impl Player {
    pub fn new(arena: &Arc<Arena>, plan: Plan) -> Result<Self> {
        Ok(Self {
            installation: Installation::new(plan, &arena.launcher)?,
            arena: arena.clone(),
            process: None,
            answered: None,
            is_slow_talker: false,
            has_faulted: false,
            has_timed_out: false,
            slowest: Duration::ZERO,
            has_moved: false,
            time_outs_in_a_row: 0,
            used: Duration::ZERO,
            spare: None,
        })
    }

    /// The first line of its answer that `play` takes. An error is the machine's, and ends the run.
    pub fn ask(
        &mut self,
        question: &Question,
        mut play: impl FnMut(&str) -> Result<(), Error>,
    ) -> Result<Result<String, Fault>> {
        let mut process = match self.process.take().filter(Process::is_open) {
            Some(process) => process,
            None => match self.restart()? {
                Ok(process) => process,
                Err(failure) => return self.fault(question, failure).map(Err),
            },
        };
        let request = Request {
            line: &question.to_string(),
            allowed: self.allowed(),
            is_slow_talker: self.is_slow_talker,
        };
        let mut chosen = String::new();
        let mut refused = None;
        let asked = self.settle(&mut process).and_then(|()| {
            process.ask(&request, |answer| {
                chosen = in_lower_ascii(answer);
                play(&chosen).inspect_err(|why| {
                    if matches!(why, Error::Illegal(_)) {
                        refused.get_or_insert_with(|| shown(answer));
                    }
                })
            })
        });
        let used = std::mem::take(&mut process.used);
        self.used += used;
        let Err(cause) = asked else {
            self.has_moved = true;
            self.slowest = self.slowest.max(used);
            self.is_slow_talker |= !process.is_open();
            self.answered = Some(question.clone());
            self.process = Some(process);
            refused.into_iter().for_each(|line| self.note_spare(line));
            return Ok(Ok(chosen));
        };
        let has_timed_out = used >= request.allowed;
        self.has_timed_out |= has_timed_out;
        self.time_outs_in_a_row = if has_timed_out {
            self.time_outs_in_a_row + 1
        } else {
            0
        };
        // Only the first fault is reported, and so worth the wait for a closer look.
        let cause = if self.has_faulted {
            cause
        } else {
            process.examine(cause)
        };
        self.fault(question, process.fail(cause)).map(Err)
    }

    /// What the bot said of the latest question.
    pub fn comments(&self) -> &[String] {
        self.process.as_ref().map_or(&[], Process::comments)
    }

    pub fn close(&mut self) {
        if let Some(mut process) = self.process.take()
            && self.settle(&mut process).is_ok()
        {
            process.close();
        }
    }

    fn allowed(&self) -> Duration {
        let usual = match self.answered {
            Some(_) => self.arena.move_time,
            None => self.arena.move_time + START_TIME,
        };
        if self.has_timed_out && self.has_moved {
            usual.min(SHORT_TIME.max(TIMES_ITS_SLOWEST * self.slowest))
        } else {
            usual
        }
    }

    fn restart(&mut self) -> Result<Result<Process, Failure>> {
        self.answered = None;
        self.installation.start()
    }

    /// Sets aside what it prints between two questions.
    fn settle(&mut self, process: &mut Process) -> Result<(), Cause> {
        let mut spare = None;
        let settled = process.settle(|line| {
            if spare.is_none() && self.arena.info.is_move(&in_lower_ascii(line)) {
                spare = Some(shown(line));
            }
        });
        match (settled, spare) {
            (Err(Cause::Flood), Some(_)) => Err(Cause::NotReading),
            (settled, spare) => {
                spare.into_iter().for_each(|line| self.note_spare(line));
                settled
            }
        }
    }

    fn note_spare(&mut self, line: String) {
        if let Some(question) = self.answered.as_ref().filter(|_| self.spare.is_none()) {
            self.spare = Some(
                self.installation
                    .fault(Some(question), Cause::Spare(line).into()),
            );
        }
    }

    fn fault(&mut self, question: &Question, failure: Failure) -> Result<Fault> {
        if !self.has_moved && !self.has_faulted && matches!(failure.cause, Cause::Ended(_)) {
            self.installation.check_tool()?;
        }
        self.has_faulted = true;
        Ok(self.installation.fault(Some(question), failure))
    }
}
