mod teaching;

use parlor_rules::cards::{Aces, Deck};
use parlor_rules::high_low::{Call, HighLow};
use parlor_rules::{Coach, Error, Game, Outcome, Seat, Stop};

use crate::support::*;

/// The chance of winning after a call, found by trying every rank in turn.
fn plain_chance(
    unseen: &mut [u8; 13],
    current: usize,
    call: Call,
    calls_left: usize,
    ties_win: bool,
) -> f64 {
    let all = f64::from(unseen.iter().sum::<u8>());
    let mut chance = 0.0;
    for next in 0..13 {
        let right = if next == current {
            ties_win
        } else {
            (next > current) == (call == Call::Higher)
        };
        if right && unseen[next] > 0 {
            let share = f64::from(unseen[next]) / all;
            unseen[next] -= 1;
            let mut later = |call| plain_chance(unseen, next, call, calls_left - 1, ties_win);
            chance += share
                * if calls_left == 1 {
                    1.0
                } else {
                    later(Call::Higher).max(later(Call::Lower))
                };
            unseen[next] += 1;
        }
    }
    chance
}

fn share_of_hands_won(options: &str) -> f64 {
    let chance = |card: &_| {
        solve::<HighLow>(options, None, &spaced([card]))
            .unwrap()
            .worth
            .value
    };
    Deck::ordered()[0].iter().map(chance).sum::<f64>() / 13.0
}

#[test]
fn best_play_wins_the_known_share_of_hands() {
    assert_near(share_of_hands_won(""), 0.243598);
    assert_near(share_of_hands_won("ties=win"), 0.338194);
}

#[test]
fn after_a_seven_and_a_king_the_call_is_lower() {
    let game = fixed::<HighLow>("", "7H,KS", "higher");
    assert_eq!(game.state().view(Seat::FIRST).odds(Call::Lower), (43, 50));
    let advice = advice(&game);
    assert_eq!(advice, solve::<HighLow>("", None, "7H KS").unwrap());
    assert_eq!(
        (advice.best, advice.moves[0].0, advice.worth.exact),
        (Call::Lower, Call::Higher, true)
    );
    assert_near(advice.worth.value, 0.413861);
    assert_near(advice.moves[0].1.value, 0.053299);
    assert!(
        advice
            .reason
            .starts_with("Of the 50 unseen cards, lower is right on 43 and higher on 4.")
    );
}

#[test]
fn the_coach_agrees_with_plain_search_for_every_hand_size() {
    let rules = [
        ("ties=lose aces=high", false, Aces::High),
        ("ties=win aces=low", true, Aces::Low),
    ];
    for (size, (options, ties_win, aces)) in
        (2..=10).flat_map(|size| rules.map(|rules| (size, rules)))
    {
        let cards = "7H AS 2C KD 7S 3H QC 7D 8C"
            .split(' ')
            .map(|card| card.parse().unwrap());
        let cards: Vec<parlor_rules::cards::Card> = cards.collect();
        for shown in (1..size)
            .filter(|shown| size - shown <= 5)
            .map(|shown| &cards[..shown])
        {
            let mut unseen = [4; 13];
            shown
                .iter()
                .for_each(|card| unseen[aces.place(card.rank())] -= 1);
            let current = aces.place(shown[shown.len() - 1].rank());
            let advice =
                solve::<HighLow>(&format!("cards={size} {options}"), None, &spaced(shown)).unwrap();
            for (call, worth) in advice.moves {
                assert_near(
                    worth.value,
                    plain_chance(&mut unseen, current, call, size - shown.len(), ties_win),
                );
            }
        }
    }
}

#[test]
fn the_first_call_of_every_hand_size_is_worth_what_follows_it() {
    let value = |size, cards: &str| {
        solve::<HighLow>(&format!("cards={size}"), None, cards)
            .unwrap()
            .worth
            .value
    };
    for size in 3..=10 {
        let after_higher: f64 = "6 7 8 9 10 J Q K A"
            .split(' ')
            .map(|next| value(size, &format!("5 {next}")))
            .sum();
        assert_near(value(size, "5"), after_higher * 4.0 / 51.0);
    }
}

#[test]
fn a_long_count_can_be_stopped() {
    let stop = Stop::new();
    stop.raise();
    assert_eq!(
        HighLow::advise(
            &seeded::<HighLow>("cards=10", 0).state().view(Seat::FIRST),
            &stop
        ),
        Err(Error::Stopped)
    );
}

#[test]
fn ties_and_aces_follow_their_options() {
    for (options, deck, call, outcome) in [
        ("", "7H,7S", "higher", Outcome::Lost),
        ("", "7H,7S", "lower", Outcome::Lost),
        ("ties=win", "7H,7S", "higher", Outcome::Won),
        ("ties=win", "7H,7S", "lower", Outcome::Won),
        ("", "KH,AS", "higher", Outcome::Won),
        ("aces=low", "KH,AS", "higher", Outcome::Lost),
        ("aces=low", "2H,AS", "lower", Outcome::Won),
    ] {
        let game = fixed::<HighLow>(&format!("cards=2 {options}"), deck, call);
        assert_eq!(
            game.state().outcome(Seat::FIRST),
            Some(outcome),
            "{options} {deck} {call}"
        );
    }
}

#[test]
fn only_a_lost_hand_shows_the_rest() {
    let after = |deck, calls| fixed::<HighLow>("", deck, calls);
    assert_eq!(
        after("7H,KS,2C", "h").state().view(Seat::FIRST),
        after("7H,KS,AD", "h").state().view(Seat::FIRST)
    );
    let lost = after("7H,KS,2C,3C,4C", "h H").state().view(Seat::FIRST);
    assert_eq!(spaced(lost.shown()), "7H KS 2C 3C 4C");
}

#[test]
fn a_hand_that_a_tie_has_lost_is_refused() {
    for cards in ["7H 7S", "7 7", "2 7H 7S K", "K,7,7"] {
        let why = reason(solve::<HighLow>("", None, cards));
        assert!(
            why.starts_with("That hand is already lost: a 7 came after a 7"),
            "{why}"
        );
        assert!(solve::<HighLow>("ties=win", None, cards).is_ok());
    }
    assert!(solve::<HighLow>("", None, "7H 2C 7S").is_ok());
}

#[test]
fn both_calls_are_legal_until_the_hand_is_over() {
    let choices = |calls| {
        HighLow::legal_moves(
            &fixed::<HighLow>("", "7H,KS", calls)
                .state()
                .view(Seat::FIRST),
        )
    };
    assert_eq!(choices("higher"), [Call::Higher, Call::Lower]);
    assert_eq!(choices("lower"), []);
}

#[test]
fn a_position_needs_cards_that_the_deck_has() {
    let why = |cards| reason(solve::<HighLow>("", None, cards));
    assert_eq!(why(""), "Give the cards turned so far, such as 7H KS.");
    assert_eq!(
        why("7H 2S 7H"),
        "7H is named twice, but the deck has only one."
    );
    assert_eq!(why("7 7 7 7 7H"), "The deck has only 4 cards of rank 7.");
    assert_eq!(why("2 3 4 5 6"), "A hand of 5 cards has none left to turn.");
}
