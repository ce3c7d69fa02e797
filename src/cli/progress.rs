//! A bar on standard error for work that takes a while.

use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use parlor_rules::Stop;

use crate::host::job::QUIET_START;
use crate::store::{Library, Scope, Store};

/// Takes every step of some work, with a bar if that takes a while.
pub fn finish<T>(mut steps: impl FnMut(&Stop) -> Option<T>) -> T {
    let stop = Stop::new();
    let bar = Progress::new();
    loop {
        match steps(&stop) {
            Some(answer) => return answer,
            None => bar.show(stop.percent().into(), 100),
        }
    }
}

pub fn library(store: &Store, scope: Scope) -> Library {
    finish(store.reading(scope))
}

/// Says what is going on, and for how long, during work whose size is not known.
pub fn during<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let what = what.to_string();
    let (working, news) = channel::<()>();
    let started = Instant::now();
    let teller = thread::spawn(move || {
        let line = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        while news.recv_timeout(QUIET_START) == Err(RecvTimeoutError::Timeout) {
            line.set_message(format!("{what}... {}s", started.elapsed().as_secs()));
        }
    });
    let answer = work();
    drop(working);
    let _ = teller.join();
    answer
}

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
