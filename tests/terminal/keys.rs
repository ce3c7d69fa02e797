//! The many ways in which a key arrives.

use crate::home::{Home, run};
use crate::window::{ENDING, ENTER, ESC, Window};

fn code_game() -> Window {
    let mut window = run("parlor play code --code 4541");
    window.sees("guess 1 of");
    window
}

#[test]
fn a_line_feed_is_enter_and_0x08_is_backspace() {
    code_game().press("1233\x084\n2225\x7f2\r").saves(&["1234", "2222"]);
}

#[test]
fn caps_lock_changes_nothing() {
    run("parlor play high-low --deck 7H,KS,2C")
        .sees("call 1")
        .press("HL")
        .saves(&["higher", "lower"])
        .leaves_on("Q");
}

#[test]
fn a_digit_with_shift_held_is_that_digit() {
    code_game().press("\x1b[49;2u234\r").saves(&["1234"]);
}

#[test]
fn a_press_and_its_release_are_one_digit() {
    code_game().press("\x1b[49;1:1u\x1b[49;1:3u234\r").saves(&["1234"]);
}

#[test]
fn esc_and_the_next_key_in_one_read_are_two_keys() {
    code_game().press("?").sees_no("guess 1 of").press(&format!("{ESC}1234\r")).saves(&["1234"]);
}

#[test]
fn a_full_row_says_that_enter_submits_it() {
    code_game().press("1234").sees("Enter to guess");
}

#[test]
fn a_digit_that_cannot_stand_there_is_refused_with_the_reason() {
    let mut window = run("parlor play code --repeats false --code 1234");
    window
        .sees("guess 1 of")
        .press("9")
        .sees("9 is not")
        .press("11")
        .sees("twice")
        .press("235\r")
        .saves(&["1235"]);
}

#[test]
fn a_pasted_guess_is_typed_and_its_letters_and_line_end_are_no_commands() {
    let mut window = code_game();
    assert!(window.screen().bracketed_paste());
    window.paste("quit 4 5 4 2\n").press("\x7f1").press(ENTER).sees(ENDING).saves(&["4541"]);
}

#[test]
fn a_pasted_page_does_not_jam_the_keys() {
    code_game().paste(&"a line of text\n".repeat(2000)).press("4541\r").sees(ENDING);
}

#[test]
fn rebound_keys_act_and_are_shown_and_the_old_ones_do_nothing() {
    let home = Home::with_config("[keys]\nquit = 'F2'\ncoach = 'Ctrl-K'\nhigher = 'w'");
    let mut window = home.run("parlor play high-low --deck 7H,2S,KC");
    window.sees("Ctrl-K coach").sees("w higher").press("qhlw").saves(&["lower", "higher"]);
    window.press("\x0b").sees("Best").leaves_on("\x1bOQ");
}
