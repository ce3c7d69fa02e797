//! Plain mode: lines of text, for screen readers, dumb terminals and scripts.

mod commands;
mod crack;
mod game;
mod lines;
mod menu;
mod options;
mod progress;
mod sharing;
mod today;
mod training;

use crate::config::Config;
use crate::store::Store;

pub struct Plain {
    config: Config,
    store: Store,
}

impl Plain {
    pub fn new(config: Config, store: Store) -> Self {
        Self {
            config: config.warned(),
            store,
        }
    }
}
