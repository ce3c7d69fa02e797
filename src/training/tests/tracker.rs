//! The training file, among other arcades and a sync tool's copies.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::catalog;
use crate::store::Store;
use crate::training::Tracker;
use crate::training::progress::Change;

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir(home.path("")).unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("training").join(name)
    }

    fn store(&self) -> Store {
        Store::at(self.0.path().into())
    }

    fn tracker(&self) -> Tracker {
        Tracker::open(self.store())
    }

    fn write(&self, name: &str, nim: Value) {
        let progress = json!({ "format": 1, "games": { "nim": nim } });
        fs::write(self.path(name), progress.to_string()).unwrap();
    }

    fn level_and_solved(&self) -> (u8, u32) {
        let nim = catalog::find("nim").unwrap();
        let progress = self.tracker().progress().clone();
        (progress.level(nim).number(), progress.solved(nim))
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.path("")).unwrap().count()
    }
}

fn answer(is_right: bool) -> [Change; 1] {
    [Change::Answer {
        game: "nim".into(),
        is_right,
        level: Some(5),
    }]
}

#[test]
fn no_answer_is_lost_before_during_or_after_a_stall() {
    let home = Home::new();
    let mut trackers = [(); 4].map(|()| home.tracker());
    let mut all_answer = |count| {
        std::thread::scope(|scope| {
            for tracker in &mut trackers {
                scope.spawn(move || (0..count).for_each(|_| tracker.change(answer(true))));
            }
        })
    };
    all_answer(1);
    let held = home.store().folder.lock();
    all_answer(4);
    assert_eq!(home.level_and_solved(), (5, 20));
    drop(held);
    all_answer(20);
    assert_eq!(home.level_and_solved(), (5, 100));
    home.tracker().change([]);
    assert_eq!((home.level_and_solved(), home.file_count()), ((5, 100), 1));
}

#[test]
fn a_waiting_answer_counts_once_though_its_file_comes_back() {
    let home = Home::new();
    let held = home.store().folder.lock();
    home.tracker().change(answer(true));
    drop(held);
    let waiting = fs::read_dir(home.path("")).unwrap().next().unwrap();
    let waiting = waiting.unwrap().path();
    let bytes = fs::read(&waiting).unwrap();
    home.tracker().change(answer(true));
    home.tracker().change(answer(false));
    fs::write(&waiting, bytes).unwrap();
    home.tracker().change(answer(true));
    assert_eq!((home.level_and_solved(), home.file_count()), ((1, 3), 1));
}

#[test]
fn a_waiting_file_of_format_1_is_taken_in() {
    let home = Home::new();
    let waiting = include_str!("../../../tests/fixtures/training-1/waiting.json");
    fs::write(home.path("waiting-1.json"), waiting).unwrap();
    home.tracker().change([]);
    let code = catalog::find("code").unwrap();
    let solved = home.tracker().progress().solved(code);
    assert_eq!((solved, home.file_count()), (1, 1));
}

#[test]
fn answers_that_could_not_be_saved_are_added_to_those_of_others() {
    let home = Home::new();
    fs::remove_dir(home.path("")).unwrap();
    let in_the_way = home.0.path().join("training");
    fs::write(&in_the_way, "").unwrap();
    let mut first = home.tracker();
    first.change(answer(true));
    fs::remove_file(in_the_way).unwrap();
    home.tracker().change(answer(true));
    drop(first);
    assert_eq!(home.level_and_solved(), (1, 2));
}

#[test]
fn a_copy_never_lowers_a_level_or_holds_it_up() {
    let high = json!({ "rating": 19, "answered": 20 });
    let low = json!({ "rating": 0, "answered": 21 });
    for (own, copy) in [(&high, &low), (&low, &high), (&high, &high)] {
        let home = Home::new();
        home.write("progress.json", own.clone());
        home.write("progress (conflicted copy).json", copy.clone());
        assert_eq!(home.level_and_solved().0, 5);
        (0..6).for_each(|_| home.tracker().change(answer(false)));
        assert_eq!(home.level_and_solved().0, 1);
    }
}

#[test]
fn a_copy_neither_ends_a_streak_nor_brings_one_back() {
    let home = Home::new();
    let in_streak = |is_right| {
        let game = Some("nim".into());
        home.tracker().change([Change::Streak { game, is_right }]);
        home.tracker().progress().open_streak(Some("nim")).length
    };
    in_streak(true);
    home.write("progress (laptop).json", json!({ "answered": 50 }));
    assert_eq!(in_streak(true), 2);
    fs::copy(home.path("progress.json"), home.path("progress (1).json")).unwrap();
    assert_eq!([in_streak(false), in_streak(true)], [0, 1]);
}

#[test]
fn the_best_time_is_the_least_here_or_in_a_copy() {
    let home = Home::new();
    let trial = crate::training::Lesson::find("blackjack-trial-deck").unwrap();
    let best = || {
        home.tracker()
            .progress()
            .best_time(trial)
            .unwrap()
            .as_millis()
    };
    for time in [31_000, 28_500, 40_000] {
        home.tracker()
            .change([Change::Time(trial.script.id.clone(), time)]);
    }
    assert_eq!(best(), 28_500);
    let copy = json!({ "format": 1, "best-times": { "blackjack-trial-deck": 27_000 } });
    fs::write(home.path("progress (laptop).json"), copy.to_string()).unwrap();
    assert_eq!(best(), 27_000);
}

#[test]
fn keys_that_parlor_does_not_know_are_kept() {
    let home = Home::new();
    let before = json!({ "format": 1, "mine": [1], "games": { "nim": { "note": "hard" } } });
    fs::write(home.path("progress.json"), before.to_string()).unwrap();
    home.tracker().change(answer(true));
    let after = fs::read_to_string(home.path("progress.json")).unwrap();
    let after: Value = after.parse().unwrap();
    assert_eq!(after["mine"], json!([1]));
    assert_eq!(after["games"]["nim"]["note"], "hard");
    assert_eq!(after["games"]["nim"]["solved"], 1);
}
