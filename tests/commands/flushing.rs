//! What a save asks of the system, and what becomes of it when the system refuses. These need strace.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::player::{PARLOR, Player, Run};

const GAME: &str = "play code --code 4541 --plain";
const GUESSES: &str = "1234\n2332\n4446\n";
const NEW_SETTING: &str = "settings\nwar\nchange\nrounds\n7\n\n";

/// A run under strace with this option, and the calls that it made. `None` if nothing can be traced.
fn traced(player: &Player, option: &str, words: &str, input: &str) -> Option<(Run, String)> {
    let log = player.path("calls");
    let strace = || {
        let mut strace = player.program("strace".as_ref());
        strace
            .args(["-f", "-y", "-o"])
            .arg(&log)
            .args(["-e", option]);
        strace
    };
    let trial = strace().arg("true").output();
    if !trial.is_ok_and(|trial| trial.status.success()) {
        eprintln!("Not tested: strace does not run here.");
        return None;
    }
    let run = Run::of(strace().arg(PARLOR).args(words.split(' ')), input);
    Some((run, fs::read_to_string(log).unwrap()))
}

/// What each call flushed, or that it renamed a draft.
fn steps(calls: &str) -> Vec<&'static str> {
    let step = |call: &str| match (call.contains("fsync("), call.contains(".parlor-")) {
        (true, true) => Some("draft"),
        (true, false) => Some("folder"),
        (false, is_rename) => is_rename.then_some("rename"),
    };
    calls.lines().filter_map(step).collect()
}

#[test]
fn a_draft_is_flushed_before_it_replaces_a_file_and_the_folder_after() {
    for (words, input, saves) in [
        (GAME, GUESSES, 3),
        ("puzzle nim --plain", "skip\nskip\n", 2),
        ("--plain", NEW_SETTING, 1),
        // The moves share a save, and the grades have the other.
        ("play war --seed 1 --plain", "autoplay\n", 2),
    ] {
        let Some((_, calls)) = traced(&Player::new(), "trace=fsync,/^rename", words, input) else {
            return;
        };
        assert_eq!(
            steps(&calls),
            ["draft", "rename", "folder"].repeat(saves),
            "{words}"
        );
    }
}

#[test]
fn the_games_of_a_zip_are_all_flushed_before_any_is_in_place() {
    let from = Player::new();
    (0..3).for_each(|_| drop(from.play("play nim", "1\n")));
    let player = Player::new();
    let zip = player.path("games.zip");
    Run::of(from.command("history --zip").arg(&zip), "").done();
    let load = &format!("history --load {}", zip.display());
    let Some((run, calls)) = traced(&player, "trace=fsync,/^rename", load, "") else {
        return;
    };
    assert!(run.done().contains("Loaded 3 games"));
    assert_eq!(
        steps(&calls),
        [
            "draft", "draft", "draft", "rename", "rename", "rename", "folder"
        ]
    );
}

#[test]
fn every_move_is_saved_where_chmod_or_a_flush_is_refused_or_a_rename_is_held_up() {
    for refusal in [
        "inject=fchmod:error=EPERM",
        "inject=fchmod:error=EOPNOTSUPP",
        "inject=fsync:error=EINVAL",
        "inject=fsync:error=EPERM",
        "inject=flock:error=ENOLCK",
        "inject=/^rename:error=EACCES:when=2+2",
    ] {
        let player = Player::new();
        let Some((run, calls)) = traced(&player, refusal, GAME, GUESSES) else {
            return;
        };
        run.done();
        assert!(calls.contains("(INJECTED)"), "{refusal}");
        assert_eq!(
            player.history()[0]["moves"],
            json!(["1234", "2332", "4446"])
        );
        assert_eq!(player.files().len(), 1);
    }
}

#[test]
fn a_private_file_stays_private_where_chmod_is_refused() {
    let player = Player::new();
    let config = player.configure("[war]\n");
    fs::set_permissions(&config, PermissionsExt::from_mode(0o600)).unwrap();
    if traced(&player, "inject=fchmod:error=EPERM", "--plain", NEW_SETTING).is_some() {
        assert_eq!(fs::read_to_string(&config).unwrap(), "[war]\nrounds = 7\n");
        assert_eq!(
            config.metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
}

#[test]
fn a_draft_that_the_disk_fails_to_keep_replaces_nothing() {
    let player = Player::new();
    player.feed(GAME, "1234\n").done();
    if let Some((run, _)) = traced(
        &player,
        "inject=fsync:error=EIO",
        "resume --plain",
        "2332\n",
    ) {
        run.warned("Games cannot be saved");
        assert_eq!(player.history()[0]["moves"], json!(["1234"]));
    }
}
