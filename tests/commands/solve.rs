use serde_json::json;

use crate::player::{Player, assert_near};

const WORKED: &str = "solve code 1234=oo 2332=- 4446=xx";

#[test]
fn the_worked_position_of_guess_the_code() {
    let player = Player::new();
    for (guesses, cracked, average) in [(8, 16.0, 2.3125), (5, 10.0, 1.9375), (4, 1.0, 1.0)] {
        let answer = player.json(&format!("{WORKED} --guesses {guesses}"));
        assert_eq!(
            (&answer["candidates"], &answer["exact"]),
            (&json!(16), &json!(true))
        );
        assert_near(&answer["value"], cracked / 16.0);
        assert_near(&answer["expected_guesses"], average);
    }
    assert_eq!(player.json("solve code 1234=OO")["candidates"], 312);
    assert_eq!(player.json("solve code 1234=oo 2332=-")["candidates"], 52);
    assert_near(
        &player.json("solve code")["expected_guesses"],
        5625.0 / 1296.0,
    );
}

#[test]
fn the_text_gives_the_same_move_and_reason_as_the_json() {
    let player = Player::new();
    for words in [
        WORKED,
        "solve nim --pile 12",
        "solve high-low 7H",
        "solve blackjack --dealer 10 10 6",
    ] {
        let answer = player.json(words);
        let [best, reason] = ["best", "reason"].map(|field| answer[field].as_str().unwrap());
        assert!(
            player
                .run(words)
                .done()
                .starts_with(&format!("Best: {best}\n{reason}\n")),
            "{words}"
        );
    }
}

#[test]
fn nim_is_won_or_lost() {
    let positions = [
        ("--pile 12", "5", 1.0),
        ("--pile 15", "1", 0.0),
        ("--variant classic --heaps 3,4,5", "1:2", 1.0),
        ("--heaps 0,1,2", "3:2", 1.0),
        ("--heaps 0,1,2 --last wins", "3:1", 1.0),
    ];
    for (position, best, value) in positions {
        let answer = Player::new().json(&format!("solve nim {position}"));
        assert_eq!(
            (&answer["best"], &answer["value"]),
            (&json!(best), &json!(value)),
            "{position}"
        );
    }
}

#[test]
fn a_flag_implies_its_variant_whatever_the_config_says() {
    let player = Player::new();
    player.configure("[nim]\nvariant = 'classic'\nheaps = [1, 2]");
    assert_eq!(player.json("solve nim")["best"], "2:2");
    assert_eq!(player.json("solve nim --pile 12")["best"], "5");
    assert!(
        player
            .play("play nim --pile 12", "")
            .contains("Initial Pile Size 12\n")
    );
}

#[test]
fn the_worked_position_of_high_low() {
    let player = Player::new();
    let answer = player.json("solve high-low 7H KS");
    assert_eq!(answer["best"], "lower");
    assert_near(&answer["value"], 0.413861);
    assert_near(&answer["moves"]["lower"], 0.413861);
    assert_near(&answer["moves"]["higher"], 0.053299);
    assert_eq!(player.json("solve high-low 7h,K♠"), answer);
}

#[test]
fn the_published_values_of_blackjack() {
    let player = Player::new();
    let hands = [
        (
            "--decks 1 --dealer A 6 5",
            "double",
            [-0.634013, 0.172946, 0.240259],
        ),
        ("--dealer 10 10 6", "hit", [-0.540954, -0.534676, -1.069351]),
        (
            "TH 6c --dealer KS",
            "hit",
            [-0.540954, -0.534676, -1.069351],
        ),
    ];
    for (position, best, values) in hands {
        let answer = player.json(&format!("solve blackjack {position}"));
        assert_eq!(
            (&answer["best"], &answer["value"]),
            (&json!(best), &answer["moves"][best])
        );
        for (chosen, value) in ["stand", "hit", "double"].into_iter().zip(values) {
            assert_near(&answer["moves"][chosen], value);
        }
    }
    let split = player.json("solve blackjack --dealer 6 8 8");
    assert_eq!(
        (&split["best"], &split["exact"]),
        (&json!("split"), &json!(true))
    );
}

#[test]
fn a_game_of_pure_chance_says_so() {
    for game in ["war", "old-maid"] {
        let output = Player::new().run(&format!("solve {game}")).done();
        assert!(
            output.contains("pure chance") && !output.contains("Best"),
            "{output}"
        );
    }
}

#[test]
fn whole_strategies_have_their_published_totals() {
    let player = Player::new();
    let knuth = player.json("solve code --all --strategy knuth --guesses 2");
    let expected = json!({
        "strategy": "knuth",
        "opening": "1122",
        "secrets": 1296,
        "total": 5801,
        "worst": 5,
        "histogram": [1, 6, 62, 533, 694],
    });
    assert_eq!(knuth, expected);
    assert_eq!(
        player.json("solve code --all --strategy most-parts")["total"],
        5668
    );
    assert_eq!(
        player.json("solve code --all --strategy optimal --digits 1-4")["total"],
        905
    );
    assert_eq!(
        player.json("solve code --all --strategy knuth --length 5 --opening 11223")["total"],
        37925
    );
    assert!(
        player
            .run("solve code --all --strategy knuth")
            .done()
            .contains("5801")
    );
}

#[test]
fn totals_do_not_depend_on_the_threads() {
    let totals = |threads| {
        Player::new().json(&format!(
            "solve code --all --strategy entropy --threads {threads}"
        ))
    };
    assert_eq!(totals(1), totals(3));
}

#[test]
fn an_option_that_means_nothing_to_a_position_is_taken_but_not_offered() {
    let player = Player::new();
    for (game, position, flag) in [
        ("blackjack", "--dealer 10 10 6", "--hands 5"),
        ("blackjack", "--dealer 10 10 6", "--chips 500"),
        ("nim", "--pile 12", "--first computer"),
        ("code", "1234=xo", "--cracker computer"),
        ("war", "", "--rounds 3"),
    ] {
        let run = |more: &str| {
            player
                .run(&format!("solve {game} {position} {more}"))
                .done()
        };
        assert_eq!(run(flag), run(""));
        assert!(
            !run("--help").contains(flag.split(' ').next().unwrap()),
            "{flag}"
        );
    }
}
