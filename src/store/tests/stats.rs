use jiff::SignedDuration;
use parlor_rules::Outcome;

use super::*;
use crate::host::job;
use crate::keys::Help;

#[test]
fn the_statistics_follow_each_change_to_the_library() {
    let saved = Saved::new();
    let mut library = saved.library();
    let figures = |library: &Library| {
        let stats = library.stats(info("nim"));
        (stats.played, stats.accuracy())
    };
    assert_eq!(figures(&library), (0, None));
    library.put(saved.play(nim("4"), &["1", "1", "1", "1"]).record());
    assert_eq!(figures(&library), (1, None));
    library.add_grades(&job::finish(
        saved.store.late_grading(library.ungraded()),
        &Stop::new(),
    ));
    assert_eq!(figures(&library), (1, Some(100.0)));
    let entry = library.entries()[0].clone();
    library.remove(&entry);
    assert_eq!(figures(&library), (0, None));
}

#[test]
fn a_loss_ends_a_streak_and_practice_counts_only_as_played() {
    let saved = Saved::new();
    for (second, pile) in (0..).zip(["2", "2", "3", "2", "3", "2", "2"]) {
        let mut record = nim(pile);
        record.metadata.practice = [2, 5].contains(&second).then_some(Practice::Seed);
        saved.redate(
            &saved.finish(record),
            Timestamp::from_second(second).unwrap(),
        );
    }
    saved.play(nim("20"), &["1"]);
    let stats = saved.stats("nim");
    assert_eq!(
        [stats.played, stats.won, stats.streak, stats.best_streak],
        [7, 4, 1, 3]
    );
}

#[test]
fn help_in_a_lost_game_does_not_save_the_streak() {
    for help in [Help::Hint, Help::Undo] {
        let saved = Saved::new();
        let helped = |pile| {
            let mut record = nim(pile);
            record.metadata.help = vec![help];
            saved.finish(record);
            saved.stats("nim")
        };
        saved.finish(nim("2"));
        saved.finish(nim("2"));
        assert_eq!(helped("2").streak, 2);
        let stats = helped("3");
        assert_eq!([stats.streak, stats.best_streak, stats.won], [0, 2, 2]);
    }
}

#[test]
fn a_game_dated_ahead_neither_freezes_nor_erases_a_streak() {
    let saved = Saved::new();
    let next_year = Timestamp::now() + SignedDuration::from_hours(24 * 365);
    saved.redate(&saved.finish(nim("3")), next_year);
    for wins in 1..=3 {
        saved.finish(nim("2"));
        assert_eq!(saved.stats("nim").streak, wins);
    }
    saved.finish(nim("3"));
    assert_eq!(saved.stats("nim").streak, 0);
}

#[test]
fn a_draw_ends_a_streak() {
    let saved = Saved::new();
    for deck in ["10H,10S,10C,9D", "10H,10S,10C,10D"] {
        let settings = info("blackjack").settings(&[("hands", "1")]).unwrap();
        let record = Record::deal(info("blackjack"), settings, None, Some(deck.into()));
        saved.play(record.unwrap(), &["bet 10", "stand"]);
    }
    let mut entries = saved.library().entries().to_vec();
    entries.iter_mut().for_each(|entry| entry.practice = None);
    let stats = Library::new(entries).stats(info("blackjack")).clone();
    assert_eq!(stats.outcomes, [Outcome::Won, Outcome::Drawn]);
    assert_eq!([stats.streak, stats.best_streak], [0, 1]);
}

#[test]
fn setting_a_code_counts_as_played_and_leaves_the_streak() {
    let saved = Saved::new();
    saved.finish(deal("code", &[]));
    let setting = deal("code", &[("generator", "human"), ("cracker", "computer")]);
    let session = saved.finish(saved.play(setting, &["1234"]).record().clone());
    let stats = saved.stats("code");
    assert_eq!([stats.played, stats.won, stats.streak], [2, 1, 1]);
    assert!(text_of(&session).contains("result = \"lost\""));
}

#[test]
fn a_game_between_two_people_is_in_the_history_but_not_the_statistics() {
    let saved = Saved::new();
    saved.play(deal("code", &[("generator", "human")]), &["1234", "1234"]);
    assert_eq!(saved.library().entries().len(), 1);
    assert_eq!(saved.stats("code").played, 0);
}
