use std::fs;
use std::path::Path;

use crate::player::{Player, Run};

fn line(path: &Path) -> String {
    format!("{}\n", path.display())
}

#[test]
fn the_first_file_in_the_order_of_lookup_is_the_only_one_read() {
    let player = Player::new();
    let check = |flag: &str, variable: &Path, expected: &Path, rounds: u32| {
        let run = |words| {
            Run::of(
                player
                    .command(&format!("{words} {flag}"))
                    .env("PARLOR_CONFIG", variable),
                "",
            )
        };
        assert_eq!(run("config path").done(), line(expected));
        let shown = run("config show").done();
        assert!(shown.contains(&format!("rounds = {rounds}\n")));
        assert_eq!(shown.contains("players = 4"), rounds == 1);
    };
    let own = player.configure("[war]\nrounds = 1\n[old-maid]\nplayers = 4");
    check("", "".as_ref(), &own, 1);
    player.write("work/config.toml", "[ui]\ntheme = 'ananke'\n# [war]");
    check("", "".as_ref(), &own, 1);
    let nearby = player.write("work/config.toml", "\u{feff} [War] # mine\r\nrounds = 2");
    check("", "".as_ref(), &nearby, 2);
    let variable = player.write("variable.toml", "[war]\nrounds = 3");
    check("", &variable, &variable, 3);
    player.write("work/flag.toml", "[war]\nrounds = 4");
    check("--config flag.toml", &variable, "flag.toml".as_ref(), 4);
}

#[cfg(unix)]
#[test]
fn without_variables_the_files_are_in_the_home_folder() {
    let player = Player::new();
    let run = |words, unset: &[&str]| {
        let mut command = player.command(words);
        unset
            .iter()
            .for_each(|variable| _ = command.env_remove(variable));
        Run::of(&mut command, "1\n").done()
    };
    assert_eq!(
        run("config init", &["XDG_CONFIG_HOME"]),
        line(&player.path("home/.config/parlor/config.toml"))
    );
    run("play nim --plain", &["PARLOR_DATA_DIR"]);
    run("play nim --plain", &["PARLOR_DATA_DIR", "XDG_DATA_HOME"]);
    for folder in ["share/parlor", "home/.local/share/parlor"] {
        assert_eq!(fs::read_dir(player.path(folder)).unwrap().count(), 1);
    }
}

#[test]
fn flags_win_over_the_file_and_the_file_over_the_defaults() {
    let player = Player::new();
    player.configure("[code]\nlength = 2\ndigits = '1-3'");
    let candidates = |flags| player.json(&format!("solve code {flags}"))["candidates"].clone();
    assert_eq!(candidates(""), 9);
    assert_eq!(candidates("--length 3"), 27);
    assert_eq!(candidates("--length 3 --length 1"), 3);
}

#[test]
fn init_writes_every_default_and_never_overwrites() {
    let player = Player::new();
    let path = player.path("config/parlor/config.toml");
    let defaults = player.run("config show").done();
    assert_eq!(player.run("config path").warned("config init"), line(&path));
    assert_eq!(player.run("config init").done(), line(&path));
    let table = |text: &str| text.parse::<toml::Table>().unwrap();
    assert_eq!(table(&fs::read_to_string(&path).unwrap()), table(&defaults));

    player.configure("# mine");
    player.run("config init").failed(1, "already exists");
    assert_eq!(fs::read_to_string(path).unwrap(), "# mine");
}

#[test]
fn init_writes_to_the_file_that_is_named() {
    let player = Player::new();
    player.run("--config new/mine.toml config init").done();
    assert!(player.path("work/new/mine.toml").is_file() && !player.path("config").exists());
    player
        .run("config init --config new/mine.toml/deeper.toml")
        .failed(1, "not a directory");
}

#[test]
fn a_missing_file_is_an_error_for_the_flag_and_a_warning_for_the_variable() {
    let player = Player::new();
    for words in [
        "play nim --plain",
        "solve code",
        "config show",
        "config path",
        "history",
        "",
    ] {
        player
            .run(&format!("{words} --config nowhere.toml"))
            .failed(2, "nowhere.toml");
    }
    let run = Run::of(
        player
            .command("config show")
            .env("PARLOR_CONFIG", "nowhere.toml"),
        "",
    );
    assert_eq!(run.warned("nowhere.toml"), player.run("config show").done());
}

#[test]
fn an_unknown_key_is_one_warning_and_play_goes_on() {
    let player = Player::new();
    player.configure("[code]\nlenght = 5");
    for words in [
        "play code --plain",
        "daily code --plain",
        "solve nim --pile 12",
        "config show",
    ] {
        assert_ne!(player.run(words).warned("Did you mean length?"), "");
    }
}

#[test]
fn a_bad_value_stops_play_but_the_file_can_still_be_found() {
    let player = Player::new();
    let path = player.configure("[code]\nlength = \"\\u001b[2j\"");
    let error =
        "config.toml, line 2: [code] length must be a number from 1 to 8, not \"\\u{1b}[2j\".";
    for words in ["play nim --plain", "config show", ""] {
        player.run(words).failed(2, error);
    }
    assert_eq!(player.run("config path").done(), line(&path));
    assert!(player.history().is_empty());
}

#[test]
fn options_in_the_file_that_cannot_work_together_name_it_unless_flags_mend_them() {
    let player = Player::new();
    player.configure("[code]\ndigits = '1-3'\nrepeats = false");
    for words in ["play code --plain", "solve code", "config show", ""] {
        player.run(words).failed(2, "config.toml, in [code]");
    }
    assert_eq!(player.json("solve code --length 3")["candidates"], 6);
}

#[test]
fn a_path_that_the_shell_left_alone_means_the_home_folder() {
    for home in ["~", "$HOME"] {
        let player = Player::new();
        player.write("home/mine.toml", "[nim]\npile = 17");
        let mut command = player.command("play nim --plain");
        command
            .env("PARLOR_DATA_DIR", format!("{home}/games"))
            .env("PARLOR_CONFIG", format!("{home}/mine.toml"));
        assert!(Run::of(&mut command, "1\n").done().contains("Size 17"));
        assert!(player.path("home/games").is_dir());
        assert_eq!(fs::read_dir(player.path("work")).unwrap().count(), 0);
    }
}

#[cfg(unix)]
#[test]
fn new_folders_are_the_players_alone() {
    use std::os::unix::fs::PermissionsExt;

    let player = Player::new();
    player.play("play nim", "1\n");
    player.run("config init").done();
    for folder in ["data", "config/parlor"] {
        assert_eq!(
            player.path(folder).metadata().unwrap().permissions().mode() & 0o777,
            0o700
        );
    }
}
