//! How a player's training stands.

use super::mistakes::{Mistake, Search, latest_games};
use super::{Progress, Tracker};
use crate::catalog::GameInfo;
use crate::host::clock;
use crate::host::job::Steps;
use crate::store::{Library, Store};

#[derive(Debug, Clone)]
pub struct Overview {
    pub progress: Progress,
    /// The game of each mistake that is due.
    due: Vec<&'static GameInfo>,
}

impl Overview {
    /// The work of finding out, which may have to search.
    pub fn steps(store: &Store, library: &Library) -> Steps<Self> {
        let games = latest_games(library);
        let store = store.clone();
        let mut begun = None;
        Box::new(move |stop| {
            let (tracker, search) = begun.get_or_insert_with(|| {
                (
                    Tracker::open(store.clone()),
                    Search::new(&games, usize::MAX, clock::now()),
                )
            });
            Some(Self {
                due: search
                    .step(tracker, stop)?
                    .iter()
                    .map(Mistake::info)
                    .collect(),
                progress: tracker.progress().clone(),
            })
        })
    }

    /// The number of mistakes due, in one game or in all.
    pub fn due(&self, info: Option<&GameInfo>) -> usize {
        self.due
            .iter()
            .filter(|&&game| info.is_none_or(|wanted| wanted == game))
            .count()
    }
}
