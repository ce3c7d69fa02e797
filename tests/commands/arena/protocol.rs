//! What a bot is sent, and what it may answer.

use std::collections::BTreeSet;
use std::fs;

use crate::player::Player;

pub fn lines_sent(player: &Player, words: &str) -> Vec<String> {
    assert_eq!(
        player.score(&format!("{words} --trust"), "log lines.txt")["faults"],
        0
    );
    let path = player.path("work/lines.txt");
    let lines = fs::read_to_string(&path).unwrap();
    fs::remove_file(path).unwrap();
    lines.lines().map(String::from).collect()
}

#[test]
fn each_game_has_its_line() {
    let cases = [
        (
            "nim --pile 12",
            "game=nim round=1 variant=marbles last=loses heaps=12 take=half moves=1,2,3,4,5,6",
        ),
        (
            "nim --heaps 1,2 --last wins",
            "game=nim round=1 variant=classic last=wins heaps=1,2 take=any moves=1:1,2:1,2:2",
        ),
        (
            "code",
            "game=code round=1 digits=123456 length=4 repeats=true left=8 clues=",
        ),
        (
            "high-low --aces low",
            "game=high-low round=1 cards=5 ties=lose aces=low shown=7D moves=higher,lower",
        ),
        (
            "blackjack --pays 6:5",
            "game=blackjack round=1 decks=6 soft-17=stand surrender=false double-after-split=true pays=6:5 \
             peek=true double=any resplit-aces=false \
             chips=190 split-hands=1 dealer=6S hand=2D,4S total=6 soft=false moves=hit,stand,double \
             unseen=24,23,24,23,24,23,24,24,24,96",
        ),
    ];
    for (words, line) in cases {
        assert_eq!(
            lines_sent(&Player::new(), &format!("{words} --games 1"))[0],
            line
        );
    }
}

#[test]
fn a_seed_decides_the_deals_and_more_games_only_add_to_them() {
    let player = Player::new();
    let sent = |words| lines_sent(&player, &format!("high-low {words}"));
    assert!(sent("--games 9").starts_with(&sent("--games 5 --seed 0")));
    assert_ne!(sent("--games 5"), sent("--games 5 --seed 1"));
}

#[test]
fn all_the_secrets_come_once_each_and_in_no_order() {
    let lines = lines_sent(&Player::new(), "code --games all --guesses 20");
    let rounds: BTreeSet<_> = lines.iter().map(|line| line.split(' ').nth(1)).collect();
    assert_eq!((rounds.len(), lines.len()), (1296, 7471));
    // In order, the first secret would be the bot's first guess.
    assert!(lines[1].contains("round=1 "), "{}", lines[1]);
}

#[test]
fn all_the_secrets_heeds_the_board() {
    let report = Player::new().report(
        "code --games all --digits 0-3 --length 3 --repeats false",
        &["say 012"],
    );
    assert_eq!(report["perfect"]["won"], 24);
    assert_eq!(report["bots"][0]["won"], 1);
}

#[test]
fn comments_blank_lines_capitals_and_crs_change_nothing() {
    let report = Player::new().report("blackjack --games 5", &["first", "untidy"]);
    assert_eq!(report["bots"][0]["worst"], report["bots"][1]["worst"]);
    assert_eq!(report["bots"][1]["faults"], 0);
}

#[test]
fn a_bots_input_is_closed_at_the_end() {
    let player = Player::new();
    player
        .arena("nim --games 1 --trust", &["farewell done.txt"])
        .done();
    assert!(player.path("work/done.txt").exists());
}

#[test]
fn nim_deals_can_be_won_where_the_options_allow() {
    let player = Player::new();
    for words in [
        "--pile 6-8",
        "--pile 6-8 --first computer",
        "--first random",
    ] {
        assert_eq!(
            player.score(&format!("nim {words} --games 30"), "best")["won"],
            30
        );
    }
    let lost = player.score("nim --pile 7 --games 3 --pass 50", "first");
    assert_eq!(lost["won"], 0);
    assert!(lost["accuracy"].is_null());
}

#[test]
fn the_config_gives_the_options_but_not_the_seats() {
    let player = Player::new();
    player.configure("[code]\nguesses = 3\ncracker = \"computer\"\n[nim]\nopponent = \"human\"\n");
    assert!(lines_sent(&player, "code --games 1")[0].contains(" left=3 "));
    assert_eq!(player.score("nim --games 4", "best")["won"], 4);
    let table = player.arena("code --games 1", &["first"]).done();
    assert!(table.starts_with("Guess the Code: 1 game, seed 0, guesses 3\n"));
}

#[test]
fn there_is_a_starter_for_each_game_with_choices() {
    let player = Player::new();
    for game in ["code", "nim", "high-low", "blackjack"] {
        for (language, function) in [("python", "def choose_"), ("Java", " choose")] {
            let source = player.run(&format!("starter {game} {language}")).done();
            assert!(source.contains(function) && source.contains(&format!("parlor arena {game} ")));
            assert!(source.is_ascii() && source.lines().count() < 70, "{source}");
        }
    }
    player.run("starter war python").failed(2, "pure chance");
}

#[test]
fn what_cannot_be_done_is_refused_before_a_bot_starts() {
    let player = Player::new();
    let cases = [
        ("war", "pure chance"),
        ("nim --games 0", "1 to 100000"),
        ("nim --games 100001", "1 to 100000"),
        ("nim --games all", "Give a number"),
        ("code --games all --length 8", "at most 100000"),
        ("code --length 7 --repeats false", "no repeats"),
        ("code --cracker computer", "--cracker can only be human"),
        ("nim --opponent human", "--opponent can only be computer"),
        ("nim --jobs 0", "--jobs"),
        ("nim --move-time NaN", "seconds"),
        ("nim --move-time 1e99", "seconds"),
        ("nim --pass 101", "0 to 100"),
        ("nim --json --csv", "--csv"),
        ("nim --watch other", "one bot"),
        ("nim --watch", "terminal"),
        ("nim missing.py", "no file or folder"),
    ];
    for (words, cause) in cases {
        player
            .arena(&format!("{words} --trust"), &["log started.txt"])
            .failed(2, cause);
    }
    player.write("work/file", "");
    player
        .arena("nim --save file/games --trust", &["log started.txt"])
        .failed(1, "Cannot save");
    assert!(!player.path("work/started.txt").exists());
}
