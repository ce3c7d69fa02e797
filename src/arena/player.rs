//! A bot as a player: started when it is first asked, and afresh after each fault.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parlor_rules::Error;

use super::Arena;
use super::cause::{Cause, shown};
use super::fault::Fault;
use super::installation::{Failure, Installation};
use super::plan::Plan;
use super::process::{Process, Request};
use super::referee::Question;
use crate::text::in_lower_ascii;

/// The first move gets this besides, for the interpreter to start and the bot to build its tables.
const START_TIME: Duration = Duration::from_secs(10);

pub struct Player {
    arena: Arc<Arena>,
    installation: Installation,
    process: Option<Process>,
    /// The question that the process last answered.
    answered: Option<Question>,
    is_slow_talker: bool,
    has_faulted: bool,
    pub has_moved: bool,
    /// Counted by games: an answer does not break the row, but the end of a game does.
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
                Err(failure) => return self.fault(question, failure, Vec::new()).map(Err),
            },
        };
        let extra_time = self
            .answered
            .as_ref()
            .map_or(START_TIME, |_| Duration::ZERO);
        let request = Request {
            line: &question.to_string(),
            allowed: self.arena.move_time + extra_time,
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
            self.is_slow_talker |= !process.is_open();
            self.answered = Some(question.clone());
            self.process = Some(process);
            refused.into_iter().for_each(|line| self.note_spare(line));
            return Ok(Ok(chosen));
        };
        self.time_outs_in_a_row = if used >= request.allowed {
            self.time_outs_in_a_row + 1
        } else {
            0
        };
        let comments = process.comments().to_vec();
        // Only the first fault is reported, and so worth the wait for a closer look.
        let failure = if self.has_faulted {
            (cause, process.kill())
        } else {
            process.examine(cause)
        };
        self.fault(question, failure, comments).map(Err)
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

    fn restart(&mut self) -> Result<Result<Process, Failure>> {
        self.answered = None;
        self.installation.start()
    }

    /// Sets aside what it prints between two questions.
    fn settle(&mut self, process: &mut Process) -> Result<(), Cause> {
        let mut spare = None;
        let settled = process.settle(|line| {
            if spare.is_none() && self.arena.referee.is_move(&in_lower_ascii(line)) {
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
        if let Some(question) = &self.answered
            && self.spare.is_none()
        {
            self.spare = Some(Fault::new(
                question,
                &Cause::Spare(line),
                "",
                Vec::new(),
                false,
            ));
        }
    }

    fn fault(
        &mut self,
        question: &Question,
        failure: Failure,
        comments: Vec<String>,
    ) -> Result<Fault> {
        if !self.has_moved && !self.has_faulted && matches!(failure.0, Cause::Ended(_)) {
            self.installation.check_tool()?;
        }
        self.has_faulted = true;
        let (cause, errors) = self.installation.explained(failure);
        let is_confined = self.installation.is_confined();
        Ok(Fault::new(question, &cause, &errors, comments, is_confined))
    }
}
