//! Which of a player's moves come back, and when.

use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;

use super::{Learner, best_move, save_game};
use crate::catalog;
use crate::session::{Record, Storage};
use crate::store::Store;
use crate::training::mistakes::{self, Mistake};
use crate::training::overview::opened;
use crate::training::{Button, Puzzles, Round, Scene, Tracker, Waits};

/// Saves a game in which the player makes these moves, and then always the coach's.
fn play(store: &Store, id: &str, options: &[(&str, &str)], deal: Option<&str>, moves: &[&str]) {
    let info = catalog::find(id).unwrap();
    let record = Record::deal(
        info,
        info.settings(options).unwrap(),
        None,
        deal.map(String::from),
    );
    let mut moves = moves.iter().map(|chosen| chosen.to_string());
    save_game(store, record.unwrap(), |seen| {
        moves.next().unwrap_or_else(|| best_move(seen))
    });
}

fn due(store: &Store, now: Timestamp) -> Vec<Mistake> {
    let games = opened(store.graded_library().trained());
    mistakes::due(&games, Tracker::open(store.clone()).progress(), now)
}

#[test]
fn only_the_two_costliest_of_a_game_are_due_and_no_guess_that_fits() {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    play(&store, "code", &[], Some("4652"), &["1111", "4651", "4652"]);
    assert_eq!(due(&store, Timestamp::now()).len(), 0);
    // Standing on 8 and on 11 against a 6 cost less than hitting 20 and 19.
    let deck = "5H,6S,3C,KD,KH,KC,6H,QC,KS,5S,6C,6D,5D,QD,JD,10C,7D,9C,QS,9S";
    let moves = [
        "bet 10", "stand", "bet 10", "hit", "bet 10", "stand", "bet 10", "hit",
    ];
    play(&store, "blackjack", &[("hands", "4")], Some(deck), &moves);
    let record = store.graded_library().entries()[0].open().unwrap();
    let slips = record.metadata.slips.unwrap();
    assert_eq!(slips.iter().filter(|slip| slip.serious).count(), 4);
    let played = |mistake: &Mistake| mistake.exercise(Timestamp::now()).replies.played.unwrap();
    let due = due(&store, Timestamp::now());
    assert_eq!(Vec::from_iter(due.iter().map(played)), ["hit", "hit"]);
}

#[test]
fn a_round_offers_a_slips_lesson_comes_back_from_it_and_names_what_to_work_on() {
    let home = TempDir::new().unwrap();
    play(
        &Store::at(home.path().into()),
        "nim",
        &[("pile", "12")],
        None,
        &["4"],
    );
    let puzzles = Puzzles::built_in(catalog::find("nim").unwrap(), 1);
    let mut learner = Learner::at(home, Box::new(Round::training(vec![puzzles])));
    assert!(learner.text().contains("the lesson \"Work back from 1\""));
    learner.press(Button::Lesson);
    while !matches!(learner.page.scene, Scene::Banner(_)) {
        assert_eq!(learner.page.title, "Work back from 1");
        learner.press(Button::Skip("skip"));
    }
    let back = Button::Resume("back to training");
    assert_eq!(learner.page.waits, Waits::Button(vec![back.clone()]));
    learner.press(back);
    assert!(learner.page.status == "1 of 10" && learner.text().contains("where you slipped"));
    for _ in 0..10 {
        learner.press(Button::Skip("give up"));
        learner.press(Button::Next);
    }
    assert!(learner.text().contains("To work on, in Nim: the lesson"));
    learner.press(Button::Sequel("take that lesson"));
    assert_eq!(learner.page.label, "Lesson");
}

#[test]
fn a_mistake_returns_after_1_3_7_and_21_days_and_a_miss_starts_it_again() {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    play(&store, "nim", &[("pile", "12")], None, &["4"]);
    // Noon, so that a change of the clocks moves no day.
    let noon = jiff::ZonedDateTime::now().date().at(12, 0, 0, 0);
    let start = noon
        .to_zoned_datetime(jiff::tz::TimeZone::system())
        .unwrap()
        .timestamp();
    let mut asked_on = Vec::new();
    for day in 1..100 {
        let now = start + SignedDuration::from_hours(24 * day);
        for mistake in due(&store, now) {
            asked_on.push(day);
            let mut tracker = Tracker::open(store.clone());
            tracker.change([mistake.answered(day != 5, tracker.progress(), now)]);
        }
    }
    assert_eq!(asked_on, [1, 2, 5, 6, 7, 10, 17, 38]);
}

