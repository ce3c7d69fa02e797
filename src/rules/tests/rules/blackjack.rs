//! Each deck below is in the order dealt: player, up card, player, hole card, and then the draws.

mod house_rules;
mod notation;

use std::collections::HashSet;

use parlor_rules::blackjack::{Action, Blackjack, Phase, Total};
use parlor_rules::cards::Card;
use parlor_rules::{Game, Outcome, Playthrough, Seat};

use crate::support::*;

/// Ranks get suits in turn, so that one deck can supply them.
pub fn stacked(options: &str, ranks: &str, moves: &str) -> Playthrough<Blackjack> {
    let ranks: Vec<&str> = ranks.split_whitespace().collect();
    let suit = |place: usize| {
        ranks[..place]
            .iter()
            .filter(|&&rank| rank == ranks[place])
            .count()
            % 4
    };
    let cards = (0..ranks.len())
        .map(|place| format!("{}{}", ranks[place], ['C', 'D', 'H', 'S'][suit(place)]));
    fixed(options, &spaced(cards), moves)
}

fn chips(ranks: &str, moves: &str) -> u64 {
    let view = stacked("", ranks, moves).state().view(Seat::FIRST);
    assert_eq!(view.phase(), Phase::Betting, "{ranks}");
    view.chips()
}

fn hands(game: &Playthrough<Blackjack>) -> Vec<String> {
    game.state()
        .view(Seat::FIRST)
        .hands()
        .iter()
        .map(|hand| spaced(hand.cards().iter().map(|card| card.rank())))
        .collect()
}

#[test]
fn an_ace_counts_eleven_only_while_that_fits() {
    for (cards, total) in [
        ("5C AC AD 5D", "12"),
        ("AC 6C", "soft 17"),
        ("AC AD", "soft 12"),
        ("AC 6C KC", "17"),
    ] {
        let cards: Vec<Card> = cards.split(' ').map(|card| card.parse().unwrap()).collect();
        assert_eq!(Total::of(&cards).to_string(), total);
    }
}

#[test]
fn the_deal_alternates_and_hides_the_hole_card() {
    let game = stacked("", "2 9 3 K", "bet10");
    let view = game.state().view(Seat::FIRST);
    assert_eq!(spaced(view.hands()[0].cards()), "2C 3C");
    assert_eq!(spaced(view.dealer()), "9C");
    assert_eq!(
        game.state().view(Seat::FIRST),
        stacked("", "2 9 3 5", "bet10").state().view(Seat::FIRST)
    );
}

#[test]
fn hands_are_paid_by_how_they_finish() {
    assert_eq!(chips("K 9 K 9", "bet10 stand"), 210);
    assert_eq!(chips("9 9 9 9", "bet10 stand"), 200);
    assert_eq!(chips("9 K 9 K", "bet10 stand"), 190);
    assert_eq!(chips("2 6 3 K K", "bet10 stand"), 210, "the dealer busts");
    assert_eq!(
        chips("K 6 6 K K K", "bet10 hit"),
        190,
        "a bust hand loses first"
    );
    assert_eq!(chips("A 9 K 2 K", "bet10"), 215, "blackjack pays 3 to 2");
    assert_eq!(chips("5 K 6 K K", "bet10 hit"), 210, "21 stands by itself");
}

#[test]
fn the_dealer_draws_only_against_a_live_hand() {
    for (ranks, moves) in [("K 2 6 3 K", "bet10 hit"), ("A 2 K 3", "bet10")] {
        assert_eq!(
            spaced(stacked("", ranks, moves).state().view(Seat::FIRST).dealer()),
            "2C 3C"
        );
    }
}

#[test]
fn soft_seventeen_follows_its_option() {
    let dealer = |options, ranks| {
        stacked(options, ranks, "bet10 stand")
            .state()
            .view(Seat::FIRST)
            .dealer()
            .len()
    };
    assert_eq!(dealer("", "K 6 8 A 4"), 2);
    assert_eq!(dealer("soft-17=hit", "K 6 8 A 4"), 3);
    assert_eq!(dealer("soft-17=hit", "K 7 8 K 4"), 2);
}

#[test]
fn the_dealer_peeks_under_a_ten_without_offering_insurance() {
    assert_eq!(chips("5 K 6 A", "bet10"), 190);
    assert_eq!(chips("A K K A", "bet10"), 200);
    assert_eq!(
        stacked("", "5 K 6 9", "bet10")
            .state()
            .view(Seat::FIRST)
            .phase(),
        Phase::Playing(0)
    );
}

#[test]
fn insurance_comes_before_the_peek_and_pays_two_to_one() {
    let offered = stacked("", "9 A 9 K", "bet20");
    assert_eq!(
        offered.state().view(Seat::FIRST).choices(),
        [Action::Insure, Action::Decline]
    );
    assert_eq!(
        offered.state().view(Seat::FIRST),
        stacked("", "9 A 9 5", "bet20").state().view(Seat::FIRST)
    );
    assert_eq!(
        refusal(&offered, "hit"),
        "The dealer offers insurance first: insure or decline."
    );
    assert_eq!(chips("9 A 9 K", "bet20 insure"), 200);
    assert_eq!(chips("9 A 9 K", "bet20 decline"), 180);
    assert_eq!(chips("9 A 9 6", "bet20 insure stand"), 210);
    assert_eq!(chips("A A K K", "bet20 insure"), 220);
    assert_eq!(chips("A A K 6", "bet20 insure"), 220);
}

#[test]
fn a_double_takes_one_card_for_twice_the_stake() {
    assert_eq!(chips("5 K 6 9 K", "bet10 double"), 220);
    assert_eq!(chips("2 K 3 9 2", "bet10 double"), 180);
    assert_eq!(chips("K K K 9 K", "bet10 double"), 180);
    assert_eq!(
        refusal(&stacked("", "2 K 3 9 2", "bet10 hit"), "double"),
        "Only a hand of two cards can be doubled."
    );
}

