use crate::player::Player;

/// A wrong move, three right answers with junk between, and a skip.
const TWO_HEAPS: &str = "1:1\n1:4\nnonsense\n2:3\nn\nskip\n";

#[test]
fn the_list_has_each_games_lessons_and_makes_no_folder() {
    let player = Player::new();
    let listed = player.json("learn");
    let lessons = listed["lessons"].as_array().unwrap();
    for (game, least) in [("code", 4), ("nim", 5), ("high-low", 1), ("blackjack", 5)] {
        assert!(
            lessons
                .iter()
                .filter(|lesson| lesson["game"] == game)
                .count()
                >= least
        );
    }
    assert!(lessons.iter().all(|lesson| lesson["done"] == false
        && lesson["id"].is_string()
        && lesson["title"].is_string()));
    assert!(player.files().is_empty());
}

#[test]
fn a_piped_lesson_answers_wrong_moves_and_junk_and_stops_with_its_input() {
    let output = Player::new().play("learn nim-two-heaps", TWO_HEAPS);
    assert_eq!(output.matches("Not quite.").count(), 1, "{output}");
    assert_eq!(output.matches("Right!").count(), 3, "{output}");
    assert!(output.contains("\"nonsense\" is not") && output.contains("Win the game."));
}

#[test]
fn a_won_final_marks_the_lesson_done_and_the_game_goes_on_to_the_next() {
    let player = Player::new();
    player.play("learn high-low", "skip\n".repeat(5));
    assert!(done(&player).is_empty());
    // Half of the final's answers are "higher", so three soon come in a row.
    player.play(
        "learn high-low",
        "skip\n".repeat(4) + &"higher\n".repeat(1000),
    );
    assert_eq!(done(&player), ["high-low-middle"]);
    assert!(
        player
            .play("learn high-low", "")
            .starts_with("The cards that have gone")
    );
    assert!(player.history().is_empty());
}

fn done(player: &Player) -> Vec<String> {
    let listed = player.json("learn");
    let lessons = listed["lessons"].as_array().unwrap().iter();
    lessons
        .filter(|lesson| lesson["done"] == true)
        .map(|lesson| lesson["id"].as_str().unwrap().into())
        .collect()
}

#[test]
fn an_unknown_lesson_is_refused_with_the_known_ones() {
    let player = Player::new();
    player.run("learn chess --plain").failed(2, "nim-sum");
    player.run("learn war --plain").failed(2, "pure chance");
}
