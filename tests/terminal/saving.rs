//! No way of stopping loses a game.

use std::fs;

use parlor_rules::Chance;
use rustix::process::Signal;

use crate::home::{CODE_GAME, Home, run};
use crate::window::{ENDING, ENTER, ESC, MENU};

fn left_after_one_guess() -> Home {
    let mut window = run("parlor play code --code 4541");
    window.opens().press("1234\r").leaves_on("q").home.clone()
}

#[test]
fn a_game_that_was_quit_is_resumed_by_the_command_and_from_the_menu() {
    let home = left_after_one_guess();
    home.run("parlor resume")
        .opens()
        .press("2222\r")
        .leaves_on("q");
    home.run("parlor")
        .sees("resume")
        .answers(ENTER)
        .press("4541\r")
        .sees(ENDING)
        .leaves_on("q");
    assert_eq!(home.games().len(), 1);
    assert_eq!(home.moves(), ["1234", "2222", "4541"]);
}

#[test]
fn going_back_to_the_menu_keeps_a_half_typed_guess() {
    let mut window = run("parlor play code --code 4541");
    window
        .opens()
        .press("45")
        .press(ESC)
        .sees(MENU)
        .answers(ENTER);
    window.press("41\r").sees(ENDING);
}

#[test]
fn two_arcades_that_resume_one_game_keep_both_lines() {
    let home = left_after_one_guess();
    let mut first = home.run("parlor resume");
    let mut second = home.run("parlor resume");
    first.opens();
    second.opens();
    first.press("2222\r5555\r");
    second.press("3333\r6666\r");
    first.leaves_on("q");
    second.leaves_on("q");
    let mut lines: Vec<_> = home.games().into_iter().map(|game| game.moves).collect();
    lines.sort();
    assert_eq!(lines, [["1234", "2222", "5555"], ["1234", "3333", "6666"]]);
}

#[test]
fn a_record_cut_short_is_named_and_kept_and_play_goes_on() {
    let home = left_after_one_guess();
    let broken = home.data_folder().join("broken.toml");
    fs::write(&broken, "format = 1\ngame = \"co").unwrap();
    let mut window = home.run("parlor resume");
    window
        .sees("broken.toml")
        .press("4541\r")
        .sees(ENDING)
        .leaves_on("q")
        .sees("broken.toml");
    assert!(broken.exists());
}

/// Keys are still queued at each kill, so it lands wherever the process has got to.
#[test]
fn a_kill_at_any_moment_loses_no_move_that_was_shown() {
    let home = Home::without_animations();
    home.run("parlor play war --rounds 10000 --seed 2")
        .plays(" ")
        .leaves_on("q");
    let mut chance = Chance::new(9, 0);
    for _ in 0..12 {
        let before = home.moves().len();
        let mut window = home.run("parlor resume");
        let shown = 1 + chance.below(4);
        let mut screens = vec![window.rests().text()];
        window.press(&" ".repeat(8)).until("the flips", |window| {
            screens.push(window.text());
            screens.dedup();
            screens.len() > shown
        });
        window.signal(Signal::KILL).ends();
        assert!(home.moves().len() >= before + shown, "{}", window.text());
        assert_eq!(home.games().len(), 1);
    }
}

#[test]
fn a_fifo_in_the_data_folders_place_is_one_warning() {
    let mut window = run(&format!("sh -c 'mkfifo games; {CODE_GAME}'"));
    window
        .opens()
        .press("1234\r4541\r")
        .sees(ENDING)
        .leaves_on("q");
    assert_eq!(window.places("warning").len(), 1, "{}", window.text());
}
