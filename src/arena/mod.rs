//! Running and grading people's own programs. It is a front end to the session, in which a program
//! stands in for the person.

mod bot;
mod deals;
mod fault;
mod games;
mod launcher;
mod pipes;
mod player;
mod process;
mod referee;
mod run;
mod score;
mod script;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
pub use bot::{Bot, MOST_BOTS, find_bots};
use deals::Deal;
pub use deals::{Games, MOST_GAMES};
pub use fault::Fault;
pub use games::entry;
use launcher::Launcher;
use parlor_rules::Settings;
use referee::Referee;
pub use run::{Event, Run, play_all};
pub use score::{Score, Slip};

use crate::catalog::GameInfo;

/// The deals that every bot plays, and the coach that grades them.
pub struct Arena {
    pub info: &'static GameInfo,
    pub settings: Settings,
    deals: Vec<Deal>,
    move_time: Duration,
    referee: Box<dyn Referee>,
    launcher: Arc<Launcher>,
}

impl Arena {
    pub fn new(
        info: &'static GameInfo,
        mut settings: Settings,
        games: Games,
        seed: u64,
        move_time: Duration,
    ) -> Result<Arc<Self>> {
        let entry = entry(info)?;
        for (option, value) in entry.seats {
            settings.set(option, value)?;
        }
        let referee = (entry.referee)();
        Ok(Arc::new(Self {
            deals: deals::draw(&*referee, &settings, games, seed)?,
            info,
            settings,
            move_time,
            referee,
            launcher: Arc::default(),
        }))
    }

    pub fn games(&self) -> usize {
        self.deals.len()
    }

    /// Ends every bot with its children, and then does `last` before any run can notice.
    pub fn end_bots(&self, last: impl FnOnce()) {
        self.launcher.close(last);
    }
}
