//! The computer's levels, and the two seats.

use std::collections::BTreeSet;

use parlor_rules::nim::Nim;
use parlor_rules::{Chance, Game, Outcome, Review, Reviewer, Seat, Stop, Verdict};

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
        while sides[0].outcome(Seat::FIRST).is_none() {
            let mover = &sides[usize::from(sides[0].to_move() == Some(Seat::SECOND))];
            let take = Nim::computer_move(mover, &mut chance, &stop).unwrap();
            sides = sides.map(|side| side.play(&take).unwrap());
        }
        sides[0].outcome(Seat::FIRST) == Some(Outcome::Won)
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
fn two_seats_take_turns_and_are_graded_apart() {
    let mut game = seeded::<Nim>("pile=5 first=computer", 0);
    play(&mut game, "1 1 1 1 1");
    let outcomes = [Seat::FIRST, Seat::SECOND].map(|seat| game.state().outcome(seat));
    assert_eq!(outcomes, [Some(Outcome::Won), Some(Outcome::Lost)]);
    assert_eq!(
        game.state().takes()[1],
        (Seat::FIRST, "1".parse().unwrap(), vec![3])
    );
    let mut reviewer = Reviewer::new(game.clone(), &[Seat::FIRST, Seat::SECOND]);
    for _ in game.moves() {
        assert_eq!(reviewer.step(&Stop::new()), Ok(None), "a move to a step");
    }
    let review = reviewer.step(&Stop::new()).unwrap().unwrap();
    let grades = Vec::from_iter(review.moves.iter().map(|grade| (grade.seat, grade.verdict)));
    assert_eq!(
        grades[..2],
        [
            (Seat::SECOND, Verdict::Blunder),
            (Seat::FIRST, Verdict::Best)
        ]
    );
    assert_eq!(Review::of(&game, &Stop::new()).unwrap().moves.len(), 2);
}
