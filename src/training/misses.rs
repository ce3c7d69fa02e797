//! The cells of a game's chart that the player has missed, in games or in training, and not got right
//! in training since.

use std::collections::BTreeMap;

use jiff::Timestamp;
use parlor_rules::Seat;

use super::Tracker;
use super::progress::{Change, Repetition, keep_latest};
use crate::catalog::{AnyView, GameInfo};
use crate::host::clock;
use crate::host::job::Steps;
use crate::session::Record;
use crate::store::{Entry, Scope, Store};

const SEARCHED_GAMES: usize = 200;

/// The latest answer to each cell, by the game and the cell.
type Answers = BTreeMap<String, Repetition>;

/// The names of those cells. It looks through a game at a step.
pub fn missed_cells(store: &Store, info: &'static GameInfo) -> Steps<Vec<String>> {
    let store = store.clone();
    let mut reading = store.reading(Scope::Recent);
    let mut games: Option<std::vec::IntoIter<Entry>> = None;
    let mut answers = Answers::new();
    Box::new(move |stop| {
        let Some(games) = &mut games else {
            let library = reading(stop)?;
            let own = library.latest().filter(|entry| entry.info == info);
            games = Some(Vec::from_iter(own.take(SEARCHED_GAMES).cloned()).into_iter());
            return None;
        };
        if let Some(entry) = games.next().filter(|_| stop.check().is_ok()) {
            stop.report(games.len(), SEARCHED_GAMES);
            if let Ok(record) = entry.open() {
                add_misses(&record, &mut answers);
            }
            return None;
        }
        let mut latest = Tracker::open(store.clone()).progress().cells.clone();
        keep_latest(&mut latest, std::mem::take(&mut answers), clock::now());
        let missed = latest.iter().filter(|(_, answer)| answer.rights == 0);
        let cells = missed.filter_map(|(name, _)| name.strip_prefix(info.id)?.strip_prefix(' '));
        Some(cells.map(String::from).collect())
    })
}

/// What to keep of a legal answer, or of giving up, if the position is on the chart.
pub(super) fn answered(
    info: &GameInfo,
    view: &dyn AnyView,
    answer: Option<&str>,
) -> Option<Change> {
    let name = name_of(info, view)?;
    let is_right = answer.is_some_and(|answer| view.departure(answer).is_none());
    Some(Change::Cell(name, answer_at(clock::now(), is_right)))
}

/// The games come newest first, so a cell that is known needs no second look.
fn add_misses(record: &Record, answers: &mut Answers) {
    let views = record.game.views(Seat::FIRST, usize::MAX);
    for (view, chosen) in views.iter().zip(record.game.moves()) {
        if let Some(name) = name_of(record.info, &**view)
            && !answers.contains_key(&name)
            && view.departure(&chosen).is_some()
        {
            answers.insert(name, answer_at(record.metadata.played, false));
        }
    }
}

fn name_of(info: &GameInfo, view: &dyn AnyView) -> Option<String> {
    Some(format!("{} {}", info.id, view.cell()?))
}

fn answer_at(time: Timestamp, is_right: bool) -> Repetition {
    Repetition {
        rights: is_right.into(),
        answered: time.as_millisecond(),
    }
}
