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
            "16 vs 10|16v10|I have a 16 vs a 10|hard 16 vs T|H16 vs 10|T6vT|106v10",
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
fn an_article_is_no_ace_and_an_ace_is_no_article() {
    for (position, forms) in [
        (
            "9 2 / 6",
            "a 9 and a 2 vs 6|a 9, a 2 against a 6|9 and a 2 vs 6|A nine and a two vs 6|A 9 AND A 2 VS 6|A 9, A 2 vs 6|I have a 9 and a 2, dealer has a 6|dealer has a 6, 9 2|dealer shows a six and I have a 9 and a 2|dealer a 6 vs a 9 & a 2",
        ),
        (
            "A 7 / 6",
            "a 7 vs 6|a,7 vs a 6|a and 7 vs 6|A 7 against a 6|an ace and a seven vs dealer 6|an a and a 7 v 6|ace and a 7 vs 6|dealer 6, a 7|dealer shows 6, player has A 7",
        ),
        (
            "9 8 / A",
            "a 9 and an 8 vs an ace|dealer a 9 8|dealer a, 9 8|9 8 vs a",
        ),
        ("7 A 3 / 6", "7 a 3 vs 6|a 7, an ace and a 3 vs 6"),
        ("A 2 A 3 / 6", "A 2 A 3 vs 6|a,2,a,3 vs 6"),
        ("5 5 5 / 6", "three 5s vs 6|two fives and 5 vs 6"),
    ] {
        for form in forms.split('|') {
            assert_eq!(ranks(form), position, "{form}");
        }
    }
    let unclear = "a 9 and 2 vs 6|A 9 and a 2 vs 6|a 9 a 2 vs 6|a 10 6 vs 10|a 10-6 vs 10|a 9 vs a 6|\
                   a seven vs 6|I have a 9 vs 6|dealer has a 6 10 2|dealer a 6 16|Dealer A 6, 10 2";
    for form in unclear.split('|') {
        assert!(reason(read(form)).contains("9,2 vs 6"), "{form}");
    }
    assert!(reason(solve::<Blackjack>("", Some("6"), "a 9 a 2")).contains("9,2 vs 6"));
    assert_eq!(
        solve::<Blackjack>("", Some("6"), "a 2 3"),
        solve::<Blackjack>("", None, "A,2,3 vs 6")
    );
}

#[test]
fn every_answer_names_the_hand_and_the_up_card_that_were_read() {
    for (words, named) in [
        (
            "a 9 and a 2 vs 6",
            "Your hand is 9,2, making 11, against a 6.",
        ),
        ("AK v A", "Your hand is A,K, making 21, against an ace."),
        (
            "16 vs Q",
            "Your 16 against a queen is taken to be the hand 10,6.",
        ),
    ] {
        let advice = solve::<Blackjack>("", None, words).unwrap();
        assert!(advice.notes[0].starts_with(named), "{:?}", advice.notes);
    }
}

#[test]
fn no_reason_argues_against_its_move() {
    let ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
    for (first, second) in ranks.iter().flat_map(|a| ranks.map(|b| (a, b))) {
        for up in ranks {
            let advice = solve::<Blackjack>("", Some(up), &format!("{first},{second}")).unwrap();
            let against = match advice.best {
                Action::Stand => "no card can bust you",
                _ => "and a card busts you",
            };
            assert!(!advice.reason.contains(against), "{}", advice.reason);
        }
    }
    let reason = solve::<Blackjack>("", None, "A8v10").unwrap().reason;
    assert!(reason.starts_with("Keep your 19: another card is more likely to spoil it"));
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
