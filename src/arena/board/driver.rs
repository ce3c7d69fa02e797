//! Making calls on a student's class, through a program that runs confined beside it.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::call::{Call, story};
use crate::arena::cause::{Cause, Failure, shown};
use crate::arena::fault::Fault;
use crate::arena::installation::Installation;
use crate::arena::language::Language;
use crate::arena::obstacle;
use crate::arena::process::Process;
use crate::text::{has_word, joined};

/// Loading gets this besides, for the interpreter to start.
const START_TIME: Duration = Duration::from_secs(10);
/// What is thrown at the end of input.
const READING: [&str; 3] = ["EOFError", "No line found", "HeadlessException"];

pub struct Driver {
    installation: Installation,
    pub language: Language,
    call_time: Duration,
    process: Option<Process>,
    /// Whether one game has been seen to affect the next.
    needs_loading: bool,
}

/// Why a trial failed. Each text is an example for the student.
pub enum Miss {
    Wrong(String),
    Thrown(String),
    Hung(String),
    /// The machine's error, which ends the run.
    Error(anyhow::Error),
}

impl From<anyhow::Error> for Miss {
    fn from(error: anyhow::Error) -> Self {
        Self::Error(error)
    }
}

impl Driver {
    /// Loads the class, or says why it cannot be.
    pub fn start(
        installation: Installation,
        language: Language,
        call_time: Duration,
    ) -> anyhow::Result<Result<Self, Fault>> {
        let mut process = match installation.start()? {
            Ok(process) => process,
            Err(failure) => return Ok(Err(installation.fault(None, failure))),
        };
        let allowed = call_time + START_TIME;
        let sent = process.send(&Call::Load.to_string(), allowed);
        let failure: Failure = match sent.and_then(|()| reply(&mut process, allowed)) {
            Ok(Ok(_)) => {
                return Ok(Ok(Self {
                    installation,
                    language,
                    call_time,
                    process: Some(process),
                    needs_loading: false,
                }));
            }
            Ok(Err(thrown)) => {
                let thrown = explained(&thrown, &installation);
                Cause::NotStarted(format!("Loading the file {thrown}")).into()
            }
            Err(Cause::Ended(status)) if !status.success() => {
                installation.check_tool()?;
                process.fail(Cause::Ended(status))
            }
            Err(cause) => Cause::NotStarted(format!("Loading the file {}", ending(&cause))).into(),
        };
        Ok(Err(installation.fault(None, failure)))
    }

    /// Makes the calls, and has `judge` say what is wrong with their results. A class is loaded
    /// anew before it fails, so that an example stands alone and a static field costs one check.
    pub fn trial(
        &mut self,
        calls: &[Call],
        judge: impl Fn(&[Value]) -> Result<(), String>,
    ) -> Result<(), Miss> {
        let is_quick = !self.needs_loading && self.process.is_some();
        if is_quick && self.call(calls).is_ok_and(|values| judge(&values).is_ok()) {
            return Ok(());
        }
        judge(&self.afresh(calls)?).map_err(Miss::Wrong)?;
        self.needs_loading |= is_quick;
        Ok(())
    }

    /// The result of each call on a class that has just been loaded.
    pub fn afresh(&mut self, calls: &[Call]) -> Result<Vec<Value>, Miss> {
        Ok(self.call(&[&[Call::Load], calls].concat())?.split_off(1))
    }

    fn call(&mut self, calls: &[Call]) -> Result<Vec<Value>, Miss> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => (self.installation.start()?).map_err(|why| Miss::Thrown(why.cause.story()))?,
        };
        // If it has stopped reading, no reply will come either.
        let _ = process.send(&joined(calls, " "), self.call_time);
        let mut values = Vec::new();
        for (index, call) in calls.iter().enumerate() {
            let told = |what: &str| format!("{} {what}", story(&calls[..=index], self.language));
            let allowed = match call {
                Call::Load => self.call_time + START_TIME,
                _ => self.call_time,
            };
            match reply(&mut process, allowed) {
                Ok(Ok(value)) => values.push(value),
                Ok(Err(thrown)) => {
                    self.process = Some(process);
                    return Err(Miss::Thrown(told(&explained(&thrown, &self.installation))));
                }
                Err(cause @ Cause::Ended(_)) => return Err(Miss::Thrown(told(&ending(&cause)))),
                Err(cause) => return Err(Miss::Hung(told(&ending(&cause)))),
            }
        }
        self.process = Some(process);
        Ok(values)
    }
}

/// A call's result, or what it threw. A result that is no JSON is kept as text.
fn reply(process: &mut Process, allowed: Duration) -> Result<Result<Value, String>, Cause> {
    let started = Instant::now();
    loop {
        let line = process.next_line(allowed)?;
        if let Some(json) = line.strip_prefix("parlor=") {
            return Ok(Ok(
                serde_json::from_str(json).unwrap_or_else(|_| json.into())
            ));
        } else if let Some(thrown) = line.strip_prefix("parlor!") {
            return Ok(Err(thrown.into()));
        } else if started.elapsed() > allowed + START_TIME {
            // It prints by a way that the driver could not close.
            return Err(Cause::Silent(allowed));
        }
    }
}

fn explained(thrown: &str, installation: &Installation) -> String {
    let advice = if READING.iter().any(|sign| has_word(thrown, sign)) {
        Some("The class must not ask for input: all that it needs is passed to it.".into())
    } else {
        obstacle::advice(thrown, installation.is_confined())
    };
    // The place is at the end, and matters more than a long message.
    let told = match thrown.rsplit_once(" on line ") {
        Some((what, place)) => format!("{} on line {}.", shown(what), shown(place)),
        None => format!("{}.", shown(thrown)),
    };
    joined(std::iter::once(told).chain(advice), " ")
}

/// The end of a sentence about a call that gave no reply.
fn ending(cause: &Cause) -> String {
    match cause {
        Cause::Silent(allowed) => format!(
            "did not finish in {} s. Look for a loop that never ends.",
            allowed.as_secs_f64()
        ),
        Cause::Flood | Cause::LongLine => "printed too much. Look for a print in a loop.".into(),
        _ => "ended the whole program. Return from the method, and do not exit.".into(),
    }
}
