//! The one door to the outside: files, threads, the clock and the environment.

pub mod clock;
pub mod console;
pub mod encoding;
pub mod files;
pub mod job;
pub mod lock;
#[cfg_attr(target_family = "wasm", path = "paths_browser.rs")]
pub mod paths;
pub mod platform;
#[cfg(target_family = "wasm")]
pub mod queue;
pub mod zips;

use parlor_rules::Chance;
use rand::TryRng;
use rand::rngs::SysRng;

/// Whether this is the web page, which has no commands, no paths and no way out.
pub const IS_PAGE: bool = cfg!(target_family = "wasm");

/// A failure that is the caller's to mend, and so has exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct BadInput(pub String);

/// An environment variable's value.
pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

/// A seed short enough to read out.
pub fn fresh_seed() -> u64 {
    let from_clock = |_| clock::now().subsec_nanosecond().unsigned_abs();
    SysRng.try_next_u32().unwrap_or_else(from_clock).into()
}

/// A seed as short as a [fresh](fresh_seed) one, that follows from another.
pub fn drawn_seed(chance: &mut Chance) -> u64 {
    chance.below(u32::MAX as usize) as u64
}
