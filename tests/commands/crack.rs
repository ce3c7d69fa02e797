use crate::player::Player;

#[test]
fn a_code_is_cracked_from_clues_in_any_notation_and_nothing_is_saved() {
    let player = Player::new();
    let output = player.play(
        "crack",
        "1234=0A2B\n2332=none\n4446 = 2 correct\n4541=4B0W\n",
    );
    assert!(output.starts_with("Guess 1: 1123\nGuess 2: "), "{output}");
    assert!(output.ends_with("\nThe code is 4541.\n"), "{output}");
    assert!(player.files().is_empty());
}

#[test]
fn a_clue_that_cannot_be_is_refused_and_undo_takes_one_back() {
    let output = Player::new().play("crack", "-\n1111=x\n1,2\nundo\nundo\nxxxx\n");
    let lines: Vec<&str> = output
        .lines()
        .filter(|line| !line.starts_with("Guess "))
        .collect();
    assert!(
        lines[0].starts_with("No code fits") && lines[0].contains("lue 1"),
        "{output}"
    );
    assert!(lines[1].contains("do not say which"), "{output}");
    assert_eq!(
        lines[2..],
        ["Undone.", "There is no clue to undo.", "The code is 1123."]
    );
}

#[test]
fn pegs_are_read_and_written_as_letters_and_alone_set_the_number_of_digits() {
    let player = Player::new();
    assert!(
        player
            .play("crack --pegs RGBYOWKP", "pkpk=bbbb\n")
            .ends_with("The code is PKPK.\n")
    );
    let answer = player.json("solve code --pegs RGBYOW RGBY=oo GBBG=- YYYW=xx");
    assert_eq!(answer["best"], "YRYO");
    assert_eq!(answer["places"][0], "YOW");
    player
        .run("crack --pegs RGB --digits 1-6 --plain")
        .failed(2, "need 6");
}

#[test]
fn bulls_and_cows_has_the_digit_0() {
    let output = Player::new().play("crack --digits 0-9 --repeats false", "9012=4A0B\n");
    assert_eq!(output, "Guess 1: 1023\nThe code is 9012.\n");
}
