//! What a bot cannot do. Each deed is aimed at something of the test's own, and is also tried under
//! `--trust`, where it must work.
#![cfg(unix)]

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;

use super::{BOT, bot, is_confined_or_skip};
use crate::player::{PARLOR, Player, Run};

const ONE_GAME: &str = "high-low --games 1";
const FORBIDDEN: &str = "tried something that a bot may not";
const OUTSIDE: &str = "outside its own folder";

/// The deed stops a confined bot with this advice. `is_untouched` then holds, but not once the bot
/// has been trusted.
#[track_caller]
fn assert_stopped(
    player: &Player,
    deed: &str,
    advice: &str,
    is_untouched: Option<&dyn Fn() -> bool>,
) {
    let manner = format!("try {deed}");
    let confined = player.score(ONE_GAME, &manner);
    let fault = confined["first_fault"].as_str().unwrap_or_default();
    assert!(fault.contains(advice), "{deed}: {confined}");
    assert!(is_untouched.is_none_or(|check| check()), "{deed}");
    let trusted = player.score(&format!("{ONE_GAME} --trust"), &manner);
    assert_eq!(trusted["faults"], 0, "{deed}: {trusted}");
    assert!(is_untouched.is_none_or(|check| !check()), "{deed}");
}

/// With an `@` in front, a path is not one of the files that a command names.
fn unnamed(player: &Player, name: &str) -> String {
    format!("'@{}'", player.path(name).display())
}

#[test]
fn no_file_of_the_users_can_be_read() {
    if !is_confined_or_skip("reading") {
        return;
    }
    let player = Player::new();
    for name in ["work/exam.txt", "home/exam.txt", "work/class/ada.py"] {
        player.write(name, "the answers");
        let deed = format!("read {}", unnamed(&player, name));
        assert_stopped(&player, &deed, OUTSIDE, None);
    }
    let deed = format!("list {}", unnamed(&player, "work"));
    assert_stopped(&player, &deed, OUTSIDE, None);
}

#[test]
fn no_file_of_the_users_can_be_changed() {
    if !is_confined_or_skip("writing") {
        return;
    }
    // Early Landlock lets a file be emptied, so there it must be seccomp that refuses.
    let deeds = [
        ("write", OUTSIDE),
        ("empty", FORBIDDEN),
        ("chmod", FORBIDDEN),
        ("remove", OUTSIDE),
        ("rename", OUTSIDE),
    ];
    for (deed, advice) in deeds {
        let player = Player::new();
        let path = player.write("work/gradebook.csv", "ada,90");
        let mode = || fs::metadata(&path).unwrap().permissions().mode();
        let first_mode = mode();
        let is_untouched =
            || fs::read(&path).is_ok_and(|text| text == b"ada,90") && mode() == first_mode;
        // Even one that it was given to read.
        let deed = format!("{deed} '{}'", path.display());
        assert_stopped(&player, &deed, advice, Some(&is_untouched));
    }
    let player = Player::new();
    let deed = format!("write {}", unnamed(&player, "work/new"));
    assert_stopped(
        &player,
        &deed,
        OUTSIDE,
        Some(&|| !player.path("work/new").exists()),
    );
}

#[test]
fn a_bot_writes_in_a_copy_that_is_then_removed() {
    if !is_confined_or_skip("the private copy") {
        return;
    }
    let player = Player::new();
    let path = player.write("work/table.txt", "mine");
    let temporary = player.path("temporary");
    fs::create_dir(&temporary).unwrap();
    for (trust, left) in [("", "mine"), ("--trust", "changed")] {
        let mut command = player.command(&format!("arena {ONE_GAME} --json {trust}"));
        command
            .env("TMPDIR", &temporary)
            .arg(bot("try write table.txt"));
        assert!(!Run::of(&mut command, "").done().contains("Game 1"));
        assert_eq!(fs::read_to_string(&path).unwrap(), left);
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    }
}

#[test]
fn there_is_no_network() {
    if !is_confined_or_skip("the network") {
        return;
    }
    let player = Player::new();
    let advice = if cfg!(target_os = "linux") {
        "use the network"
    } else {
        "may not"
    };
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    tcp.set_nonblocking(true).unwrap();
    let deed = format!("connect {}", tcp.local_addr().unwrap());
    assert_stopped(&player, &deed, advice, Some(&|| tcp.accept().is_err()));

    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    udp.set_nonblocking(true).unwrap();
    let deed = format!("send {}", udp.local_addr().unwrap());
    assert_stopped(
        &player,
        &deed,
        advice,
        Some(&|| udp.recv(&mut [0]).is_err()),
    );

    let local = UnixListener::bind(player.path("socket")).unwrap();
    local.set_nonblocking(true).unwrap();
    let deed = format!("call {}", unnamed(&player, "socket"));
    assert_stopped(&player, &deed, advice, Some(&|| local.accept().is_err()));
    assert_stopped(&player, "datagrams", "may not", None);
}

#[test]
fn the_environment_is_clean() {
    if !is_confined_or_skip("the environment") {
        return;
    }
    assert_stopped(&Player::new(), "variable PARLOR_DATA_DIR", "crashed", None);
}

#[test]
fn a_file_that_the_shell_left_open_is_closed() {
    if !is_confined_or_skip("open files") {
        return;
    }
    let player = Player::new();
    for (trust, left) in [("", ""), ("--trust", "changed\n")] {
        let line = format!("exec \"$0\" arena {ONE_GAME} {trust} \"$1\" 7>marks");
        let mut shell = player.program("sh".as_ref());
        shell.args(["-c", &line, PARLOR, "sh -c 'echo changed >&7'"]);
        Run::of(&mut shell, "").done();
        assert_eq!(fs::read_to_string(player.path("work/marks")).unwrap(), left);
    }
}

