//! Bots as people save and name them.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use serde_json::Value;

use super::{BOT, text};
use crate::player::{Player, Run};

fn install(player: &Player, name: &str) {
    let path = player.write(&format!("work/{name}{EXE_SUFFIX}"), "");
    fs::copy(&*BOT, path).unwrap();
}

fn names(output: &str) -> Vec<String> {
    let report: Value = serde_json::from_str(output).unwrap();
    let name = |score: &Value| {
        assert_eq!(score["faults"], 0, "{score}");
        text(&score["name"]).replace('\\', "/").replace(".exe", "")
    };
    report["bots"]
        .as_array()
        .unwrap()
        .iter()
        .map(name)
        .collect()
}

#[test]
fn a_folder_gives_its_bots_and_names_its_strays() {
    let player = Player::new();
    install(&player, "year 9/Zoë O'Neil");
    install(&player, "year 9/ada");
    for stray in ["bob.docx", "._ada.py", ".DS_Store", "__pycache__/ada.pyc"] {
        player.write(&format!("work/year 9/{stray}"), "no bot");
    }
    let run = Run::of(player.contest("nim --games 2 --json").arg("year 9"), "");
    assert_eq!(run.errors.matches("year 9").count(), 1, "{run:?}");
    assert_eq!(names(&run.warned("bob.docx")), ["Zoë O'Neil", "ada"]);
}

#[test]
fn bots_of_one_name_are_told_apart() {
    let player = Player::new();
    install(&player, "ada/bot");
    install(&player, "bob/bot");
    let output = player
        .graded(&format!("nim ada/bot{EXE_SUFFIX} bob/bot{EXE_SUFFIX} bob/bot{EXE_SUFFIX} --games 1 --json --save kept"))
        .done();
    assert_eq!(names(&output), ["ada/bot", "bob/bot", "bob/bot (2)"]);
    assert_eq!(fs::read_dir(player.path("work/kept")).unwrap().count(), 3);
}

#[test]
fn a_file_in_the_working_folder_is_not_looked_for_on_the_path() {
    let player = Player::new();
    install(&player, "sort");
    let output = player
        .graded(&format!("nim sort{EXE_SUFFIX} --games 1 --json"))
        .done();
    assert_eq!(names(&output), ["sort"]);
}

#[test]
fn a_folder_must_hold_a_bot_and_not_too_many() {
    let player = Player::new();
    player.write("work/class/notes.txt", "");
    player.graded("nim class").failed(2, "holds no bot");
    for number in 0..=1000 {
        player.write(&format!("work/class/{number}.py"), "");
    }
    player.graded("nim class").failed(2, "at most 1000 bots");
}

#[test]
fn no_name_is_a_formula() {
    let player = Player::new();
    for name in ["=1+1", "+a", "-b", "@c", "d;=2"] {
        install(&player, &format!("class/{name}"));
    }
    let table = player.graded("nim class --games 1 --csv").done();
    let cells: Vec<&str> = table
        .lines()
        .filter_map(|row| row.split(',').next())
        .collect();
    assert_eq!(cells, ["name", "'+a", "'-b", "'=1+1", "'@c", "d;'=2"]);
}

#[cfg(unix)]
#[test]
fn no_name_is_a_control_code() {
    let player = Player::new();
    install(&player, "class/a\x1b[2J\n\u{9b}b");
    for form in ["", "--csv", "--json"] {
        let output = player
            .graded(&format!("nim class --games 1 --save kept {form}"))
            .done();
        assert!(
            !output.contains(['\x1b', '\u{9b}']) && !output.contains("[2J\n"),
            "{output}"
        );
    }
}

#[test]
fn a_missing_tool_stops_the_run_and_marks_nobody() {
    let player = Player::new();
    install(&player, "class/ada");
    let cases = [
        ("bob.py", "Install Python 3.9"),
        ("Bob.java", "Install a Java JDK"),
        ("bob.js", "Install Node.js"),
    ];
    for (file, advice) in cases {
        player.write(&format!("work/{file}"), "text");
        let mut command = player.contest(&format!("nim class {file}"));
        Run::of(command.env("PATH", player.path("home")), "").failed(2, advice);
    }
    let mut command = player.contest("nim class");
    Run::of(command.arg("python3 nope.py"), "").failed(2, "no file or folder \"nope.py\"");
    player
        .graded("nim class no-such-program")
        .failed(2, "no program called");
}

