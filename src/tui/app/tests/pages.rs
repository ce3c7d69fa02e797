use super::rig::{FULL_COLOUR, Rig, deal};
use crate::session::Storage;

#[test]
fn set_up_takes_typed_numbers_and_toggled_digits_and_refuses_what_cannot_work() {
    let mut rig = Rig::menu();
    rig.press("Enter Down 56 Down 5 Down Down Right Enter")
        .sees("new game")
        .sees("repeats");
    rig.press("Up Up Up 9 Enter")
        .sees("5 digits from 12349")
        .sees("No digit comes twice.");
}

#[test]
fn history_resumes_reviews_filters_and_deletes_after_asking() {
    let mut rig = Rig::game("high-low deal=7H,2S");
    rig.press("Up Esc @Nim Enter Enter Enter Esc @Progress Enter @History Enter")
        .sees("2 games");
    rig.press("Enter t")
        .sees("HUMAN Takes 1")
        .press("Esc Down Enter")
        .sees("2♠ is not higher")
        .press("Esc");
    rig.press("Right Right")
        .sees("1 game")
        .press("d")
        .sees("for good?")
        .press("Esc")
        .sees("1 game");
    rig.press("d n").lacks("for good?");
    rig.press("d Enter").sees("No games yet");
    let kept: Vec<_> = rig
        .saved()
        .entries()
        .iter()
        .map(|entry| entry.info.id)
        .collect();
    assert_eq!(kept, ["high-low"]);
}

#[test]
fn keys_that_come_before_the_saved_games_are_read_keep_their_order() {
    Rig::menu()
        .hurry("Enter Enter 1234")
        .rest()
        .sees("Enter to guess");
}

#[test]
fn a_game_that_was_left_ungraded_gets_its_grades_in_the_background() {
    let mut rig = Rig::menu();
    let mut record = deal("nim pile=4");
    ["1", "1", "1", "1"]
        .into_iter()
        .for_each(|chosen| record.game.play(chosen).unwrap());
    rig.store().write(&mut record);
    assert_eq!(rig.saved().ungraded().len(), 1);
    rig.press("@Progress Enter @Nim").sees("accuracy 100");
    assert_eq!(rig.saved().entries()[0].accuracy, Some(100.0));
}

#[test]
fn a_practice_win_is_not_shown_as_a_loss() {
    Rig::game("nim pile=2 seed=1")
        .press("Enter Esc")
        .sees("1 practice game")
        .lacks("Won 0");
}

#[test]
fn a_read_only_record_can_be_played_on() {
    let mut rig = Rig::game("code deal=4541");
    let path = rig.press("1234 Enter").saved().entries()[0].path.clone();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    assert_eq!(
        rig.press("2332 Enter").saved().entries()[0].moves().count(),
        2
    );
}

#[test]
fn settings_apply_at_once_and_reach_the_file_with_its_comments() {
    let mut rig = Rig::new(None, "# mine\n[ui]\nascii = false # for now\n", FULL_COLOUR);
    rig.press("@Settings Enter Enter Down ? Esc Right");
    assert!(rig.text().is_ascii());
    rig.press("Esc Down Right Down 5 Esc Esc @Guess Enter Enter")
        .sees("5 digits from 1-6");
    let file = std::fs::read_to_string(rig.home.path().join("config.toml")).unwrap();
    assert_eq!(
        file,
        "# mine\n[ui]\nascii = true # for now\n\n[code]\nlength = 5\n"
    );
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let mut rig = Rig::game("code deal=4541");
    std::fs::write(rig.home.path().join("games"), "in the way").unwrap();
    rig.press("1234 Enter")
        .sees("Games cannot be saved")
        .press("2332 Enter")
        .lacks("Games cannot");
    rig.press("Esc Enter 4541 Enter").sees("in 3 guesses");
    assert_eq!(rig.app.context.warnings.len(), 1);
}
