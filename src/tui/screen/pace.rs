//! The timing of a board, wherever one is shown: an animation, and the pause after it.

use std::time::Duration;

use super::Context;
use crate::host::clock::Instant;

const CHEER: Duration = Duration::from_millis(900);

#[derive(Debug, Clone, Copy)]
pub struct Pace {
    pub start: Instant,
    end: Instant,
}

impl Pace {
    /// How often an animation is drawn.
    pub const FRAME: Duration = Duration::from_millis(25);
    /// Long enough to see one move before the computer makes the next.
    pub const PAUSE: Duration = Duration::from_millis(450);

    /// An animation that begins now. Where they are off, it is over at once.
    pub fn new(length: Duration, context: &Context) -> Self {
        Self {
            start: context.now,
            end: context.now + length * u32::from(context.animates()),
        }
    }

    pub fn still(context: &Context) -> Self {
        Self::new(Duration::ZERO, context)
    }

    /// Confetti, if the news is good.
    pub fn cheer(is_good: bool, context: &Context) -> Self {
        Self::new(CHEER * u32::from(is_good), context)
    }

    pub fn is_moving(self, context: &Context) -> bool {
        context.now < self.end
    }

    /// From 0 to 1.
    pub fn progress(self, context: &Context) -> f64 {
        if self.is_moving(context) {
            (context.now - self.start).div_duration_f64(self.end - self.start)
        } else {
            1.0
        }
    }

    /// A key ends the animation. True if it came too soon to be meant for what is now shown.
    pub fn interrupt(&mut self, context: &Context) -> bool {
        let is_early = context.is_doubled || self.is_moving(context);
        self.end = self.end.min(context.now);
        is_early
    }

    /// When a pause after the animation ends.
    pub fn after(self, pause: Duration) -> Instant {
        self.end + pause
    }

    /// The next frame or else, if it is still to come, the time at which the next move is `due`.
    /// After that it is the job that brings the move which wakes the screen.
    pub fn deadline(self, due: Option<Instant>, context: &Context) -> Option<Instant> {
        if self.is_moving(context) {
            Some(context.now + Self::FRAME)
        } else {
            due.filter(|&due| due > context.now)
        }
    }
}
