use jiff::civil::{Date, date};
use parlor_rules::Verdict::{Best, Blunder};

use super::*;
use crate::keys::Help;
use crate::session::{Grades, daily};
use crate::share::{Challenge, Comparison, Day, Look, Medium, Scorecard, bad_luck, challenge_card};
use crate::text::Voice;

const UNWINNABLE: Date = date(2026, 12, 31);
const LOOKS: [Look; 3] = [Look::Squares, Look::Ascii, Look::Spoken];

fn day(date: Date, finished: Vec<Record>) -> Day {
    job::finish(Day::steps(date, finished), &Stop::new()).unwrap()
}

fn high_low(call: &str) -> Record {
    after(
        daily::deal(info("high-low"), UNWINNABLE, None).unwrap(),
        &[call],
    )
}

fn compared(mut own: Record, rival: &Record) -> (Comparison, Record) {
    let rival = Challenge::of(rival).unwrap();
    own.metadata.rival = Some(rival.token().to_string());
    let steps = Comparison::steps(&own, &review(&own), &rival, Voice::Written).unwrap();
    (job::finish(steps, &Stop::new()).unwrap(), own)
}

#[test]
fn a_hand_that_nobody_could_win_is_a_perfect_game() {
    let record = high_low("higher");
    let words = bad_luck(&record, &review(&record));
    assert!(words.is_some_and(|words| words.contains("perfect game")));
    let medium = Medium {
        look: Look::Squares,
        address: Some("https://example.org/"),
    };
    assert_eq!(
        day(UNWINNABLE, vec![record]).card(3, medium).unwrap(),
        "Parlor daily 2026-12-31\n\
         ➖ Guess the Code · to play\n\
         ➖ Nim · to play\n\
         🟩 High/Low · perfect\n\
         ➖ Blackjack · to play\n\
         🎯 Accuracy 100% · 🔥 streak 3\n\
         https://example.org/#daily"
    );
    let careless = high_low("lower");
    assert_eq!(bad_luck(&careless, &review(&careless)), None);
}

#[test]
fn there_is_no_card_until_a_game_is_finished() {
    let medium = Medium::offline(Look::Squares);
    assert_eq!(day(UNWINNABLE, Vec::new()).card(0, medium), None);
}

#[test]
fn no_card_gives_away_a_guess_a_card_or_a_move() {
    let dates = date(2026, 3, 1).series(jiff::Span::new().days(1));
    for (date, seed) in dates.zip(0..6) {
        let play = |info| {
            finish(
                Session::new(daily::deal(info, date, None).unwrap(), None),
                seed,
            )
        };
        let records: Vec<Record> = catalog::with_daily().map(play).collect();
        for medium in LOOKS.map(Medium::offline) {
            let mut cards = vec![day(date, records.clone()).card(2, medium).unwrap()];
            for record in &records {
                cards.push(challenge_card(record, &review(record), medium).unwrap());
                let (comparison, own) = compared(record.clone(), record);
                cards.push(comparison.card(&own, medium).unwrap());
            }
            for card in cards {
                assert!(card.lines().count() <= 8 && card.contains(&date.to_string()));
                assert!(card.is_ascii() || medium.look == Look::Squares);
                for word in card.split([' ', '\n', ',', '.']) {
                    // Any number reads as a take or a bet, and those on a card are figures.
                    let is_move =
                        word.len() > 2 && records.iter().any(|own| own.info.is_move(word));
                    let is_card = word.parse::<parlor_rules::cards::Card>().is_ok();
                    assert!(!is_move && !is_card, "{word} in\n{card}");
                }
            }
        }
    }
}

#[test]
fn blackjack_has_one_mark_for_each_hand_by_its_worst_move_and_hides_a_blackjack() {
    let deal = "AH,6S,KC,10D,2H,6D,3C,10S,4D,10C,KH,6C,QC,10H,9S";
    let moves = ["bet 10", "bet 10", "hit", "stand", "bet 20", "stand"];
    let record = after(fixed("blackjack", &[("hands", "3")], deal), &moves);
    let game = Scorecard::new(&record, &review(&record));
    assert_eq!(Vec::from_iter(game.verdicts()), [Best, Blunder, Best]);
    let words = Vec::from_iter(game.decisions.iter().map(|hand| hand.words.as_str()));
    assert_eq!(
        words,
        [
            "21 vs 6: +15",
            "5 vs 6, hit, stand: +10",
            "20 vs 6, stand: +20"
        ]
    );
}

#[test]
fn a_card_for_the_ear_counts_in_words() {
    let moves = ["1111", "1111", "1111", "4541"];
    let record = after(fixed("code", &[], "4541"), &moves);
    let card = challenge_card(&record, &review(&record), Medium::offline(Look::Spoken));
    assert!(card.unwrap().contains(" blunders"));
}

#[test]
fn stored_grades_stand_unless_they_do_not_fit_the_moves() {
    for (verdicts, accuracy) in [(&["mistake"][..], 55.0), (&[], 100.0), (&["odd"], 100.0)] {
        let mut record = high_low("higher");
        record.metadata.grades = Some(Grades {
            accuracy: Some(55.0),
            luck: 0.0,
            verdicts: verdicts.iter().map(|&name| name.into()).collect(),
        });
        assert_eq!(day(UNWINNABLE, vec![record]).accuracy(), Some(accuracy));
    }
}

#[test]
fn the_better_choice_wins_the_comparison_whatever_the_result() {
    let deal = || fixed("high-low", &[("cards", "2")], "KH,AS");
    let unlucky = after(deal(), &["lower"]);
    let lucky = after(deal(), &["higher"]);
    let verdict = |own: &Record, rival| compared(own.clone(), rival).0.verdict();
    assert_eq!(verdict(&unlucky, &lucky), "You chose better.");
    assert_eq!(verdict(&lucky, &unlucky), "Your friend chose better.");
    assert_eq!(verdict(&lucky, &lucky), "Neither chose better.");
    let mut helped = unlucky.clone();
    helped.metadata.add_help(Help::Hint);
    assert_eq!(
        verdict(&lucky, &helped),
        "Your friend chose better, with help."
    );
}
