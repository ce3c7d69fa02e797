//! The simple steps that people take, each of which draws one conclusion from what is known.

use super::facts::{
    Claims, FIRSTS, Facts, Kind, Known, about_digit, about_place, claim, count, digits_of, each,
    first_copies,
};
use crate::code::{Clue, Code, Space};

/// A set of claims of which a known number are true. A `usize` is the index of a clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Tally {
    /// A guess's digits, of which its close and correct ones are in the code.
    Found(usize),
    /// A guess's digits in their places.
    Correct(usize),
    /// All digits, of which the code has as many as it has places.
    Length,
    /// The digits outside a guess, which make up what it did not find.
    Missed(usize),
    /// The same for two guesses that share no digit.
    MissedByBoth(usize, usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    /// The tally is full, or needs all that is left.
    Count(Tally),
    /// Once a clue's close digits are known, its others are in place or out.
    Close(usize),
    /// A digit has no more places left than it needs.
    Digit(u8),
    /// A place has one digit left.
    Place(usize),
    /// Every copy of a digit has its place.
    UsedUp(u8),
    /// All that the second clue has beyond the first is needed to explain its better score.
    Compare(Kind, usize, usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Finding {
    News(Facts),
    /// What is known cannot be, since it makes too many of something.
    TooMany,
    /// What is known cannot be, since it leaves too few.
    TooFew,
}

/// The clues of a position, as claims.
pub(super) struct Board<'a> {
    pub space: Space,
    pub clues: &'a [(Code, Clue)],
    guesses: Vec<Facts>,
    /// What the options alone rule out.
    pub start: Facts,
    /// The copies worth talking about: first ones, and any that a guess tried.
    pub notable: Claims,
}

impl<'a> Board<'a> {
    pub fn new(space: Space, clues: &'a [(Code, Clue)]) -> Self {
        let guesses: Vec<Facts> = clues.iter().map(|row| Facts::of_code(&row.0)).collect();
        let allowed = |count| {
            let digits = space.digits().iter();
            digits.fold(0, |all, digit| all | first_copies(digit, count))
        };
        let copies = allowed(if space.repeats() { space.length() } else { 1 });
        let places = allowed(space.length());
        Self {
            space,
            clues,
            notable: guesses
                .iter()
                .fold(FIRSTS, |all, guess| all | guess.copies.yes),
            guesses,
            start: Facts::new(Kind::Copies, 0, !copies).with(Facts::new(Kind::Places, 0, !places)),
        }
    }

    /// The rules that look at one clue or none, plainest first.
    pub fn plain_rules(&self) -> Vec<Rule> {
        let mut clues: Vec<usize> = (0..self.clues.len()).collect();
        clues.sort_by_key(|&clue| self.found(clue) > 0);
        let clues = clues.into_iter();
        let digits = self.space.digits().iter();
        let mut rules = Vec::new();
        rules.extend(clues.clone().map(|clue| Rule::Count(Tally::Found(clue))));
        rules.push(Rule::Count(Tally::Length));
        rules.extend(digits.clone().map(Rule::Digit));
        rules.extend(clues.clone().map(|clue| Rule::Count(Tally::Correct(clue))));
        rules.extend(digits.filter(|_| self.space.repeats()).map(Rule::UsedUp));
        rules.extend((0..self.space.length()).map(Rule::Place));
        rules.extend(clues.clone().map(Rule::Close));
        rules.extend(clues.map(|clue| Rule::Count(Tally::Missed(clue))));
        rules
    }

    /// The rules that put two clues together.
    pub fn pair_rules(&self) -> Vec<Rule> {
        let pairs = (0..self.clues.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        let missed = |(a, b)| Rule::Count(Tally::MissedByBoth(a, b));
        let mut rules: Vec<Rule> = pairs.clone().map(missed).collect();
        for kind in [Kind::Copies, Kind::Places] {
            for (a, b) in pairs.clone() {
                rules.extend([Rule::Compare(kind, a, b), Rule::Compare(kind, b, a)]);
            }
        }
        rules
    }

    /// How many of a guess's digits are in the code.
    pub fn found(&self, clue: usize) -> usize {
        let (_, marks) = self.clues[clue];
        usize::from(marks.close + marks.correct)
    }

    /// The claims that a guess tried.
    pub fn tried(&self, kind: Kind, clue: usize) -> Claims {
        self.guesses[clue].of(kind).yes
    }

    /// A tally's claims, and how many of them are true.
    pub fn claims(&self, tally: Tally) -> (Claims, usize) {
        let outside = |tried: Claims, found| {
            let rest = self.space.length().saturating_sub(found);
            (!self.start.copies.no & !tried, rest)
        };
        let copies = |clue| self.tried(Kind::Copies, clue);
        match tally {
            Tally::Found(clue) => (copies(clue), self.found(clue)),
            Tally::Correct(clue) => (
                self.tried(Kind::Places, clue),
                self.clues[clue].1.correct.into(),
            ),
            Tally::Length => outside(0, 0),
            Tally::Missed(clue) => outside(copies(clue), self.found(clue)),
            Tally::MissedByBoth(a, b) => {
                outside(copies(a) | copies(b), self.found(a) + self.found(b))
            }
        }
    }

    /// A clue's open claims, and how many of those are true.
    pub fn unsettled(&self, kind: Kind, clue: usize, facts: &Facts) -> Option<(Claims, usize)> {
        let (claims, total) = self.claims(match kind {
            Kind::Copies => Tally::Found(clue),
            Kind::Places => Tally::Correct(clue),
        });
        let known = facts.of(kind);
        let left = total.checked_sub(count(claims & known.yes))?;
        Some((known.open(claims), left))
    }

    /// Copies that a guess found but cannot have in place. Each earns it a close.
    pub fn surely_close(&self, clue: usize, facts: &Facts) -> Claims {
        let found = self.tried(Kind::Copies, clue) & facts.copies.yes;
        let in_place = self.tried(Kind::Places, clue) & !facts.places.no;
        digits_of(found).fold(0, |close, digit| {
            let own = |claims| count(claims & about_digit(digit));
            close | first_copies(digit, own(found).saturating_sub(own(in_place)))
        })
    }

    /// What `rule` finds, if it finds anything new.
    pub fn apply(&self, rule: Rule, facts: &Facts) -> Option<Finding> {
        let finding = match rule {
            Rule::Count(tally) => self.count_up(tally, facts)?,
            Rule::Close(clue) => self.close(clue, facts)?,
            Rule::Digit(digit) => self.digit(digit, facts)?,
            Rule::Place(place) => exactly(Kind::Places, about_place(place), 1, facts.places)?,
            Rule::UsedUp(digit) => used_up(digit, facts)?,
            Rule::Compare(kind, a, b) => self.compare(kind, a, b, facts)?,
        };
        (finding != Finding::News(Facts::default())).then_some(finding)
    }

    fn count_up(&self, tally: Tally, facts: &Facts) -> Option<Finding> {
        let (claims, total) = self.claims(tally);
        let known = facts.copies;
        let shared = |a, b| self.tried(Kind::Copies, a) & self.tried(Kind::Copies, b) & !known.no;
        match tally {
            Tally::Correct(_) => return exactly(Kind::Places, claims, total, facts.places),
            Tally::MissedByBoth(a, b) if shared(a, b) != 0 => return None,
            _ => {}
        }
        let plain = exactly(Kind::Copies, claims, total, known);
        let open = known.open(claims);
        if plain.is_some() || open & !FIRSTS == 0 {
            return plain;
        }
        // The copies of a digit come in order, so one may be too many, or needed, by itself.
        let wanted = total - count(claims & known.yes);
        let spare = count(open) - wanted;
        let mut too_many = 0;
        let mut needed = 0;
        for digit in digits_of(open) {
            let own = open & about_digit(digit);
            let copies = each(own).map(|(_, copy)| claim(digit, copy));
            for (earlier, copy) in copies.enumerate() {
                if earlier >= wanted {
                    too_many |= copy;
                }
                if count(own) - earlier > spare {
                    needed |= copy;
                }
            }
        }
        Some(Finding::News(match tally {
            Tally::Found(_) if needed == 0 => Facts::new(Kind::Copies, 0, too_many),
            _ => Facts::new(Kind::Copies, needed, 0),
        }))
    }

    fn close(&self, clue: usize, facts: &Facts) -> Option<Finding> {
        let close = self.surely_close(clue, facts);
        let given = usize::from(self.clues[clue].1.close);
        if count(close) != given {
            return (count(close) > given).then_some(Finding::TooMany);
        }
        let tried = self.tried(Kind::Copies, clue);
        let mut placed = 0;
        let mut absent = 0;
        let mut elsewhere = 0;
        for digit in digits_of(tried) {
            let own = |claims| claims & about_digit(digit);
            let guessed = own(self.tried(Kind::Places, clue));
            let in_place = guessed & !facts.places.no;
            let most = count(in_place) + count(own(close));
            let found = own(tried & facts.copies.yes);
            absent |= facts.copies.open(own(tried) & !first_copies(digit, most));
            if count(found) == most {
                placed |= facts.places.open(in_place);
            }
            // The guess finds every copy that the code can have, and none of them is close.
            if elsewhere == 0 && found != 0 && own(close | !(tried | facts.copies.no)) == 0 {
                elsewhere = facts.places.open(own(!guessed));
            }
        }
        // One kind of conclusion to a step is easier to follow.
        Some(Finding::News(if placed != 0 {
            Facts::new(Kind::Places, placed, 0)
        } else if absent != 0 {
            Facts::new(Kind::Copies, 0, absent)
        } else {
            Facts::new(Kind::Places, 0, elsewhere)
        }))
    }

    fn digit(&self, digit: u8, facts: &Facts) -> Option<Finding> {
        let places = about_digit(digit) & !facts.places.no;
        let least = count(about_digit(digit) & facts.copies.yes);
        if least > count(places) {
            return Some(Finding::TooFew);
        }
        let open = facts.places.open(places);
        if least == count(places) && open != 0 {
            return Some(Finding::News(Facts::new(Kind::Places, open, 0)));
        }
        let placeless = about_digit(digit) & !first_copies(digit, count(places));
        let beyond = facts.copies.open(placeless);
        (beyond & self.notable != 0).then(|| Finding::News(Facts::new(Kind::Copies, 0, beyond)))
    }

    fn compare(&self, kind: Kind, a: usize, b: usize, facts: &Facts) -> Option<Finding> {
        let in_both = self.tried(kind, a) & self.tried(kind, b);
        let shared = facts.of(kind).open(in_both);
        if shared == 0 {
            return None;
        }
        let (lesser, low) = self.unsettled(kind, a, facts)?;
        let (greater, high) = self.unsettled(kind, b, facts)?;
        let added = greater & !shared;
        (high == low + count(added))
            .then(|| Finding::News(Facts::new(kind, added, lesser & !shared)))
    }
}

/// What follows when just `total` of `claims` are true.
fn exactly(kind: Kind, claims: Claims, total: usize, known: Known) -> Option<Finding> {
    let open = known.open(claims);
    let least = count(claims & known.yes);
    let most = least + count(open);
    match total {
        _ if least > total => Some(Finding::TooMany),
        _ if most < total => Some(Finding::TooFew),
        _ if least == total => Some(Finding::News(Facts::new(kind, 0, open))),
        _ if most == total => Some(Finding::News(Facts::new(kind, open, 0))),
        _ => None,
    }
}

fn used_up(digit: u8, facts: &Facts) -> Option<Finding> {
    let placed = count(about_digit(digit) & facts.places.yes);
    let most = count(about_digit(digit) & !facts.copies.no);
    if placed > most {
        return Some(Finding::TooMany);
    }
    let elsewhere = facts.places.open(about_digit(digit));
    (placed == most).then(|| Finding::News(Facts::new(Kind::Places, 0, elsewhere)))
}
