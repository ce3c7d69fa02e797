//! The wait for one move, and when it is over.

use std::time::{Duration, Instant};

use super::activity::Sample;
use super::cause::Refusal;
use super::stopwatch::Stopwatch;

/// How long a bot must be idle, if one thread reads while another sleeps and may yet answer.
const IDLE_WITH_THREADS: Duration = Duration::from_secs(2);

pub struct Wait {
    pub stopwatch: Stopwatch,
    /// Of the lines that were no legal move, the one likeliest to have been meant as one.
    pub refusal: Option<Refusal>,
    idle_since: Option<Instant>,
}

impl Wait {
    pub fn start() -> Self {
        Self {
            stopwatch: Stopwatch::start(),
            refusal: None,
            idle_since: None,
        }
    }

    pub fn refuse(&mut self, refusal: Refusal) {
        if refusal.is_like_a_move() || !self.has_heard_a_move() {
            self.refusal = Some(refusal);
        }
    }

    /// Though not a legal one.
    pub fn has_heard_a_move(&self) -> bool {
        self.refusal.as_ref().is_some_and(Refusal::is_like_a_move)
    }

    /// Whether the bot has gone back to reading, so that no move will come. A sample is not taken
    /// in one instant, so that takes two.
    pub fn look(&mut self, sample: Option<Sample>) -> bool {
        self.stopwatch.look(sample.as_ref());
        let Some(idle) = sample.filter(|sample| sample.is_idle) else {
            self.idle_since = None;
            return false;
        };
        let Some(since) = self.idle_since else {
            self.idle_since = Some(Instant::now());
            return false;
        };
        let has_had_its_say = self.refusal.is_some() && idle.reads_in_main;
        has_had_its_say || !idle.has_sleeper || since.elapsed() >= IDLE_WITH_THREADS
    }
}
