//! How a player's training stands.

use parlor_rules::Stop;

use super::mistakes::{Search, latest_games};
use super::{Progress, Tracker};
use crate::catalog::GameInfo;
use crate::host::clock;
use crate::store::{Library, Store};

#[derive(Debug, Clone)]
pub struct Overview {
    pub progress: Progress,
    /// The game of each mistake that is due.
    due: Vec<&'static GameInfo>,
}

impl Overview {
    /// The work of finding out, which may have to search.
    pub fn task(store: &Store, library: &Library) -> impl FnOnce(&Stop) -> Self + Send + use<> {
        let games = latest_games(library);
        let store = store.clone();
        move |stop| {
            let mut tracker = Tracker::open(store);
            let mut due = Vec::new();
            Search::new(&mut tracker, clock::now(), stop).run(&games, |mistake| {
                due.push(mistake.info());
                false
            });
            Self {
                progress: tracker.progress().clone(),
                due,
            }
        }
    }

    /// The number of mistakes due, in one game or in all.
    pub fn due(&self, info: Option<&GameInfo>) -> usize {
        self.due
            .iter()
            .filter(|&&game| info.is_none_or(|wanted| wanted == game))
            .count()
    }
}
