use parlor_rules::code::{Cache, Code, GuessTheCode, View};
use parlor_rules::{Adviser, Chance, Coach, Error, Game, Seat, Stop};
use rayon::prelude::*;

use crate::support::*;

/// Each position of some games of random guesses, with its guess.
fn random_moves(options: &str, games: u64) -> Vec<(View, Code)> {
    let mut chance = Chance::new(1, 1);
    let mut moves = Vec::new();
    for seed in 0..games {
        let mut game = seeded::<GuessTheCode>(options, seed);
        while game.state().to_move() == Some(Seat::FIRST) {
            let view = game.state().view(Seat::FIRST);
            let guess = GuessTheCode::random_move(&view, &mut chance).unwrap();
            game.play(guess).unwrap();
            moves.push((view, guess));
        }
    }
    moves
}

#[test]
fn one_cache_gives_the_coachs_own_answers_on_every_board_and_thread() {
    let cache = Cache::default();
    let stop = Stop::new();
    for (options, games) in [
        ("", 12),
        ("guesses=4", 12),
        ("digits=0-3 length=3", 150),
        ("digits=0-3 length=3 guesses=3", 150),
        ("digits=1-5 repeats=false guesses=5", 60),
        ("digits=12 length=6", 20),
        ("digits=0-9 length=1", 10),
        ("digits=0-6 length=3 guesses=5", 12),
        ("digits=1-6 length=5 guesses=5", 2),
        ("digits=0-9 length=6 guesses=3", 1),
    ] {
        random_moves(options, games)
            .par_iter()
            .for_each(|(view, guess)| {
                let advice = GuessTheCode::advise(view, &stop).unwrap();
                let worth = GuessTheCode::weigh(view, guess, &stop).unwrap();
                // The second answer comes from what the first left behind.
                for _ in 0..2 {
                    assert_eq!(cache.advise(view, &stop).unwrap(), advice, "{view:?}");
                    assert_eq!(
                        cache.weigh(view, guess, &stop),
                        Ok(worth),
                        "{guess} {view:?}"
                    );
                }
                assert_eq!(cache.weigh(view, &advice.best, &stop), Ok(advice.worth));
            });
    }
}

#[test]
fn openings_that_are_alike_are_worth_the_same_even_in_an_estimate() {
    let view = seeded::<GuessTheCode>("digits=1-8", 0)
        .state()
        .view(Seat::FIRST);
    let stop = Stop::new();
    let worth = |guess: &str| GuessTheCode::weigh(&view, &guess.parse().unwrap(), &stop).unwrap();
    assert!(!worth("1123").exact);
    assert_eq!(worth("1123"), worth("7585"));
    assert_eq!(worth("1234"), worth("8351"));
}

#[test]
fn the_cache_refuses_what_the_coach_does() {
    let cache = Cache::default();
    let stop = Stop::new();
    let open = fixed::<GuessTheCode>("", "4541", "")
        .state()
        .view(Seat::FIRST);
    let over = fixed::<GuessTheCode>("", "4541", "4541")
        .state()
        .view(Seat::FIRST);
    let off_the_board = cache.weigh(&open, &"1237".parse().unwrap(), &stop);
    assert_eq!(reason(off_the_board), "7 is not one of the digits 1-6.");
    assert_eq!(cache.advise(&over, &stop), Err(Error::GameOver));
    stop.raise();
    assert_eq!(cache.advise(&open, &stop), Err(Error::Stopped));
}
