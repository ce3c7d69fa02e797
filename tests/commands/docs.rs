//! The manual's reference tables say what the binary does.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::help::{commands, listed};
use crate::player::{GAMES, Player, fixture};

fn page(name: &str) -> String {
    fs::read_to_string(format!("{}/docs/{name}.md", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// What stands under a heading of a page, up to the next.
fn section(name: &str, heading: &str) -> String {
    let text = page(name);
    let is_heading = |line: &&str| line.starts_with("##");
    let lines = text
        .lines()
        .skip_while(|line| !is_heading(line) || line.trim_matches(['#', ' ']) != heading);
    lines
        .skip(1)
        .take_while(|line| !is_heading(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// The rows of a section's table that begin with a name.
fn rows(section: &str) -> Vec<&str> {
    section
        .lines()
        .filter(|line| line.starts_with("| `"))
        .collect()
}

fn names(section: &str) -> BTreeSet<String> {
    rows(section)
        .iter()
        .map(|row| row.split('`').nth(1).unwrap().into())
        .collect()
}

fn block<'a>(section: &'a str, language: &str) -> &'a str {
    section
        .split(&format!("```{language}\n"))
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap()
}

fn fields(object: &Value, prefix: &str) -> Vec<String> {
    object
        .as_object()
        .unwrap()
        .keys()
        .map(|key| format!("{prefix}{key}"))
        .collect()
}

#[test]
fn the_tables_of_options_and_keys_are_those_of_the_commented_config() {
    let player = Player::new();
    let config = fs::read_to_string(player.run("config init").done().trim()).unwrap();
    let tables: Vec<&str> = config.split("\n[").skip(1).collect();
    assert_eq!(tables.len(), GAMES.len() + 2);
    for table in tables {
        let (name, body) = table.split_once("]\n").unwrap();
        let mut comment = Vec::new();
        let mut expected = Vec::new();
        for line in body.lines() {
            if let Some(words) = line.strip_prefix("# ") {
                comment.push(words);
            } else if let Some((key, default)) = line.split_once(" = ") {
                expected.push(format!(
                    "| `{key}` | `{default}` | {} |",
                    std::mem::take(&mut comment).join(" ")
                ));
            }
        }
        let documented = section("configuration", &format!("`[{name}]`"));
        assert!(
            rows(&documented) == expected,
            "[{name}] should read:\n{}",
            expected.join("\n")
        );
    }
}

#[test]
fn the_example_config_is_read_without_a_warning() {
    let player = Player::new();
    let section = section("configuration", "Example");
    player.configure(block(&section, "toml"));
    assert!(player.run("config show").done().contains("length = 5\n"));
}

#[test]
fn every_command_is_documented() {
    let player = Player::new();
    let all = commands(&player, "");
    let is_command =
        |word: &&str| !GAMES.contains(word) && word.chars().all(|mark| mark.is_ascii_lowercase());
    let bare = |words: &str| {
        words
            .split_whitespace()
            .take_while(is_command)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let real = all
        .iter()
        .map(|(words, _)| bare(words))
        .filter(|words| words != "config");
    let usages = names(&section("commands", "Commands"));
    let documented: BTreeSet<String> = usages
        .iter()
        .map(|usage| bare(&usage["parlor".len()..]))
        .collect();
    assert_eq!(documented, real.collect());
}

#[test]
fn every_flag_that_is_no_option_is_documented() {
    let player = Player::new();
    let all = commands(&player, "");
    let options = player.run("config show").done();
    let flags = all.iter().flat_map(|(_, help)| listed(help, "Options:"));
    let flags = flags.filter_map(|row| row.split(' ').find_map(|word| word.strip_prefix("--")));
    let real = flags.filter(|flag| !options.contains(&format!("\n{flag} = ")) || *flag == "help");
    let flag = |name: &String| {
        name.trim_start_matches('-')
            .split(' ')
            .next()
            .unwrap()
            .to_string()
    };
    let real: BTreeSet<String> = real.map(String::from).collect();
    let documented: BTreeSet<String> = names(&section("commands", "Flags"))
        .iter()
        .map(flag)
        .collect();
    assert!(documented.is_subset(&real), "{documented:?}");
    let own_pages = page("learning") + &page("arena");
    for flag in real.difference(&documented) {
        assert!(own_pages.contains(&format!("`--{flag}")), "--{flag}");
    }
}

#[test]
fn every_json_field_is_documented() {
    let player = Player::new();
    player.write("data/game.toml", fixture("nim"));
    let friends = Player::new();
    friends.play("play nim --pile 2 --opponent human", "1\n");
    player.write("data/match.toml", fs::read(&friends.files()[0]).unwrap());
    let solve = |words| fields(&player.json(&format!("solve {words}")), "");
    let nested = |words: &str, inner, prefix| {
        let answer = player.json(words);
        [
            fields(&answer, ""),
            fields(answer.pointer(inner).unwrap(), prefix),
        ]
        .concat()
    };
    let review = |name| {
        nested(
            &format!("review ../data/{name}.toml"),
            "/moves/0",
            "moves[].",
        )
    };
    let challenge = fixture("../version-0.3/challenge");
    player.write("data/challenge.toml", challenge);
    let rival = nested("review ../data/challenge.toml", "/rival", "rival.");
    player.write("data/daily.toml", fixture("high-low"));
    let daily = nested("daily --date 2026-12-25", "/games/high-low", "games.GAME.");
    let positions = [
        "code 1234=oo",
        "nim --pile 12",
        "high-low 7H",
        "blackjack --dealer 9 9 9",
        "war",
        "old-maid",
    ];
    let answers = [
        ("solve", positions.map(solve).concat()),
        ("solve code --all", solve("code --all --strategy knuth")),
        ("history", nested("history", "/games/0", "games[].")),
        ("stats", nested("stats", "/games/nim", "games.GAME.")),
        ("chart", fields(&player.json("chart blackjack"), "")),
        ("review", [review("game"), review("match"), rival].concat()),
        ("daily", daily),
    ];
    for (command, real) in answers {
        assert_eq!(
            names(&section("commands", &format!("`{command} --json`"))),
            real.into_iter().collect()
        );
    }
}

#[test]
fn the_example_positions_are_solved() {
    let section = section("commands", "Positions");
    let examples: Vec<&str> = block(&section, "sh").lines().collect();
    assert!(examples.len() >= 4);
    for example in examples {
        assert!(Player::new().json(example.strip_prefix("parlor").unwrap())["best"].is_string());
    }
}

#[test]
fn the_record_format_is_documented_with_a_real_record() {
    let section = section("saved-games", "The format");
    assert!(fixture("code").lines().eq(block(&section, "toml").lines()));
    let keys = |game| {
        fixture(game)
            .parse::<toml::Table>()
            .unwrap()
            .into_iter()
            .map(|(key, _)| key)
    };
    let samples = GAMES
        .into_iter()
        .chain(["../version-0.2/code", "../version-0.2/nim"])
        .chain(["../version-0.3/challenge", "../version-0.3/nim"]);
    assert_eq!(names(&section), samples.flat_map(keys).collect());
}

#[test]
fn the_reasons_for_practice_are_those_that_a_record_may_give() {
    let player = Player::new();
    let reasons = names(&section("saved-games", "Practice"));
    for (reason, minute) in reasons.iter().zip(10..) {
        let record = fixture("nim").replace("\"seed\"", &format!("\"{reason}\""));
        // Files with one start are one game.
        let record = record.replace(":25:", &format!(":{minute}:"));
        player.write(&format!("data/{reason}.toml"), record);
    }
    assert_eq!((reasons.len(), player.history().len()), (7, 7));
}
