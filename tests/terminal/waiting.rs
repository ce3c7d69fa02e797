//! What the arcade does while the player or the solver thinks.

use std::time::{Duration, Instant};

use crate::home::run;
use crate::process;
use crate::window::{ENTER, MENU, Window};

/// Longer than any tick that a screen might have.
const STILLNESS: Duration = Duration::from_millis(1100);

/// Waits for a stretch in which no thread runs and nothing is written. Load only delays one.
#[track_caller]
fn falls_still(window: &mut Window) {
    let mut last = (0, 0);
    let mut since = Instant::now();
    window.until("stillness", |window| {
        let activity = (process::switches(window.id()), window.output().len());
        if std::mem::replace(&mut last, activity) != activity {
            since = Instant::now();
        }
        since.elapsed() > STILLNESS
    });
}

#[test]
fn the_menu_falls_still() {
    falls_still(run("parlor").sees(MENU));
}

#[test]
fn a_game_falls_still_after_the_computers_move_and_at_its_end() {
    let mut window = run("parlor play nim --pile 7");
    falls_still(window.answers("c").plays("3\r").saves(&["3", "1"]));
    falls_still(window.finishes_with(ENTER));
}
