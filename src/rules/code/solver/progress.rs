//! Counts work done on any thread, and reports it in order.

use std::sync::{Mutex, PoisonError};

/// Is told how much is done, and out of how much.
pub(super) type Report<'a> = &'a (dyn Fn(u64, u64) + Sync);

pub(super) struct Progress<'a> {
    done: Mutex<u64>,
    all: u64,
    report: Report<'a>,
}

impl<'a> Progress<'a> {
    pub fn new(all: u64, report: Report<'a>) -> Self {
        report(0, all);
        Self {
            done: Mutex::new(0),
            all,
            report,
        }
    }

    pub fn add(&self, more: u64) {
        self.update(|done| done + more);
    }

    pub fn skip_to(&self, done: u64) {
        self.update(|_| done);
    }

    fn update(&self, change: impl FnOnce(u64) -> u64) {
        let mut done = self.done.lock().unwrap_or_else(PoisonError::into_inner);
        *done = change(*done);
        (self.report)(*done, self.all);
    }
}
