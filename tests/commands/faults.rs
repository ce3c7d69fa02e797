//! Bad files, bad folders, lost readers and other arcades.

use std::fs;

use serde_json::{Value, json};

use crate::player::{Player, Run, fixture};

const WIN: &str = "1234\n2332\n4541\n";

fn sorted_moves(player: &Player) -> Vec<Value> {
    let mut moves: Vec<Value> = player
        .history()
        .iter()
        .map(|game| game["moves"].clone())
        .collect();
    moves.sort_by_key(Value::to_string);
    moves
}

#[track_caller]
fn assert_won_with_one_warning(command: &mut std::process::Command, cause: &str) {
    let run = Run::of(
        command.args(["play", "code", "--code", "4541", "--plain"]),
        WIN,
    );
    assert!(run.warned(cause).ends_with("Code Cracker wins.\n"));
}

#[test]
fn a_bad_record_is_named_and_kept_and_the_rest_load() {
    let whole = fixture("nim");
    let records = [
        (whole[..whole.len() - 10].to_string(), "it is cut short"),
        (String::new(), "it is cut short"),
        (whole.replace("\"5\"", "\"9\""), "move 2 is illegal"),
        (
            whole.replace("format = 1", "format = 2"),
            "it is in format 2, from a newer version",
        ),
        (
            whole.clone() + &"#".repeat(1 << 20),
            "it is larger than 1 MiB",
        ),
    ];
    for (text, cause) in records {
        let player = Player::new();
        let cause = format!("bad.toml: {cause}");
        let bad = player.write("data/bad.toml", &text);
        player.write("data/good.toml", fixture("code-sealed"));
        assert_eq!(player.run("history").warned(&cause).lines().count(), 1);
        assert!(
            player
                .run("stats --json")
                .warned(&cause)
                .parse::<Value>()
                .is_ok()
        );
        assert!(
            player
                .feed("resume --plain", "4541\n")
                .warned(&cause)
                .ends_with("Code Cracker wins.\n")
        );
        player.run("review ../data/bad.toml").failed(2, &cause);
        assert_eq!(fs::read_to_string(bad).unwrap(), text);
    }
    Player::new()
        .run("review nowhere.toml")
        .failed(2, "nowhere.toml");
}

#[cfg(unix)]
#[test]
fn control_codes_in_files_names_and_arguments_are_shown_as_text() {
    const CODES: &str = "\x1b]0;x\x07\u{9b}2J\r\x7f\u{202e}";
    const IN_TOML: &str = r"\u001b]0;x\u0007\u009b2J\r\u007f\u202e";
    let player = Player::new();
    let record = fixture("nim");
    let good = player.write(&format!("data/good\n{CODES}.toml"), &record);
    let bad = player.write(
        &format!("data/bad{CODES}.toml"),
        record.replace("nim", IN_TOML),
    );
    player.write(
        "data/move.toml",
        record.replace("\"5\"", &format!("\"{IN_TOML}\"")),
    );
    player.write(
        "data/option.toml",
        record.replace("pile", &format!("\"{IN_TOML}\"")),
    );
    let config = player.write(
        &format!("{CODES}.toml"),
        format!("[code]\n\"{IN_TOML}\" = 1"),
    );
    let runs = [
        player.run("history"),
        player.run("history --json"),
        Run::of(player.command("review").arg(bad), ""),
        Run::of(player.command("config path --config").arg(&config), ""),
        Run::of(player.command("config show --config").arg(&config), ""),
        Run::of(player.command("play code --length").arg(CODES), ""),
        Run::of(player.command("play code").arg(CODES), ""),
    ];
    for Run { output, errors, .. } in &runs {
        let text = format!("{output}{errors}");
        assert!(text.contains("2J") || text.contains("2j"), "{text:?}");
        assert!(
            !text.contains(|mark: char| mark != '\n' && mark.is_control() || mark == '\u{202e}'),
            "{text:?}"
        );
    }
    assert_eq!(runs[0].output.lines().count(), 1);
    assert_eq!(
        runs[1].output.parse::<Value>().unwrap()["games"][0]["file"],
        json!(good)
    );
}

