//! The decisions of a game's chart that the player has missed, in games or in training, and not got
//! right in training since.

use parlor_rules::{Result, Seat, Settings};

use super::Tracker;
use super::progress::{Change, Progress, Repetition};
use crate::catalog::GameInfo;
use crate::host::clock;
use crate::host::job::Steps;
use crate::session::Session;
use crate::store::{Entry, Scope, Store};

const SEARCHED_GAMES: usize = 200;

/// Makes a person's move in a game, and keeps it in mind if it is a miss. It gives what a table that
/// corrects has to say, which is told before what the move turned up.
pub fn play_by_chart(
    session: &mut Session,
    chosen: &str,
    store: &Store,
) -> Result<Option<Vec<String>>> {
    let before = session.record().seen();
    session.play(chosen)?;
    if let Some(name) = before.decision_name()
        && before.departure(chosen).is_some()
    {
        Tracker::unread(store.clone()).change([answered(session.info(), &name, false)]);
    }
    let is_corrected = session.record().is_corrected();
    Ok(is_corrected.then(|| before.correction(chosen)).flatten())
}

pub(super) fn answered(info: &GameInfo, name: &str, is_right: bool) -> Change {
    let repetition = Repetition {
        rights: is_right.into(),
        answered: clock::now().as_millisecond(),
    };
    Change::Decision(key(info, name), repetition)
}

/// The names of those misses that the chart has under these options.
pub fn misses(store: &Store, info: &'static GameInfo, settings: Settings) -> Steps<Vec<String>> {
    let store = store.clone();
    let mut reading = store.reading(Scope::Recent);
    let mut search = None;
    Box::new(move |stop| {
        let Some(search) = &mut search else {
            let library = reading(stop)?;
            let own = library.latest().filter(|entry| entry.info == info);
            let games = own.take(SEARCHED_GAMES).cloned().collect();
            let tracker = Tracker::open(store.clone());
            search = Some(Search::new(info, &settings, tracker.progress(), games));
            return None;
        };
        let Some(entry) = search.games.pop().filter(|_| stop.check().is_ok()) else {
            return Some(std::mem::take(&mut search.missed));
        };
        search.look_through(&entry);
        stop.report(search.games.len(), search.all_games);
        None
    })
}

/// Training knows nothing of a game from an earlier version, or of one that was copied in.
struct Search {
    missed: Vec<String>,
    /// The decisions of which nothing is known yet.
    unknown: Vec<String>,
    games: Vec<Entry>,
    all_games: usize,
}

impl Search {
    fn new(info: &GameInfo, settings: &Settings, progress: &Progress, games: Vec<Entry>) -> Self {
        let mut search = Self {
            missed: Vec::new(),
            unknown: Vec::new(),
            all_games: games.len(),
            games,
        };
        let chart = info.teaching.and_then(|teaching| teaching.chart);
        let names = chart.and_then(|chart| (chart.names)(settings).ok());
        for name in names.unwrap_or_default() {
            match progress.decisions.get(&key(info, &name)) {
                None => search.unknown.push(name),
                Some(latest) if latest.rights == 0 => search.missed.push(name),
                Some(_) => {}
            }
        }
        search
    }

    fn look_through(&mut self, entry: &Entry) {
        let Ok(record) = entry.open() else { return };
        let views = record.game.views(Seat::FIRST, usize::MAX);
        for (view, chosen) in views.iter().zip(record.game.moves()) {
            if let Some(name) = view.decision_name()
                && let Some(place) = self.unknown.iter().position(|other| *other == name)
                && view.departure(&chosen).is_some()
            {
                self.missed.push(self.unknown.swap_remove(place));
            }
        }
    }
}

fn key(info: &GameInfo, name: &str) -> String {
    format!("{} {name}", info.id)
}
