//! Telling a run of Enters, meant for moves, from one that asks for another game.

use std::time::{Duration, Instant};

use crate::input::{Input, Key};

const LONGEST_GAP: Duration = Duration::from_millis(400);
const SHORTEST_RUN: usize = 4;

#[derive(Default)]
pub struct Drumming {
    last: Option<Instant>,
    run: usize,
}

impl Drumming {
    /// Takes note of an input, and tells whether it is one of a run of quick Enters.
    pub fn goes_on(&mut self, input: Input, now: Instant) -> bool {
        let before = std::mem::replace(&mut self.last, (input == Input::Key(Key::Enter)).then_some(now));
        let is_quick = before.zip(self.last).is_some_and(|(before, now)| now - before < LONGEST_GAP);
        self.run = if is_quick { self.run + 1 } else { 1 };
        self.run >= SHORTEST_RUN
    }
}
