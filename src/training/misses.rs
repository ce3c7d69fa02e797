//! The cells of a game's chart that the player has missed, in games or in training, and not got right
//! in training since.

use std::collections::{BTreeSet, HashMap};

use jiff::Timestamp;
use parlor_rules::Seat;

use super::Tracker;
use super::progress::{Change, Progress, Repetition};
use crate::catalog::{GameInfo, Seen};
use crate::host::clock;
use crate::host::job::Steps;
use crate::session::{Record, believed};
use crate::store::{Entry, Scope, Store};

const SEARCHED_GAMES: usize = 200;

/// When each cell was last missed.
type Missed = HashMap<String, Timestamp>;

/// The names of those cells, the one missed longest ago first. It looks through a game at a step.
pub fn missed_cells(store: &Store, info: &'static GameInfo) -> Steps<Vec<String>> {
    let store = store.clone();
    let mut reading = store.reading(Scope::Recent);
    let mut games: Option<std::vec::IntoIter<Entry>> = None;
    let mut missed = Missed::new();
    Box::new(move |stop| {
        let Some(games) = &mut games else {
            let library = reading(stop)?;
            let own = library.latest().filter(|entry| entry.info == info);
            games = Some(Vec::from_iter(own.take(SEARCHED_GAMES).cloned()).into_iter());
            return None;
        };
        let Some(entry) = games.next().filter(|_| stop.check().is_ok()) else {
            let tracker = Tracker::open(store.clone());
            let missed = std::mem::take(&mut missed);
            return Some(still_missed(missed, info, tracker.progress()));
        };
        if let Ok(record) = entry.open() {
            search(&record, &mut missed);
        }
        None
    })
}

/// What to keep of a legal answer, or of giving up, if the position is on the chart.
pub(super) fn answered(info: &GameInfo, seen: &Seen, answer: Option<&str>) -> Option<Change> {
    let name = format!("{} {}", info.id, seen.cell()?);
    let is_right = answer.is_some_and(|answer| seen.departure(answer).is_none());
    let repetition = Repetition {
        rights: is_right.into(),
        answered: clock::now().as_millisecond(),
    };
    Some(Change::Cell(name, repetition))
}

/// The games come newest first, so a cell that is known needs no second look.
fn search(record: &Record, missed: &mut Missed) {
    let played = believed(record.metadata.played, clock::now());
    let views = record.game.views(Seat::FIRST, usize::MAX);
    for (view, chosen) in views.iter().zip(record.game.moves()) {
        if let Some(cell) = view.cell()
            && !missed.contains_key(&cell)
            && view.departure(&chosen).is_some()
        {
            missed.insert(cell, played);
        }
    }
}

fn still_missed(mut missed: Missed, info: &GameInfo, progress: &Progress) -> Vec<String> {
    let now = clock::now();
    let prefix = format!("{} ", info.id);
    for (name, latest) in &progress.cells {
        let Some(cell) = name.strip_prefix(&prefix) else {
            continue;
        };
        let time = latest.time(now);
        let in_a_game = missed.get(cell).map(|time| time.as_millisecond());
        if in_a_game > Some(time.as_millisecond()) {
            continue;
        }
        match latest.rights {
            0 => missed.insert(cell.into(), time),
            _ => missed.remove(cell),
        };
    }
    let in_order: BTreeSet<(Timestamp, String)> = missed
        .into_iter()
        .map(|(cell, time)| (time, cell))
        .collect();
    in_order.into_iter().map(|(_, cell)| cell).collect()
}
