//! Each method card is worth learning.

use parlor_rules::blackjack::Blackjack;
use parlor_rules::code::GuessTheCode;
use parlor_rules::high_low::HighLow;
use parlor_rules::nim::Nim;
use parlor_rules::{Chance, Game, Level};

use super::players::*;
use super::view_of;
use crate::catalog;
use crate::session::Record;

#[test]
fn the_code_method_wins_in_under_five_guesses() {
    let (careless, _) = record::<GuessTheCode>(&[], 100, code_careless);
    assert!(careless < 0.5, "{careless}");
    for player in [code_any_that_fits, code_method] {
        let (won, guesses) = record::<GuessTheCode>(&[], 200, player);
        assert!(won > 0.99 && guesses < 4.85, "{won} {guesses}");
    }
}

#[test]
fn a_player_of_the_method_is_told_of_a_mistake_in_under_one_game_in_twenty() {
    let shares = [
        scolded::<GuessTheCode>(100, code_method),
        scolded::<GuessTheCode>(100, code_any_that_fits),
        scolded::<Nim>(200, nim_method),
        scolded::<HighLow>(500, high_low_method),
        scolded::<Blackjack>(100, blackjack_method),
    ];
    assert!(shares.iter().all(|&share| share < 0.05), "{shares:?}");
    assert!(scolded::<GuessTheCode>(20, code_careless) > 0.5);
}

#[test]
fn the_nim_method_beats_the_smart_computer_from_every_won_position() {
    let check = |options: &[(&str, &str)], seed| {
        let game = play::<Nim>(options, seed, nim_method);
        let was_won = game.rewound(0).state().is_winnable();
        assert_eq!(is_won(&game), was_won, "{options:?}");
    };
    for pile in 1..=1000 {
        check(&[("pile", &pile.to_string())], pile);
    }
    let triples = (0..9 * 9 * 9).map(|number| [1 + number % 9, number / 9 % 9, number / 81]);
    let small = triples.map(|sizes| {
        sizes
            .into_iter()
            .filter(|&size| size > 0)
            .map(|size: u32| format!("{size},"))
            .collect()
    });
    let large = [
        "30,29,17,16,8,5,1,1",
        "1,1,1,1,1,1,1,30",
        "1,1,1,1",
        "12,25,7,19",
    ]
    .map(String::from);
    for (heaps, seed) in small.chain(large).zip(0..) {
        for last in ["wins", "loses"] {
            check(
                &[("variant", "classic"), ("heaps", &heaps), ("last", last)],
                seed,
            );
        }
    }
    let (careless, _) = record::<Nim>(&[], 200, at_random::<Nim>);
    assert!(careless < 0.05, "{careless}");
}

#[test]
fn the_high_low_method_wins_several_times_as_often_as_guessing() {
    let (careless, _) = record::<HighLow>(&[], 2000, at_random::<HighLow>);
    let (method, _) = record::<HighLow>(&[], 2000, high_low_method);
    assert!(method > 4.0 * careless, "{method} {careless}");
}

#[test]
fn the_blackjack_method_loses_far_less_than_copying_the_dealer() {
    let careless = winnings(400, blackjack_careless);
    for player in [blackjack_method, blackjack_counting] {
        let method = winnings(400, player);
        assert!(method > careless + 0.03, "{method} {careless}");
    }
}

#[test]
fn the_blackjack_method_answers_the_puzzles_of_every_level() {
    for (surrender, seed) in ["true", "false"].into_iter().cycle().zip(0..2000) {
        let info = catalog::find(Blackjack::ID).unwrap();
        let settings = info.settings(&[("surrender", surrender)]).unwrap();
        let puzzle = info
            .puzzle(&settings, Level::new(1 + (seed % 5) as u8).unwrap(), seed)
            .unwrap();
        let record = Record::after(info, puzzle.setup, &puzzle.moves).unwrap();
        let chosen = blackjack_method(&view_of(&record.seen()).unwrap(), &mut Chance::new(0, 0));
        assert_eq!(puzzle.answers, [chosen.to_string()], "{}", puzzle.question);
    }
}
