use super::*;
use crate::DigitSet;
use crate::code::teach::facts::Facts;
use crate::code::teach::rules::{Board, Finding};
use crate::code::teach::{MOST_CASES, MOST_STEPS, deduce};

const BOARDS: [Options; 10] = [
    ("1-6", 4, true),
    ("1-6", 4, false),
    ("0-9", 4, false),
    ("0-9", 3, true),
    ("0379", 5, true),
    ("1-5", 5, false),
    ("01", 8, true),
    ("1-3", 6, true),
    ("1-4", 2, true),
    ("1-5", 1, true),
];

/// Visits 4,000 positions, each with the codes that fit it.
fn each_position(mut visit: impl FnMut(&View, &[Code])) {
    let mut chance = Chance::new(1, 0);
    for options in BOARDS {
        let codes = all_codes(Space::from_settings(&settings(options)).unwrap());
        for round in 0..400 {
            let (_, view) = random_position(options, round % 7, &mut chance);
            visit(&view, &fitting(&codes, &view.clues));
        }
    }
}

/// Every claim, true or false as it is of `code`.
fn truth(code: &Code) -> Facts {
    let mut facts = Facts::of_code(code);
    facts.copies.no = !facts.copies.yes;
    facts.places.no = !facts.places.yes;
    facts
}

#[test]
fn every_step_holds_of_every_code_that_fits() {
    let mut cases = 0;
    each_position(|view, codes| {
        let board = Board::new(view.space, &view.clues);
        let (steps, goal) = deduce(&board, MOST_CASES);
        let mut facts = board.start;
        for step in board.tidied(steps, goal) {
            let Some(Finding::News(news)) = board.take(&step, &facts) else {
                panic!("{step:?} finds nothing after {:?}", view.clues);
            };
            facts = board.after(facts, news);
            cases += usize::from(step.is_case());
        }
        assert!(facts.includes(goal));
        assert!(
            codes.iter().all(|code| truth(code).includes(facts)),
            "{:?}",
            view.clues
        );
    });
    assert!(cases > 1000);
}

/// No code fits inside a case, so its steps are tested by supposing things that are true.
#[test]
fn no_rule_draws_a_false_conclusion_from_true_facts() {
    let mut chance = Chance::new(2, 0);
    for options in BOARDS
        .into_iter()
        .chain([("0-9", 8, true), ("0-9", 8, false)])
    {
        for round in 0..500 {
            let (code, view) = random_position(options, 1 + round % 6, &mut chance);
            let board = Board::new(view.space, &view.clues);
            let mut known = truth(&code).without(board.start).singly();
            chance.shuffle(&mut known);
            let mut facts = board.start;
            for &fact in &known[..known.len() / 2] {
                facts = board.after(facts, fact);
                assert!(truth(&code).includes(facts));
                for rule in [board.plain_rules(), board.pair_rules()].concat() {
                    match board.apply(rule, &facts) {
                        Some(Finding::News(news)) => {
                            assert!(truth(&code).includes(news), "{rule:?}")
                        }
                        other => assert_eq!(other, None, "{rule:?}"),
                    }
                }
            }
        }
    }
}

#[test]
fn places_and_codes_are_exactly_those_that_fit() {
    each_position(|view, codes| {
        let digits = |place: usize| DigitSet::new(codes.iter().map(|code| code.digits()[place]));
        let places: Vec<DigitSet> = (0..view.space.length()).map(digits).collect();
        assert_eq!(view.places(), places);
        assert_eq!(view.fitting_codes(usize::MAX), codes);
    });
}

#[test]
fn a_clue_counts_however_many_come_before_it() {
    let mut view = position("1234=oo 2332=- 4446=xx");
    let places = view.places();
    assert_eq!(crate::wording::joined(&places, " "), "4-6 1456 1456 156");
    view.clues = [vec![view.clues[0]; 96], view.clues].concat();
    assert_eq!(view.places(), places);
}

#[test]
fn deductions_are_whole_sentences_and_few_on_any_board() {
    let check = |view: &View| {
        let lines = view.deductions();
        assert!(lines.len() <= MOST_STEPS);
        for line in lines {
            let has_gap = ["  ", " ,", " .", " no digits", "many digits"]
                .iter()
                .any(|gap| line.contains(gap));
            assert!(line.is_ascii() && line.ends_with('.') && !has_gap, "{line}");
        }
    };
    each_position(|view, _| check(view));
    let mut chance = Chance::new(3, 0);
    for clues in (0..20).chain([99]) {
        let (code, view) = random_position(("0-9", 8, clues % 2 == 1), clues, &mut chance);
        check(&view);
        assert!(
            view.places()
                .iter()
                .zip(code.digits())
                .all(|(digits, &own)| digits.contains(own))
        );
    }
}
