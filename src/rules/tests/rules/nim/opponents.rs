//! The computer's levels, and two people at one keyboard.

use std::collections::BTreeSet;

use parlor_rules::nim::{Nim, Skill};
use parlor_rules::seat::Seat;
use parlor_rules::{Chance, Game, Outcome, Player, Review, Stop, Turn, Verdict};

use crate::support::*;

/// The share of games that `player`, starting from the default pile, wins against `computer`.
fn wins(player: &str, computer: &str) -> f64 {
    const GAMES: u64 = 4000;
    let stop = Stop::new();
    let won = |&seed: &u64| {
        let mut sides = [player, computer].map(|level| {
            seeded::<Nim>(&format!("computer={level}"), seed)
                .state()
                .clone()
        });
        let mut chance = Chance::new(seed, 1);
        while sides[0].turn().outcome().is_none() {
            let mover = &sides[usize::from(sides[0].turn() == Turn::Computer)];
            let take = Nim::computer_move(mover, &mut chance, &stop).unwrap();
            sides = sides.map(|side| side.play(&take).unwrap());
        }
        sides[0].turn() == Turn::Over(Outcome::Won)
    };
    (0..GAMES).filter(won).count() as f64 / GAMES as f64
}

#[test]
fn each_level_is_beaten_by_knowing_one_idea_more() {
    for (computer, shares) in [
        ("easy", [0.50, 0.91, 0.99]),
        ("medium", [0.09, 0.52, 0.95]),
        ("hard", [0.02, 0.10, 0.57]),
    ] {
        for (player, share) in ["easy", "medium", "hard"].into_iter().zip(shares) {
            let measured = wins(player, computer);
            println!("{player} against {computer}: {measured}");
            assert!((measured - share).abs() < 0.025);
        }
    }
}

#[test]
fn a_level_is_perfect_up_to_its_limit_and_no_further() {
    let replies = |options: String| {
        let reply = |seed| {
            let game = seeded::<Nim>(&options, seed);
            game.computer_move(&Stop::new()).unwrap().to_string()
        };
        (0..40).map(reply).collect::<BTreeSet<_>>().len()
    };
    for (level, pile, total) in [("easy", 6, 3), ("medium", 14, 6), ("hard", 30, 9)] {
        assert_eq!(replies(format!("computer={level} pile={pile}")), 1);
        // The pile between is lost, and so is played at random by every level.
        assert!(replies(format!("computer={level} pile={}", pile + 2)) > 1);
        for last in ["wins", "loses"] {
            let classic = format!("computer={level} variant=classic last={last} heaps=1");
            assert_eq!(replies(format!("{classic},{}", total - 1)), 1);
            assert!(replies(format!("{classic},{total}")) > 1);
        }
    }
}

#[test]
fn the_transcript_names_the_level() {
    let game = seeded::<Nim>("computer=medium", 0);
    assert_eq!(game.state().computer(), Some(Skill::Medium));
    assert_eq!(game.state().transcript()[2], "CYBER plays MEDIUM");
    assert_eq!(Nim::seat(game.state()), None);
}

#[test]
fn two_people_take_turns_and_are_graded_apart() {
    let mut game = seeded::<Nim>("opponent=human pile=5 first=computer", 0);
    assert!(!game.state().is_solo());
    assert_eq!(Nim::prompt(game.state()), "Player 2. Pile 5, take 1-2:");
    assert_eq!(Nim::describe(game.state())[2], "It is player 2's turn.");
    play(&mut game, "1 1 1 1 1");
    let expected = [
        "NIM",
        "Initial Pile Size 5",
        "PLAYER 2 Plays First",
        "PLAYER 2 Takes 1 Pile Size 4",
        "PLAYER 1 Takes 1 Pile Size 3",
        "PLAYER 2 Takes 1 Pile Size 2",
        "PLAYER 1 Takes 1 Pile Size 1",
        "PLAYER 2 Takes 1 Pile Size 0",
        "PLAYER 1 Wins.",
    ];
    assert_eq!(game.state().transcript(), expected);
    assert_eq!(game.state().turn(), Turn::Over(Outcome::Won));
    assert!(game.moves().iter().all(|(turn, _)| *turn == Turn::Human));
    assert_eq!(
        game.state().takes()[1],
        (Player::Human, "1".parse().unwrap(), vec![3])
    );
    let review = Review::of(&game, &Stop::new()).unwrap();
    let grades: Vec<_> = review
        .moves
        .iter()
        .map(|grade| (grade.seat, grade.verdict))
        .collect();
    assert_eq!(
        grades[..2],
        [
            (Some(Seat::Second), Verdict::Blunder),
            (Some(Seat::First), Verdict::Best)
        ]
    );
    assert!(game.undo());
    assert_eq!(Nim::seat(game.state()), Some(Seat::Second));
}
