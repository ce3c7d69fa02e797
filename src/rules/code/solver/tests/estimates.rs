use super::*;
use crate::code::solver::{Forecast, weigh};

fn assert_sound(forecast: Forecast, position: Position) {
    assert!(
        (0.0..=1.0).contains(&forecast.win_chance),
        "{forecast:?} in {position:?}"
    );
    assert!(
        (1.0..=position.guesses_left as f64).contains(&forecast.guesses),
        "{forecast:?} in {position:?}"
    );
}

#[test]
fn extreme_boards_get_sound_advice() {
    let mut chance = Chance::new(1, 0);
    let repeating = [(1, 2), (1, 9), (8, 2), (8, 9)].map(|(length, digits)| board(length, digits));
    let distinct = [(1, 2), (2, 2), (8, 8), (8, 9)]
        .map(|(length, digits)| board_without_repeats(length, digits));
    for space in repeating.into_iter().chain(distinct) {
        for (made, guesses_left) in [(0, 1), (0, 20), (3, 2), (7, 20)] {
            let clues = random_clues(space, made, &mut chance);
            let position = Position {
                space,
                clues: &clues,
                guesses_left,
            };
            let choice = advise(space, &clues, guesses_left);
            assert_eq!(space.check(&choice.guess), Ok(()));
            assert_sound(choice.forecast, position);
        }
    }
}

#[test]
fn no_guess_is_weighed_above_the_advice() {
    let mut chance = Chance::new(2, 0);
    for (space, made, guesses_left) in [
        (board(5, 8), 0, 6),
        (board(5, 8), 2, 3),
        (board(7, 7), 4, 4),
        (board(7, 7), 3, 2),
    ] {
        let clues = random_clues(space, made, &mut chance);
        let position = Position {
            space,
            clues: &clues,
            guesses_left,
        };
        let best = advise(space, &clues, guesses_left);
        assert_eq!(weigh(position, best.guess, &Stop::new()), Ok(best.forecast));
        for _ in 0..2 {
            let other = weigh(position, space.draw(&mut chance), &Stop::new()).unwrap();
            assert_sound(other, position);
            assert!(
                (other.win_chance, -other.guesses)
                    <= (best.forecast.win_chance, -best.forecast.guesses)
            );
        }
    }
}

#[test]
fn an_estimate_says_so_and_tells_a_poor_guess_from_a_good_one() {
    let position = Position {
        space: board(5, 8),
        clues: &[],
        guesses_left: 12,
    };
    let best = best_guess(position, &Stop::new()).unwrap().forecast;
    let poor = weigh(position, code("11111"), &Stop::new()).unwrap();
    assert!(!best.exact && !poor.exact);
    assert_eq!((best.win_chance, poor.win_chance), (1.0, 1.0));
    assert!(
        (5.3..5.7).contains(&best.guesses) && poor.guesses > best.guesses + 0.3,
        "{best:?} {poor:?}"
    );
}

#[test]
fn a_guess_too_hard_to_weigh_exactly_gets_an_estimate() {
    let clues = clues_of("68158", &["18237", "43885", "21942", "31223"]);
    let position = Position {
        space: board(5, 9),
        clues: &clues,
        guesses_left: 4,
    };
    let best = best_guess(position, &Stop::new()).unwrap().forecast;
    let wasted = weigh(position, code("18237"), &Stop::new()).unwrap();
    assert!(best.exact && !wasted.exact);
    assert!(
        (wasted.guesses - best.guesses - 1.0).abs() < 0.1,
        "{best:?} {wasted:?}"
    );
}

#[test]
fn following_the_advice_cracks_codes_on_large_boards() {
    let mut chance = Chance::new(3, 0);
    for space in [board(7, 7), board_without_repeats(7, 8)] {
        let secret = space.draw(&mut chance);
        let mut clues = Vec::new();
        let cracked = (1..=10).rev().any(|guesses_left| {
            let guess = advise(space, &clues, guesses_left).guess;
            clues.push((guess, secret.score(&guess)));
            guess == secret
        });
        assert!(cracked, "{clues:?}");
    }
}
