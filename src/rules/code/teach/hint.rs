//! Help with the next guess: where to look, or the way there.

use super::facts::Facts;
use super::phrases::{number, ordinal, spelled};
use super::proof::{self, Step};
use super::rules::{Board, Rule, Tally};
use super::{MOST_CASES, deduce, explain, worth_knowing};
use crate::code::{Code, View};
use crate::wording::{joined, listed};
use crate::{Advice, DigitSet};

/// The most steps in a hint, unless they lead all the way to the code.
const FEW_STEPS: usize = 5;
const STEPS_TO_THE_CODE: usize = 14;
/// The most fitting codes that a hint names.
const MOST_NAMED: usize = 6;

pub(in crate::code) fn nudge(view: &View, advice: &Advice<Code>) -> String {
    if view.clues.is_empty() {
        return "Find out which digits are in the code before you worry about their places.".into();
    }
    let board = Board::new(view.space, &view.clues);
    let (steps, _) = deduce(&board, MOST_CASES);
    // The latest clue is the news, but a late step would make no sense without the earlier ones.
    let latest = view.clues.len() - 1;
    let step = steps.iter().take(3).find(|step| cites(step, latest));
    let aim = if view.fitting_codes(2).len() == 1 {
        "Only one code fits."
    } else if view.clue_against(&advice.best).is_none() {
        "Then look for a guess that fits every clue."
    } else {
        "Then try a guess that tells the codes left apart, even if it cannot be the code itself."
    };
    let idea = step.or(steps.first()).map_or(
        "Pick digits that could explain the last clue, and check them against the others.".into(),
        |step| idea(view, &board, step),
    );
    format!("{idea} {aim}")
}

/// Whether `step` is a simple one that uses `clue`.
fn cites(step: &Step, clue: usize) -> bool {
    let Step::Simple { rule, .. } = *step else {
        return false;
    };
    match rule {
        Rule::Count(Tally::Found(own) | Tally::Correct(own) | Tally::Missed(own))
        | Rule::Close(own) => own == clue,
        Rule::Count(Tally::MissedByBoth(a, b)) | Rule::Compare(_, a, b) => a == clue || b == clue,
        _ => false,
    }
}

/// The question that `step` answers.
fn idea(view: &View, board: &Board, step: &Step) -> String {
    let rule = match step {
        Step::Simple { rule, .. } => *rule,
        Step::Case { supposed, .. } => {
            let supposed = view.say_facts(*supposed);
            return format!("Suppose {supposed}. Can every clue still be right?");
        }
    };
    let look = |clue, question: &str| format!("Look at {}. {question}", view.say_clue(clue));
    let both =
        |a: usize, b: usize| listed(&[a.min(b), a.max(b)].map(|clue| view.say_clue(clue)), "and");
    match rule {
        Rule::Count(Tally::Found(clue)) if board.found(clue) == 0 => {
            look(clue, "Which digits does it rule out?")
        }
        Rule::Count(Tally::Found(clue)) => look(
            clue,
            "Add up its close and correct: which of its digits can they be?",
        ),
        Rule::Count(Tally::Correct(clue)) if view.clues[clue].1.correct == 0 => {
            look(clue, "None is correct, so where can its digits not go?")
        }
        Rule::Count(Tally::Correct(clue)) => look(clue, "Which of its digits can be correct?"),
        Rule::Count(Tally::Missed(clue)) => {
            look(clue, "How many digits did it miss, and what can they be?")
        }
        Rule::Close(clue) => look(clue, "Count its close digits: which could they be, if any?"),
        Rule::Count(Tally::MissedByBoth(a, b)) => {
            format!("Add up {}. How many digits are left to find?", both(a, b))
        }
        Rule::Compare(_, a, b) => format!(
            "Compare {}. What changed, and what did that do?",
            both(a, b)
        ),
        Rule::Count(Tally::Length) => {
            "Count the digits that are in, and those that are left.".into()
        }
        Rule::Digit(digit) | Rule::UsedUp(digit) => {
            format!("Where can {} still go?", view.write_digit(digit))
        }
        Rule::Place(place) => format!("Which digits can still be {}?", ordinal(place)),
    }
}

pub(in crate::code) fn reasoning(view: &View, advice: &Advice<Code>) -> Vec<String> {
    let best = view.write_code(&advice.best);
    if view.clues.is_empty() {
        return vec![
            "Any code is possible, so the first guess is for learning which digits are in.".into(),
            format!(
                "{best} asks about {} at once. Its close plus correct says how many of its digits are in the code.",
                spelled(advice.best.variety(), "digit")
            ),
        ];
    }
    let board = Board::new(view.space, &view.clues);
    let (steps, shown) = most_useful(&board);
    let mut lines = explain::lines(view, &board, &board.tidied(steps, shown));
    if board.is_solved(&shown) {
        lines.push(format!("The code is {best}."));
        return lines;
    }
    if lines.is_empty() {
        lines.push("Nothing is certain yet, so try a code that fits.".into());
    }
    let codes = view.fitting_codes(MOST_NAMED + 1);
    let names: Vec<String> = codes.iter().map(|code| view.write_code(code)).collect();
    let check = "Make up a code, and check that it would have given every clue so far.";
    match codes.len() {
        1 => {
            lines.push(format!("{check} Only {best} would."));
            return lines;
        }
        count @ ..=MOST_NAMED => lines.push(format!(
            "{check} Just {} codes would: {}.",
            number(count),
            listed(&names, "and")
        )),
        _ => {
            lines.extend(choices(view));
            lines.push(check.into());
        }
    }
    lines.push(if view.clue_against(&advice.best).is_some() {
        format!("Any such code is a fair guess. {best} is not one, but is better still: its clue does more to tell them apart.")
    } else if view.clues.len() + 1 == view.limit {
        format!("This is the last guess, so play any such code: {best} will do.")
    } else {
        format!("{best} is such a code, so it may win at once. If it does not, its clue helps to tell the others apart.")
    });
    lines
}

/// A few steps that stand by themselves and show the most, and what they show.
fn most_useful(board: &Board) -> (Vec<Step>, Facts) {
    let (steps, goal) = deduce(board, MOST_CASES);
    if board.is_solved(&goal) && proof::length(&steps) <= STEPS_TO_THE_CODE {
        return (steps, goal);
    }
    let (steps, facts) = board.reason(MOST_CASES);
    let mut chosen = Vec::new();
    let mut shown = Facts::default();
    for fact in worth_knowing(board, facts).singly() {
        let needed = board.needed(steps.clone(), shown.with(fact));
        if proof::length(&needed) <= FEW_STEPS {
            chosen = needed;
            shown = shown.with(fact);
        }
    }
    (chosen, shown)
}

/// The digits left for each place, unless the clues have narrowed none.
fn choices(view: &View) -> Option<String> {
    let places = view.places();
    let all = view.space.digits();
    let choice = |(place, &digits): (usize, &DigitSet)| {
        let digits = if digits == all {
            "any".into()
        } else {
            view.say_digits(digits.iter(), "or")
        };
        format!("{} place, {digits}", ordinal(place))
    };
    let choices = joined(places.iter().enumerate().map(choice), "; ");
    let is_narrowed = places.iter().any(|&digits| digits != all);
    is_narrowed.then(|| format!("Still possible: {choices}."))
}
