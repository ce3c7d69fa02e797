//! Making calls on a student's class, through a program that runs confined beside it.

use std::time::{Duration, Instant};

use anyhow::Context;
use serde_json::Value;

use super::call::{Call, story};
use super::example::{Kind, Miss};
use crate::arena::cause::{Cause, Failure, shown};
use crate::arena::fault::Fault;
use crate::arena::installation::Installation;
use crate::arena::language::Language;
use crate::arena::obstacle;
use crate::arena::process::{Process, START_TIME};
use crate::text::joined;

const NO_INPUT: &str = "The class must not ask for input: all that it needs is passed to it.";
const NO_EXIT: &str = "Return from the method, and do not exit.";
/// Words in what is thrown, and what to do about it.
const ADVICE: [(&str, &str); 5] = [
    ("EOFError", NO_INPUT),
    ("No line found", NO_INPUT),
    ("HeadlessException", NO_INPUT),
    ("SystemExit", NO_EXIT),
    (
        "positional argument",
        "In each method, the first parameter must be self.",
    ),
];

pub struct Driver {
    installation: Installation,
    pub language: Language,
    call_time: Duration,
    process: Option<Process>,
    pace: Pace,
}

/// How a class can be tried on many games.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Batches,
    /// One game has been seen to affect the next.
    LoadedBatches,
    /// A batch takes longer than a call may.
    OneByOne,
}

impl Driver {
    /// Loads the class, or says why it cannot be.
    pub fn start(
        installation: Installation,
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
                    language: installation.language().context("a class has a language")?,
                    installation,
                    call_time,
                    process: Some(process),
                    pace: Pace::Batches,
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

    /// The result of each call on a class that has just been loaded, so that an example stands
    /// alone and a static field costs only one check.
    pub fn afresh(&mut self, calls: &[Call]) -> Result<Vec<Value>, Miss> {
        let calls = [&[Call::Load], calls].concat();
        let mut process = self.running()?;
        let mut values = Vec::new();
        for (index, call) in calls.iter().enumerate() {
            let allowed = match call {
                Call::Load => self.call_time + START_TIME,
                _ => self.call_time,
            };
            let sent = process.send(&call.to_string(), allowed);
            let answer = sent.and_then(|()| reply(&mut process, allowed));
            let has_hung = matches!(answer, Err(Cause::Silent(_)));
            let crash = match answer {
                Ok(Ok(value)) => {
                    values.push(value);
                    continue;
                }
                Ok(Err(thrown)) => {
                    self.process = Some(process);
                    explained(&thrown, &self.installation)
                }
                Err(cause) => ending(&cause),
            };
            let text = format!("{} {crash}", story(&calls[..=index], self.language));
            let kind = if has_hung {
                Kind::Hang
            } else {
                Kind::Crash(crash)
            };
            return Err(Miss::new(kind, text));
        }
        self.process = Some(process);
        Ok(values.split_off(1))
    }

    /// The same, for a caller that names each result.
    pub fn results<const N: usize>(&mut self, calls: [Call; N]) -> Result<[Value; N], Miss> {
        let mut values = self.afresh(&calls)?;
        Ok(std::array::from_fn(|place| values[place].take()))
    }

    /// The results of many games in one exchange, which is quick but cannot tell what went wrong.
    pub fn batch(&mut self, games: &[Vec<Call>]) -> Option<Vec<Vec<Value>>> {
        let load: &[Call] = match self.pace {
            Pace::Batches if self.process.is_some() => &[],
            Pace::Batches | Pace::LoadedBatches => &[Call::Load],
            Pace::OneByOne => return None,
        };
        let mut process = self.running().ok()?;
        let calls = games.iter().flat_map(|game| load.iter().chain(game));
        process.send(&joined(calls, " "), self.call_time).ok()?;
        let mut results = Vec::new();
        for game in games {
            let mut values = Vec::new();
            for _ in 0..load.len() + game.len() {
                match reply(&mut process, self.call_time) {
                    Ok(Ok(value)) => values.push(value),
                    Ok(Err(_)) => {
                        self.process = Some(process);
                        return None;
                    }
                    Err(_) => return None,
                }
            }
            results.push(values.split_off(load.len()));
        }
        self.process = Some(process);
        Some(results)
    }

    fn running(&mut self) -> Result<Process, Miss> {
        match self.process.take() {
            Some(process) => Ok(process),
            None => Ok((self.installation.start()?).map_err(|why| why.cause.story())?),
        }
    }

    /// For when games that failed in a batch have passed one by one.
    pub fn slow_down(&mut self) {
        self.pace = match self.pace {
            Pace::Batches => Pace::LoadedBatches,
            _ => Pace::OneByOne,
        };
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
    let thrown = &installation.without_paths(thrown);
    let advice = match ADVICE.iter().find(|(sign, _)| thrown.contains(sign)) {
        Some((_, advice)) => Some(advice.to_string()),
        None => obstacle::advice(thrown, installation.is_confined()),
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
        _ => format!("ended the whole program. {NO_EXIT}"),
    }
}
