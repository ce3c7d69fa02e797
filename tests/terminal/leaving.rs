//! Every way out gives the terminal back.

use std::fs;

use rustix::process::Signal;

use crate::home::{CODE_GAME, run};
use crate::window::{CTRL_C, MENU, Window};

fn after_a_guess(line: &str) -> Window {
    let mut window = run(line);
    window.plays("1234\r");
    assert!(window.screen().alternate_screen() && !window.echoes());
    window
}

#[test]
fn ctrl_c_leaves_and_keeps_the_game() {
    after_a_guess(CODE_GAME).leaves_on(CTRL_C).saves(&["1234"]);
}

#[test]
fn the_shell_gets_its_text_back() {
    let mut window = run("sh -c 'echo earlier text; parlor'");
    assert_eq!(
        window.sees(MENU).leaves_on("q").text().trim(),
        "earlier text"
    );
}

#[test]
fn a_signal_restores_the_terminal_and_is_seen_as_the_cause() {
    for (signal, name) in [
        (Signal::TERM, "Terminated"),
        (Signal::INT, "Interrupt"),
        (Signal::HUP, "Hangup"),
    ] {
        let mut window = after_a_guess(CODE_GAME);
        let status = window.signal(signal).ends();
        assert!(
            status.signal().is_some_and(|cause| cause.starts_with(name)),
            "{status}"
        );
        window.saves(&["1234"]).assert_restored();
    }
}

#[test]
fn closing_the_window_ends_the_process() {
    let mut window = after_a_guess(CODE_GAME);
    window.close().ends();
    assert_eq!(window.home.moves(), ["1234"]);
}

/// The shell outlives the window and passes no signal on, so only the terminal's silence tells.
#[test]
fn closing_the_window_ends_the_process_under_nohup() {
    let mut window = after_a_guess(&format!(
        "nohup sh -c '{CODE_GAME} <&3 >&3; echo gone >after' 3<&0"
    ));
    window.close().ends();
    assert_eq!(
        fs::read_to_string(window.home.path().join("after")).unwrap(),
        "gone\n"
    );
}

#[test]
fn closing_the_window_ends_plain_mode_under_nohup() {
    for (options, prompt) in [("computer", "Guess 1"), ("human", "Secret")] {
        let game = format!("parlor play code --plain --cracker human --generator {options}");
        let mut window = run(&format!(
            "nohup sh -c '{game} <&3 >&3; echo gone >after' 3<&0"
        ));
        window.sees(prompt).close().ends();
        assert_eq!(
            fs::read_to_string(window.home.path().join("after")).unwrap(),
            "gone\n"
        );
    }
}