#[test]
fn equal_values_split_into_up_to_four_hands() {
    let mut game = stacked("", "K 7 10 K J Q K 9 8 7", "bet10 split split split");
    assert_eq!(hands(&game), ["K K", "Q", "J", "10"]);
    assert_eq!(
        refusal(&game, "split"),
        "Four hands is the most that splits can make."
    );
    play(&mut game, "stand stand stand stand");
    assert_eq!(hands(&game), ["K K", "Q 9", "J 8", "10 7"]);
    assert_eq!(game.state().view(Seat::FIRST).chips(), 230);
    assert_eq!(
        refusal(&stacked("", "K 7 9 K", "bet10"), "split"),
        "Only two cards of equal value can be split."
    );
}

#[test]
fn split_aces_get_one_card_each_and_no_blackjack() {
    let game = stacked("", "A 9 A 9 A K", "bet10 split");
    assert_eq!(hands(&game), ["A A", "A K"]);
    assert_eq!(
        (
            game.state().view(Seat::FIRST).phase(),
            game.state().view(Seat::FIRST).chips()
        ),
        (Phase::Betting, 200)
    );
    assert_eq!(
        chips("K 5 K 6 A A K", "bet10 split"),
        200,
        "21 after a split ties the dealer's 21"
    );
}

#[test]
fn a_split_hand_can_be_doubled() {
    assert_eq!(chips("8 9 8 9 3 K 2 K", "bet10 split double double"), 240);
}

#[test]
fn every_stake_must_be_covered() {
    let game = stacked("chips=35", "8 A 8 9", "");
    assert_eq!(refusal(&game, "bet 15"), "Bets are in tens, from 10 to 30.");
    assert_eq!(refusal(&game, "bet 0"), "Bets are in tens, from 10 to 30.");
    assert_eq!(
        refusal(&game, "bet 40"),
        "That bet takes 40 chips, and you have 35."
    );
    assert_eq!(refusal(&game, "hit"), "Place a bet first.");
    let after = |moves| stacked("chips=35", "8 A 8 9", moves);
    assert_eq!(
        refusal(&after("bet30"), "insure"),
        "Insurance takes 15 chips, and you have 5."
    );
    assert_eq!(
        refusal(&after("bet20 decline"), "double"),
        "Doubling takes 20 chips, and you have 15."
    );
    assert_eq!(
        refusal(&after("bet20 decline"), "split"),
        "Splitting takes 20 chips, and you have 15."
    );
}

#[test]
fn the_game_ends_with_its_hands_or_its_chips() {
    for (options, ranks, outcome) in [
        ("hands=1", "K 9 K 9", Outcome::Won),
        ("hands=1", "9 9 9 9", Outcome::Drawn),
        ("hands=1", "9 K 9 K", Outcome::Lost),
        ("chips=19", "9 K 9 K", Outcome::Lost),
    ] {
        let game = stacked(options, ranks, "bet10 stand");
        assert_eq!(game.state().outcome(Seat::FIRST), Some(outcome));
        assert_eq!(refusal(&game, "bet 10"), "The game is over.");
    }
}

#[test]
fn the_shoe_is_shuffled_once_three_quarters_are_dealt() {
    let mut game = stacked("decks=1 hands=100 chips=10000", "", "");
    let mut dealt = HashSet::new();
    let mut shuffles = 0;
    while game.state().to_move() == Some(Seat::FIRST) {
        let choices = game.state().view(Seat::FIRST).choices();
        let quiet = [Action::Stand, Action::Decline]
            .into_iter()
            .find(|action| choices.contains(action));
        game.play(quiet.unwrap_or(Action::Bet(10))).unwrap();
        let view = game.state().view(Seat::FIRST);
        if view.phase() == Phase::Betting {
            assert!(
                view.hands()[0]
                    .cards()
                    .iter()
                    .chain(view.dealer())
                    .all(|&card| dealt.insert(card))
            );
            assert_eq!(view.just_shuffled(), dealt.len() >= 39);
            if view.just_shuffled() {
                dealt.clear();
                shuffles += 1;
            }
        }
    }
    assert!(shuffles >= 10);
}

/// Four split hands, of which the second has just drawn the last card of one deck.
pub fn at_the_bottom_of_the_shoe() -> Playthrough<Blackjack> {
    let high = "10 10 10 10  J J J J  Q Q Q Q  K K K K  9 9 9 9  6 7 6 5 8  6 7 6 5 8  5 8 5 8 7 7";
    let mut game = stacked(
        "decks=1",
        &format!("{high}  2 4 2 4  2 2 A A A A 3 3 3 3 4 4"),
        "",
    );
    play(&mut game, &("bet10 stand ".repeat(7) + "bet10 hit stand"));
    play(
        &mut game,
        "bet10 split split split  hit hit hit hit stand  hit hit hit hit",
    );
    game
}

#[test]
fn a_shoe_that_runs_out_takes_back_only_the_earlier_hands() {
    let mut game = at_the_bottom_of_the_shoe();
    assert_eq!(hands(&game), ["2 A A A A 3", "2 3 3 3 4 4", "2", "2"]);
    play(&mut game, "stand stand stand");
    let view = game.state().view(Seat::FIRST);
    let table: Vec<&Card> = view
        .hands()
        .iter()
        .flat_map(|hand| hand.cards())
        .chain(view.dealer())
        .collect();
    assert!(view.phase() == Phase::Betting && table.len() > 18);
    assert_eq!(table.iter().collect::<HashSet<_>>().len(), table.len());
}