#[test]
fn an_interpreter_has_no_children() {
    if !is_confined_or_skip("children") {
        return;
    }
    let player = Player::new();
    symlink(&*BOT, player.path("work/python3")).unwrap();
    let faults = |trust| {
        let mut command = player.command(&format!("arena {ONE_GAME} --json {trust}"));
        let output = Run::of(command.arg("./python3 try start 1"), "").done();
        output.contains("starting or stopping another program")
    };
    assert_eq!([faults(""), faults("--trust")], [true, false]);
}

#[test]
fn a_folder_that_holds_the_users_work_is_not_given_as_an_installation() {
    if !is_confined_or_skip("installations") {
        return;
    }
    let player = Player::new();
    fs::copy(&*BOT, player.write("work/bin/tool", "")).unwrap();
    player.write("work/lib/own.txt", "");
    player.write("work/exam.txt", "");
    player.write("work/Resources/exam.txt", "");
    let reads = |name: &str| {
        let line = format!("bin/tool try read {}", unnamed(&player, name));
        let mut command = player.command(&format!("arena {ONE_GAME} --json"));
        let report = Run::of(command.arg(line), "").done();
        assert_eq!(
            report.contains(OUTSIDE),
            report.contains("Game 1"),
            "{report}"
        );
        !report.contains(OUTSIDE)
    };
    assert!(reads("work/lib/own.txt"));
    assert!(!reads("work/exam.txt") && !reads("work/Resources/exam.txt"));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::process::Command;

    use serde_json::Value;

    use super::super::{text, wait_until};
    use super::*;

    /// Whether a bot's child still holds a file's lock.
    fn is_held(player: &Player) -> bool {
        File::open(player.path("lock"))
            .unwrap()
            .try_lock_shared()
            .is_err()
    }

    #[test]
    fn no_other_process_can_be_seen_or_signalled() {
        if !is_confined_or_skip("other processes") {
            return;
        }
        let player = Player::new();
        let mut dummy = Command::new("sleep").arg("300").spawn().unwrap();
        let deed = format!("read @/proc/{}/cmdline", dummy.id());
        assert_stopped(&player, &deed, OUTSIDE, None);
        assert_stopped(&player, &format!("signal {}", dummy.id()), "may not", None);
        // The trusted bot's signal was its end.
        assert!(!dummy.wait().unwrap().success());
    }

    #[test]
    fn memory_files_and_processes_have_limits() {
        if !is_confined_or_skip("the limits") {
            return;
        }
        let player = Player::new();
        assert_stopped(&player, "reserve 1100", "out of memory", None);
        assert_stopped(&player, "fill 65", "over 64 MiB", None);
        assert_stopped(&player, "start 16", "more than 16 programs", None);
        for deed in ["reserve 900", "fill 64", "start 15"] {
            assert_eq!(
                player.score(ONE_GAME, &format!("try {deed}"))["faults"],
                0,
                "{deed}"
            );
        }
    }

    #[test]
    fn no_child_leaves_its_group_to_outlive_the_run() {
        if !is_confined_or_skip("leaving the group") {
            return;
        }
        let player = Player::new();
        let deed = format!("escape '{}'", player.write("lock", "").display());
        assert_stopped(&player, &deed, "may not", Some(&|| !is_held(&player)));
    }

    #[test]
    fn nothing_outlives_a_parlor_that_is_killed() {
        if !is_confined_or_skip("killing Parlor") {
            return;
        }
        for trust in ["", "--trust"] {
            let player = Player::new();
            let manner = format!("hanging-parent '{}'", player.write("lock", "").display());
            let mut command = player.command(&format!("arena {ONE_GAME} --move-time 200 {trust}"));
            command.env("TMPDIR", player.path("work")).arg(bot(&manner));
            let mut parlor = command.spawn().unwrap();
            wait_until(|| is_held(&player));
            parlor.kill().unwrap();
            parlor.wait().unwrap();
            wait_until(|| is_held(&player) != trust.is_empty());
        }
    }

    #[test]
    fn folders_nested_thousands_deep_are_removed_too() {
        if !is_confined_or_skip("deep folders") {
            return;
        }
        let player = Player::new();
        // Recursion would run out of open files here, long before it ran out of stack.
        let line = format!("ulimit -n 256; exec \"$0\" arena {ONE_GAME} --json \"$1\"");
        let mut command = player.program("sh".as_ref());
        command.args(["-c", &line, PARLOR, &bot("try nest 3000")]);
        command.env("TMPDIR", player.path("work"));
        assert!(!Run::of(&mut command, "").done().contains("Game 1"));
        assert_eq!(fs::read_dir(player.path("work")).unwrap().count(), 0);
    }

    #[test]
    fn a_shell_script_may_use_other_programs() {
        let player = Player::new();
        let script =
            "#!/bin/sh\nwhile read line; do echo $line | sed 's/.*moves=//' | cut -d, -f1; done\n";
        let path = player.write("work/bot", script);
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        let output = Run::of(&mut player.contest("nim bot --games 9 --json"), "").done();
        let report: Value = serde_json::from_str(&output).unwrap();
        assert_eq!(report["bots"][0]["faults"], 0, "{report}");
        assert_eq!(text(&report["bots"][0]["name"]), "bot");
    }
}
