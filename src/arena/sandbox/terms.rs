//! The limits on a bot, and the words that pass between Parlor and its helper.

pub const MEMORY: u64 = 1 << 30;
pub const LARGEST_FILE: u64 = 64 << 20;
pub const MOST_PROCESSES: usize = 16;
/// What the helper's own complaints begin with.
pub const NOT_STARTED: &str = "parlor: not started: ";
pub const TOO_MANY_PROCESSES: &str = "parlor: too many processes";

/// The first arguments that make Parlor a helper.
pub const ALONE: &str = "--confine";
pub const WITH_CHILDREN: &str = "--confine-with-children";
pub const TRIAL: &str = "--confinement-trial";