#[test]
fn a_time_ahead_of_the_clock_counts_as_long_ago() {
    for is_game_ahead in [false, true] {
        let home = TempDir::new().unwrap();
        let store = Store::at(home.path().into());
        play(&store, "nim", &[("pile", "12")], None, &["4"]);
        let now = Timestamp::now();
        let days_on = |days: i64| now + SignedDuration::from_hours(24 * days);
        let wrong_clock = days_on(1500);
        let put_right = |time| {
            let mistake = due(&store, time).pop().unwrap();
            let mut tracker = Tracker::open(store.clone());
            tracker.change([mistake.answered(true, tracker.progress(), time)]);
        };
        if is_game_ahead {
            let mut record = store.graded_library().entries()[0].open().unwrap();
            record.metadata.played = wrong_clock;
            store.write(&mut record);
        } else {
            put_right(wrong_clock);
        }
        put_right(now);
        assert_eq!(due(&store, now).len(), 0);
        assert_eq!(due(&store, days_on(4)).len(), 1);
    }
}

#[test]
fn equal_positions_are_one_mistake_and_good_moves_are_none() {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    let classic = |heaps| [("variant", "classic"), ("heaps", heaps)];
    play(&store, "nim", &[("pile", "12")], None, &["5"]);
    play(
        &store,
        "nim",
        &[("pile", "9"), ("opponent", "human")],
        None,
        &["1"],
    );
    assert_eq!(due(&store, Timestamp::now()).len(), 0);
    play(&store, "nim", &classic("3,4,5"), None, &["1:1"]);
    play(&store, "nim", &classic("5,3,4"), None, &["3:2"]);
    play(&store, "high-low", &[], Some("3H,KS"), &["lower"]);
    play(&store, "high-low", &[], Some("3C,9D"), &["lower"]);
    play(
        &store,
        "blackjack",
        &[("hands", "1")],
        Some("KH,6S,QC,9D,5C"),
        &["bet 10", "hit"],
    );
    play(
        &store,
        "blackjack",
        &[("hands", "1")],
        Some("10D,6H,JC,9D,8C"),
        &["bet 20", "hit"],
    );
    let games: Vec<&str> = due(&store, Timestamp::now())
        .iter()
        .map(|mistake| mistake.info().id)
        .collect();
    assert_eq!(games, ["blackjack", "high-low", "nim"]);
}

#[test]
fn only_the_latest_200_games_count() {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    play(&store, "nim", &[("pile", "12")], None, &["4"]);
    for _ in 0..199 {
        play(&store, "nim", &[("pile", "2")], None, &[]);
    }
    assert_eq!(due(&store, Timestamp::now()).len(), 1);
    play(&store, "nim", &[("pile", "2")], None, &[]);
    assert_eq!(due(&store, Timestamp::now()).len(), 0);
}

#[test]
fn each_game_gives_a_mistake_before_any_gives_a_second() {
    let home = TempDir::new().unwrap();
    let store = Store::at(home.path().into());
    play(&store, "nim", &[("pile", "12")], None, &["4"]);
    play(
        &store,
        "code",
        &[],
        Some("3526"),
        &["1122", "1344", "1122", "1344"],
    );
    let games: Vec<&str> = due(&store, Timestamp::now())
        .iter()
        .map(|mistake| mistake.info().id)
        .collect();
    assert_eq!(games, ["code", "nim", "code"]);
}

#[test]
fn positions_keep_the_names_that_training_files_know_them_by() {
    let name = |info| Record::sample(info).unwrap().seen().position_name();
    assert_eq!(
        catalog::taught().map(name).collect::<Vec<_>>(),
        [
            "1-6 4 true 8 1234=0/2,2332=0/0,4446=2/0",
            "Marbles 15",
            "4 false High 7,K K",
            "6 decks, dealer stands on soft 17, double after split, no surrender, blackjack pays 3 to 2 10,10 6 double,hit,split,stand"
        ]
    );
}
