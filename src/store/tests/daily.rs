use jiff::ZonedDateTime;
use jiff::tz::{TimeZone, offset};

use super::*;
use crate::keys::Help;

fn morning_of(day: Date) -> ZonedDateTime {
    let morning = day.at(9, 0, 0, 0);
    morning.to_zoned_datetime(TimeZone::UTC).unwrap()
}

#[test]
fn a_day_that_is_today_anywhere_is_in_the_streak_everywhere() {
    let zones = [14, 0, -12].map(|hours| TimeZone::fixed(offset(hours)));
    for hour in [0, 11, 23] {
        let now: Timestamp = format!("2026-01-31T{hour:02}:00:00Z").parse().unwrap();
        let clocks = zones.clone().map(|zone| now.to_zoned_datetime(zone));
        for played in &clocks {
            let saved = Saved::new();
            for day in [played.date().yesterday().unwrap(), played.date()] {
                saved.finish(saved.daily(day, day));
            }
            let library = saved.library();
            assert!(clocks.iter().all(|clock| library.daily_streak(clock) == 2));
            assert_eq!(library.daily_streak(&morning_of(date(2026, 1, 20))), 0);
        }
    }
}

#[test]
fn a_daily_finished_after_midnight_counts_for_the_day_it_was_dealt() {
    let saved = Saved::new();
    let mut record = saved.daily(TODAY, TODAY);
    record.metadata.started = "2026-01-31T23:59:00Z".parse().unwrap();
    saved.redate(
        &saved.finish(record),
        "2026-02-01T00:01:00Z".parse().unwrap(),
    );
    let library = saved.library();
    assert_eq!(
        [TODAY, TOMORROW].map(|day| library.dailies_done(day).count()),
        [1, 0]
    );
    assert_eq!(library.daily_streak(&morning_of(TOMORROW)), 1);
    let next = saved.daily(TOMORROW, TOMORROW);
    assert_eq!(next.metadata.practice, None);
    assert!(next.game.moves().is_empty());
}

#[test]
fn a_begun_daily_is_resumed_even_on_a_later_day() {
    let saved = Saved::new();
    saved.play(saved.daily(TODAY, TODAY), &["1"]);
    for today in [TODAY, TOMORROW] {
        let resumed = saved.daily(TODAY, today);
        assert_eq!(resumed.game.moves().len(), 1);
        assert_eq!(resumed.metadata.practice, None);
    }
}

#[test]
fn an_undone_daily_is_not_dealt_again_as_new() {
    let saved = Saved::new();
    saved
        .play(saved.daily(TODAY, TODAY), &["1"])
        .undo()
        .unwrap();
    assert_eq!(saved.daily(TODAY, TODAY).metadata.why_practice(), UNDONE);
}

#[test]
fn a_daily_begun_in_two_arcades_counts_once() {
    let saved = Saved::new();
    let first = saved.daily(TODAY, TODAY);
    let second = saved.daily(TODAY, TODAY);
    saved.play(first, &["1"]);
    saved.play(second, &["2"]);
    assert_eq!(
        saved.lines_of_play(),
        [("1".into(), None), ("2".into(), COPIED)]
    );
}

#[test]
fn a_damaged_file_under_the_dailys_name_is_kept_and_the_daily_counts() {
    let saved = Saved::new();
    let name = "2026-01-31-nim-daily.toml";
    saved.write(name, "format = 1\ngame =");
    let record = saved.daily(TODAY, TODAY);
    assert!(saved.warnings()[0].contains(name));
    saved.play(record, &["1"]);
    saved.finish(saved.daily(TODAY, TODAY));
    assert_eq!(saved.library().daily_streak(&morning_of(TODAY)), 1);
    assert_eq!(saved.file_count(), 2);
}

#[test]
fn the_daily_streak_counts_days_in_a_row_finished_unaided() {
    let saved = Saved::new();
    let day = |number| date(2026, 1, number);
    for number in 1..=5 {
        let today = if number == 1 { TODAY } else { day(number) };
        let mut session = saved.play(saved.daily(day(number), today), &[]);
        if number == 3 {
            session.note_help(Help::Hint);
        }
        saved.finish(session.record().clone());
    }
    let library = saved.library();
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7].map(|number| library.daily_streak(&morning_of(day(number)))),
        [0, 1, 1, 1, 2, 2, 0]
    );
    assert_eq!(
        [1, 3, 6].map(|number| library.dailies_done(day(number)).count()),
        [1, 1, 0]
    );
}
