use super::*;
use crate::keys::Help;

const CONFLICT: &str = "a.sync-conflict-20260101-120000-ABCDEFG.toml";

#[test]
fn copies_of_a_game_count_once_and_all_are_kept() {
    let saved = Saved::new();
    let won = text_of(&saved.finish(nim("2")));
    for name in [CONFLICT, "a (conflicted copy).toml", "a - Copy.TOML"] {
        saved.write(name, &won);
    }
    let stats = saved.stats("nim");
    assert_eq!([stats.played, stats.won, stats.streak], [1, 1, 1]);
    assert_eq!(saved.file_count(), 4);
}

#[test]
fn the_copy_that_went_furthest_is_the_game() {
    let saved = Saved::new();
    let mut session = saved.play(nim("20"), &["1", "4"]);
    let earlier = text_of(&session);
    play(&mut session, &["2"]);
    saved.write(CONFLICT, &text_of(&session));
    fs::write(path_of(&session), earlier).unwrap();
    assert_eq!(saved.lines_of_play(), [("1 4 2".into(), None)]);
}

#[test]
fn an_early_copy_of_a_finished_daily_gives_no_second_try() {
    let saved = Saved::new();
    let begun = saved.play(saved.daily(TODAY, TODAY), &["1"]);
    saved.write(CONFLICT, &text_of(&begun));
    saved.finish(reopened(&begun));
    assert_eq!(saved.library().unfinished(None), None);
    assert_eq!(
        saved.daily(TODAY, TODAY).metadata.practice,
        Some(Practice::Replay)
    );
}

#[test]
fn a_daily_played_on_two_machines_has_one_attempt_that_counts() {
    let saved = Saved::new();
    let elsewhere = Saved::new();
    let first = elsewhere.finish(elsewhere.daily(TODAY, TODAY));
    saved.finish(saved.daily(TODAY, TODAY));
    saved.write(CONFLICT, &text_of(&first));
    assert_eq!(saved.stats("nim").outcomes.len(), 1);
    let library = saved.library();
    assert!(
        library
            .daily_entry(info("nim"), TODAY)
            .unwrap()
            .path
            .ends_with(CONFLICT)
    );
}

#[test]
fn help_in_any_copy_makes_the_game_practice() {
    let saved = Saved::new();
    let mut session = saved.play(nim("20"), &["1", "4"]);
    let unhelped = text_of(&session);
    session.note_help(Help::Hint);
    saved.write(CONFLICT, &text_of(&session));
    fs::write(path_of(&session), unhelped).unwrap();
    saved.play(reopened(&session), &["2"]);
    assert_eq!(saved.lines_of_play(), [("1 4 2".into(), HINTED)]);
}
