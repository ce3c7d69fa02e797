//! A seed keeps its deal for good: saved games and dailies rest on it. Never update these values.

use parlor_rules::blackjack::Blackjack;
use parlor_rules::code::GuessTheCode;
use parlor_rules::high_low::HighLow;
use parlor_rules::nim::Nim;
use parlor_rules::old_maid::{OldMaid, Pick};
use parlor_rules::war::{Flip, War};
use parlor_rules::{Game, Seat, Setup, Stop};

use crate::support::*;

const SEEDS: [u64; 3] = [0, 7, u64::MAX];

#[test]
fn codes() {
    let secret =
        |options, seed| spaced(&seeded::<GuessTheCode>(options, seed).state().board()[0][2..]);
    assert_eq!(
        SEEDS.map(|seed| secret("", seed)),
        ["1 2 5 5", "4 4 3 1", "4 5 1 1"]
    );
    assert_eq!(
        secret("digits=1-9 length=8 repeats=false", 7),
        "1 7 2 3 4 5 9 6"
    );
}

#[test]
fn nim_piles_starters_and_random_takes() {
    let opening = |seed| {
        let mut game = seeded::<Nim>("first=random computer=random", seed);
        game.play(game.computer_move(&Stop::new()).unwrap())
            .unwrap();
        let (seat, take, left) = game.state().takes().remove(0);
        (seat.0, take.count(), left[0])
    };
    assert_eq!(SEEDS.map(opening), [(1, 4, 11), (1, 3, 19), (0, 5, 16)]);
}

#[test]
fn high_low_hands() {
    let hand = |seed| {
        let mut game = seeded::<HighLow>("", seed);
        while game.play("higher".parse().unwrap()).is_ok() {}
        spaced(game.state().view(Seat::FIRST).shown())
    };
    assert_eq!(
        SEEDS.map(hand),
        ["6D 7H 3H 9S 6S", "KS JS KC 9S 8C", "QC QS 6D 10C 6S"]
    );
}

#[test]
fn cards_under_a_fixed_top() {
    assert_eq!(
        spaced(
            fixed::<HighLow>("", "AS,2C", "higher")
                .state()
                .view(Seat::FIRST)
                .shown()
        ),
        "AS 2C 6D 7H 3H"
    );
}

#[test]
fn blackjack_shoes_before_and_after_reshuffles() {
    let last_hand = |options, seed| {
        let mut game = seeded::<Blackjack>(options, seed);
        while ["bet 10", "decline", "stand"]
            .iter()
            .any(|text| game.play(text.parse().unwrap()).is_ok())
        {}
        let view = game.state().view(Seat::FIRST);
        format!(
            "{} v {}, {}",
            spaced(view.hands()[0].cards()),
            spaced(view.dealer()),
            view.chips()
        )
    };
    assert_eq!(
        SEEDS.map(|seed| last_hand("hands=1", seed)),
        [
            "6D KH v 7C 5D 2S KH, 210",
            "KS 4D v 7H 10C, 190",
            "QC 2C v 9C 5D KC, 210"
        ]
    );
    assert_eq!(last_hand("decks=1 hands=30", 7), "9S 6S v QS 6D 5C, 105");
}

#[test]
fn wars_after_the_won_cards_come_round() {
    let last_round = |seed| {
        let mut game = seeded::<War>("", seed);
        while game.play(Flip).is_ok() {}
        let view = game.state().view(Seat::FIRST);
        format!(
            "{}, {}",
            spaced(view.battle().unwrap().clashes[0].up),
            spaced(view.piles())
        )
    };
    assert_eq!(
        SEEDS.map(last_round),
        ["AC KC, 26 26", "3D 6H, 34 18", "4H 9H, 36 16"]
    );
}

#[test]
fn old_maid_hands_and_draws() {
    let summary = |seed| {
        let mut game = seeded::<OldMaid>("", seed);
        let hand = spaced(game.state().view(Seat::FIRST).hand());
        while game.play(Pick(1)).is_ok() {}
        let (seat, queen) = game.state().view(Seat::FIRST).loser().unwrap();
        format!("{hand}; {queen} at {seat} after {}", game.moves().len())
    };
    assert_eq!(
        SEEDS.map(summary),
        [
            "4H 7D 8H 9H 10S KS AD; QD at 0 after 21",
            "2D 6D 7S 8S JD QD AS; QD at 0 after 13",
            "2S 4D 5S 7S 8D 10H JD QD AC; QD at 1 after 32"
        ]
    );
}

#[test]
fn dailies() {
    assert_eq!(
        Setup::daily::<GuessTheCode>(2026, 1, 31).seed,
        4696493665346273397
    );
    assert_eq!(Setup::daily::<Nim>(2026, 1, 31).seed, 13536278424204256576);
    assert_eq!(
        Setup::daily::<HighLow>(2026, 1, 31).seed,
        6227759675711235727
    );
    assert_eq!(
        Setup::daily::<Blackjack>(2026, 1, 31).seed,
        6362261317571951064
    );
}

#[test]
fn the_daily_pile_is_never_a_lost_one() {
    for (month, day) in (1..=12).flat_map(|month| (1..=28).map(move |day| (month, day))) {
        let pile = Nim::deal(&Setup::daily::<Nim>(2026, month, day))
            .unwrap()
            .heaps()[0];
        assert!(![15, 31, 63].contains(&pile));
    }
}
