use super::rig::{FULL_COLOUR, Rig, noon};

#[test]
fn set_up_takes_typed_numbers_and_toggled_digits_and_refuses_what_cannot_work() {
    let mut rig = Rig::menu();
    rig.press("Enter Down 56 Down 5 Down Down Right Enter").sees("new game").sees("repeats");
    rig.press("Up Up Up 9 Enter").sees("5 digits from 12349").sees("120 possible codes");
}

#[test]
fn history_resumes_reviews_filters_and_deletes_after_asking() {
    let mut rig = Rig::game("high-low deal=7H,2S");
    rig.press("Up Esc Down Enter Enter Enter Esc Up Up Up Up Enter").sees("2 games");
    rig.press("Enter").sees("HUMAN Takes 1").press("Esc Down Enter").sees("You played higher").press("Esc");
    rig.press("Right Right").sees("1 game").press("d").sees("for good?").press("Esc").sees("1 game");
    rig.press("d Enter").sees("No games yet");
    let kept: Vec<_> = rig.saved().entries.iter().map(|entry| entry.cabinet.id).collect();
    assert_eq!(kept, ["high-low"]);
}

#[test]
fn a_daily_that_crosses_midnight_counts_for_the_day_it_was_dealt() {
    let mut rig = Rig::new(None, "[code]\nlength = 2", FULL_COLOUR);
    rig.press("Up Up Up Up Enter Enter")
        .sees("4 digits from 1-6")
        .press("1111 Enter Esc Enter")
        .sees("guess 2 of 8");
    rig.app.context.clock = || noon().tomorrow().unwrap();
    rig.press(&"1111 Enter ".repeat(7)).sees("Parlor daily 2026-01-01").press("y");
    assert!(
        rig.app
            .context
            .to_copy
            .as_ref()
            .is_some_and(|summary| summary.contains("X/8") && !summary.contains("1111"))
    );
    rig.press("Esc")
        .sees("0 of 4 done")
        .sees("Streak: 1 day")
        .press("Enter")
        .sees("daily 2026-01-02")
        .lacks("practice");
}

#[test]
fn settings_apply_at_once_and_reach_the_file_with_its_comments() {
    let mut rig = Rig::new(None, "# mine\n[ui]\nascii = false # for now\n", FULL_COLOUR);
    rig.press("Up Enter Down Down Right");
    assert!(rig.text().is_ascii());
    rig.press("Up Up Right Down Down 5 Esc Down Enter Enter").sees("5 digits from 1-6");
    let file = std::fs::read_to_string(rig.home.path().join("config.toml")).unwrap();
    assert_eq!(file, "# mine\n[ui]\nascii = true # for now\n\n[code]\nlength = 5\n");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let mut rig = Rig::game("code deal=4541");
    std::fs::write(rig.home.path().join("games"), "in the way").unwrap();
    rig.press("1234 Enter").sees("Games cannot be saved").press("2332 Enter").lacks("Games cannot");
    rig.press("Esc Enter 4541 Enter").sees("in 3 guesses");
    assert_eq!(rig.app.context.warnings.len(), 1);
}
