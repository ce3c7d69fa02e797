//! From the menu to the end of each game.

use crate::home::{Home, run};
use crate::window::{DOWN, ENDING, ENTER, ESC, MENU, RIGHT, UP};

const SHORT_GAMES: &str = "[ui]\nanimations = false\n[code]\nguesses = 3\n[nim]\npile = 12\n[blackjack]\nhands = 2\n[war]\nrounds = 4\n[old-maid]\nplayers = 2";

/// Makes every move with the same keys, which are all arrows and Enter.
fn play_from_the_menu(row: usize, id: &str, turn: &str) {
    let home = Home::with_config(SHORT_GAMES);
    let mut window = home.run("parlor");
    window
        .sees(MENU)
        .press(&DOWN.repeat(row))
        .answers(ENTER)
        .answers(ENTER);
    window.finishes_with(turn);
    let game = home.games().pop().unwrap();
    assert_eq!(game.game, id);
    assert_ne!(game.result, "unfinished");
    window.press(ESC).sees(MENU).leaves_on("q");
}

#[test]
fn guess_the_code() {
    play_from_the_menu(0, "code", &([UP, RIGHT].concat().repeat(4) + ENTER));
}

#[test]
fn nim() {
    play_from_the_menu(1, "nim", ENTER);
}

#[test]
fn high_low() {
    play_from_the_menu(2, "high-low", UP);
}

#[test]
fn blackjack() {
    play_from_the_menu(3, "blackjack", &[RIGHT, ENTER].concat());
}

#[test]
fn war() {
    play_from_the_menu(4, "war", ENTER);
}

#[test]
fn old_maid() {
    play_from_the_menu(5, "old-maid", ENTER);
}

#[test]
fn the_computer_moves_without_a_key() {
    let mut window = run("parlor play nim --pile 12 --first computer");
    window.opens().press("t").sees("CYBER Takes 5");
}

#[test]
fn the_coach_wins_a_game_that_can_then_be_reviewed() {
    let mut window = run("parlor play nim --pile 6");
    window.answers("c").plays_each("\t\t").sees(ENDING);
    window.answers("v").sees("review").leaves_on("q");
    assert_eq!(window.home.games()[0].result, "won");
}
