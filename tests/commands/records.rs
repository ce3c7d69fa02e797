//! `resume`, `history`, `stats` and `review`.

use std::path::Path;

use serde_json::json;

use crate::player::{GAMES, Player, Run, assert_near, fixture, told};

#[test]
fn a_resumed_game_goes_on_as_if_it_had_never_stopped() {
    let games = [
        ("code --code 4541", "1234\n", "4541\n"),
        ("nim --computer random --seed 3", "1\n2\n", "1\n1\n"),
        ("high-low --deck 7H,KS,2C --seed 3", "h\n", "l\nh\n"),
        (
            "blackjack --deck 8H,6S,8C --seed 3",
            "bet 10\nsplit\n",
            "stand\nstand\nbet 20\n",
        ),
        ("war --seed 3", "flip\n", "flip\nflip\n"),
        ("old-maid --seed 3", "1\n", "2\n1\n"),
    ];
    for (game, before, after) in games {
        let player = Player::new();
        let words = format!("play {game}");
        player.play(&words, before);
        player.configure("code.length = 2\nwar.rounds = 1");
        let whole = Player::new().play(&words, format!("{before}{after}"));
        assert_eq!(told(&player.play("resume", after)), told(&whole));
        assert_eq!(player.files().len(), 1);
    }
}

#[test]
fn a_long_game_is_resumed_without_telling_it_all_again() {
    let player = Player::new();
    let played = player.play("play war --seed 3", "flip\n".repeat(30));
    let resumed = player.play("resume", "");
    assert!(
        resumed.lines().count() < 5 && resumed.lines().last() == played.lines().last(),
        "{resumed}"
    );
}

#[test]
fn resume_takes_the_latest_unfinished_game_of_the_kind_named() {
    let player = Player::new();
    player.run("resume --plain").failed(1, "no unfinished game");
    player.play("play nim --pile 20", "1\n");
    player.play("play nim --pile 30", "1\n");
    player.play("play code --code 4541", "1234\n");
    player.play("play nim --pile 2", "1\n");
    assert!(
        player
            .play("resume", "")
            .starts_with("1234: 2 close, 0 correct\n")
    );
    assert!(
        player
            .play("resume nim", "")
            .contains("Initial Pile Size 30\n")
    );
    player
        .run("resume war --plain")
        .failed(1, "no unfinished game of War");
    assert_eq!(player.history().len(), 4);
}

#[test]
fn a_game_with_no_human_move_leaves_nothing() {
    let player = Player::new();
    player.play("play nim --first computer", "hint\nboard\n0\n");
    player.play("play code --cracker computer", "");
    assert!(player.run("history").done().starts_with("No games yet."));
    assert_eq!(player.json("history"), json!({ "games": [] }));
    assert!(!player.path("data").exists());
}

#[test]
fn the_history_is_newest_first_with_both_sides_moves() {
    let player = Player::new();
    player.play("play nim --pile 4", "1\n1\n");
    player.play("play code --generator human", "4541\n1234\n");
    let history = player.history();
    let brief: Vec<_> = history
        .iter()
        .map(|game| json!([game["game"], game["result"], game["moves"]]))
        .collect();
    assert_eq!(
        brief,
        [
            json!(["code", "unfinished", ["1234"]]),
            json!(["nim", "won", ["1", "1", "1", "1"]])
        ]
    );
    assert_eq!(player.json("history nim")["games"], json!([history[1]]));

    let text = player.run("history").done();
    assert_eq!(text.lines().count(), 2);
    for (line, game) in text.lines().zip(&history) {
        let file = game["file"].as_str().unwrap();
        assert!(line.ends_with(file) && Path::new(file).is_absolute() && Path::new(file).is_file());
    }
}

#[test]
fn copying_a_record_in_imports_it() {
    let player = Player::new();
    let path = player.write("data/From a Friend.TOML", fixture("high-low"));
    player.write("data/sealed.toml", fixture("code-sealed"));
    let listed = json!({
        "file": path,
        "game": "high-low",
        "result": "lost",
        "moves": ["higher"],
        "played_at": "2026-12-25T08:25:46Z",
        "practice": false,
    "help": [],
        "daily": "2026-12-25",
        "accuracy": 26.5704,
    });
    assert_eq!(player.history()[0], listed);
    assert!(
        player
            .play("resume", "4541\n")
            .ends_with("Code Cracker wins.\n")
    );
}

#[test]
fn statistics_start_at_nothing_for_every_game() {
    let nothing = json!({ "played": 0, "practice": 0, "won": 0, "streak": 0, "best_streak": 0, "accuracy": null, "given_up": null, "habit": null });
    let stats = Player::new().json("stats");
    assert!(
        GAMES.iter().all(|&game| stats["games"][game] == nothing),
        "{stats}"
    );
}

