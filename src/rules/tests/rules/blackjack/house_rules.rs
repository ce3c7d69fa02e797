use parlor_rules::blackjack::{Action, Blackjack, Finish};
use parlor_rules::{Coach, Game, Review, Seat, Stop, Verdict};

use super::stacked;
use crate::support::*;

#[test]
fn surrender_costs_half_the_bet_and_the_dealer_draws_nothing() {
    let game = stacked("surrender=true", "10 10 6 2", "bet30 surrender");
    let view = game.state().view(Seat::FIRST);
    assert_eq!(view.chips(), 185);
    assert_eq!(view.dealer().len(), 2);
    assert_eq!(view.hands()[0].finish(), Some(Finish::Surrender));
    assert_eq!(Blackjack::banked(&view), -0.5);
}

#[test]
fn surrender_is_late_and_only_a_first_play() {
    let why = |ranks, moves| refusal(&stacked("surrender=true", ranks, moves), "surrender");
    let too_late = "You can surrender only as your first play.";
    assert_eq!(why("2 10 3 9 4", "bet10 hit"), too_late);
    assert_eq!(why("8 10 8 9 7", "bet10 split"), too_late);
    assert!(why("10 A 6 9", "bet10").starts_with("The dealer offers insurance first"));
    assert_eq!(why("10 10 6 A", "bet10"), "Place a bet first.");
    assert_eq!(
        refusal(&stacked("", "10 10 6 9", "bet10"), "surrender"),
        "This table has no surrender."
    );
    let insured = stacked("surrender=true", "10 A 6 9", "bet20 insure surrender");
    assert_eq!(insured.state().view(Seat::FIRST).chips(), 180);
}

#[test]
fn a_table_may_bar_doubling_after_a_split() {
    let after = |moves| stacked("double-after-split=false", "8 9 8 9 3", moves);
    assert!(
        after("bet10")
            .state()
            .view(Seat::FIRST)
            .choices()
            .contains(&Action::Double)
    );
    assert_eq!(
        refusal(&after("bet10 split"), "double"),
        "This table has no doubling after a split."
    );
    let best = |options| solve::<Blackjack>(options, Some("5"), "4 4").unwrap().best;
    assert_eq!(best(""), Action::Split);
    assert_eq!(best("double-after-split=false"), Action::Hit);
}

#[test]
fn six_to_five_pays_whole_chips_on_blackjack_alone() {
    let chips = |ranks, moves| {
        stacked("pays=6:5", ranks, moves)
            .state()
            .view(Seat::FIRST)
            .chips()
    };
    assert_eq!(chips("A 9 K 2", "bet10"), 212);
    assert_eq!(chips("A 9 K 2", "bet70"), 284);
    assert_eq!(chips("K 9 K 9", "bet10 stand"), 210);
    assert_eq!(chips("A A K 6", "bet20 insure"), 214);
    let natural = solve::<Blackjack>("pays=6:5", Some("9"), "A K").unwrap();
    assert_eq!(natural.worth.value, 1.2);
}

#[test]
fn the_review_goes_by_the_table() {
    let grade = |options, moves| {
        let game = stacked(options, "10 10 6 9 K", moves);
        Review::of(&game, &Stop::new()).unwrap().moves.remove(1)
    };
    assert_eq!(grade("", "bet10 hit").verdict, Verdict::Best);
    assert_eq!(
        grade("surrender=true", "bet10 surrender").verdict,
        Verdict::Best
    );
    let hit = grade("surrender=true", "bet10 hit");
    assert_eq!(hit.best, "surrender");
    assert!(hit.exact && hit.why.contains("surrender loses only half"));
    assert_near(hit.loss, 0.034676);
}
