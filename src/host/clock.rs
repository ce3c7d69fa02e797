//! The time.

pub use std::time::Instant;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

/// For telling how long something takes.
pub fn instant() -> Instant {
    Instant::now()
}

pub fn now() -> Timestamp {
    Timestamp::now()
}

pub fn local() -> ZonedDateTime {
    ZonedDateTime::now()
}

pub fn zone() -> TimeZone {
    TimeZone::system()
}
