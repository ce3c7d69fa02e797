//! `history --zip` and `history --load`.

use std::fs;

use crate::player::{Player, fixture};

#[test]
fn a_game_begun_in_one_folder_is_resumed_in_another() {
    let from = Player::new();
    from.play("play code --code 4541", "1234\n");
    assert_eq!(from.run("history --zip a.zip").done(), "Wrote a.zip.\n");
    let to = Player::new();
    to.write("work/a.zip", fs::read(from.path("work/a.zip")).unwrap());
    assert_eq!(to.run("history --load a.zip").done(), "Loaded 1 game.\n");
    assert!(to.play("resume", "4541\n").contains("Code Cracker wins."));
}

#[test]
fn a_zip_replaces_no_file() {
    let player = Player::new();
    player
        .run("history --zip a.zip")
        .failed(1, "No games or training");
    player.play("play nim", "1\n");
    let path = player.write("work/a.zip", "mine");
    player
        .run("history --zip a.zip")
        .failed(1, "Cannot write a.zip");
    assert_eq!(fs::read(path).unwrap(), b"mine");
}

#[test]
fn one_record_loads_under_any_name_and_a_bad_one_is_refused() {
    let player = Player::new();
    let record = fixture("nim");
    player.write("work/game.txt", &record);
    assert_eq!(
        player.run("history --load game.txt").done(),
        "Loaded 1 game.\n"
    );
    player.write(
        "work/later.toml",
        record.replace("format = 1", "format = 2"),
    );
    player
        .run("history --load later.toml")
        .failed(2, "from a newer version");
    let large = fs::File::create(player.path("work/large.zip")).unwrap();
    large.set_len(129 << 20).unwrap();
    player
        .run("history --load large.zip")
        .failed(2, "larger than 128 MiB");
    assert_eq!(player.history().len(), 1);
}
