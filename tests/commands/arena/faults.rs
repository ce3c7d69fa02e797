//! A bot that misbehaves costs only itself, and is told why.

use std::fs::File;
use std::thread;
use std::time::{Duration, Instant};

use super::{bot, text};
use crate::player::Player;

#[track_caller]
fn assert_fault(words: &str, manner: &str, parts: &[&str]) -> String {
    let score = Player::new().score(words, manner);
    let fault = text(&score["first_fault"]);
    assert!(parts.iter().all(|part| fault.contains(part)), "{fault}");
    fault.into()
}

#[track_caller]
fn wait_until(condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(
            started.elapsed() < Duration::from_secs(60),
            "it never happened"
        );
        thread::sleep(Duration::from_millis(10));
    }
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
    assert_fault("nim", "say 'the pile is 12'", &["start it with #"]);
    assert_fault("code", "say '[1, 2, 3, 4, 5]'", &["start it with #"]);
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
    let unflushed = assert_fault(words, "unflushed", &["timed out", "forgot to flush"]);
    assert!(!unflushed.contains("no more input"), "{unflushed}");
    assert_fault(words, "no-newline", &["timed out", "no line end"]);
}

#[test]
fn a_flood_is_cut_short() {
    assert_fault("nim", "long-line", &["64 KiB"]);
    assert_fault("nim", "comments", &["1 MiB"]);
    assert_fault(
        "nim --pile 1000 --move-time 0.1",
        "deaf",
        &["without reading"],
    );
    assert_eq!(Player::new().score("code --games 3", "noisy")["faults"], 0);
}

#[test]
fn a_fault_forfeits_one_game_and_three_in_a_row_the_rest() {
    let player = Player::new();
    let fitful = player.score("nim --games 10", "odd-rounds");
    assert_eq!([&fitful["won"], &fitful["faults"]], [5, 5]);
    assert!(text(&fitful["first_fault"]).contains("round=2 "));

    let broken = player.score("code --games 10", "crash");
    assert_eq!(
        [
            &broken["games"],
            &broken["won"],
            &broken["faults"],
            &broken["guesses"]
        ],
        [10, 0, 3, 80]
    );
    assert_eq!(broken["accuracy"], 0.0);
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
    assert_eq!(player.score("nim --games 1", "parent lock")["faults"], 0);
    assert_child_ended(&player);
}

#[test]
fn a_child_does_not_hide_a_crash() {
    let player = Player::new();
    let score = player.score("nim --games 1", "crashing-parent lock");
    assert!(text(&score["first_fault"]).contains("crashed"), "{score}");
    assert_child_ended(&player);
}

#[test]
fn children_are_ended_when_parlor_is_interrupted() {
    let player = Player::new();
    let mut command = player.command("arena nim --move-time 200");
    let mut parlor = command.arg(bot("hanging-parent lock")).spawn().unwrap();
    wait_until(|| player.path("work/lock.held").exists());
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
    command.args([crate::player::PARLOR, "arena", "nim", "--games", "1"]);
    let parlor = command.arg(bot("wait-for go")).spawn().unwrap();
    wait_until(|| player.path("work/go.wanted").exists());
    kill_process(Pid::from_child(&parlor), Signal::HUP).unwrap();
    player.write("work/go", "");
    let ended = parlor.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stdout.starts_with(b"Nim"));
}

#[test]
fn a_debug_print_that_is_a_legal_move_does_not_pass_unnoticed() {
    Player::new()
        .arena("high-low --games 20", &["twice"])
        .warned("more than one line for a move");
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
