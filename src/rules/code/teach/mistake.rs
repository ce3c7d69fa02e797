//! What was wrong with a guess.

use std::collections::BTreeMap;

use super::phrases::{number, ordinal, spelled};
use crate::code::{Clue, Code, View};
use crate::wording::{counted, listed};
use crate::{Advice, DigitSet};

/// With more fitting codes than this, guesses are compared by their digits alone.
const MOST_COMPARED: usize = 33_000;
/// The most codes that are named in a sentence.
const MOST_NAMED: usize = 4;
/// With no more codes than this left, a person can plan a guess that tells them apart.
const FEW_CODES: usize = 12;

pub(in crate::code) fn habit(view: &View, played: &Code, advice: &Advice<Code>) -> &'static str {
    let is_played = |digit: &u8| played.digits().contains(digit);
    let is_blank = |clue: &Clue| clue.close() + clue.correct() == 0;
    let fits = view.clue_against(played).is_none();
    let mut rows = view.clues.iter();
    if view.clues.is_empty() {
        "opening"
    } else if needs_test(view, advice) && (fits || is_fair_test(view, played)) {
        if fits { "one-by-one" } else { "weak-test" }
    } else if rows.any(|(guess, clue)| is_blank(clue) && guess.digits().iter().any(is_played)) {
        "ruled-out"
    } else if view.clues.iter().any(|(guess, _)| guess == played) {
        "repeat"
    } else if fits {
        "weak-guess"
    } else {
        "misfit"
    }
}

/// Whether the last few codes are best told apart by a guess that is none of them.
fn needs_test(view: &View, advice: &Advice<Code>) -> bool {
    view.clue_against(&advice.best).is_some()
        && view.fitting_codes(FEW_CODES + 1).len() <= FEW_CODES
}

/// Whether a guess narrows the last few codes down as far as one of them could.
fn is_fair_test(view: &View, played: &Code) -> bool {
    let codes = view.fitting_codes(FEW_CODES);
    let most_left = |guess| largest(&groups(&codes, guess)).map(|(_, left)| left.len());
    codes
        .iter()
        .all(|code| most_left(played) <= most_left(code))
}

pub(in crate::code) fn why_wrong(view: &View, played: &Code, advice: &Advice<Code>) -> String {
    let name = view.write_code(played);
    if let Some(clue) = view.clues.iter().position(|(guess, _)| guess == played) {
        let number = clue + 1;
        return format!("{name} was guess {number} already, so it could tell you nothing new.");
    }
    let Some(clue) = view.clue_against(played) else {
        let weakness = weakness(view, played, &advice.best);
        return if view.clues.is_empty() {
            format!("{name} {weakness}.")
        } else {
            format!("{name} fits every clue, but it {weakness}.")
        };
    };
    if needs_test(view, advice) && is_fair_test(view, played) {
        let weakness = weakness(view, played, &advice.best);
        return format!("A guess that cannot win was the right idea, but {name} {weakness}.");
    }
    let (guess, given) = &view.clues[clue];
    let misfit = format!("{name} cannot be the code, by clue {}", clue + 1);
    let misfit = match waste(view, played) {
        Some(waste) => format!("{misfit}, and {waste}."),
        None => format!(
            "{misfit}: if it were, {} would have got {}, not {given}.",
            view.write_code(guess),
            played.score(guess)
        ),
    };
    if view.clue_against(&advice.best).is_none() {
        return misfit;
    }
    // The best guess cannot be the code either, so that alone was not the fault.
    let weakness = weakness(view, played, &advice.best);
    format!("{misfit} That can be worth it, but this guess {weakness}.")
}

/// A part of `guess` that the clues had ruled out.
fn waste(view: &View, guess: &Code) -> Option<String> {
    let places = view.places();
    let is_out = |&digit: &u8| places.iter().all(|digits| !digits.contains(digit));
    let out = DigitSet::new(guess.digits().iter().copied().filter(is_out));
    if out.count() > 0 {
        let out = view.say_digits(out.iter(), "and");
        return Some(format!("uses {out}, which the clues rule out"));
    }
    let place = (0..places.len()).find(|&place| !places[place].contains(guess.digits()[place]))?;
    let digit = view.write_digit(guess.digits()[place]);
    Some(format!(
        "puts {digit} {}, where the clues do not allow it",
        ordinal(place)
    ))
}

/// How `played` does less than `best`, as the rest of a sentence about it.
fn weakness(view: &View, played: &Code, best: &Code) -> String {
    let better = view.write_code(best);
    let codes = view.fitting_codes(MOST_COMPARED + 1);
    if codes.len() <= MOST_COMPARED {
        let own = groups(&codes, played);
        let others = groups(&codes, best);
        if let Some((clue, worst)) = largest(&own)
            && let Some((_, least)) = largest(&others)
            && worst.len() > least.len()
        {
            let at_most = match least.len() {
                1 => format!("{better} tells them all apart"),
                count => format!("{better} never leaves more than {count}"),
            };
            let left = worst.len();
            if left > MOST_NAMED {
                return format!("could leave you {left} codes, if it got {clue}. {at_most}");
            }
            let names: Vec<String> = worst.iter().map(|code| view.write_code(code)).collect();
            let names = listed(&names, "and");
            return format!("cannot tell {names} apart: each would give it {clue}. {at_most}");
        }
        if own.len() < others.len() {
            return format!(
                "can get only {}, where {better} can get {}, and so tells you less",
                counted(own.len(), "different clue"),
                others.len()
            );
        }
    }
    if played.variety() < best.variety() {
        let digits = spelled(played.variety(), "digit");
        let more = number(best.variety());
        return format!("tries only {digits}, where {better} tries {more}");
    }
    format!("tends to leave codes that are harder to tell apart than those that {better} leaves")
}

/// The codes that give `guess` each clue.
type Groups = BTreeMap<Clue, Vec<Code>>;

fn groups(codes: &[Code], guess: &Code) -> Groups {
    let mut groups = Groups::new();
    for code in codes {
        groups.entry(code.score(guess)).or_default().push(*code);
    }
    groups
}

fn largest(groups: &Groups) -> Option<(&Clue, &Vec<Code>)> {
    groups.iter().max_by_key(|(_, codes)| codes.len())
}
