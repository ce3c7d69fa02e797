//! How everyone did in a game.

use std::sync::Arc;

use parlor_rules::Settings;

use crate::arena::{Arena, Marked, Score};
use crate::text::counted;

/// The bots, best first, and the coach on the same deals.
pub struct Results {
    pub arena: Arc<Arena>,
    pub bots: Vec<Marked>,
    pub perfect: Marked,
    /// What careless play gives up in a game.
    pub careless: f64,
}

impl Results {
    pub fn new(arena: &Arc<Arena>, bots: Vec<Score>, perfect: Score, careless: f64) -> Self {
        let marked = |score| Marked::new(score, careless);
        let mut bots: Vec<Marked> = bots.into_iter().map(marked).collect();
        bots.sort_by(Marked::rank);
        Self {
            arena: arena.clone(),
            bots,
            perfect: marked(perfect),
            careless,
        }
    }

    /// It names every option that is not the built-in one, since the config file may have set it.
    pub fn title(&self) -> String {
        let Arena {
            info,
            settings,
            seed,
            ..
        } = &*self.arena;
        let built_in = Settings::new(info.options);
        let games = counted(self.perfect.score.games, "game");
        let mut title = format!("{}: {games}, seed {seed}", info.name);
        for (spec, value) in settings.in_play() {
            if built_in.get(spec.name) != Ok(value) {
                title += &format!(", {} {value}", spec.name);
            }
        }
        title
    }
}
