//! No way of stopping loses a game.

use std::fs;

use parlor_rules::Chance;
use rustix::process::Signal;

use crate::home::{Home, run};
use crate::window::{ENDING, ENTER, ESC, MENU, Window};

fn left_after_one_guess() -> Home {
    let mut window = run("parlor play code --code 4541");
    window.sees("guess 1 of").press("1234\r").leaves_on("q").home.clone()
}

#[test]
fn a_game_that_was_quit_is_resumed_by_the_command_and_from_the_menu() {
    let home = left_after_one_guess();
    home.run("parlor resume").sees("guess 2 of").press("2222\r").leaves_on("q");
    home.run("parlor")
        .sees("resume")
        .press(ENTER)
        .sees("guess 3 of")
        .press("4541\r")
        .sees(ENDING)
        .leaves_on("q");
    assert_eq!(home.games().len(), 1);
    assert_eq!(home.moves(), ["1234", "2222", "4541"]);
}

#[test]
fn going_back_to_the_menu_keeps_a_half_typed_guess() {
    let mut window = run("parlor play code --code 4541");
    window.sees("guess 1 of").press("45").press(ESC).sees(MENU).press(ENTER).sees("guess 1 of");
    window.press("41\r").sees(ENDING);
}

#[test]
fn two_arcades_that_resume_one_game_keep_both_lines() {
    let home = left_after_one_guess();
    let (mut first, mut second) = (home.run("parlor resume"), home.run("parlor resume"));
    first.sees("guess 2 of");
    second.sees("guess 2 of");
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
    window.sees("broken.toml").press("4541\r").sees(ENDING).leaves_on("q").sees("broken.toml");
    assert!(broken.exists());
}

fn round(window: &Window) -> usize {
    let text = window.text();
    text.split("round ").nth(1).and_then(|rest| rest.split(' ').next()?.parse().ok()).unwrap_or(0)
}

/// Keys are still queued at each kill, so it lands wherever the process has got to in drawing and saving.
#[test]
fn a_kill_at_any_moment_loses_at_most_the_move_in_flight() {
    let home = Home::with_config("[ui]\nanimations = false");
    home.run("parlor play war --rounds 10000 --seed 2").sees("flip").press(" ").leaves_on("q");
    let mut chance = Chance::new(9, 0);
    for _ in 0..12 {
        let mut window = home.run("parlor resume");
        let moment = round(window.sees("flip")) + 1 + chance.below(4);
        window.press(&" ".repeat(8)).until("the round", |window| round(window) >= moment);
        window.signal(Signal::KILL).ends();
        assert!(home.moves().len() + 1 >= round(&window), "{}", window.text());
        assert_eq!(home.games().len(), 1);
        for file in fs::read_dir(home.data_folder()).unwrap() {
            let record: toml::Table =
                toml::from_str(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
            assert!(record.contains_key("moves"));
        }
    }
}
