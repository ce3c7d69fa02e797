mod chart;
mod count;
mod puzzles;
mod splits;
mod teaching;
mod twin;

use parlor_rules::blackjack::{Action, Blackjack, Cache, Phase, View};
use parlor_rules::{Adviser, Chance, Coach, Game, Seat, Stop};

use crate::blackjack::{at_the_bottom_of_the_shoe, stacked};
use crate::support::*;
use twin::{Twin, pips};

fn on_table(view: &View) -> impl Iterator<Item = usize> {
    view.hands()
        .iter()
        .flat_map(|hand| hand.cards())
        .chain(view.dealer())
        .map(pips)
}

#[test]
fn the_published_values_are_reproduced() {
    for (decks, up, hand, published) in [
        ("decks=1", "A", "6 5", [0.172946, -0.634013, 0.240259]),
        ("decks=6", "10", "10 6", [-0.534676, -0.540954, -1.069351]),
    ] {
        let advice = solve::<Blackjack>(decks, Some(up), hand).unwrap();
        assert_eq!(
            spaced(advice.moves.iter().map(|(action, _)| action)),
            "hit stand double"
        );
        for ((_, worth), published) in advice.moves.iter().zip(published) {
            assert_near(worth.value, published);
            assert!(worth.exact);
        }
    }
}

#[test]
fn deep_in_the_shoe_the_coach_agrees_with_a_plain_twin() {
    let mut compared = 0;
    for (seed, options) in [(1, ""), (2, "soft-17=hit"), (3, "peek=false")] {
        let mut game = seeded::<Blackjack>(
            &format!("decks=1 hands=100 chips=10000 surrender=true {options}"),
            seed,
        );
        let fresh = [0.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 4.0, 16.0];
        let mut twin = Twin {
            unseen: fresh,
            up: 0,
            rules: game.state().view(Seat::FIRST).rules(),
        };
        let mut chance = Chance::new(seed, 0);
        while game.state().to_move() == Some(Seat::FIRST) {
            let view = game.state().view(Seat::FIRST);
            if let Phase::Playing(index) = view.phase() {
                let twin = on_table(&view).fold(
                    Twin {
                        up: pips(&view.dealer()[0]),
                        ..twin
                    },
                    Twin::without,
                );
                let hand: Vec<usize> = view.hands()[index].cards().iter().map(pips).collect();
                let quick = hand.iter().sum::<usize>() >= 11;
                for (action, worth) in advice(&game)
                    .moves
                    .into_iter()
                    .filter(|(action, worth)| quick && worth.exact && *action != Action::Split)
                {
                    assert_near(worth.value, twin.worth(&hand, action));
                    compared += 1;
                }
            } else if view.just_shuffled() {
                twin.unseen = fresh;
            } else if view.phase() == Phase::Betting {
                twin = on_table(&view).fold(twin, Twin::without);
            }
            game.play(Blackjack::random_move(&view, &mut chance).unwrap())
                .unwrap();
        }
    }
    assert!(compared > 300);
}

#[test]
fn shared_advice_is_the_coachs_own() {
    let shared = Cache::default();
    for options in ["", "chips=30", "peek=false", "double=10-11"] {
        for seed in 0..60 {
            let mut game = seeded::<Blackjack>(&format!("hands=2 {options}"), seed / 2);
            let mut chance = Chance::new(seed, 0);
            while game.state().to_move().is_some() {
                let view = game.state().view(Seat::FIRST);
                assert_eq!(shared.advise(&view, &Stop::new()), Ok(advice(&game)));
                game.play(Blackjack::random_move(&view, &mut chance).unwrap())
                    .unwrap();
            }
        }
    }
}

#[test]
fn insurance_is_advised_only_when_tens_are_over_a_third() {
    let fresh = advice(&stacked("decks=1", "9 A 9 K", "bet10"));
    assert_eq!(
        (fresh.best, fresh.moves[1].0),
        (Action::Decline, Action::Insure)
    );
    assert_near(fresh.moves[1].1.value, 16.0 / 49.0 - 33.0 / 49.0 / 2.0);
    let rich = advice(&stacked("decks=1", "8 9 8 9  9 A 9 K", "bet10 stand bet10"));
    assert_eq!(rich.best, Action::Insure);
    assert_near(rich.worth.value, 16.0 / 45.0 - 29.0 / 45.0 / 2.0);
}

#[test]
fn insurance_is_banked_at_what_it_is_then_worth() {
    let banked =
        |moves| Blackjack::banked(&stacked("", "9 A 9 6", moves).state().view(Seat::FIRST));
    let undecided = stacked("decks=1 peek=false", "9 A 9", "bet20 insure");
    assert_near(
        Blackjack::banked(&undecided.state().view(Seat::FIRST)),
        16.0 / 49.0 - 33.0 / 49.0 / 2.0,
    );
    assert_eq!(
        [
            banked("bet20"),
            banked("bet20 insure"),
            banked("bet20 insure stand")
        ],
        [0.0, -0.5, 0.5]
    );
}

#[test]
fn values_are_estimates_around_a_shoe_that_runs_out() {
    let mut game = at_the_bottom_of_the_shoe();
    for note in [
        "The shoe may run out",
        "The shoe ran out",
        "The shoe ran out",
    ] {
        let advice = advice(&game);
        assert!(
            advice
                .moves
                .iter()
                .all(|(_, worth)| !worth.exact && worth.value.abs() <= 2.0)
        );
        assert!(advice.notes[0].starts_with(note));
        play(&mut game, "stand");
    }
}

#[test]
fn a_move_that_is_not_legal_has_no_worth() {
    for (moves, action) in [
        ("", Action::Hit),
        ("", Action::Bet(15)),
        ("bet10", Action::Insure),
    ] {
        let view = stacked("chips=10", "9 A 9 K", moves)
            .state()
            .view(Seat::FIRST);
        assert!(
            Blackjack::weigh(&view, &action, &Stop::new()).is_err(),
            "{action}"
        );
    }
}

#[test]
fn a_written_position_needs_an_up_card_and_a_live_hand() {
    let why = |up, hand| reason(solve::<Blackjack>("decks=1", up, hand));
    assert!(why(None, "10 6").starts_with("Give the dealer's one up card"));
    assert!(why(Some("10 6"), "10 6").starts_with("Give the dealer's one up card"));
    assert!(why(Some("10"), "6").starts_with("Give two or more cards"));
    assert_eq!(
        why(Some("10"), "10 6 6"),
        "That hand is over 21, so it is already bust."
    );
    assert_eq!(
        why(Some("A"), "A A A A"),
        "The deck has only 4 cards of rank A."
    );
    assert_eq!(
        solve::<Blackjack>("", Some("10"), "A K")
            .unwrap()
            .worth
            .value,
        1.5
    );
}
