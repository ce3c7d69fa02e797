use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use crate::{Error, Result};

/// A flag that tells a search nobody is waiting for it any more, and by which long work tells how far
/// it has got. Clones share both.
#[derive(Debug, Clone, Default)]
pub struct Stop(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_raised: AtomicBool,
    percent: AtomicU8,
}

impl Stop {
    /// A flag that is not raised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks every search that holds this flag to give up.
    pub fn raise(&self) {
        self.0.is_raised.store(true, Ordering::Relaxed);
    }

    /// Gives [`Error::Stopped`] once the flag is raised.
    pub fn check(&self) -> Result<()> {
        if self.0.is_raised.load(Ordering::Relaxed) {
            Err(Error::Stopped)
        } else {
            Ok(())
        }
    }

    /// Tells that so much of the work is left, of all that there was.
    pub fn report(&self, left: usize, all: usize) {
        let done = all.saturating_sub(left) as u64 * 100 / all.max(1) as u64;
        self.0.percent.store(done as u8, Ordering::Relaxed);
    }

    /// How much of the work was done when that was last told, from 0 to 100.
    pub fn percent(&self) -> u8 {
        self.0.percent.load(Ordering::Relaxed)
    }
}
