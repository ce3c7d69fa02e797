//! A bar on standard error for work that takes a while.

use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A run shorter than this shows no bar.
const QUIET_START: Duration = Duration::from_millis(300);

/// Dropping it clears the bar.
pub struct Progress {
    bar: ProgressBar,
    started: Instant,
    reveal: Once,
    done: AtomicU64,
}

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("[{wide_bar}] {percent:>3}% {elapsed}")
            .expect("the template is valid")
            .progress_chars("#> ");
        Self {
            bar: ProgressBar::hidden()
                .with_style(style)
                .with_finish(ProgressFinish::AndClear),
            started: Instant::now(),
            reveal: Once::new(),
            done: AtomicU64::new(0),
        }
    }

    /// One more of `total` is done.
    pub fn step(&self, total: u64) {
        self.show(self.done.fetch_add(1, Ordering::Relaxed) + 1, total);
    }

    pub fn show(&self, done: u64, total: u64) {
        if self.started.elapsed() > QUIET_START {
            self.reveal
                .call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
            self.bar.set_length(total);
            self.bar.set_position(done);
        }
    }
}
