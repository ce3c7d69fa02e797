//! Tells a slip of the finger from a second key or click. It is kept above the screens, since the
//! first of the two may be what opened the game.

use std::time::Duration;

use crate::host::clock::Instant;
use crate::tui::terminal::Event;

const DOUBLED_WITHIN: Duration = Duration::from_millis(120);
/// People double-click to open things, and more slowly than a key bounces.
const DOUBLE_CLICK_EXTRA: Duration = Duration::from_millis(280);

/// The last key or click, and until when the same again is a slip.
#[derive(Default)]
pub struct LastPress(Option<(Event, Instant)>);

impl LastPress {
    /// Takes note of the event too.
    pub fn is_doubled_by(&mut self, press: &Event, now: Instant) -> bool {
        if !matches!(press, Event::Key(_) | Event::Click(_)) {
            return false;
        }
        let last = self.0.replace((press.clone(), now + DOUBLED_WITHIN));
        last.is_some_and(|(before, until)| before == *press && now < until)
    }

    pub fn changed_the_screen(&mut self) {
        if let Some((Event::Click(_), until)) = &mut self.0 {
            *until += DOUBLE_CLICK_EXTRA;
        }
    }
}
