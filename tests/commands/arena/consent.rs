//! A system with no confinement, made by hiding Landlock from Parlor.
#![cfg(all(
    target_os = "linux",
    any(target_arch = "x86_64", target_arch = "aarch64")
))]

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::io::{Read, Write};

use nix::libc::{ENOSYS, SYS_landlock_create_ruleset};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{bot, is_confined_or_skip};
use crate::player::{PARLOR, Player, Run};

/// The filter holds for a thread and the programs that it starts.
fn without_landlock(test: impl FnOnce() + Send + 'static) {
    if !is_confined_or_skip("a system without it") {
        return;
    }
    let hidden = move || {
        let calls = BTreeMap::from([(SYS_landlock_create_ruleset, vec![])]);
        let missing = SeccompAction::Errno(ENOSYS.unsigned_abs());
        let filter = SeccompFilter::new(
            calls,
            SeccompAction::Allow,
            missing,
            ARCH.try_into().unwrap(),
        );
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        test();
    };
    std::thread::spawn(hidden).join().unwrap();
}

#[test]
fn with_no_terminal_only_the_flag_lets_a_bot_run() {
    without_landlock(|| {
        let player = Player::new();
        let run = |words: &str| {
            let mut command = player.command(&format!("arena nim --games 1 {words}"));
            Run::of(command.arg(bot("log started")), "yes\n")
        };
        run("").failed(2, "does not have Landlock");
        assert!(!player.path("work/started").exists());
        run("--trust").done();
        assert!(player.path("work/started").exists());
    });
}

#[test]
fn on_a_terminal_only_a_yes_lets_a_bot_run() {
    without_landlock(|| {
        for (answer, status) in [("\n", 2), ("no\n", 2), ("\x04", 2), (" Yes\n", 0)] {
            let player = Player::new();
            let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
            let mut command = CommandBuilder::new(PARLOR);
            command.args(["arena", "nim", "--games", "1", &bot("log started")]);
            command.env("PARLOR_CONFIG", player.configure(""));
            command.env("HOME", player.path("home"));
            command.cwd(player.path("work"));
            let mut parlor = terminal.slave.spawn_command(command).unwrap();
            drop(terminal.slave);
            let mut keys = terminal.master.take_writer().unwrap();
            keys.write_all(answer.as_bytes()).unwrap();
            let mut shown = String::new();
            terminal
                .master
                .try_clone_reader()
                .unwrap()
                .read_to_string(&mut shown)
                .unwrap();
            assert!(shown.contains("Type yes or no"), "{shown}");
            assert_eq!(parlor.wait().unwrap().exit_code(), status, "{shown}");
            assert_eq!(player.path("work/started").exists(), status == 0);
        }
    });
}