#[test]
fn a_data_folder_that_cannot_be_made_is_one_warning() {
    let player = Player::new();
    player.write("data", "a file in the way");
    assert_won_with_one_warning(&mut player.command(""), "Games cannot be saved");
    assert!(
        player
            .feed("daily nim --plain", "1\n1\n")
            .warned("Games cannot")
            .contains("HUMAN Takes 1")
    );
    assert!(
        player
            .run("history --json")
            .warned("Games cannot")
            .contains("\"games\": []")
    );
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_one_warning_and_spoils_no_file() {
    let player = Player::new();
    let kept = player.write("data/kept.toml", fixture("code-sealed"));
    let with_no_room = || {
        let mut shell = player.program("sh".as_ref());
        shell.args([
            "-c",
            "ulimit -f 0; exec \"$@\"",
            "sh",
            crate::player::PARLOR,
        ]);
        shell
    };
    assert_won_with_one_warning(&mut with_no_room(), "Games cannot be saved");
    Run::of(with_no_room().args(["resume", "--plain"]), WIN).warned("Games cannot be saved");
    assert_eq!(fs::read_to_string(&kept).unwrap(), fixture("code-sealed"));
    assert_eq!(player.files(), [kept]);

    Run::of(with_no_room().args(["config", "init"]), "").failed(1, "Cannot create");
    assert!(!player.path("config/parlor/config.toml").exists());
}

#[cfg(unix)]
#[test]
fn a_read_only_data_folder_is_one_warning() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const NOBODY: u32 = 65534;
    let player = Player::new();
    let allow = |name, mode| {
        fs::set_permissions(player.path(name), PermissionsExt::from_mode(mode)).unwrap()
    };
    fs::create_dir(player.path("data")).unwrap();
    allow("data", 0o555);
    let mut command = player.command("");
    // Permissions do not bind root, so someone else plays, with a copy of the binary within their reach.
    if player.path("data").metadata().unwrap().uid() == 0 {
        Run::of(
            player
                .program("cp".as_ref())
                .args([crate::player::PARLOR, "parlor"]),
            "",
        )
        .done();
        ["", "work", "work/parlor"]
            .into_iter()
            .for_each(|name| allow(name, 0o755));
        let copy = || player.program(&player.path("work/parlor"));
        if copy().uid(NOBODY).arg("--version").output().is_err() {
            return eprintln!("Not tested: this system lets no other user run a program here.");
        }
        command = copy();
        command.uid(NOBODY);
    }
    assert_won_with_one_warning(&mut command, "permission denied");
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    let player = Player::new();
    player.write("data/game.toml", fixture("nim"));
    let commands = [
        "history",
        "history --json",
        "stats",
        "review ../data/game.toml",
        "solve nim --pile 12",
        "solve code --all --strategy knuth",
        "play code --plain",
        "config show",
        "completions bash",
        "man",
        "--help",
    ];
    for words in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            Run::of(player.command(words).stdout(writer), WIN).done(),
            "",
            "{words}"
        );
    }
}

#[test]
fn a_killed_game_has_every_move_that_was_answered() {
    let player = Player::new();
    let mut seat = player.sit("play code --code 4541");
    seat.say("1234");
    seat.say("2332");
    seat.process.kill().unwrap();
    seat.process.wait().unwrap();
    assert_eq!(
        (sorted_moves(&player), player.files().len()),
        (vec![json!(["1234", "2332"])], 1)
    );
}

#[test]
fn several_arcades_at_once_lose_nothing_and_are_never_seen_half_written() {
    let player = Player::new();
    std::thread::scope(|scope| {
        for _ in 0..6 {
            // On a busy disk, one may be warned that another holds the lock.
            scope.spawn(|| {
                player.feed("play war --seed 3 --rounds 40 --plain", "flip\n".repeat(40))
            });
        }
        // Any warning about a record fails this.
        (0..10).for_each(|_| assert!(player.history().len() <= 6));
    });
    assert_eq!(sorted_moves(&player), vec![json!(["flip"; 40].to_vec()); 6]);
    assert_eq!(player.files().len(), 6);
}

#[test]
fn arcades_that_resume_one_game_each_keep_their_line_of_play() {
    let player = Player::new();
    player.play(
        "play code --digits 1-4 --repeats false --generator human",
        "4321\n1234\n",
    );
    let guesses = ["1243", "1324", "1342", "1423"];
    let seats = guesses.map(|_| player.sit("resume"));
    std::thread::scope(|scope| {
        for (mut seat, guess) in seats.into_iter().zip(guesses) {
            scope.spawn(move || [guess, "2134"].map(|line| seat.say(line)));
        }
    });
    assert_eq!(
        sorted_moves(&player),
        guesses.map(|guess| json!(["1234", guess, "2134"]))
    );
    assert_eq!(
        player
            .history()
            .iter()
            .filter(|game| game["practice"] == false)
            .count(),
        1
    );
}

#[test]
fn a_draft_left_by_a_kill_is_cleared() {
    for (words, folder) in [
        ("history", "data"),
        ("play nim --plain", "data"),
        ("daily nim --plain", "data"),
        ("learn nim --plain", "data/training"),
    ] {
        let player = Player::new();
        let draft = player.write(&format!("{folder}/.parlor-1234.tmp"), "format = 1");
        player.feed(words, "1\n").done();
        assert!(!draft.exists(), "{words}");
    }
}

#[cfg(unix)]
#[test]
fn a_fifo_where_a_file_or_folder_belongs_is_not_waited_for() {
    let with_fifo = |name: &str| {
        let player = Player::new();
        fs::create_dir_all(player.path(name).parent().unwrap()).unwrap();
        Run::of(player.program("mkfifo".as_ref()).arg(player.path(name)), "").done();
        player
    };
    let player = with_fifo("data");
    assert_won_with_one_warning(&mut player.command(""), "not a directory");
    player.run("history").warned("not a directory");
    with_fifo("work/config.toml").play("play nim", "1\n");
    with_fifo("config/parlor/config.toml")
        .run("play nim --plain")
        .failed(2, "not a plain file");
    let player = with_fifo("data/2026-01-31-nim-daily.toml");
    player
        .feed("daily nim --date 2026-01-31 --plain", "1\n")
        .warned("practice");
    assert_eq!(player.history().len(), 1);
}
