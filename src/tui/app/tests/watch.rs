//! `--watch`, with bots that are lines of shell.
#![cfg(unix)]

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::rig::{FULL_COLOUR, Rig};
use crate::arena::{Arena, Games, Run, Score, Search, Task, Work, bots, plan};
use crate::catalog;
use crate::tui::{Start, watch};

fn watching(
    id: &str,
    options: &[(&str, &str)],
    games: usize,
    answer: &str,
) -> (Rig, Receiver<Score>) {
    let (start, scores) = start(id, options, games, answer);
    (Rig::starting(start, "", FULL_COLOUR), scores)
}

pub fn start(
    id: &str,
    options: &[(&str, &str)],
    games: usize,
    answer: &str,
) -> (Start, Receiver<Score>) {
    let info = catalog::find(id).unwrap();
    let settings = info.settings(options).unwrap();
    let arena = Arena::new(
        info,
        settings,
        Games::Count(games),
        0,
        Duration::from_secs(60),
    )
    .unwrap();
    let command = format!("sh -c 'while read line; do {answer}; done'");
    let search = Search {
        task: Task::Bot(bots(info).unwrap()),
        is_single: false,
        left_out: &[],
    };
    let class = search.find(&[command.into()]).unwrap();
    let mut plans = plan(search.task, class.bots, Work::default(), None).unwrap();
    let run = Run::of_bot(&arena, plans.remove(0)).unwrap();
    let (sender, scores) = channel();
    (watch::start(arena, run, sender), scores)
}

#[test]
fn each_game_plays_itself_to_the_end_and_saves_nothing() {
    let last_move = r#"line=${line% unseen=*}; echo "${line##*[,=]}""#;
    for info in catalog::taught() {
        let answer = if info.id == "code" {
            "echo 1234"
        } else {
            last_move
        };
        let (mut rig, scores) = watching(info.id, &[], 2, answer);
        rig.rest().sees("game 2 of 2").sees("finished").press("Esc");
        let score = scores.try_recv().unwrap();
        assert_eq!((score.games, score.faults), (2, 0), "{}", info.id);
        assert!(!rig.home.path().join("games").exists());
    }
}

#[test]
fn a_pause_holds_and_a_step_makes_one_graded_move() {
    let (mut rig, scores) = watching("nim", &[("pile", "12")], 2, "echo 1");
    rig.hurry("Space").rest().sees("paused").lacks("It played");
    rig.press("Right")
        .sees("It played 1: blunder")
        .sees("Best was 5.");
    rig.pass(Duration::from_secs(600))
        .sees("blunder")
        .sees("paused");
    rig.press("Right Right")
        .sees("It played 1: forced")
        .press("Esc");
    assert_eq!(scores.try_recv().unwrap().games, 0);
}

#[test]
fn a_fault_pauses_and_is_explained() {
    let (mut rig, scores) = watching("nim", &[("pile", "12")], 50, "echo 7");
    rig.rest()
        .sees("paused")
        .sees("forfeit")
        .sees("half")
        .sees("game 1 of 50");
    rig.press("Enter").sees("game 2 of 50");
    rig.press(&"Enter ".repeat(9))
        .sees("finished")
        .sees("10 games")
        .press("Esc");
    assert_eq!(scores.try_recv().unwrap().forfeits, 50);
}
