//! Ctrl-Z, under a shell and without one.

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, test_kill_process, waitid};
use vt100::MouseProtocolMode;

use crate::home::{CODE_GAME, run};
use crate::window::{CTRL_Z, ENDING, ENTER, Window};

/// A shell that sets no modes of its own, so that those it is left with can be seen.
fn shell() -> Window {
    let mut window = run("env PS1=ready: bash --norc --noediting -i -b");
    window.sees("ready:");
    window
}

fn type_the_code(window: &mut Window) -> String {
    window.answers("4541").text()
}

fn assert_goes_on(window: &mut Window, screen: &str) {
    window.until("the same screen", |window| window.text() == screen);
    assert!(window.screen().bracketed_paste());
    assert_ne!(
        window.screen().mouse_protocol_mode(),
        MouseProtocolMode::None
    );
    window.press(ENTER).sees(ENDING);
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_the_same_screen() {
    let mut window = shell();
    let screen = type_the_code(window.press(CODE_GAME).press(ENTER));
    window.press(CTRL_Z).sees("Stopped").assert_restored();
    window
        .press("echo $((6 * 7))nd\r")
        .sees("42nd")
        .press("fg\r");
    assert_goes_on(&mut window, &screen);
}

#[test]
fn a_job_sent_to_the_background_keeps_off_the_screen_until_fg() {
    let mut window = shell();
    let screen = type_the_code(window.press(CODE_GAME).press(ENTER));
    window.press(CTRL_Z).sees("Stopped").press("bg\r");
    window
        .until("a second stop", |window| {
            window.places("Stopped").len() == 2
        })
        .assert_restored();
    assert_goes_on(window.press("fg\r"), &screen);
}

#[test]
fn a_suspended_job_can_be_killed_even_after_bg() {
    for (first, stops) in [("", 1), ("bg\r", 2)] {
        let mut window = shell();
        window.press(CODE_GAME).press(ENTER).opens();
        let job = window.foreground_job();
        window.press(CTRL_Z).sees("Stopped").press(first);
        window.until("the stop", |window| window.places("Stopped").len() == stops);
        // bash is sure to collect a dead job only while it waits for another.
        window.press("kill %1; cat\r");
        window
            .until("the job's end", |_| test_kill_process(job).is_err())
            .assert_restored();
    }
}

#[test]
fn with_no_shell_enter_goes_on() {
    let mut window = run(CODE_GAME);
    let screen = type_the_code(&mut window);
    window
        .signal(Signal::TSTP)
        .sees("Press Enter")
        .assert_restored();
    let id = Pid::from_raw(window.id() as i32).unwrap();
    let stopped = WaitIdOptions::STOPPED | WaitIdOptions::NOHANG;
    window.until("the stop", |_| {
        waitid(WaitId::Pid(id), stopped).unwrap().is_some()
    });
    assert_goes_on(window.press(ENTER), &screen);
}
