//! What must hold in any game, however it is played.

use parlor_rules::blackjack::{Blackjack, Phase};
use parlor_rules::code::GuessTheCode;
use parlor_rules::high_low::HighLow;
use parlor_rules::nim::Nim;
use parlor_rules::old_maid::OldMaid;
use parlor_rules::war::War;
use parlor_rules::{Chance, Coach, Error, Game, Playthrough, Review, Seat, Stop, Verdict};

use crate::support::*;

const SEEDS: u64 = 12;
const LONGEST_GAME: usize = 2000;
/// Moves of every game, each of them illegal somewhere.
const STRAY_MOVES: &str =
    "0 1 7 999 1:1 9:1 1:99 1123 99999999 bet5 bet99990 hit double split insure h flip";

/// Plays at random under each set of options. `holds` checks each state for what only this game needs.
fn check<G: Coach>(option_sets: &[&str], holds: impl Fn(&G)) {
    for (options, seed) in option_sets
        .iter()
        .flat_map(|options| (0..SEEDS).map(move |seed| (options, seed)))
    {
        println!("{options}, seed {seed}");
        let mut game = seeded::<G>(options, seed);
        let mut chance = Chance::new(seed, 1);
        while let Some(seat) = game.state().to_move() {
            assert!(game.moves().len() < LONGEST_GAME);
            refusals_change_nothing(&game);
            let view = game.state().view(seat);
            for legal in G::legal_moves(&view) {
                assert!(game.state().play(&legal).is_ok(), "{legal}");
            }
            let chosen = match seat {
                Seat::FIRST => G::random_move(&view, &mut chance),
                _ if game.state().is_secret() => G::random_move(&view, &mut chance),
                _ => game.computer_move(&Stop::new()),
            };
            game.play(chosen.unwrap()).unwrap();
        }
        let view = game.state().view(Seat::FIRST);
        assert_eq!(game.state().play(&game.moves()[0]), Err(Error::GameOver));
        assert_eq!(G::legal_moves(&view), []);
        assert_eq!(G::advise(&view, &Stop::new()), Err(Error::GameOver));
        for state in game.states() {
            holds(&state);
        }
        moves_survive_text(&game, options);
        for (count, state) in game.states().enumerate().step_by(7) {
            assert_eq!(*game.rewound(count).state(), state);
        }
        if seed < 2 {
            the_coach_is_consistent(&game);
        }
    }
}

fn refusals_change_nothing<G: Game>(game: &Playthrough<G>) {
    for stray in STRAY_MOVES.split(' ').filter_map(|text| text.parse().ok()) {
        let mut tried = game.clone();
        assert_eq!(tried.play(stray).is_err(), tried == *game);
    }
}

fn moves_survive_text<G: Game>(game: &Playthrough<G>, options: &str) {
    let mut replay = seeded::<G>(options, game.setup().seed);
    for chosen in game.moves() {
        replay
            .play(format!(" {chosen} ").to_uppercase().parse().unwrap())
            .unwrap();
    }
    assert_eq!(replay, *game);
}

fn the_coach_is_consistent<G: Coach>(game: &Playthrough<G>) {
    let stop = Stop::new();
    for state in game
        .states()
        .filter(|state| state.to_move() == Some(Seat::FIRST))
    {
        let advice = G::advise(&state.view(Seat::FIRST), &stop).unwrap();
        assert!(state.play(&advice.best).is_ok());
        assert_eq!(
            G::weigh(&state.view(Seat::FIRST), &advice.best, &stop),
            Ok(advice.worth)
        );
        assert!(
            advice.worth.value.is_finite()
                && advice.reason.is_ascii()
                && advice.reason.ends_with('.')
        );
    }
    let review = Review::of(game, &stop).unwrap();
    assert_eq!(
        review.moves.len(),
        game.turns()
            .iter()
            .filter(|turn| turn.seat == Seat::FIRST)
            .count()
    );
    assert!(review.luck.is_finite());
    assert!(
        review
            .accuracy
            .is_none_or(|accuracy| G::HAS_DECISIONS && (0.0..=100.0).contains(&accuracy))
    );
    for grade in review.moves {
        assert_eq!(
            grade.loss == 0.0,
            matches!(grade.verdict, Verdict::Best | Verdict::Forced)
        );
        assert_eq!(grade.loss == 0.0, grade.best == grade.played);
    }
}

#[test]
fn guess_the_code() {
    let option_sets = [
        "",
        "digits=12 length=1 guesses=1",
        "digits=2479 repeats=false guesses=20",
        "digits=1-3 length=3 generator=human",
        "length=3 generator=human cracker=computer",
        "length=2 guesses=2 cracker=computer",
    ];
    check(&option_sets, |game: &GuessTheCode| {
        let seen = game.view(Seat::FIRST).board();
        let board = game.board();
        assert_eq!(
            seen[0].iter().any(|&digit| digit != 0),
            game.outcome(Seat::FIRST).is_some()
        );
        assert_eq!(
            (&seen[1..], board.len()),
            (&board[1..], 1 + game.view(Seat::FIRST).limit())
        );
    });
}

#[test]
fn nim() {
    let option_sets = [
        "",
        "pile=1-3 first=random",
        "pile=1000 computer=random first=computer",
        "variant=classic first=random",
        "variant=classic last=wins heaps=30,30,30,30,30,30,30,1 computer=random",
    ];
    check(&option_sets, |game: &Nim| {
        assert_eq!(
            game.heaps().iter().all(|&size| size == 0),
            game.outcome(Seat::FIRST).is_some()
        );
    });
}

#[test]
fn high_low() {
    check(
        &["", "cards=2", "cards=10 ties=win aces=low"],
        |game: &HighLow| {
            let view = game.view(Seat::FIRST);
            let turned = if game.to_move() == Some(Seat::FIRST) {
                view.calls().len() + 1
            } else {
                view.size()
            };
            assert_eq!(
                view.shown()
                    .iter()
                    .collect::<std::collections::HashSet<_>>()
                    .len(),
                turned
            );
        },
    );
}

#[test]
fn blackjack() {
    check(
        &[
            "",
            "decks=1 hands=40 chips=10000 soft-17=hit",
            "decks=8 chips=15",
            "decks=1 hands=40 chips=300 peek=false resplit-aces=true double=9-11 surrender=true",
            "hands=1",
        ],
        |game: &Blackjack| {
            let view = game.view(Seat::FIRST);
            assert!(view.played() <= view.limit());
            assert_eq!(
                view.dealer().len() == 1,
                view.phase() != Phase::Betting,
                "the hole card is hidden in play"
            );
            assert!(
                view.hands()
                    .iter()
                    .all(|hand| hand.finish().is_some() == (view.phase() == Phase::Betting))
            );
        },
    );
}

#[test]
fn war() {
    check(&["", "rounds=1", "rounds=300"], |game: &War| {
        assert_eq!(game.view(Seat::FIRST).piles().iter().sum::<usize>(), 52);
    });
}

#[test]
fn old_maid() {
    check(&["players=2", "", "players=4"], |game: &OldMaid| {
        assert_eq!(
            game.view(Seat::FIRST)
                .seats()
                .iter()
                .map(|seat| seat.cards + 2 * seat.pairs.len())
                .sum::<usize>(),
            51
        );
    });
}
