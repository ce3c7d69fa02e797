//! Running and grading people's own programs. It is a front end to the session, in which a program
//! stands in for the person.

mod activity;
mod beside;
mod bot;
mod cause;
mod command;
mod deals;
mod ending;
mod fault;
mod folder;
mod games;
mod installation;
mod language;
mod launcher;
mod lines;
mod mark;
mod mean;
mod obstacle;
mod pipes;
mod plan;
mod player;
mod process;
mod referee;
mod run;
mod sandbox;
mod score;
mod stopwatch;
mod tool;
mod wait;
mod work;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
pub use bot::{Bot, MOST_BOTS, find_bots};
use deals::Deal;
pub use deals::{Games, MOST_GAMES};
pub use fault::Fault;
pub use games::entry;
use launcher::Launcher;
pub use mark::{Marked, in_figures};
use parlor_rules::{Chance, Settings};
pub use plan::{Plan, plan};
use referee::{Position, Question, Referee};
pub use run::{Event, Run, play_all};
pub use sandbox::{Sandbox, run_as_helper};
pub use score::{Score, Slip};
pub use work::Work;

use crate::catalog::GameInfo;

/// The deals that every bot plays, and the coach that grades them.
pub struct Arena {
    pub info: &'static GameInfo,
    pub settings: Settings,
    pub seed: u64,
    deals: Vec<Deal>,
    extra_positions: Vec<Box<dyn Position>>,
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
            extra_positions: referee.extra_positions(&settings)?,
            seed,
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

    /// What careless play gives up in one of these games, on average.
    pub fn careless(&self) -> Result<f64> {
        let games = entry(self.info)?.careless_games.unwrap_or(self.games());
        let mut chance = Chance::new(self.seed, 1);
        let mut given_up = 0.0;
        for deal in self.deals.iter().cycle().take(games) {
            let setup = deal.setup(&self.settings);
            given_up += self.referee.careless(&setup, &mut chance)?;
        }
        Ok(given_up / games as f64)
    }

    fn question(&self, round: usize, position: &dyn Position) -> Question {
        Question {
            game: self.info.id,
            round,
            words: position.words(),
        }
    }

    /// Ends every bot with its children, and then does `last` before any run can notice.
    pub fn end_bots(&self, last: impl FnOnce()) {
        self.launcher.close(last);
    }
}
