//! A bot that misbehaves costs only itself, and is told why.

use std::fs::File;

use super::{bot, text, wait_until};
use crate::player::Player;

#[track_caller]
fn assert_fault(words: &str, manner: &str, parts: &[&str]) -> String {
    let score = Player::new().score(words, manner);
    let fault = text(&score["first_fault"]);
    assert!(parts.iter().all(|part| fault.contains(part)), "{fault}");
    fault.into()
}

#[track_caller]
fn assert_child_ended(player: &Player) {
    let lock = File::open(player.path("work/lock")).unwrap();
    wait_until(|| lock.try_lock().is_ok());
}

#[test]
fn an_illegal_move_gets_the_rules_reason() {
    let fault = assert_fault(
        "nim --pile 12",
        "say 7",
        &["\"7\"", "more than half", "heaps=12"],
    );
    assert!(!fault.contains('#'));
}

#[test]
fn a_stray_print_gets_advice() {
    assert_fault("nim", "say 'the pile is 12'", &["line of its own"]);
    assert_fault("code", "say '[1, 2, 3, 4, 5]'", &["line of its own"]);
    assert_fault("nim", "say 'Your move: 1'", &["no prompt"]);
    assert_fault("high-low", "say None", &["return a move"]);
}

#[test]
fn a_crash_gets_its_status_and_its_last_words_as_text() {
    let fault = assert_fault(
        "nim",
        "crash",
        &["crashed", ": 3", "\\u{1b}[2Jthe last words"],
    );
    assert!(fault.len() < 1000);
    assert_fault("nim", "once", &["ended before it answered"]);
}

#[test]
fn each_kind_of_silence_is_told_apart() {
    let words = "nim --games 1 --move-time 0.1";
    assert_fault(words, "hang", &["timed out", "0.1 s", "never ends"]);
    let unflushed = assert_fault(words, "unflushed", &["forgot to flush"]);
    assert!(!unflushed.contains("no more input"), "{unflushed}");
    assert_fault(words, "no-newline", &["no line end"]);
    #[cfg(target_os = "linux")]
    assert_fault("nim --games 1", "mute", &["gave no answer"]);
}

#[test]
fn a_flood_is_cut_short() {
    assert_fault("nim --games 1", "long-line", &["64 KiB"]);
    assert_fault("nim --games 1", "comments", &["1 MiB"]);
    assert_fault(
        "nim --pile 1000 --games 1 --move-time 0.1",
        "deaf",
        &["without reading"],
    );
    assert_eq!(Player::new().score("code --games 3", "noisy")["faults"], 0);
}

#[test]
fn a_fault_costs_only_its_own_game_however_many_come_in_a_row() {
    let fitful = Player::new().score("nim --games 72", "fitful");
    assert_eq!([&fitful["won"], &fitful["faults"]], [48, 24]);
    assert!(text(&fitful["first_fault"]).contains("round=24 "));
}

#[test]
fn a_bot_that_has_finished_a_game_plays_on_after_time_outs() {
    let score = Player::new().score("nim --games 20 --move-time 0.1", "stuck");
    assert_eq!([&score["won"], &score["faults"]], [16, 4], "{score}");
}

#[test]
fn a_bot_is_given_up_on_after_three_time_outs_in_a_row() {
    let score = Player::new().score("code --games 9 --move-time 0.1", "hang");
    assert_eq!([&score["games"], &score["faults"]], [9, 3], "{score}");
    assert!(text(&score["notes"][0]).contains("3 time-outs"));
}

#[test]
fn a_bot_is_given_up_on_after_ten_games_with_no_legal_move() {
    let player = Player::new();
    let broken = player.score("code --games 12", "crash");
    assert_eq!(
        [
            &broken["games"],
            &broken["won"],
            &broken["faults"],
            &broken["guesses"]
        ],
        [12, 0, 10, 96]
    );
    assert_eq!([&broken["accuracy"], &broken["mark"]], [0.0, 0.0]);
}

#[test]
fn other_bots_are_not_affected() {
    let player = Player::new();
    let together = player.report("code --games 9", &["crash", "comments", "first", "say x"]);
    assert_eq!(together["bots"][0], player.score("code --games 9", "first"));
}

#[test]
fn children_are_ended_with_their_bot() {
    let player = Player::new();
    player.write("work/lock", "");
    assert_eq!(
        player.score("nim --games 1 --trust", "parent lock")["faults"],
        0
    );
    assert_child_ended(&player);
}

#[test]
fn a_child_does_not_hide_a_crash() {
    let player = Player::new();
    player.write("work/lock", "");
    let score = player.score("nim --games 1 --trust", "crashing-parent lock");
    assert!(text(&score["first_fault"]).contains("crashed"), "{score}");
    assert_child_ended(&player);
}

#[test]
fn children_are_ended_when_parlor_is_interrupted() {
    let player = Player::new();
    let lock = player.write("work/lock", "");
    let mut command = player.command("arena nim --move-time 200 --trust");
    let mut parlor = command.arg(bot("hanging-parent lock")).spawn().unwrap();
    wait_until(|| File::open(&lock).unwrap().try_lock_shared().is_err());
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_child(&parlor), Signal::TERM).unwrap();
    }
    #[cfg(not(unix))]
    parlor.kill().unwrap();
    assert!(!parlor.wait().unwrap().success());
    assert_child_ended(&player);
}

#[cfg(unix)]
#[test]
fn a_run_under_nohup_outlives_its_window() {
    use rustix::process::{Pid, Signal, kill_process};

    let player = Player::new();
    let mut command = player.program("nohup".as_ref());
    command.args([
        crate::player::PARLOR,
        "arena",
        "nim",
        "--games",
        "1",
        "--trust",
    ]);
    let parlor = command.arg(bot("wait-for go")).spawn().unwrap();
    wait_until(|| player.path("work/go.wanted").exists());
    kill_process(Pid::from_child(&parlor), Signal::HUP).unwrap();
    player.write("work/go", "");
    let ended = parlor.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stdout.starts_with(b"Nim"));
}

#[test]
fn a_bots_comments_are_shown_beside_its_costly_moves_and_its_fault() {
    for take in ["1", "999"] {
        let report = Player::new()
            .arena("nim --games 3", &[&format!("thinker {take}")])
            .done();
        assert!(
            report.contains(&format!("# thinking of {take}\n")),
            "{report}"
        );
    }
}
