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

#[test]
fn with_no_hole_card_a_blackjack_comes_last_and_takes_every_bet() {
    let chips = |ranks, moves| {
        let game = stacked("peek=false surrender=true", ranks, moves);
        let view = game.state().view(Seat::FIRST);
        assert_eq!(view.played(), 1);
        view.chips()
    };
    assert_eq!(chips("6 K 5 10 A", "bet10 double"), 180);
    assert_eq!(chips("8 K 8 10 9 A", "bet10 split stand stand"), 180);
    assert_eq!(chips("10 A 6 K", "bet20 decline surrender"), 190);
    assert_eq!(chips("10 A 6 9 K", "bet20 insure hit"), 200);
    assert_eq!(chips("A K K A", "bet10"), 200);
    assert_eq!(chips("A K K 5", "bet10"), 215);

    let insured = stacked("peek=false", "10 A 6 K", "bet20 insure");
    let view = insured.state().view(Seat::FIRST);
    assert_eq!(view.insurance(), None);
    assert_eq!(view.unseen().iter().sum::<u32>(), 6 * 52 - 3);
    let natural = solve::<Blackjack>("decks=1 peek=false", Some("10"), "A K").unwrap();
    assert_near(natural.worth.value, 1.5 * 46.0 / 49.0);
}

#[test]
fn a_table_may_limit_doubling_to_some_hard_totals() {
    let doubled = |option| {
        let hands = ["5 3", "5 4", "6 4", "6 5", "10 2", "A 8", "A 9"];
        let is_allowed = |hand: &&str| {
            let advice = solve::<Blackjack>(option, Some("6"), hand).unwrap();
            advice.worth_of(&Action::Double).is_some()
        };
        Vec::from_iter(hands.into_iter().filter(is_allowed))
    };
    assert_eq!(doubled("double=any").len(), 7);
    assert_eq!(doubled("double=9-11"), ["5 4", "6 4", "6 5"]);
    assert_eq!(doubled("double=D10"), ["6 4", "6 5"]);
    assert_eq!(
        refusal(
            &stacked("double=10-11", "7 6 7 9 2", "bet10 split"),
            "double"
        ),
        "This table doubles only a hard 10 or 11."
    );
}

#[test]
fn aces_that_may_split_again_still_get_one_card_each() {
    let view = |options, moves| {
        let game = stacked(options, "A 6 A 9 A A A 5 K", moves);
        game.state().view(Seat::FIRST)
    };
    assert_eq!(view("", "bet10 split").played(), 1);
    assert_eq!(
        view("resplit-aces=true chips=20", "bet10 split").played(),
        1
    );
    let again = view("resplit-aces=true", "bet10 split");
    assert_eq!(again.choices(), [Action::Stand, Action::Split]);
    let four = view("resplit-aces=true", "bet10 split split split");
    assert_eq!(four.played(), 1);
    assert_eq!(
        spaced(four.hands().iter().map(|hand| hand.cards().len())),
        "2 2 2 2"
    );
}
