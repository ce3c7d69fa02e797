//! The next step, through the commands and plain mode.

use std::fs;

use serde_json::json;

use crate::player::{Player, fixture};

#[test]
fn a_habit_is_named_and_the_next_steps_command_takes_its_lesson() {
    let player = Player::new();
    assert_eq!(
        player.json("stats")["next"]["command"],
        json!(["learn", "code-clues"])
    );
    for _ in 0..3 {
        player.play(
            "play nim --pile 21 --take 1-4 --first computer --computer smart --last wins",
            "1\n".repeat(21),
        );
        player.play("play nim --pile 20 --take 1-3", "1\n".repeat(20));
    }
    let stats = player.json("stats");
    let nim = &stats["games"]["nim"];
    assert_eq!(
        (&nim["given_up"], &nim["habit"]["lesson"]),
        (&json!(0.5), &json!("nim-other-rules"))
    );
    assert!(
        nim["habit"]["text"]
            .as_str()
            .unwrap()
            .starts_with("In 3 of your last 6 games")
    );
    assert_eq!(
        stats["next"]["command"],
        json!(["learn", "nim-other-rules"])
    );
    assert!(player.play("", "next\n").contains("Any other rule, step 1"));
    assert!(
        player
            .run("stats")
            .done()
            .contains("parlor learn nim-other-rules")
    );
}

#[test]
fn a_pipe_is_told_a_slips_lesson_and_asked_the_position() {
    let player = Player::new();
    player.play("play nim --pile 12", "4\n1\n1\n1\n");
    let output = player.play("train nim", "5\n");
    assert!(output.contains("the lesson \"Work back from 1\"") && output.contains("Right!"));
    assert!(!output.contains("yes or no"));
}

#[test]
fn games_of_earlier_versions_are_graded_once_and_keep_all_that_they_held() {
    let player = Player::new();
    let old = fixture("code")
        .replace("100.0", "12.5")
        .replace("] }", "] } # mine");
    let texts = ["2021", "2022", "2023"].map(|year| old.replace("2026", year));
    let paths = [0, 1, 2].map(|index| player.write(&format!("data/{index}.toml"), &texts[index]));
    // The menu's prompt does not wait for it.
    assert!(player.play("", "quit\n").contains("Type next to take your"));
    assert_eq!(fs::read_to_string(&paths[0]).unwrap(), texts[0]);
    let code = &player.json("stats")["games"]["code"];
    assert!(
        code["accuracy"] == 12.5 && code["given_up"].is_number(),
        "{code}"
    );
    let graded = fs::read_to_string(&paths[0]).unwrap();
    let (added, kept): (Vec<&str>, Vec<&str>) =
        graded.lines().partition(|line| line.starts_with("slips"));
    assert_eq!((added.len(), kept), (1, texts[0].lines().collect()));

    // What a record holds is believed, so it is not graded again.
    for path in &paths {
        let text = fs::read_to_string(path).unwrap();
        fs::write(
            path,
            text.replace(
                added[0],
                "slips = [{ after = 999, habit = \"new\", cost = 7.0, serious = true }]",
            ),
        )
        .unwrap();
    }
    let code = &player.json("stats")["games"]["code"];
    assert_eq!(
        (&code["given_up"], &code["habit"]),
        (&json!(7.0), &json!(null))
    );
    assert_eq!(player.json("train")["due"], 0);
}

#[test]
fn take_reaches_the_prompt_the_coach_the_puzzles_and_the_config() {
    let player = Player::new();
    let played = player.play("play nim --pile 9 --take 1,3,4 --last wins", "2\n");
    assert!(
        played.contains("Pile 9, last wins, take 1,3,4:") && played.contains("You may not take 2.")
    );
    assert_eq!(player.json("solve nim --pile 20 --take 1-3")["best"], "3");
    let puzzle = &player.json("puzzle nim --take 1-3 --last wins --level 4")["puzzles"][0];
    assert!(
        puzzle["question"]
            .as_str()
            .unwrap()
            .contains("takes 1 to 3. The last marble wins.")
    );
    player
        .run("solve nim --take 2,3 --pile 9")
        .failed(2, "include 1");
    player
        .run("solve nim --take half --pile 9 --last wins")
        .failed(2, "--last matters only");
    player.configure("[nim]\ntake = [1, 2, 3]");
    assert_eq!(player.json("solve nim --pile 7 --last wins")["best"], "3");
}
