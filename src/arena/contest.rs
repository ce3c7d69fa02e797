//! What is the same for every bot in a run of one game.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use parlor_rules::{Chance, Settings, Stop};

use super::deals::{self, Deal, Games};
use super::launcher::Launcher;
use super::question::Question;
use crate::catalog::{self, AnyView, Bots, GameInfo};
use crate::host::BadInput;
use crate::session::Seating;

const MOST_EXTRA_POSITIONS: usize = 6;

/// The deals that every bot plays, and the coach that grades them.
pub struct Arena {
    pub info: &'static GameInfo,
    pub settings: Settings,
    pub seed: u64,
    pub asked: Games,
    pub(super) deals: Vec<Deal>,
    pub(super) extra_positions: Vec<Box<dyn AnyView>>,
    pub(super) move_time: Duration,
    pub launcher: Arc<Launcher>,
}

impl Arena {
    pub fn new(
        info: &'static GameInfo,
        mut settings: Settings,
        games: Games,
        seed: u64,
        move_time: Duration,
    ) -> Result<Arc<Self>> {
        let extra = bots(info)?.extra_positions;
        for (option, value) in Seating::solo_options(info) {
            settings.set(option, value)?;
        }
        let extra = extra.map(|list| list(&settings, MOST_EXTRA_POSITIONS));
        Ok(Arc::new(Self {
            deals: deals::draw(info, &settings, games, seed)?,
            extra_positions: extra.transpose()?.unwrap_or_default(),
            seed,
            asked: games,
            info,
            settings,
            move_time,
            launcher: Arc::default(),
        }))
    }

    pub fn games(&self) -> usize {
        self.deals.len()
    }

    /// What careless play gives up in one of these games, on average.
    pub fn careless(&self) -> Result<f64> {
        let games = bots(self.info)?.careless_games.unwrap_or(self.games());
        let mut chance = Chance::new(self.seed, 1);
        let mut given_up = 0.0;
        for deal in self.deals.iter().cycle().take(games) {
            let mut in_this_game = 0.0;
            deal.play_out(self.info, &self.settings, |view| {
                let played = view
                    .careless()
                    .map_or_else(|| view.any_move(&mut chance), Ok)?;
                let cost = view.arena_cost(&played, &Stop::new())?;
                in_this_game += cost.map_or(0.0, |cost| cost.given_up);
                Ok(played)
            })?;
            given_up += in_this_game;
        }
        Ok(given_up / games as f64)
    }

    pub(super) fn question(&self, round: usize, position: &dyn AnyView) -> Question {
        Question {
            game: self.info.id,
            round,
            words: position.bot_line(),
        }
    }
}

/// What a game tells the arena, if bots can play it.
pub fn bots(info: &GameInfo) -> Result<&Bots, BadInput> {
    info.bots.as_ref().ok_or_else(|| {
        let why = if info.has_decisions {
            "has no line for bots"
        } else {
            "is pure chance, so a bot has nothing to choose"
        };
        let others = catalog::ids(catalog::games().iter().filter(|info| info.bots.is_some()));
        BadInput(format!("{} {why}. Bots play these: {others}.", info.name))
    })
}
