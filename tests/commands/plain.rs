use serde_json::json;

use crate::player::{GAMES, Player, told};

/// Enough moves to end any game with its default options, among many that are refused.
fn every_move() -> String {
    "1111\n1\nhigher\nbet 10\ndecline\nstand\nflip\n".repeat(100)
}

#[test]
fn the_worked_game_of_guess_the_code() {
    let output = Player::new().play("play code --code 4541", "1234\n2332\n4446\n4541\n");
    let expected = "\
1234: 2 close, 0 correct
2332: 0 close, 0 correct
4446: 0 close, 2 correct
4541: 0 close, 4 correct
0 0 4 5 4 1
2 0 1 2 3 4
0 0 2 3 3 2
0 2 4 4 4 6
0 4 4 5 4 1
0 0 0 0 0 0
0 0 0 0 0 0
0 0 0 0 0 0
0 0 0 0 0 0
Code Cracker wins.";
    assert_eq!(told(&output).join("\n"), expected);
}

#[test]
fn the_generator_wins_when_the_guesses_run_out() {
    let output = Player::new().play("play code --code 1234 --guesses 1", "1122\n1234\n");
    assert_eq!(
        told(&output),
        [
            "1122: 1 close, 1 correct",
            "0 0 1 2 3 4",
            "1 1 1 1 2 2",
            "Code Generator wins."
        ]
    );
}

#[test]
fn the_computer_cracks_a_typed_code() {
    let output = Player::new().play("play code --generator human --cracker computer", "4541\n");
    assert!(
        output.contains("4541: 0 close, 4 correct\n") && output.ends_with("Code Cracker wins.\n")
    );
}

#[test]
fn nothing_shows_the_code_before_the_end() {
    let options = "--digits 1-9 --length 3 --generator human";
    let output = Player::new().play(
        &format!("play code {options}"),
        "987\n111\nboard\nundo\nredo\nhelp\n",
    );
    assert!(output.contains("111: 0 close, 0 correct") && !output.replace(' ', "").contains("987"));
}

#[test]
fn the_worked_game_of_nim() {
    let output = Player::new().play("play nim --pile 15", "3\n3\n1\n1\n");
    let expected = "\
NIM
Initial Pile Size 15
CYBER plays SMART
HUMAN Plays First
HUMAN Takes 3 Pile Size 12
CYBER Takes 5 Pile Size 7
HUMAN Takes 3 Pile Size 4
CYBER Takes 1 Pile Size 3
HUMAN Takes 1 Pile Size 2
CYBER Takes 1 Pile Size 1
HUMAN Takes 1 Pile Size 0
CYBER Wins.";
    assert_eq!(told(&output).join("\n"), expected);
    assert!(
        Player::new()
            .play("play nim --pile 12", "")
            .ends_with("\nPile 12, take 1-6:\n")
    );
}

#[test]
fn the_other_wordings_of_nim() {
    let player = Player::new();
    let output = player.play("play nim --pile 1 --computer random --first computer", "");
    assert_eq!(
        told(&output)[2..],
        [
            "CYBER plays RANDOM",
            "CYBER Plays First",
            "CYBER Takes 1 Pile Size 0",
            "HUMAN Wins."
        ]
    );
    let output = player.play("play nim --variant classic", "1:2\n");
    assert_eq!(told(&output)[1], "Initial Heaps 3 4 5");
    assert_eq!(told(&output)[4], "HUMAN Takes 2 From Heap 1 Heaps 1 4 5");
}

#[test]
fn high_low_turns_each_card_and_shows_the_rest_of_a_lost_hand() {
    let play = |calls| Player::new().play("play high-low --cards 3 --deck 7H,KS,2C", calls);
    let won = play("h\nLOWER\n");
    let lost = play("l\n");
    assert!(won.ends_with("\nYou win.\n") && lost.ends_with("\nYou lose.\n"));
    assert!(
        ["7H", "KS", "2C"]
            .iter()
            .all(|card| won.contains(card) && lost.contains(card))
    );
    assert!(!play("").contains("KS"));
}

