//! Clicks and the wheel.

use vt100::MouseProtocolMode;

use crate::home::{Home, run};
use crate::window::{ENDING, ENTER, MENU};

#[test]
fn a_game_is_chosen_and_started_by_clicks() {
    let mut window = run("parlor");
    window.sees(MENU);
    // Movement is not asked for: it would wake a still screen.
    assert_eq!(
        window.screen().mouse_protocol_mode(),
        MouseProtocolMode::PressRelease
    );
    window.click_on("Nim").click_on("Start").plays(ENTER);
    assert_eq!(window.home.games()[0].game, "nim");
}

#[test]
fn the_wheel_moves_through_the_menu() {
    let mut window = run("parlor");
    window
        .answers("\x1b[<65;5;9M")
        .answers(ENTER)
        .answers(ENTER)
        .plays(ENTER);
    assert_eq!(window.home.games()[0].game, "nim");
}

#[test]
fn digits_are_clicked_into_a_guess() {
    let mut window = run("parlor play code --code 4542");
    window.opens();
    let keys =
        ["4", "5", "4", "2"].map(|digit| *window.places(&format!(" {digit} ")).last().unwrap());
    for (column, row) in keys {
        window.click((column + 1, row));
    }
    window.rests().click_on("Enter").sees(ENDING);
}

#[test]
fn one_click_marks_marbles_and_a_second_takes_them() {
    let mut window = run("env LANG=C parlor play nim --pile 100");
    let last_unmarked = *window.rests().places("@").last().unwrap();
    window
        .click(last_unmarked)
        .rests()
        .click(last_unmarked)
        .saves(&["2"]);
}

#[test]
fn a_card_is_drawn_by_clicks() {
    let mut window = run("parlor play old-maid --seed 1");
    let last_card = *window.rests().places("▚").last().unwrap();
    window
        .click(last_card)
        .rests()
        .click(last_card)
        .saves(&["9"]);
}

#[test]
fn the_key_line_is_a_row_of_buttons() {
    let mut window = run("parlor play high-low --deck 7H,KS");
    window
        .click_on("higher")
        .saves(&["higher"])
        .rests()
        .click_on("undo")
        .until("the undo", |window| window.home.games().is_empty())
        .click_on("Esc")
        .sees(MENU);
    assert!(window.click_on("quit").ends().success());
}

#[test]
fn with_the_mouse_off_the_terminal_keeps_its_clicks() {
    let mut window = Home::with_config("[ui]\nmouse = false").run("parlor");
    window.answers(ENTER);
    assert_eq!(
        window.screen().mouse_protocol_mode(),
        MouseProtocolMode::None
    );
}
