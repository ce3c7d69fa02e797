use super::twin::{self, Twin};
use super::*;
use crate::Error;
use crate::code::solver::{Forecast, weigh};

fn hold_to_twin(space: Space, clues: &[(Code, Clue)], limits: &[usize], chance: &mut Chance) {
    let mut twin = Twin::new(space, clues);
    for &guesses_left in limits {
        let position = Position {
            space,
            clues,
            guesses_left,
        };
        let choice = advise(space, clues, guesses_left);
        let best = twin.best_guess(guesses_left);
        assert_eq!(
            (choice.guess, choice.forecast),
            (best, twin.weigh(best, guesses_left)),
            "{position:?}"
        );
        let wasted = clues.first().map(|&(guess, _)| guess);
        for guess in [best, space.draw(chance), space.draw(chance)]
            .into_iter()
            .chain(wasted)
        {
            let forecast = weigh(position, guess, &Stop::new()).unwrap();
            assert_eq!(
                forecast,
                twin.weigh(guess, guesses_left),
                "{guess} in {position:?}"
            );
        }
    }
}

fn totals(choice: &Choice) -> (u64, u64) {
    let over_all = |mean: f64| (mean * choice.survey.count as f64).round() as u64;
    (
        over_all(choice.forecast.win_chance),
        over_all(choice.forecast.guesses),
    )
}

#[test]
fn openings_of_small_boards_match_the_twin() {
    let mut chance = Chance::new(1, 0);
    for space in every_board().filter(|space| space.size() <= 36) {
        hold_to_twin(space, &[], &[1, 2, 3, 4, 5, 9], &mut chance);
    }
}

#[test]
fn later_positions_match_the_twin() {
    let mut chance = Chance::new(2, 0);
    for space in every_board().filter(|space| (20..=256).contains(&space.size())) {
        for _ in 0..3 {
            hold_to_twin(
                space,
                &clues_leaving(16, space, &mut chance),
                &[1, 2, 3, 4, 6],
                &mut chance,
            );
        }
    }
}

#[test]
fn the_default_board_matches_the_twin() {
    let space = board(4, 6);
    let mut chance = Chance::new(3, 0);
    for most in [8, 12, 16, 16, 20] {
        hold_to_twin(
            space,
            &clues_leaving(most, space, &mut chance),
            &[2, 3, 4],
            &mut chance,
        );
    }
}

#[test]
fn long_codes_and_scattered_digits_match_the_twin() {
    let mut chance = Chance::new(4, 0);
    let scattered = Space::new(crate::DigitSet::new([2, 4, 7, 9]), 3, true).unwrap();
    for space in [
        scattered,
        board(6, 3),
        board(7, 3),
        board(8, 3),
        board_without_repeats(6, 6),
    ] {
        for _ in 0..3 {
            hold_to_twin(
                space,
                &clues_leaving(10, space, &mut chance),
                &[2, 3],
                &mut chance,
            );
        }
    }
}

#[test]
fn boards_with_zero_match_the_twin() {
    let mut chance = Chance::new(8, 0);
    let distinct = Space::new(DigitSet::new(0..10), 2, false).unwrap();
    hold_to_twin(board_from_zero(3, 3), &[], &[2, 3, 9], &mut chance);
    for space in [board_from_zero(2, 10), board_from_zero(4, 4), distinct] {
        for _ in 0..6 {
            let clues = clues_leaving(14, space, &mut chance);
            hold_to_twin(space, &clues, &[2, 3, 6], &mut chance);
        }
    }
}

#[test]
fn a_guess_that_fits_is_preferred_only_among_equals() {
    let space = board(3, 5);
    let mut chance = Chance::new(5, 0);
    let mut ties_with_a_lower_guess = 0;
    let mut unfitting = 0;
    for _ in 0..60 {
        let clues = clues_leaving(10, space, &mut chance);
        let mut twin = Twin::new(space, &clues);
        let fitting = twin::fitting(space, &clues);
        let choice = advise(space, &clues, 4);
        let mut equals = twin::codes(space);
        equals.retain(|&guess| twin.weigh(guess, 4) == choice.forecast);
        assert_eq!(choice.fits, fitting.contains(&choice.guess));
        assert_eq!(
            choice.fits,
            equals.iter().any(|guess| fitting.contains(guess)),
            "{clues:?}"
        );
        ties_with_a_lower_guess += usize::from(equals[0] < choice.guess);
        unfitting += usize::from(!choice.fits);
    }
    assert!(
        ties_with_a_lower_guess > 0 && unfitting > 0,
        "the sample must hold both cases"
    );
}

#[test]
fn the_worked_example() {
    let clues = clues_of("4541", &["1234", "2332", "4446"]);
    assert_eq!(
        [1, 2, 3].map(|made| advise(board(4, 6), &clues[..made], 5).survey.count),
        [312, 52, 16]
    );
    assert_eq!(
        [5, 2, 1].map(|left| totals(&advise(board(4, 6), &clues, left))),
        [(16, 37), (10, 31), (1, 16)]
    );
}

#[test]
fn the_default_opening_has_the_published_totals() {
    for (guesses_left, total) in [(20, 5625), (8, 5625), (6, 5625), (5, 5626)] {
        let choice = advise(board(4, 6), &[], guesses_left);
        assert_eq!(
            (choice.guess, totals(&choice)),
            (code("1123"), (1296, total))
        );
        assert!(choice.forecast.exact);
    }
}

#[test]
fn the_default_opening_under_tight_limits() {
    // From trying every line of play, which is too slow to repeat here.
    assert_eq!(
        [3, 4].map(|left| totals(&advise(board(4, 6), &[], left)).0),
        [132, 768]
    );
}

#[test]
fn the_default_board_is_exact_under_any_limit() {
    let space = board(4, 6);
    let mut chance = Chance::new(6, 0);
    for made in [0, 1, 1, 1, 1, 2, 2, 2, 3, 3] {
        let clues = random_clues(space, made, &mut chance);
        for guesses_left in 1..=6 {
            let position = Position {
                space,
                clues: &clues,
                guesses_left,
            };
            assert!(
                advise(space, &clues, guesses_left).forecast.exact,
                "{position:?}"
            );
            assert!(
                weigh(position, code("1111"), &Stop::new()).unwrap().exact,
                "{position:?}"
            );
        }
    }
}

#[test]
fn boards_of_up_to_100_codes_are_exact_under_any_limit() {
    let mut chance = Chance::new(7, 0);
    for space in every_board().filter(|space| space.size() <= 100) {
        for (made, guesses_left) in
            (0..3).flat_map(|made| (1..=9).chain([20]).map(move |left| (made, left)))
        {
            let clues = random_clues(space, made, &mut chance);
            let position = Position {
                space,
                clues: &clues,
                guesses_left,
            };
            let Forecast { exact, .. } =
                weigh(position, space.draw(&mut chance), &Stop::new()).unwrap();
            assert!(
                exact && advise(space, &clues, guesses_left).forecast.exact,
                "{position:?}"
            );
        }
    }
}

#[test]
fn illegal_guesses_and_impossible_clues_are_refused() {
    let position = Position {
        space: board(4, 6),
        clues: &[],
        guesses_left: 8,
    };
    for guess in ["123", "1237"] {
        assert!(matches!(
            weigh(position, code(guess), &Stop::new()),
            Err(Error::Illegal(_))
        ));
    }
    let clues = [clues_of("1111", &["1112"]), clues_of("3333", &["1112"])].concat();
    assert!(matches!(
        best_guess(
            Position {
                clues: &clues,
                ..position
            },
            &Stop::new()
        ),
        Err(Error::Position(_))
    ));
}
