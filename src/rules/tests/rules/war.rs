use parlor_rules::cards::{Card, Deck};
use parlor_rules::war::{Flip, War};
use parlor_rules::{Game, Outcome, Playthrough, Seat};

use crate::support::*;

/// A game whose piles have these ranks, top first, above whatever is left.
fn with_piles(own: &str, other: &str) -> Playthrough<War> {
    let mut pack: Vec<Card> = Deck::ordered().as_flattened().to_vec();
    let ranks = own
        .split_whitespace()
        .zip(other.split_whitespace())
        .flat_map(|(a, b)| [a, b]);
    let take = |rank| {
        pack.remove(
            pack.iter()
                .position(|card| card.rank().to_string() == rank)
                .unwrap(),
        )
    };
    fixed("", &spaced(ranks.map(take)), "")
}

fn downs(game: &Playthrough<War>) -> Vec<[usize; 2]> {
    game.state()
        .view(Seat::FIRST)
        .battle()
        .unwrap()
        .clashes
        .iter()
        .map(|clash| clash.down)
        .collect()
}

#[test]
fn the_higher_rank_takes_both_cards_and_aces_are_high() {
    let game = fixed::<War>("", "AH,KS", "flip");
    assert_eq!(game.state().view(Seat::FIRST).piles(), [27, 25]);
}

#[test]
fn a_tie_lays_three_down_and_one_up_as_often_as_it_must() {
    let mut game = with_piles("7 A A A 9 K K K 2", "7 2 2 2 9 4 4 4 3");
    play(&mut game, "flip");
    assert_eq!(downs(&game), [[0, 0], [3, 3], [3, 3]]);
    assert_eq!(game.state().view(Seat::FIRST).piles(), [17, 35]);
}

#[test]
fn a_player_short_of_cards_turns_the_last() {
    // Two rounds lost leave 24 cards, which is one short of six wars.
    let ties = "4 4 5 5 6 6 7 7 8 8 9 9 10 10 J J Q Q K K A";
    let mut game = with_piles(&format!("2 2 {ties} 2 2 A"), &format!("3 3 {ties} 3 3 A"));
    play(&mut game, "flip flip flip");
    assert_eq!(downs(&game).last(), Some(&[2, 3]));
    assert_eq!(game.state().view(Seat::FIRST).piles(), [49, 3]);
}

#[test]
fn a_player_with_no_card_for_a_war_loses() {
    let ties = "4 4 5 5 6 6 7 7 8 8 9 9 10 10 J J Q Q K K";
    let mut game = with_piles(
        &format!("2 {ties} A 2 3 2 A"),
        &format!("3 {ties} A 2 3 3 A"),
    );
    play(&mut game, "flip flip");
    assert_eq!(
        (
            game.state().view(Seat::FIRST).piles(),
            game.state().outcome(Seat::FIRST)
        ),
        ([0, 52], Some(Outcome::Lost))
    );
}

#[test]
fn piles_that_run_out_together_draw() {
    let ranks = "A 2 3 4 5 6 7 8 9 10 J Q K ".repeat(2);
    let mut game = with_piles(&ranks, &ranks);
    play(&mut game, "flip");
    assert_eq!(downs(&game).last(), Some(&[0, 0]));
    assert_eq!(
        game.state().view(Seat::FIRST).battle().unwrap().staked(),
        [26, 26]
    );
    assert_eq!(game.state().outcome(Seat::FIRST), Some(Outcome::Drawn));
}

#[test]
fn at_the_limit_the_larger_pile_wins() {
    for (deck, outcome) in [
        ("AH,KS,3C,2C", Outcome::Won),
        ("KS,AH,2C,3C", Outcome::Lost),
        ("AH,KS,2C,3C", Outcome::Drawn),
    ] {
        assert_eq!(
            fixed::<War>("rounds=2", deck, "flip f")
                .state()
                .outcome(Seat::FIRST),
            Some(outcome)
        );
    }
}

#[test]
fn the_coachs_rough_chance_is_close_to_how_often_games_are_won() {
    for (limit, played) in [(10, 9), (50, 10), (50, 40)] {
        let mut expected = 0.0;
        let mut scored = 0.0;
        let mut leads = 0.0;
        for seed in 0..1000 {
            let mut game = seeded::<War>(&format!("rounds={limit}"), seed);
            (0..played).for_each(|_| drop(game.play(Flip)));
            if game.state().to_move() == Some(Seat::FIRST)
                && game.state().view(Seat::FIRST).piles()[0] > 28
            {
                expected += advice(&game).worth.value;
                while game.play(Flip).is_ok() {}
                let [own, other] = game.state().view(Seat::FIRST).piles();
                scored += if own == other {
                    0.5
                } else {
                    f64::from(own > other)
                };
                leads += 1.0;
            }
        }
        assert!(
            (expected - scored).abs() / leads < 0.12,
            "{limit}, {played}: {expected} and {scored} of {leads}"
        );
    }
}

#[test]
fn no_game_loops() {
    for seed in 0..50 {
        let mut game = seeded::<War>("rounds=10000", seed);
        while game.play(Flip).is_ok() {}
        assert!(
            game.state().view(Seat::FIRST).piles().contains(&0),
            "{seed}"
        );
    }
}

#[test]
fn an_empty_line_flips() {
    assert_eq!(" ".parse(), Ok(Flip));
    assert!("flop".parse::<Flip>().is_err());
}
