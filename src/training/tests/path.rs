//! Following the next step.

use std::collections::HashSet;

use tempfile::TempDir;

use super::{Learner, best_move, overview, save_game};
use crate::catalog;
use crate::session::Record;
use crate::store::Store;
use crate::training::progress::Change;
use crate::training::{
    Button, Lesson, LessonPlan, NextStep, Puzzles, Round, Scene, Tracker, Waits, lessons,
};

fn store(home: &TempDir) -> Store {
    Store::at(home.path().into())
}

fn play_nim(home: &TempDir, options: &[(&str, &str)], is_careless: bool) {
    let info = catalog::find("nim").unwrap();
    let record = Record::deal(info, info.settings(options).unwrap(), None, None).unwrap();
    let choose = |seen: &_| {
        if is_careless {
            "1".into()
        } else {
            best_move(seen)
        }
    };
    save_game(&store(home), record, choose);
}

/// Passes over everything, as someone does who cannot do it.
fn give_up(mut learner: Learner) -> TempDir {
    loop {
        match (&learner.page.waits, &learner.page.scene) {
            (Waits::Button(buttons), _) if buttons.contains(&Button::Leave) => return learner.home,
            (Waits::Button(buttons), _) => learner.press(buttons.last().unwrap().clone()),
            (Waits::Ready, _) | (_, Scene::Board(_) | Scene::Cards(..)) => {
                learner.press(learner.page.skip.clone())
            }
            _ => panic!("an ending asks nothing"),
        }
    }
}

/// Takes each next step until there is only the streak or, if none is won, a lesson comes again.
/// Gives the commands.
fn follow(mut home: TempDir, wins: bool) -> Vec<String> {
    let mut taken = Vec::new();
    loop {
        let next = overview(&store(&home)).next;
        let command = next.command().join(" ");
        if !wins && next.lesson().is_some() && taken.contains(&command) {
            return taken;
        }
        assert!(taken.len() < 100, "{taken:?}");
        taken.push(command);
        home = match (&next, next.lesson()) {
            (_, Some(lesson)) => take_lesson(home, lesson, wins),
            (NextStep::Train(_), _) => {
                let games = catalog::taught().map(|info| Puzzles::built_in(info, 1));
                give_up(Learner::at(
                    home,
                    Box::new(Round::training(games.collect())),
                ))
            }
            (NextStep::Opponent { info, settings, .. }, _) => {
                let record = Record::deal(info, settings.clone(), None, None).unwrap();
                save_game(&store(&home), record, best_move);
                home
            }
            _ => return taken,
        };
    }
}

fn take_lesson(home: TempDir, lesson: &'static Lesson, wins: bool) -> TempDir {
    let mut learner = Learner::at(home, Box::new(LessonPlan::new(lesson, 0)));
    if !wins {
        return give_up(learner);
    }
    learner.win_by_method(lesson, 0);
    learner.home
}

fn every_lesson() -> Vec<String> {
    let command = |lesson: &Lesson| format!("learn {}", lesson.script.id);
    lessons().iter().map(command).collect()
}

#[test]
fn from_a_fresh_start_it_reaches_every_lesson_and_trial_once_and_in_order() {
    let mut path = every_lesson();
    assert_eq!(follow(TempDir::new().unwrap(), false), path);
    path.push("train --streak".into());
    assert_eq!(follow(TempDir::new().unwrap(), true), path);
}

#[test]
fn a_habit_comes_first_and_mistakes_that_are_missed_again_hold_nobody_up() {
    let home = TempDir::new().unwrap();
    for pile in ["20", "40", "50"] {
        play_nim(&home, &[("pile", pile)], true);
    }
    let path = follow(home, true);
    assert_eq!(
        path[..3],
        ["learn nim-doubling", "train", "learn nim-backwards"]
    );
    assert_eq!(path.len(), every_lesson().len() + 2);
    assert_eq!(HashSet::<&String>::from_iter(&path).len(), path.len());
}

#[test]
fn a_first_game_leads_to_its_first_lesson_and_two_wins_to_a_stronger_opponent() {
    let home = TempDir::new().unwrap();
    let easy = [("pile", "12"), ("computer", "easy")];
    let next = |home: &TempDir| overview(&store(home)).next.command().join(" ");
    play_nim(&home, &easy, false);
    assert_eq!(next(&home), "learn nim-backwards");
    play_nim(&home, &easy, false);
    let path = follow(home, false);
    let rules = "--variant marbles --pile 12 --take half --computer medium";
    assert!(
        path[0].starts_with(&format!("play nim {rules}")),
        "{path:?}"
    );
    assert_eq!(path[1], "learn nim-backwards");
}

#[test]
fn rounds_get_through_all_the_mistakes_though_each_is_missed() {
    let home = TempDir::new().unwrap();
    for pile in ["12", "20", "30", "40", "50", "60", "70", "80", "90", "100"] {
        play_nim(&home, &[("pile", pile)], true);
    }
    let done = lessons().iter().map(|lesson| lesson.script.id.clone());
    Tracker::open(store(&home)).change(done.map(Change::Lesson));
    let due = overview(&store(&home)).due(None);
    assert!(due > 5, "{due}");
    let mut path = vec!["train"; due.div_ceil(5)];
    path.push("train --streak");
    assert_eq!(follow(home, true), path);
}
