//! Digits, places and facts in a player's words. Counts are spelled out, so a numeral is a digit.

use super::facts::{Claims, FIRSTS, Facts, about_digit, about_place, count, digits_of, each};
use crate::code::View;
use crate::wording::{joined, listed};

const NUMBERS: [&str; 9] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight",
];
const ORDINALS: [&str; 8] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
];

pub(super) fn number(count: usize) -> &'static str {
    NUMBERS.get(count).unwrap_or(&"many")
}

pub(super) fn ordinal(index: usize) -> &'static str {
    ORDINALS[index]
}

/// `one` if `count` is 1, and otherwise `many`.
pub(super) fn agreeing<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// `one digit`, `two digits`.
pub(super) fn spelled(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), agreeing(count, "", "s"))
}

/// `first or third`.
pub(super) fn places(claims: Claims, conjunction: &str) -> String {
    let named = (0..ORDINALS.len()).filter(|&place| claims & about_place(place) != 0);
    listed(&named.map(ordinal).collect::<Vec<_>>(), conjunction)
}

/// Clauses as one, with a comma before the last, since a clause may have an `and` of its own.
pub(super) fn clauses(parts: &[String]) -> String {
    match parts {
        [most @ .., last] if !most.is_empty() => format!("{}, and {last}", joined(most, ", ")),
        _ => joined(parts, ""),
    }
}

impl View {
    /// `2, 3 and 5`.
    pub(super) fn say_digits(&self, digits: impl Iterator<Item = u8>, conjunction: &str) -> String {
        let digits: Vec<char> = digits.map(|digit| self.write_digit(digit)).collect();
        listed(&digits, conjunction)
    }

    /// `clue 2 (2332)`.
    pub(super) fn say_clue(&self, clue: usize) -> String {
        let guess = self.write_code(&self.clues[clue].0);
        format!("clue {} ({guess})", clue + 1)
    }

    /// Copies that are in the code: `the 1 and two 4s`, `a second 4`.
    pub(super) fn say_found(&self, copies: Claims) -> String {
        let name = |digit| {
            let own = copies & about_digit(digit);
            let name = self.write_digit(digit);
            match count(own) {
                _ if own & FIRSTS == own => format!("the {name}"),
                1 => format!("another {name}"),
                many if own & FIRSTS == 0 => format!("{} more {name}s", number(many)),
                many => format!("{} {name}s", number(many)),
            }
        };
        listed(&digits_of(copies).map(name).collect::<Vec<_>>(), "and")
    }

    /// Copies that may be in the code, one by one: `1, 4 and a second 4`.
    pub(super) fn say_copies(&self, copies: Claims, conjunction: &str) -> String {
        let name = |(digit, copy)| match copy {
            0 => self.write_digit(digit).to_string(),
            7 => format!("an eighth {}", self.write_digit(digit)),
            _ => format!("a {} {}", ordinal(copy), self.write_digit(digit)),
        };
        listed(&each(copies).map(name).collect::<Vec<_>>(), conjunction)
    }

    /// `the 4 in first place`, or a pattern for more than one.
    pub(super) fn say_in_place(&self, places: Claims) -> String {
        match each(places).collect::<Vec<_>>()[..] {
            [(digit, place)] => format!(
                "the {} in {} place",
                self.write_digit(digit),
                ordinal(place)
            ),
            _ => self.say_pattern(places),
        }
    }

    /// Digits in their places: `4_6_`.
    pub(super) fn say_pattern(&self, places: Claims) -> String {
        let mark = |place| match each(places & about_place(place)).next() {
            Some((digit, _)) => self.write_digit(digit),
            None => '_',
        };
        (0..self.space.length()).map(mark).collect()
    }

    /// `2 and 3 are out, and 1 is not first`.
    pub(super) fn say_facts(&self, facts: Facts) -> String {
        clauses(&self.fact_clauses(facts))
    }

    pub(super) fn fact_clauses(&self, facts: Facts) -> Vec<String> {
        let Facts { copies, places } = facts;
        let mut once = 0;
        let mut at_least = Vec::new();
        for digit in digits_of(copies.yes) {
            match each(copies.yes & about_digit(digit)).last() {
                Some((_, copy @ 1..)) => at_least.push(self.say_several(digit, copy + 1)),
                _ => once |= about_digit(digit) & FIRSTS,
            }
        }
        let mut at_most = Vec::new();
        for digit in digits_of(copies.no) {
            if let Some((_, copy @ 1..)) = each(copies.no & about_digit(digit)).next() {
                at_most.push(self.say_several(digit, copy));
            }
        }
        let mut parts = Vec::new();
        if at_least.is_empty() {
            parts.extend(self.say_are(once, "in the code"));
        } else {
            at_least.extend(digits_of(once).map(|digit| self.say_several(digit, 1)));
            let at_least = listed(&at_least, "and");
            parts.push(format!("the code has at least {at_least}"));
        }
        parts.extend(self.say_are(copies.no & FIRSTS, "out"));
        if !at_most.is_empty() {
            parts.push(format!("the code has at most {}", listed(&at_most, "and")));
        }
        parts.extend(self.say_placed(places.yes, "", "and"));
        parts.extend(self.say_placed(places.no, "not ", "or"));
        parts
    }

    /// `two 4s`.
    pub(super) fn say_several(&self, digit: u8, count: usize) -> String {
        spelled(count, &self.write_digit(digit).to_string())
    }

    /// `2 and 3 are out`, unless there are no claims.
    pub(super) fn say_are(&self, claims: Claims, what: &str) -> Option<String> {
        let verb = agreeing(digits_of(claims).count(), "is", "are");
        let digits = self.say_digits(digits_of(claims), "and");
        (claims != 0).then(|| format!("{digits} {verb} {what}"))
    }

    /// A clause for each digit, from left to right, or one for all that share a place.
    fn say_placed(&self, mut claims: Claims, not: &str, conjunction: &str) -> Vec<String> {
        let mut parts = Vec::new();
        for place in 0..self.space.length() {
            let here = claims & about_place(place);
            let Some(digit) = digits_of(here).next() else {
                continue;
            };
            let said = match count(here) {
                1 => claims & about_digit(digit),
                _ => here,
            };
            let named = places(said, conjunction);
            parts.extend(self.say_are(said, &format!("{not}{named}")));
            claims &= !said;
        }
        parts
    }
}
