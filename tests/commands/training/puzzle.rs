use serde_json::Value;

use crate::player::Player;

pub fn sheet(player: &Player, words: &str) -> Vec<Value> {
    player.json(&format!("puzzle {words}"))["puzzles"]
        .as_array()
        .unwrap()
        .clone()
}

/// The first right answer of each puzzle, a line each.
pub fn answers(sheet: &[Value]) -> String {
    sheet
        .iter()
        .map(|puzzle| format!("{}\n", puzzle["answers"][0].as_str().unwrap()))
        .collect()
}

#[test]
fn solve_agrees_with_the_worksheet_at_every_level() {
    let player = Player::new();
    for words in [
        "code",
        "code --length 3 --digits 0-9 --repeats false",
        "nim",
        "high-low --aces low",
        "blackjack --surrender true",
    ] {
        let game = words.split(' ').next().unwrap();
        for level in 1..=5 {
            for puzzle in sheet(
                &player,
                &format!("{words} --level {level} --seed 7 --count 2"),
            ) {
                let position = puzzle["position"].as_array().unwrap().iter();
                let position: Vec<&str> = position.map(|word| word.as_str().unwrap()).collect();
                let solved = player.json(&format!("solve {game} {}", position.join(" ")));
                assert!(
                    puzzle["answers"]
                        .as_array()
                        .unwrap()
                        .contains(&solved["best"]),
                    "{puzzle}"
                );
                assert!(
                    puzzle["level"] == level
                        && puzzle["question"].is_string()
                        && puzzle["steps"][0].is_string()
                );
            }
        }
    }
    assert!(player.files().is_empty());
}

#[test]
fn a_seed_gives_the_same_puzzles_on_paper_and_in_play() {
    let player = Player::new();
    for game in ["code", "nim", "high-low", "blackjack"] {
        let words = format!("{game} --level 3 --seed 5 --count");
        let puzzles = sheet(&player, &format!("{words} 3"));
        assert_eq!(puzzles[..2], sheet(&player, &format!("{words} 2")));
        assert!(puzzles[0] != puzzles[1] && puzzles[1] != puzzles[2]);
        let output = player.play(&format!("puzzle {words} 3"), answers(&puzzles));
        assert!(output.ends_with("3 of 3 right.\n"), "{output}");
        assert_eq!(player.json("train")["games"][game]["solved"], 3);
    }
    assert!(player.history().is_empty());
}

#[test]
fn every_equally_good_answer_is_right_and_a_miss_shows_the_solution() {
    let player = Player::new();
    let words = |seed| format!("nim --level 4 --seed {seed} --count 1");
    let with_puzzle = (0..50).map(|seed| (seed, sheet(&player, &words(seed)).remove(0)));
    let (seed, puzzle) = with_puzzle
        .into_iter()
        .find(|(_, puzzle)| puzzle["answers"][1].is_string())
        .unwrap();
    let play = |answer: &str| player.play(&format!("puzzle {}", words(seed)), answer);
    let right = puzzle["answers"].as_array().unwrap();
    for answer in right {
        assert!(play(answer.as_str().unwrap()).contains("1 of 1 right."));
    }
    let missed = play(
        ["1:1", "1:2"]
            .into_iter()
            .find(|&take| !right.contains(&take.into()))
            .unwrap(),
    );
    assert!(
        missed.contains("0 of 1 right.") && missed.contains(puzzle["steps"][0].as_str().unwrap())
    );
}

#[test]
fn nims_variant_picks_the_level_that_has_it() {
    let player = Player::new();
    assert_eq!(sheet(&player, "nim --variant classic")[0]["level"], 3);
    assert_eq!(sheet(&player, "nim --last loses --seed 1")[0]["level"], 5);
}

#[test]
fn what_admits_no_puzzle_is_refused_with_its_cause() {
    let player = Player::new();
    for (words, cause) in [
        ("war", "pure chance"),
        ("code --length 1", "two or more places"),
        ("code --digits 1-3 --repeats false", "repeat"),
        ("high-low --cards 2 --level 4", "3 cards or more"),
        ("nim --pile 12", "leave out --pile"),
        ("nim --variant classic --level 1", "marbles, not classic"),
        ("nim --level 6", "from 1 to 5"),
        ("nim --count 0", "from 1 to 1000"),
    ] {
        for mode in ["--json", "--plain"] {
            player
                .run(&format!("puzzle {words} {mode}"))
                .failed(2, cause);
        }
    }
}
