use parlor_rules::blackjack::{Action, Blackjack, View};
use parlor_rules::{Chance, Coach, Query, Result};

use crate::support::*;

fn read(words: &str) -> Result<View> {
    Blackjack::position(&Query::new(settings::<Blackjack>(""), words))
}

fn ranks(words: &str) -> String {
    let view = read(words).unwrap_or_else(|why| panic!("{words}: {why}"));
    let hand = view.hands()[0].cards().iter().map(|card| card.rank());
    format!("{} / {}", spaced(hand), view.dealer()[0].rank())
}

#[test]
fn moves_are_read_as_people_say_them() {
    for (action, forms) in [
        (
            Action::Bet(20),
            "20|bet 20|$20|Bet $20|20$|$ 20.00|£20|20 chips",
        ),
        (Action::Bet(1000), "1000|$1,000"),
        (Action::Stand, "stand|Stay|stick"),
        (Action::Double, "double down"),
        (Action::Surrender, "surrender|r"),
        (Action::Insure, "y|Yes|insurance"),
        (Action::Decline, "n|NO|no insurance"),
    ] {
        for form in forms.split('|') {
            assert_eq!(form.parse(), Ok(action), "{form}");
        }
    }
    for form in ["$", "$20.50", "2,0", "-20", "bet"] {
        assert!(form.parse::<Action>().is_err(), "{form}");
    }
}

#[test]
fn positions_are_read_as_people_write_them() {
    for (position, forms) in [
        (
            "A 7 / 6",
            "A,7 vs 6|A7v6|a7VS6|A-7 v. 6|A+7 vs. 6|A 7 versus 6|AH7Sv6D|A♥ 7♠ vs 6♦|soft 18 vs 6|Soft18v6|S18 v 6|a soft 18 against a 6|ace and seven against the dealer's six|A/7 vs dealer 6|dealer 6, A 7|Dealer shows 6 vs A7|A7 dealer: 6",
        ),
        (
            "10 6 / 10",
            "16 vs 10|16v10|hard 16 vs T|H16 vs 10|T6vT|106v10",
        ),
        (
            "8 8 / A",
            "88vA|8,8 vs A|8s vs A|8's v ace|pair of 8s vs A|a pair of eights against an ace",
        ),
        ("A A / 5", "AAv5|aces vs five|soft 12 vs 5"),
        ("6 4 / 9", "10 vs 9"),
        ("10 7 / A", "hard 17 vs A"),
        ("2 3 K / Q", "2 3 K vs Q|23KvQ"),
    ] {
        for form in forms.split('|') {
            assert_eq!(ranks(form), position, "{form}");
        }
    }
    assert_eq!(
        solve::<Blackjack>("", None, "A7v6"),
        solve::<Blackjack>("", Some("6"), "A 7")
    );
    assert_eq!(
        solve::<Blackjack>("", None, "16 vs 10"),
        solve::<Blackjack>("", Some("10"), "16")
    );
}

#[test]
fn a_total_stands_for_a_hand_that_the_answer_names() {
    for (kind, totals) in [("hard", 4..=21), ("soft", 12..=21)] {
        for points in totals {
            let words = format!("{kind} {points} vs 6");
            let view = read(&words).unwrap();
            let hand = &view.hands()[0];
            assert_eq!(hand.total().points(), points);
            assert_eq!(hand.total().is_soft(), kind == "soft");
            let named = spaced(hand.cards().iter().map(|card| card.rank())).replace(' ', ",");
            let advice = solve::<Blackjack>("", None, &words).unwrap();
            assert!(advice.notes[0].contains(&named) && advice.worth.value <= 1.0);
        }
    }
}

#[test]
fn what_is_ambiguous_or_no_hand_is_told_why() {
    for (words, why) in [
        ("H17 vs 6", "--soft-17 H17"),
        ("s17v6", "--soft-17 S17"),
        ("A,7 vs 6 H17", "never a hand"),
        ("23 vs 6", "For the cards, write 2,3."),
        ("hard 23 vs 6", "already bust"),
        ("soft 9 vs 6", "from 12 to 21"),
        ("3 vs 6", "at least 4"),
        ("K vs 6", "two or more cards"),
        ("A 7 6", "--dealer"),
        ("A7 vs", "one up card"),
        ("A7 vs A 6", "one up card"),
        ("A7 vs 6 vs 5", "one up card"),
        ("A7 vs 16", "\"16\" is not a card"),
        ("AX vs 6", "\"AX\" is not a card"),
    ] {
        let given = reason(read(words));
        assert!(given.contains(why), "{words}: {given}");
    }
    assert!(reason(solve::<Blackjack>("", Some("6"), "S17")).contains("never a hand"));
    assert!(reason(solve::<Blackjack>("", Some("5"), "A7v6")).contains("given twice"));
}

#[test]
fn any_mix_of_the_notation_is_answered_or_refused_in_a_line() {
    let pieces: Vec<&str> =
        "A|a|7|10|1|2|0|s|H|♥|é|\x1b|v|vs| vs 6| | |,|.|soft|hard|pair|dealer|'s|255"
            .split('|')
            .collect();
    let mut chance = Chance::new(1, 0);
    let mut answered = 0;
    for round in 0..30_000 {
        let words: String = (0..round % 7)
            .map(|_| pieces[chance.below(pieces.len())])
            .collect();
        match solve::<Blackjack>("decks=1", None, &words) {
            Ok(_) => answered += 1,
            Err(why) => assert!(!why.to_string().contains(char::is_control), "{words:?}"),
        }
    }
    assert!(answered > 50);
}

#[test]
fn the_signs_on_a_casino_table_set_the_soft_17_rule() {
    let mut settings = parlor_rules::Settings::new(<Blackjack as parlor_rules::Game>::OPTIONS);
    for (sign, rule) in [("H17", "hit"), (" s17", "stand")] {
        settings.set("soft-17", sign).unwrap();
        assert!(settings.is("soft-17", rule));
    }
}

#[test]
fn two_of_a_rank_are_a_pair() {
    for words in ["two 8s vs 10", "Two eights vs 10", "two aces vs 6"] {
        assert_eq!(
            solve::<Blackjack>("", None, words).unwrap().best,
            Action::Split,
            "{words}"
        );
    }
}
