//! Lessons and training on the full screen.

use std::time::Duration;

use parlor_rules::Chance;

use super::rig::{FULL_COLOUR, Rig};
use crate::training::{Lesson, LessonPlan, Tracker, lessons};
use crate::tui::Start;

fn lesson(id: &str) -> Rig {
    let plan = Box::new(LessonPlan::new(Lesson::find(id).unwrap(), 1));
    let mut rig = Rig::starting(Start::Course(plan), "", FULL_COLOUR);
    rig.rest();
    rig
}

#[test]
fn a_lesson_is_won_with_arrows_and_enter_alone_and_adds_no_game() {
    let mut rig = lesson("nim-two-heaps");
    rig.press("Enter").sees("Try again");
    rig.press("Enter Right Right Right Enter").sees("Right!");
    rig.press("Enter Down Right Right Enter").sees("Right!");
    rig.press("Enter Enter").sees("Pick one").lacks("Not quite");
    rig.press("Right Right Enter").sees("Right!");
    rig.press("Enter Left").sees("Keep trying");
    rig.press("Right Enter").sees("Win the game.");
    // The heaps are 8 and 5. After that, each of the computer's takes is copied.
    rig.press("Right Right Enter");
    while !rig.shows("You win!") {
        let text = rig.text();
        let (_, took) = text.split_once("The computer took ").expect(&text);
        let words: Vec<&str> = took.split([' ', '.']).collect();
        let turn = if words[3] == "1" { "Down" } else { "" };
        let more = "Right ".repeat(words[0].parse::<usize>().unwrap() - 1);
        rig.press(&format!("{turn} {more} Enter"));
    }
    rig.press("Enter").sees("Lesson done");
    let lesson = Lesson::find("nim-two-heaps").unwrap();
    assert!(Tracker::open(rig.store()).progress().is_done(lesson));
    assert!(rig.saved().entries().is_empty());
    rig.press("Enter").sees("Work back from 1");
}

#[test]
fn every_step_fits_the_smallest_window_without_scrolling() {
    for Lesson { script, .. } in lessons() {
        let mut rig = lesson(&script.id);
        rig.resize(60, 18);
        while !rig.shows("Done") {
            rig.lacks("PgDn").press("Tab Enter");
        }
        rig.lacks("...");
    }
}

#[test]
fn a_doubled_enter_does_not_pass_over_the_reply() {
    let mut rig = lesson("nim-backwards");
    rig.hurry("Enter Enter").rest().sees("Right!");
}

#[test]
fn what_is_typed_at_try_again_is_the_start_of_the_next_try() {
    let mut rig = lesson("code-clues");
    rig.press("1111 Enter").sees("Try again");
    rig.press("2366 Enter").sees("Right!");
    let mut rig = lesson("blackjack-hard");
    rig.press("s").sees("Try again").press("h").sees("Right!");
}

#[test]
fn learn_opens_each_game_on_its_next_lesson() {
    let mut rig = Rig::menu();
    rig.press("@Learn Enter Left Left Enter")
        .sees("Hit or stand")
        .sees("step 1 of");
    rig.press("h Esc").sees("Hit or stand  step 2");
}

#[test]
fn learn_starts_a_streak_that_a_miss_ends() {
    let mut rig = Rig::menu();
    rig.press("@Learn Enter Right Up Enter")
        .sees("Streak")
        .sees("Nim");
    rig.press("Tab Enter").sees("Best: ");
    rig.press("Enter").sees("ends at 0").sees("To work on");
    rig.press("Left Enter").sees("Training round");
}

#[test]
fn no_keys_at_any_size_break_a_lesson_or_add_a_game() {
    let keys = [
        "Enter", "Enter", "Enter", "Tab", "Left", "Right", "Up", "Down", "1", "1234", "m", "h",
    ];
    let sizes = [(60, 18), (80, 24), (61, 45), (140, 18), (140, 45)];
    let mut chance = Chance::new(1, 0);
    for Lesson { script, .. } in lessons() {
        let mut rig = lesson(&script.id);
        for _ in 0..60 {
            let (width, height) = sizes[chance.below(sizes.len())];
            rig.resize(width, height)
                .hurry(keys[chance.below(keys.len())])
                .pass(Duration::from_millis(130));
            // Past the last lesson is the menu, where keys do start games.
            if rig.shows("Done") {
                break;
            }
        }
        assert!(rig.saved().entries().is_empty());
    }
}
