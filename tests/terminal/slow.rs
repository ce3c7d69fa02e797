//! A terminal that reads slowly, or not at all.

use rustix::process::Signal;

use crate::home::code_game;
use crate::pty::FRAME_END;
use crate::window::{CTRL_L, ENDING, Window};

/// Far more whole frames than a terminal's buffers hold.
const REPAINTS: usize = 300;

fn far_behind(guess: &str) -> Window {
    let mut window = code_game();
    window.press(&CTRL_L.repeat(REPAINTS)).press(guess);
    window.unread_until("the move", |window| !window.home.moves().is_empty());
    window
}

#[test]
fn stale_frames_are_dropped_and_the_latest_arrives() {
    let frames = far_behind("4541\r")
        .sees(ENDING)
        .output()
        .matches(FRAME_END)
        .count();
    assert!(frames < REPAINTS / 2, "{frames}");
}

#[test]
fn quitting_does_not_wait_for_the_frames() {
    let mut window = far_behind("1234\r");
    window
        .press("q")
        .unread_until("the end", Window::has_ended)
        .ends();
    window.assert_restored();
}

#[test]
fn a_signal_ends_it_though_nothing_is_read() {
    let mut window = far_behind("1234\r");
    window
        .signal(Signal::TERM)
        .unread_until("the end", Window::has_ended);
}
