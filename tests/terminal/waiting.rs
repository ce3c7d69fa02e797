//! What the arcade does while the player or the solver thinks.

use std::time::{Duration, Instant};

use crate::home::run;
use crate::process;
use crate::window::{ENDING, MENU, Window};

/// Longer than any tick that a screen might have.
const STILLNESS: Duration = Duration::from_millis(1100);

/// Waits for a stretch in which no thread runs and nothing is written. Load only delays one.
#[track_caller]
fn falls_still(window: &mut Window) {
    let (mut last, mut since) = ((0, 0), Instant::now());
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
    falls_still(window.sees("coach").press("c3\r").sees("CYBER Takes 1"));
    falls_still(window.press("1\r1\r").sees(ENDING));
}

#[test]
fn keys_are_answered_while_the_solver_thinks() {
    // Grading twenty guesses on the largest board takes seconds.
    let mut window = run("parlor play code --digits 1-9 --length 8 --guesses 20 --code 99999999");
    window.sees("guess 1 of").press(&"12345678\r".repeat(20)).sees(ENDING).press("v").sees("Grading");
    window.press("?").sees("Keys").press("\r").sees("Grading");
}
