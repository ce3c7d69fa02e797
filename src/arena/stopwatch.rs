//! The time that counts against a bot: what it computes and sleeps, but not its wait for a core.

use std::time::{Duration, Instant};

use super::activity::Sample;

/// How often a bot that has not answered is looked at. A quicker move costs nothing.
pub const PULSE: Duration = Duration::from_millis(25);
/// A longer gap between two looks is Parlor's own: it was suspended, or had no core.
const LONGEST_GAP: Duration = Duration::from_millis(100);

pub struct Stopwatch {
    started: Instant,
    looked: Instant,
    first_processor_time: Option<Duration>,
    computed: Duration,
    slept: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        let now = Instant::now();
        Self {
            started: now,
            looked: now,
            first_processor_time: None,
            computed: Duration::ZERO,
            slept: Duration::ZERO,
        }
    }

    pub fn is_due(&self) -> bool {
        self.looked.elapsed() >= PULSE
    }

    /// With no sample, all the time since the last look counts.
    pub fn look(&mut self, sample: Option<&Sample>) {
        let gap = self.looked.elapsed().min(LONGEST_GAP);
        self.looked = Instant::now();
        if let Some(sample) = sample {
            let first = *self
                .first_processor_time
                .get_or_insert(sample.processor_time);
            let computed = sample.processor_time.saturating_sub(first);
            self.computed = self.computed.max(computed);
        }
        if sample.is_none_or(|sample| !sample.is_running) {
            self.slept += gap;
        }
    }

    /// Threads that compute side by side cost no more than the time that has passed.
    pub fn used(&self) -> Duration {
        (self.computed + self.slept).min(self.looked - self.started)
    }

    pub fn slept(&self) -> Duration {
        self.slept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn used(samples: &[(u64, bool)]) -> Duration {
        let mut stopwatch = Stopwatch::start();
        for &(milliseconds, is_running) in samples {
            stopwatch.started -= LONGEST_GAP;
            stopwatch.looked -= LONGEST_GAP;
            stopwatch.look(Some(&Sample {
                processor_time: Duration::from_millis(milliseconds),
                is_running,
                ..Sample::default()
            }));
        }
        stopwatch.used()
    }

    #[test]
    fn computing_and_sleeping_count_and_waiting_for_a_core_does_not() {
        let starved = [(500, true), (510, true), (510, true), (520, true)];
        assert_eq!(used(&starved), Duration::from_millis(20));
        assert_eq!(used(&[(500, false), (500, false)]), 2 * LONGEST_GAP);
    }
}
