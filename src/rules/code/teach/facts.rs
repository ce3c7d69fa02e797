//! What a person has worked out about the code so far.
//!
//! There are two kinds of claim: that the code has a first, second or later copy of a digit, and
//! that a digit stands in a place. A set of either kind is a byte for each digit, with a bit for
//! each copy or place. Every clue then says that so many claims of a set are true.

use crate::code::Code;

/// A set of claims of one kind.
pub(super) type Claims = u128;

/// The first copy of every digit or, just as well, every digit in the first place.
pub(super) const FIRSTS: Claims = 0x0101_0101_0101_0101_0101;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Copies,
    Places,
}

/// The claims of one kind that are known to be true, and those known to be false.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Known {
    pub yes: Claims,
    pub no: Claims,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(super) struct Facts {
    pub copies: Known,
    pub places: Known,
}

/// The claim about `digit` and the copy or place with this index.
pub(super) fn claim(digit: u8, index: usize) -> Claims {
    1 << (8 * usize::from(digit) + index)
}

pub(super) fn about_digit(digit: u8) -> Claims {
    0xff << (8 * digit)
}

pub(super) fn about_place(place: usize) -> Claims {
    FIRSTS << place
}

/// The claims that the code has `count` copies of `digit`, or fewer.
pub(super) fn first_copies(digit: u8, count: usize) -> Claims {
    ((1 << count) - 1) << (8 * digit)
}

pub(super) fn count(claims: Claims) -> usize {
    claims.count_ones() as usize
}

/// Each claim's digit and index, in that order.
pub(super) fn each(mut claims: Claims) -> impl Iterator<Item = (u8, usize)> {
    std::iter::from_fn(move || {
        let bit = (claims != 0).then(|| claims.trailing_zeros())?;
        claims &= claims - 1;
        Some(((bit / 8) as u8, (bit % 8) as usize))
    })
}

/// The digits that these claims are about, each once.
pub(super) fn digits_of(mut claims: Claims) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let (digit, _) = each(claims).next()?;
        claims &= !about_digit(digit);
        Some(digit)
    })
}

impl Known {
    /// Those of `claims` that are not settled.
    pub fn open(self, claims: Claims) -> Claims {
        claims & !(self.yes | self.no)
    }
}

impl Facts {
    pub fn new(kind: Kind, yes: Claims, no: Claims) -> Self {
        let mut facts = Self::default();
        match kind {
            Kind::Copies => facts.copies = Known { yes, no },
            Kind::Places => facts.places = Known { yes, no },
        }
        facts
    }

    /// The claims that are true of `code`.
    pub fn of_code(code: &Code) -> Self {
        let mut facts = Self::default();
        for (place, &digit) in code.digits().iter().enumerate() {
            facts.copies.yes |= claim(digit, count(facts.copies.yes & about_digit(digit)));
            facts.places.yes |= claim(digit, place);
        }
        facts
    }

    pub fn of(&self, kind: Kind) -> Known {
        match kind {
            Kind::Copies => self.copies,
            Kind::Places => self.places,
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn size(&self) -> usize {
        count(self.copies.yes | self.copies.no) + count(self.places.yes | self.places.no)
    }

    pub fn with(self, other: Self) -> Self {
        self.combine(other, |own, other| own | other)
    }

    pub fn without(self, other: Self) -> Self {
        self.combine(other, |own, other| own & !other)
    }

    pub fn includes(self, other: Self) -> bool {
        other.without(self).is_empty()
    }

    /// The opposite of a single fact.
    pub fn denied(self) -> Self {
        let copies = Self::new(Kind::Copies, self.copies.no, self.copies.yes);
        copies.with(Self::new(Kind::Places, self.places.no, self.places.yes))
    }

    /// Each fact by itself: the places found, then the copies found, and then what is ruled out.
    pub fn singly(self) -> Vec<Self> {
        let split = |claims| each(claims).map(|(digit, index)| claim(digit, index));
        let yes = |kind| split(self.of(kind).yes).map(move |one| Self::new(kind, one, 0));
        let no = |kind| split(self.of(kind).no).map(move |one| Self::new(kind, 0, one));
        yes(Kind::Places)
            .chain(yes(Kind::Copies))
            .chain(no(Kind::Copies))
            .chain(no(Kind::Places))
            .collect()
    }

    /// Adds `news`, and what follows too plainly to be worth a step: a place holds one digit, a
    /// digit that is out is in no place, and without repeats a digit has one place.
    pub fn learn(&mut self, news: Self, repeats: bool) {
        *self = self.with(news);
        let Self { copies, places } = self;
        for (digit, place) in each(news.places.yes) {
            copies.yes |= copies.open(first_copies(digit, count(places.yes & about_digit(digit))));
            places.no |= places.open(about_place(place));
            if !repeats {
                places.no |= places.open(about_digit(digit));
            }
        }
        for (digit, copy) in each(news.copies.yes) {
            copies.yes |= copies.open(first_copies(digit, copy));
        }
        for (digit, copy) in each(news.copies.no) {
            copies.no |= copies.open(about_digit(digit) & !first_copies(digit, copy));
            if copy == 0 {
                places.no |= places.open(about_digit(digit));
            }
        }
    }

    fn combine(self, other: Self, merge: impl Fn(Claims, Claims) -> Claims) -> Self {
        let known = |own: Known, other: Known| Known {
            yes: merge(own.yes, other.yes),
            no: merge(own.no, other.no),
        };
        Self {
            copies: known(self.copies, other.copies),
            places: known(self.places, other.places),
        }
    }
}
