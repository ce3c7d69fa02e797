use parlor_rules::Outcome;

use super::*;
use crate::host::files;
use crate::keys::Help;
use crate::store::Scope;
use crate::store::format::write;

#[test]
fn a_secret_is_sealed_until_the_game_is_over() {
    let saved = Saved::new();
    let secret = "98765987";
    let typed = deal(
        "code",
        &[("digits", "5-9"), ("length", "8"), ("generator", "human")],
    );
    let settings = typed.game.setup().settings.clone();
    let fixed = Record::deal(info("code"), settings, None, Some(secret.into())).unwrap();
    let sessions = [
        saved.play(typed, &[secret, "55555555"]),
        saved.play(fixed, &["55555555"]),
    ];
    assert!(
        saved
            .lines_of_play()
            .iter()
            .all(|(moves, _)| moves == "55555555")
    );
    for session in &sessions {
        assert!(!text_of(session).contains(secret));
        let resumed = saved.play(reopened(session), &[secret]);
        assert_eq!(resumed.outcome(), Some(Outcome::Won));
        assert!(!text_of(session).contains("sealed"));
    }
}

#[test]
fn a_game_has_a_file_only_while_it_has_a_human_move() {
    let saved = Saved::new();
    let mut session = saved.play(
        deal("nim", &[("pile", "20"), ("first", "computer")]),
        &["5"],
    );
    assert_eq!(saved.lines_of_play(), []);
    play(&mut session, &["1"]);
    assert_eq!(saved.lines_of_play(), [("5 1".into(), None)]);
    session.undo().unwrap();
    assert_eq!(saved.file_count(), 0);
    play(&mut session, &["2"]);
    assert_eq!(saved.lines_of_play(), [("5 2".into(), UNDONE)]);
}

#[test]
fn two_resumes_of_one_game_keep_both_lines_of_play() {
    let saved = Saved::new();
    let mut first = saved.play(nim("20"), &["1", "4"]);
    let mut second = saved.play(reopened(&first), &["2"]);
    play(&mut first, &["3"]);
    assert!(saved.warnings()[0].contains("practice copy"));
    play(&mut second, &["6"]);
    play(&mut first, &["5"]);
    assert_eq!(
        saved.lines_of_play(),
        [("1 4 2 6".into(), None), ("1 4 3 5".into(), COPIED)]
    );
}

#[test]
fn an_undo_does_not_delete_what_another_arcade_has_played() {
    let saved = Saved::new();
    let mut first = saved.play(nim("20"), &["1", "4"]);
    saved.play(reopened(&first), &["2"]);
    first.undo().unwrap();
    assert_eq!(saved.lines_of_play(), [("1 4 2".into(), None)]);
}

#[test]
fn a_result_stands_after_an_undo_or_a_takeover() {
    let saved = Saved::new();
    let mut session = saved.play(nim("4"), &["2", "1", "1"]);
    saved.play(session.record().taken_over(0), &["1"]);
    session.undo().unwrap();
    let copy = COPIED;
    assert_eq!(
        saved.lines_of_play(),
        [
            ("1".into(), copy),
            ("2 1".into(), copy),
            ("2 1 1".into(), None)
        ]
    );
}

#[test]
fn every_kind_of_help_is_listed_even_in_a_game_that_was_practice_already() {
    let saved = Saved::new();
    let seeded = Record::deal(
        info("nim"),
        info("nim").settings(&[]).unwrap(),
        Some(1),
        None,
    );
    let mut session = saved.play(seeded.unwrap(), &["1", "1", "1", "1"]);
    session.note_help(Help::Hint);
    session.undo().unwrap();
    let metadata = reopened(&session).metadata;
    assert_eq!(metadata.practice, Some(Practice::Seed));
    assert_eq!(metadata.help, [Help::Hint, Help::Undo]);
}

#[test]
fn grades_that_were_never_written_are_added_on_reading() {
    let saved = Saved::new();
    let session = saved.finish(nim("12"));
    assert_eq!(reopened(&session).metadata.grades, None);
    assert_eq!(saved.library().entries()[0].accuracy, Some(100.0));
    assert_eq!(
        reopened(&session).metadata.grades.unwrap().accuracy,
        Some(100.0)
    );
}

#[test]
fn a_large_folder_loads_newest_first_around_the_files_that_are_no_games() {
    let saved = Saved::new();
    let mut record = nim("20");
    for second in 0..300 {
        record.metadata.started = Timestamp::from_second(second).unwrap();
        record.metadata.played = record.metadata.started;
        saved.write(&format!("{second}.toml"), &write(&record).unwrap());
    }
    for name in ["config.toml", "notes.txt", "._0.toml", "cut.toml"] {
        saved.write(name, "");
    }
    saved.write(
        "huge.toml",
        &(write(&record).unwrap() + &"#".repeat(files::LARGEST as usize)),
    );
    fs::create_dir(saved.folder.path().join("folder.toml")).unwrap();
    let library = saved.library();
    let seconds = library
        .entries()
        .iter()
        .map(|entry| entry.played.as_second());
    assert!(seconds.eq((0..300).rev()));
    let [cut, huge] = saved.warnings().try_into().unwrap();
    assert!(cut.contains("cut.toml: it is cut short"), "{cut}");
    assert!(
        huge.contains("huge.toml: it is larger than 1 MiB"),
        "{huge}"
    );
}

#[test]
fn a_save_that_failed_is_told_once_and_made_good_later() {
    let saved = Saved::new();
    saved.write("games", "in the way");
    let folder = saved.folder.path().join("games");
    let store = Store::at(folder.clone());
    let mut session = store.session(nim("20"));
    play(&mut session, &["1", "1", "1"]);
    let [warning] = store.folder.take_warnings().try_into().unwrap();
    assert!(warning.ends_with("games: not a directory."), "{warning}");
    assert!(session.is_unsaved());
    fs::remove_file(folder).unwrap();
    session.retry_save();
    assert!(!session.is_unsaved());
    assert_eq!(store.library(Scope::All).entries().len(), 1);
}

#[test]
fn a_lock_that_is_never_let_go_is_told_once_and_games_are_saved() {
    let saved = Saved::new();
    let _held = Store::at(saved.folder.path().into()).folder.lock().unwrap();
    saved.play(nim("20"), &["1", "1", "1"]);
    let [warning] = saved.warnings().try_into().unwrap();
    assert!(warning.contains("locked"), "{warning}");
    assert_eq!(saved.lines_of_play(), [("1 1 1".into(), None)]);
}

#[test]
fn a_lock_that_was_stuck_is_taken_again_once_it_is_free() {
    let saved = Saved::new();
    let other = Store::at(saved.folder.path().into()).folder;
    let held = other.lock().unwrap();
    assert!(saved.store.folder.lock().is_none());
    drop(held);
    let _own = saved.store.folder.lock().unwrap();
    assert!(other.lock().is_none());
}

#[test]
fn a_draft_is_cleared_unless_someone_is_saving() {
    let saved = Saved::new();
    let draft = saved.folder.path().join(".parlor-1234.tmp");
    fs::write(&draft, "format = 1").unwrap();
    let held = saved.store.folder.lock().unwrap();
    saved.library();
    assert!(draft.exists());
    drop(held);
    saved.library();
    assert!(!draft.exists());
}
