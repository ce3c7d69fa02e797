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
                let tracker = Tracker::open(store.clone());
                (tracker, Search::new(&games, usize::MAX, clock::now()))
            });
            let mistakes = search.step(tracker, stop)?;
            Some(Self {
                due: mistakes.iter().map(Mistake::info).collect(),
                progress: tracker.progress().clone(),
            })
        })
    }

    /// The number of mistakes due, in one game or in all.
    pub fn due(&self, info: Option<&GameInfo>) -> usize {
        let is_wanted = |game: &GameInfo| info.is_none_or(|wanted| wanted == game);
        self.due.iter().filter(|game| is_wanted(game)).count()
    }
}
