use super::*;
use crate::code::teach::{nudge, reasoning, why_wrong};
use crate::{Advice, Stop};

fn advice(view: &View) -> Advice<Code> {
    GuessTheCode::advise(view, &Stop::new()).unwrap()
}

fn fault(words: &str, guess: &str) -> String {
    let view = position(words);
    why_wrong(&view, &guess.parse().unwrap(), &advice(&view))
}

#[test]
fn simple_steps_cite_their_clues_and_reach_the_code() {
    assert_eq!(
        position("6131=o 6555=- 3546=xx 1622=xo").deductions(),
        [
            "Clue 2 (6555) has nothing close or correct, so 5 and 6 are out.",
            "Clue 3 (3546) finds two digits (close plus correct), but 5 and 6 are out. So 3 and 4 are in the code.",
            "Clue 1 (6131) finds only one digit, which must be the 3. So 1 is out.",
            "Clue 4 (1622) finds two digits, but 1 and 6 are out. So the code has at least two 2s.",
            "Clue 3 (3546) has two correct, but 5 and 6 are out, which leaves 3_4_. So 3 is first, and 4 is third.",
            "Only two places are left for two 2s, so 2 is second and fourth.",
        ]
    );
}

#[test]
fn a_case_runs_from_a_supposition_to_a_clash() {
    assert_eq!(
        position("6555=xxo 1535=xo 2225=o 1456=xo").deductions()[3..6],
        [
            "Suppose 6 is first.",
            "Then two 5s must go somewhere, but 5 is not fourth, and the first place is taken. So 5 is second and third.",
            "But clue 1 (6555) has only two correct, and 655_ would be correct. That cannot be, so 6 is not first.",
        ]
    );
}

#[test]
fn two_clues_are_compared() {
    assert_eq!(
        position("3421=xo 1263=o").deductions()[1],
        "Clue 2 (1263) finds one digit (close plus correct), and clue 1 (3421) finds two digits: \
         changing 6 to 4 gains one. So 4 is in the code, and 6 is out."
    );
}

#[test]
fn pegs_are_written_as_their_letters() {
    let mut query = Query::new(settings(("1-6", 4, true)), "RGBY=oo GBBG=- YYYW=xx");
    query.flags.push(("pegs", "RGBYOW".into()));
    let view = GuessTheCode::position(&query).unwrap();
    let advice = advice(&view);
    assert_eq!(
        view.deductions()[0],
        "Clue 2 (GBBG) has nothing close or correct, so G and B are out."
    );
    let others = vec![
        nudge(&view, &advice),
        why_wrong(&view, &view.read_code("BYOW").unwrap(), &advice),
    ];
    for line in [view.deductions(), reasoning(&view, &advice), others].concat() {
        let uncited = (1..=3).fold(line.to_lowercase(), |line, clue| {
            line.replace(&format!("clue {clue}"), "")
        });
        assert!(
            !uncited.contains(|mark: char| mark.is_ascii_digit()),
            "{line}"
        );
    }
}

#[test]
fn a_wrong_guess_is_told_its_fault() {
    assert_eq!(
        fault("1234=oo 2332=- 4446=xx", "3456")
            .split_inclusive('.')
            .next(),
        Some("3456 cannot be the code, by clue 2, and uses 3, which the clues rule out.")
    );
    assert_eq!(
        fault("2246=o 2166=o", "3243"),
        "3243 cannot be the code, by clue 1, and puts 2 second, where the clues do not allow it."
    );
    assert_eq!(
        fault("2156=xo", "2133"),
        "2133 cannot be the code, by clue 1: if it were, 2156 would have got 0 close, 2 correct, not 1 close, 1 correct."
    );
    assert_eq!(
        fault("2156=xo", "2156"),
        "2156 was guess 1 already, so it could tell you nothing new."
    );
    assert_eq!(
        fault("", "1111"),
        "1111 could leave you 625 codes, if it got 0 close, 0 correct. 1123 never leaves more than 276."
    );
}

#[test]
fn a_hint_is_short_and_ends_with_the_guess_and_a_nudge_holds_it_back() {
    let mut chance = Chance::new(4, 0);
    for round in 0..200 {
        let (_, view) = random_position(("1-6", 4, true), 2 + round % 4, &mut chance);
        let advice = advice(&view);
        let best = advice.best.to_string();
        let lines = reasoning(&view, &advice);
        assert!(lines.last().unwrap().contains(&best));
        assert!(
            lines.len()
                <= if view.fitting_codes(2).len() == 1 {
                    15
                } else {
                    8
                }
        );
        assert!(!nudge(&view, &advice).contains(&best));
    }
}
