//! The daily: its deal and its streak.

use std::collections::HashSet;

use jiff::ZonedDateTime;
use jiff::civil::Date;
use jiff::tz::Offset;
use parlor_rules::Result;

use super::{Metadata, Practice, Record};
use crate::catalog::GameInfo;

/// The clocks that are furthest behind UTC, and furthest ahead of it.
const ENDS_OF_THE_EARTH: [Offset; 2] = [Offset::constant(-12), Offset::constant(14)];

pub fn deal(info: &'static GameInfo, date: Date, practice: Option<Practice>) -> Result<Record> {
    let game = info.deal(info.daily(date))?;
    Ok(Record::new(info, game, Metadata::now(Some(date), practice)))
}

/// The days in a row that are among `dates`. Today's may still be to come, and after a journey
/// the last may be a day that is today somewhere else.
pub fn streak(dates: &HashSet<Date>, now: &ZonedDateTime) -> usize {
    let today = now.date();
    let elsewhere = ENDS_OF_THE_EARTH.map(|offset| offset.to_datetime(now.timestamp()).date());
    let in_utc = Offset::UTC.to_datetime(now.timestamp()).date();
    let last_days = [today, in_utc].into_iter().chain(elsewhere);
    let last_days = last_days.chain(today.yesterday());
    let streaks = last_days.map(|last| streak_ending(dates, last));
    streaks.max().unwrap_or(0)
}

pub fn streak_ending(dates: &HashSet<Date>, last: Date) -> usize {
    let days = std::iter::successors(Some(last), |day| day.yesterday().ok());
    days.take_while(|day| dates.contains(day)).count()
}