#[test]
fn statistics_count_practice_only_as_played() {
    let player = Player::new();
    let win = "1\n1\n";
    let loss = "2\n1\n";
    for moves in [win, win, loss, win] {
        player.play("play nim --pile 4", moves);
    }
    player.play("play nim --pile 4 --seed 1", loss);
    player.play("play nim --pile 4", format!("hint\n{win}"));
    player.play("play nim --pile 4", format!("2\nundo\n{win}"));
    player.play("play nim --pile 4", "1\n");
    player.play("play code --code 1234", "1234\n");
    player.play("play war --rounds 1 --deck AH,2C", "flip\n");
    let games = &player.json("stats")["games"];
    assert_eq!(
        games["nim"],
        json!({ "played": 7, "practice": 3, "won": 3, "streak": 1, "best_streak": 2, "accuracy": 75.0, "given_up": 0.25, "habit": null })
    );
    for game in ["code", "war"] {
        assert_eq!(
            (&games[game]["played"], &games[game]["won"]),
            (&json!(1), &json!(0))
        );
    }
    let table = player.run("stats").done();
    assert!(
        table
            .lines()
            .any(|row| row.split_whitespace().eq(["Nim", "7", "3", "1", "2", "75"])),
        "{table}"
    );
}

#[test]
fn a_review_grades_each_human_move() {
    let player = Player::new();
    player.play("play nim --pile 4", "2\n1\n");
    std::fs::rename(&player.files()[0], player.path("work/game.toml")).unwrap();
    let review = player.json("review game.toml");
    let fields = ["move", "best", "loss", "unit", "exact", "verdict"];
    let graded = |index: usize| json!(fields.map(|field| &review["moves"][index][field]));
    assert_eq!(
        graded(0),
        json!(["2", "1", 1.0, "win_chance", true, "blunder"])
    );
    assert_eq!(
        graded(1),
        json!(["1", "1", 0.0, "win_chance", true, "forced"])
    );
    assert_eq!(
        (&review["accuracy"], &review["luck"]),
        (&json!(0.0), &json!(0.0))
    );
    let lessons = [0, 1].map(|index| &review["moves"][index]["lesson"]);
    assert_eq!(lessons, [&json!("nim-backwards"), &json!(null)]);
    let text = player.run("review game.toml").done();
    assert!(
        text.contains("play 1 there, not 2.\nMove 1, 2: blunder. Best was 1.")
            && text.contains("(parlor learn nim-backwards)"),
        "{text}"
    );
}

#[test]
fn a_right_call_that_lost_is_accurate_and_unlucky() {
    let player = Player::new();
    player.play("play high-low --cards 2 --deck KS,AH", "lower\n");
    std::fs::rename(&player.files()[0], player.path("work/game.toml")).unwrap();
    let review = player.json("review game.toml");
    assert_near(&review["accuracy"], 100.0);
    assert_near(&review["luck"], -44.0 / 51.0);
}

#[test]
fn every_fixture_can_be_reviewed() {
    let player = Player::new();
    for name in GAMES.into_iter().chain(["nim-classic", "code-sealed"]) {
        player.write("work/game.toml", fixture(name));
        let review = player.json("review game.toml");
        assert!(
            name.starts_with(review["game"].as_str().unwrap()) && review["moves"][0].is_object()
        );
        assert_eq!(review["result"] == "unfinished", name == "code-sealed");
        assert!(player.run("review game.toml").done().contains("\nLuck: "));
    }
}

#[test]
fn the_history_lists_every_kind_of_help() {
    let player = Player::new();
    player.play("play nim --pile 20 --seed 1", "hint\n1\nnudge\n1\nundo\n");
    assert_eq!(
        player.history()[0]["help"],
        json!(["hint", "nudge", "undo"])
    );
}

#[test]
fn no_figure_in_a_review_is_a_signed_or_costly_nothing() {
    let moves = "1122\n1344\n3526\n1462\nhigher\nlower\nbet 10\ndecline\nhit\nstand\n".repeat(20);
    for game in ["code", "high-low --cards 10 --ties win", "blackjack"] {
        let player = Player::new();
        for seed in 0..8 {
            player.play(&format!("play {game} --seed {seed}"), &moves);
        }
        for file in player.files() {
            let text = Run::of(player.command("review").arg(file), "").done();
            let is_nothing = |word: &&str| {
                word.contains("0.0") && word.chars().all(|mark| "+-0.%,".contains(mark))
            };
            assert_eq!(text.split_whitespace().find(is_nothing), None, "{text}");
        }
    }
}
