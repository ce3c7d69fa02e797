//! The many ways in which a key arrives.

use crate::home::{Home, code_game, run};
use crate::window::{CTRL_C, CTRL_L, ENDING, ENTER, ESC, MENU};

#[test]
fn a_line_feed_is_enter_and_0x08_is_backspace() {
    code_game()
        .press("1233\x084\n2225\x7f2\r")
        .saves(&["1234", "2222"]);
}

#[test]
fn caps_lock_changes_nothing() {
    run("parlor play high-low --deck 7H,KS,2C")
        .opens()
        .plays_each("HL")
        .saves(&["higher", "lower"])
        .leaves_on("Q");
}

#[test]
fn a_digit_with_shift_held_is_that_digit() {
    code_game().press("\x1b[49;2u234\r").saves(&["1234"]);
}

#[test]
fn a_press_and_its_release_are_one_digit() {
    code_game()
        .press("\x1b[49;1:1u\x1b[49;1:3u234\r")
        .saves(&["1234"]);
}

#[test]
fn esc_and_the_next_key_in_one_read_are_two_keys() {
    code_game()
        .answers("?")
        .press(&format!("{ESC}1234\r"))
        .saves(&["1234"]);
}

#[test]
fn a_digit_that_cannot_stand_there_is_refused_with_the_reason() {
    let mut window = run("parlor play code --repeats false --code 1234");
    window
        .opens()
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
    window
        .paste("quit 4 5 4 2\n")
        .press("\x7f1")
        .press(ENTER)
        .sees(ENDING)
        .saves(&["4541"]);
}

#[test]
fn a_pasted_page_does_not_jam_the_keys() {
    code_game()
        .paste(&"a line of text\n".repeat(2000))
        .press("4541\r")
        .sees(ENDING);
}

#[test]
fn rebound_keys_act_and_are_shown_and_the_old_ones_do_nothing() {
    let home = Home::with_config("[keys]\nquit = 'F2'\ncoach = 'Ctrl-K'\nhigher = 'w'");
    let mut window = home.run("parlor play high-low --deck 7H,2S,KC");
    window
        .sees("Ctrl-K")
        .press("qh")
        .plays_each("lw")
        .saves(&["lower", "higher"]);
    window.answers("\x0b").leaves_on("\x1bOQ");
}

#[test]
fn the_tail_of_an_arrow_is_no_command_however_late_it_comes() {
    let mut window = run("parlor play blackjack --deck 6H,9C,5S,8D,5H");
    window.plays(ENTER).rests().press(ESC).sees(MENU);
    window.press("[D").rests().leaves_on("q");
    assert_eq!(window.home.moves(), ["bet 10"]);
}

#[test]
fn half_a_key_does_not_swallow_the_next() {
    for begun in [&b"\x1b["[..], b"\xe9"] {
        let mut window = code_game();
        window
            .press_bytes(begun)
            .rests()
            .rests()
            .press("4541\r")
            .sees(ENDING);
    }
}

#[test]
fn a_paste_with_no_end_runs_out_and_never_holds_up_ctrl_c() {
    code_game()
        .answers("\x1b[200~45")
        .press("41\r")
        .sees(ENDING);
    code_game().press("\x1b[200~12").leaves_on(CTRL_C);
}

#[test]
fn a_doubled_enter_only_deals() {
    for home in [Home::new(), Home::without_animations()] {
        let mut window = home.run("parlor play blackjack --deck 10H,9C,10S,8D,5H");
        window
            .opens()
            .press("\r\r")
            .saves(&["bet 10"])
            .leaves_on("q");
        assert_eq!(home.moves(), ["bet 10"]);
    }
}

#[test]
fn a_doubled_enter_that_opens_a_game_makes_no_move_in_it() {
    let mut window = run("parlor play blackjack --deck 10H,9C,10S,8D,5H");
    window
        .plays(ENTER)
        .rests()
        .press(ESC)
        .sees(MENU)
        .answers("\r\r")
        .leaves_on("q");
    assert_eq!(window.home.moves(), ["bet 10"]);
}

#[test]
fn keys_act_under_a_russian_layout() {
    run("parlor play high-low --deck 7H,KS,2C")
        .plays("р")
        .saves(&["higher"])
        .leaves_on("Й");
}

#[test]
fn digits_act_from_an_input_method_and_from_the_keypad() {
    code_game().press("１٢\x1bOs\x1bOt\x1bOM").saves(&["1234"]);
}

#[test]
fn ctrl_l_clears_stray_text() {
    let mut window = code_game();
    let screen = window.text();
    window.scribble("\x1b[9;1HYou have mail.").press(CTRL_L);
    window.until("the same screen", |window| window.text() == screen);
}