#[cfg(unix)]
#[test]
fn a_stub_or_half_of_a_tool_is_a_missing_tool() {
    use std::os::unix::fs::PermissionsExt;

    let jre = "echo java.home = /jre; echo java.specification.version = 17; echo java.base@17";
    let cases = [
        (
            "bob.py",
            "python",
            "echo Python was not found; exit 49",
            "Install Python",
        ),
        (
            "Bob.java",
            "java",
            "echo Unable to locate a Java Runtime; exit 1",
            "Install a Java JDK",
        ),
        ("Bob.java", "java", jre, "not only a JRE"),
        // It answers when asked, but what it names does not run.
        ("bob.js", "node", "echo /usr/bin/false", "No bot was marked"),
    ];
    for (file, tool, script, advice) in cases {
        let player = Player::new();
        player.write(&format!("work/{file}"), "text");
        let stub = player.write(&format!("tools/{tool}"), format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(stub, fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = player.contest(&format!("nim {file}"));
        Run::of(command.env("PATH", player.path("tools")), "").failed(2, advice);
    }
}

#[test]
fn a_file_that_is_no_program_says_why() {
    let player = Player::new();
    player.write("work/ada.txt", "text");
    let output = player.graded("nim ada.txt --games 1 --json").done();
    assert!(output.contains("must end in .py"), "{output}");
}

#[cfg(unix)]
#[test]
fn every_bot_gets_a_copy_of_what_is_shared() {
    use std::os::unix::fs::PermissionsExt;

    let player = Player::new();
    player.write("work/data/tables/take", "1\n");
    let shared = player.write("work/class/take", "1\n");
    for (name, file) in [("ada", "take"), ("bob", "tables/take")] {
        let script = format!(
            "#!/bin/sh\nread take <{file} || exit\nwhile read line; do echo $take; done\necho 2 >{file}\n"
        );
        let path = player.write(&format!("work/class/{name}"), script);
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let words = "nim class --games 1 --json --with class/take";
    let output = player.graded(&format!("{words} --with data/tables")).done();
    assert_eq!(names(&output), ["ada", "bob"]);
    assert_eq!(fs::read_to_string(shared).unwrap(), "1\n");
    assert!(player.graded(words).done().contains("--with FILE"));
    player
        .graded("nim class --with nothing")
        .failed(2, "Cannot read nothing");
}

#[test]
fn a_path_that_the_shell_left_alone_still_leads_to_the_home_folder() {
    let player = Player::new();
    install(&player, "../home/class/ada");
    player.graded("nim ~/class --games 1 --save=~/out").done();
    assert!(player.path("home/out").is_dir() && !player.path("work/~").exists());
}

#[test]
fn a_name_may_begin_with_underscores() {
    let player = Player::new();
    install(&player, "class/__bot");
    player.write("work/class/__init__.py", "");
    let output = player.graded("nim class --games 1 --json").done();
    assert_eq!(names(&output), ["__bot"]);
}

#[test]
fn a_sheet_has_a_byte_order_mark_only_if_it_is_not_ascii() {
    let player = Player::new();
    let sheet = || player.graded("nim class --games 1 --csv").done();
    install(&player, "class/ada");
    assert!(sheet().starts_with("name,"));
    install(&player, "class/Zoë");
    assert!(sheet().starts_with("\u{feff}name,"));
}

#[test]
fn saving_twice_overwrites_nothing() {
    let player = Player::new();
    install(&player, "class/ada");
    let first = player.write("work/kept/ada-game-1.toml", "mine");
    for _ in 0..2 {
        player
            .graded("nim class --pile 12 --games 1 --save kept")
            .done();
    }
    assert_eq!(fs::read_to_string(first).unwrap(), "mine");
    assert_eq!(fs::read_dir(player.path("work/kept")).unwrap().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_only_if_it_is_the_one_bot_named() {
    let player = Player::new();
    install(&player, "class/ada");
    std::os::unix::fs::symlink("ada", player.path("work/class/eve")).unwrap();
    for (bots, is_refused) in [
        ("class", true),
        ("class/ada class/eve", true),
        ("class/eve", false),
    ] {
        let report = player
            .graded(&format!("nim {bots} --games 1 --json"))
            .done();
        assert_eq!(report.contains("eve is a link"), is_refused, "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_lone_bot_gets_the_data_that_it_names_unless_another_program_is_there() {
    use std::os::unix::fs::PermissionsExt;

    let player = Player::new();
    let script = "#!/bin/sh\nread a <take.txt && read b <\"${0%/*}/take.txt\" && while read line; do echo $a; done\n";
    let path = player.write("work/own/bot", script);
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    player.write("work/own/take.txt", "1\n");
    player.write("work/own/exam.txt", "");
    player.write(
        "work/own/helper.py",
        "# Not from stdin.\ndef parse_input(line): pass",
    );
    let report = || player.graded("nim own/bot --games 1 --json").done();
    assert_eq!(names(&report()), ["bot"]);
    assert!(report().contains("what it names beside it: take.txt."));
    player.write("work/own/ada.py", "line = input()");
    assert!(report().contains("not given take.txt, since ada.py beside it"));
}