#[test]
fn blackjack_prints_the_chips_after_each_hand() {
    let hands = [
        ("AH,9S,KC,9D", "bet 10", ["Chips: 215", "You win."]),
        ("10H,10S,10C,10D", "bet 10\nstand", ["Chips: 200", "Draw."]),
        (
            "6H,10S,5C,10D,2H",
            "bet 20\ndouble",
            ["Chips: 160", "You lose."],
        ),
        ("9H,AS,9C,KD", "bet 20\ninsure", ["Chips: 200", "Draw."]),
    ];
    for (deck, moves, ending) in hands {
        let output = Player::new().play(&format!("play blackjack --hands 1 --deck {deck}"), moves);
        assert!(told(&output).ends_with(&ending), "{output}");
    }
}

#[test]
fn war_goes_to_the_larger_pile() {
    let play = |deck| Player::new().play(&format!("play war --rounds 1 --deck {deck}"), "flip\n");
    assert!(play("AH,2C").ends_with("\nYou win.\n") && play("2C,AH").ends_with("\nYou lose.\n"));
}

#[test]
fn every_game_is_played_to_its_end_in_ascii_and_the_same_for_one_seed() {
    let endings = [
        "You win.",
        "You lose.",
        "Draw.",
        "Code Generator wins.",
        "CYBER Wins.",
    ];
    for game in GAMES {
        let player = Player::new();
        let input = format!("help\nboard\nhint\n♠\x1b[2J\n{}", every_move());
        let play = |seed: u64| player.play(&format!("play {game} --seed {seed}"), &input);
        let output = play(u64::MAX);
        assert!(
            endings.contains(&output.lines().last().unwrap()),
            "{output}"
        );
        assert!(
            output
                .bytes()
                .all(|byte| matches!(byte, b'\n' | b' '..=b'~')),
            "{output}"
        );
        assert_eq!(output, play(u64::MAX));
        assert_ne!(output, play(1));
    }
}

#[test]
fn case_spaces_and_line_ends_do_not_matter() {
    let play = |input| Player::new().play("play code --code 4541", input);
    assert_eq!(
        play("\u{feff} 1 2 3 4 \r\n\tBOARD\r\n Undo \r\n4541"),
        play("1234\nboard\nundo\n4541\n")
    );
}

#[test]
fn a_line_that_is_no_move_gets_a_reason_and_costs_no_turn() {
    let long = "1".repeat(100_000);
    for line in [
        &b"1123"[..],
        b"1237",
        b"123",
        b"what",
        b"",
        b"\xff\0",
        b"undo",
        b"redo",
        long.as_bytes(),
    ] {
        let player = Player::new();
        let output = player.play("play code --repeats false", [line, b"\n"].concat());
        let [prompt, reason, again] = output.lines().collect::<Vec<_>>()[..] else {
            panic!("{output}")
        };
        assert!(
            prompt == again && (10..200).contains(&reason.len()),
            "{output}"
        );
        assert!(player.files().is_empty());
    }
}

#[test]
fn undo_takes_back_the_reply_too_and_redo_restores_both() {
    let player = Player::new();
    let output = player.play("play nim --pile 12", "4\nundo\nredo\n");
    let prompts: Vec<_> = output.lines().filter(|line| line.ends_with(':')).collect();
    assert_eq!(
        prompts,
        ["Pile 12, take 1-6:", "Pile 7, take 1-3:"].repeat(2)
    );
    assert_eq!(player.history()[0]["moves"], json!(["4", "1"]));
}

#[test]
fn a_hint_is_short_and_why_is_the_answer_that_solve_gives() {
    let player = Player::new();
    let ask = |word| {
        player.play(
            "play code --code 4541",
            format!("1234\n2332\n4446\n{word}\n"),
        )
    };
    let solved = player.run("solve code 1234=oo 2332=- 4446=xx").done();
    assert!(ask("why").contains(&solved));
    let hinted = ask("hint");
    let hint = Vec::from_iter(hinted.lines().skip_while(|line| !line.starts_with("Best")));
    assert_eq!((hint[0], hint.len()), (solved.lines().next().unwrap(), 4));
}

#[test]
fn quit_leaves_the_game_unfinished() {
    let player = Player::new();
    player.play("play code --code 4541", "1234\nQUIT\n4541\n");
    assert_eq!(player.history()[0]["result"], "unfinished");
}
