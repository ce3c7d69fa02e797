//! Nothing that is sent to the terminal depends on a secret.

use rustix::process::Signal;

use crate::home::{Home, run};
use crate::pty::FRAME_END;
use crate::window::{CTRL_C, ENDING, ENTER, Window};

const PLAIN: &str = "parlor play code --plain --generator human --cracker human --repeats false";
/// A redraw that changes no cell. It can come at any time.
const EMPTY_FRAME: &str = "\x1b[?2026h\x1b[39m\x1b[49m\x1b[59m\x1b[0m\x1b[?25l\x1b[?2026l";

fn drawn_frames(window: &Window) -> Vec<String> {
    window
        .output()
        .split_inclusive(FRAME_END)
        .filter(|frame| *frame != EMPTY_FRAME)
        .map(String::from)
        .collect()
}

/// Each key waits for its frame, so that none is left out.
fn output_while_setting(keys: &str, secret: &str) -> Vec<String> {
    let frames = |window: &Window| drawn_frames(window).len();
    let mut window =
        Home::without_animations().run("parlor play code --generator human --repeats false");
    for key in keys.chars().chain(['\r']) {
        let before = frames(window.opens());
        window
            .press(&key.to_string())
            .until("a frame", |window| frames(window) > before);
    }
    let output = drawn_frames(&window);
    window
        .answers(ENTER)
        .press(secret)
        .press(ENTER)
        .sees(ENDING);
    output
}

#[test]
fn the_full_screen_is_the_same_whatever_is_typed() {
    assert_eq!(
        output_while_setting("1125\x7f34", "1234"),
        output_while_setting("6652\x7f41", "6541")
    );
}

fn asking_in_plain_mode() -> Window {
    let mut window = run(PLAIN);
    window
        .sees("Secret")
        .until("the echo to go", |window| !window.echoes());
    window
}

#[test]
fn plain_mode_prints_the_same_whatever_is_typed_and_then_echoes_again() {
    let output = |keys: &str, secret: &str| {
        let mut window = asking_in_plain_mode();
        let output = window.press(keys).press(ENTER).sees("Guess 1").output();
        assert!(window.echoes());
        window.press(secret).press(ENTER).sees("Code Cracker wins.");
        output.split("Guess 1").next().unwrap().to_owned()
    };
    assert_eq!(output("125\x7f34", "1234"), output("12\x156541", "6541"));
}

#[test]
fn backspace_takes_back_a_whole_character_of_a_secret() {
    for slip in [
        "é".as_bytes(),
        "♠".as_bytes(),
        "🂡".as_bytes(),
        b"\xa3",
        b"\xe9",
    ] {
        asking_in_plain_mode()
            .press_bytes(&[b"1", slip, b"\x7f234\r"].concat())
            .sees("Guess 1")
            .press("1234\r")
            .sees("Code Cracker wins.");
    }
}

#[test]
fn plain_mode_refuses_a_secret_without_quoting_it() {
    let mut window = asking_in_plain_mode();
    window.press("6654").press(ENTER).sees("not allowed");
    assert!(
        !window
            .output()
            .split("Secret")
            .nth(1)
            .unwrap()
            .contains("6 is"),
        "{}",
        window.text()
    );
}

#[test]
fn leaving_in_mid_secret_brings_the_echo_back() {
    asking_in_plain_mode().press("12").leaves_on(CTRL_C);
    let mut window = asking_in_plain_mode();
    window.signal(Signal::TERM).ends();
    window.assert_restored();
}
