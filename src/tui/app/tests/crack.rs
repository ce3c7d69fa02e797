use super::rig::Rig;

fn cracking() -> Rig {
    let mut rig = Rig::menu();
    rig.press("Enter Right Enter");
    rig
}

#[test]
fn a_code_is_cracked_from_clues_given_with_arrows_and_nothing_is_saved() {
    let mut rig = cracking();
    rig.press("Right Down Enter").sees("The code is 1123.");
    assert!(rig.saved().entries().is_empty());
}

#[test]
fn the_guess_can_be_changed_to_the_one_really_played() {
    cracking()
        .press("Left Left Left Left 4541 04 Enter")
        .sees("The code is 4541.");
}

#[test]
fn a_clue_that_no_code_fits_is_refused_and_an_earlier_one_can_be_put_right() {
    let mut rig = cracking();
    rig.press("00 Enter Left Left Left Left 1111 01 Enter")
        .sees("No code fits")
        .sees("guess 2");
    rig.press("u")
        .sees("guess 1")
        .press("01 Enter")
        .sees("guess 2");
}

#[test]
fn an_enter_too_many_gives_no_clue() {
    cracking()
        .press("10 Enter Enter")
        .sees("guess 2")
        .press("Enter")
        .sees("guess 3");
}

#[test]
fn one_key_does_not_throw_the_clues_away() {
    cracking()
        .press("10 Enter Esc")
        .sees("guess 2")
        .press("Esc")
        .lacks("guess 2");
}

#[test]
fn quitting_prints_the_clues_so_far() {
    let mut rig = cracking();
    rig.press("11 Enter q");
    assert_eq!(rig.app.close().printout, ["Your clues so far: 1123=xo"]);
}

#[test]
fn the_screen_speaks_of_black_and_white_pins_and_takes_a_boards_colours() {
    let mut rig = cracking();
    rig.sees("How many white")
        .press("Right")
        .sees("How many black");
    rig.press("Right Down")
        .sees("Colours: RGBYOW")
        .sees("R     R     G     B");
    rig.press("Enter 0 4 Enter").sees("The code is RRGB.");
}
