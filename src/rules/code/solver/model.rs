//! Forecasts a guess from the sizes of its groups alone, where they are too large to search.

use super::Forecast;
use super::lanes::{CLASSES, winning_class};

/// Each later guess cracks about this many times as many codes as the one before, for each equal group
/// that a good guess makes now. Fitted to games played on boards from 4 × 9 to 8 × 9.
const GROWTH: f64 = 1.45;

/// The model never quite promises a win. Chances above this count as one, so that guesses decide among them.
const SURE: f64 = 0.999;

/// Only arithmetic and square roots are used, which every platform rounds alike.
pub(super) struct Model {
    winning: usize,
    guesses_left: usize,
    growth: f64,
}

impl Model {
    /// A model for a position in which a good guess makes groups of these sizes.
    pub fn new(length: usize, guesses_left: usize, good_split: &[u64; CLASSES]) -> Self {
        let codes = good_split.iter().sum::<u64>() as f64;
        let squares = good_split.iter().map(|&size| size as f64 * size as f64);
        let equal_groups = codes * codes / squares.sum::<f64>();
        Self {
            winning: winning_class(length),
            guesses_left,
            growth: (GROWTH * equal_groups).max(2.0),
        }
    }

    /// The prospects after a guess that makes these groups, each `scale` times as large as given.
    pub fn forecast(&self, sizes: &[u64; CLASSES], scale: f64) -> Forecast {
        let codes = sizes.iter().sum::<u64>() as f64 * scale;
        let mut guesses = 0.0;
        let mut uncracked = codes;
        // How many codes of a very large group the guesses after this one would crack.
        let mut reach = 0.0;
        for _ in 0..self.guesses_left {
            guesses += uncracked;
            uncracked = sizes[..self.winning]
                .iter()
                .map(|&size| left_over(size as f64 * scale, reach))
                .sum();
            reach = reach * self.growth + 1.0;
        }
        let chance = (codes - uncracked) / codes;
        Forecast {
            win_chance: if chance > SURE { 1.0 } else { chance },
            guesses: guesses / codes,
            exact: false,
        }
    }
}

/// The codes of a group that stay uncracked: none if it is far within `reach`, and all but `reach` far beyond.
fn left_over(size: f64, reach: f64) -> f64 {
    if reach <= 1.0 || size <= 2.0 {
        return (size - reach).max(0.0);
    }
    let load = size / reach;
    size - size / (1.0 + load * load).sqrt()
}
