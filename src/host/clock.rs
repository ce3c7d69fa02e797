//! The time.

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
/// The standard library's own, except in a browser.
pub use web_time::Instant;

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
