//! A process that is refused memory or disk in mid-game.

use rustix::process::{Pid, Resource, Rlimit, prlimit};

use crate::home::run;
use crate::process;
use crate::window::{ENDING, Window};

/// Too large for the C library to keep a finished thread's stack for the next thread.
const STACK: u64 = 256 << 20;

fn limit(window: &Window, resource: Resource, most: u64) {
    prlimit(
        Pid::from_raw(window.id() as i32),
        resource,
        Rlimit {
            current: Some(most),
            maximum: Some(most),
        },
    )
    .unwrap();
}

/// With no room for another stack, the standard library panics as the coach's thread is started.
#[test]
fn a_panic_restores_the_terminal_and_shows_its_message() {
    let mut window = run(&format!("env RUST_MIN_STACK={STACK} parlor play code"));
    window.answers("1234");
    limit(
        &window,
        Resource::As,
        process::figure(window.id(), "VmSize").unwrap() * 1024 + STACK / 2,
    );
    assert_eq!(window.press("c").ends().exit_code(), 101);
    window.sees("panicked").assert_restored();
}

#[test]
fn play_goes_on_with_one_warning_when_nothing_can_be_written() {
    let mut window = run("parlor play code --code 4541");
    window.opens().press("1234\r").saves(&["1234"]);
    limit(&window, Resource::Fsize, 0);
    window
        .press("2222\r")
        .sees("cannot be saved")
        .press("4541\r")
        .sees(ENDING)
        .leaves_on("q");
    assert_eq!(window.places("cannot be saved").len(), 1);
    assert_eq!(window.home.moves(), ["1234"]);
}
