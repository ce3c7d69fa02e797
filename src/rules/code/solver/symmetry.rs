//! Spots guesses that are as good as a lower one, because the guesses so far cannot tell them apart.
//!
//! The lowest of a family of alike guesses always passes, so skipping the rest changes no answer.

use crate::code::clue::MAX_LENGTH;
use crate::code::{Clue, Code, Space};

/// Long codes have too many orders of their places to try. Leaving some out only skips fewer guesses.
const MOST_PLACES_MOVED: usize = 5;

/// The name, in a [`Mirror`], of a digit that has not been guessed.
const UNNAMED: u8 = u8::MAX;

/// A set of digits, with a bit for each.
pub(super) type Digits = u16;

pub(super) fn digits_of(code: &Code) -> Digits {
    code.digits().iter().fold(0, |set, digit| set | 1 << digit)
}

/// Takes the lowest digit out of `set`.
fn take_lowest(set: &mut Digits) -> u8 {
    let lowest = set.trailing_zeros() as u8;
    *set &= set.wrapping_sub(1);
    lowest
}

/// A reordering of places and renaming of digits that leaves every guess so far as it is.
#[derive(Clone, Copy)]
struct Mirror {
    /// Where the digit of each place comes from.
    sources: [u8; MAX_LENGTH],
    /// The new name of each digit. Those not yet guessed have none, and may take each other's names.
    names: [u8; 10],
}

#[derive(Clone)]
pub(super) struct Symmetry {
    space: Space,
    mirrors: Vec<Mirror>,
    unguessed: Digits,
    ruled_out: Digits,
}

impl Symmetry {
    /// The symmetry before any guess.
    pub fn new(space: Space) -> Self {
        let mut mirrors = Vec::new();
        let unmoved = std::array::from_fn(|place| place as u8);
        reorder(unmoved, 0, space.length(), &mut mirrors);
        Self {
            space,
            mirrors,
            unguessed: all_digits(space),
            ruled_out: 0,
        }
    }

    /// What is left after `guess`, when the codes that then fit use only the digits `live`.
    pub fn after(&self, guess: &Code, live: Digits) -> Self {
        let keeping = |mirror: &Mirror| mirror.keeping(guess, self.unguessed);
        Self {
            space: self.space,
            mirrors: self.mirrors.iter().filter_map(keeping).collect(),
            unguessed: self.unguessed & !digits_of(guess),
            ruled_out: all_digits(self.space) & !live,
        }
    }

    /// The same after the guess of each of `clues`.
    pub fn after_all(self, clues: &[(Code, Clue)], live: Digits) -> Self {
        clues
            .iter()
            .fold(self, |symmetry, (guess, _)| symmetry.after(guess, live))
    }

    /// The digits of `guesses`, with places reordered and digits renamed to make them lowest.
    pub fn pattern<'a>(&self, guesses: impl Iterator<Item = &'a Code> + Clone) -> Vec<u8> {
        let image = |mirror: &Mirror| mirror.image(guesses.clone(), self.unguessed);
        let lowest = self.mirrors.iter().min_by(|a, b| image(a).cmp(image(b)));
        image(lowest.expect("the mirror that moves nothing is always left")).collect()
    }

    /// The lowest guess that a mirror makes of `guess`.
    pub fn lowest_like(&self, guess: &Code) -> Code {
        Code::new(&self.pattern([guess].into_iter())).expect("a mirror keeps a code valid")
    }

    /// Whether no lower guess is known to be like `guess`.
    pub fn is_lowest(&self, guess: &Code) -> bool {
        let lowers = |mirror: &Mirror| mirror.lowers(guess, self.unguessed);
        self.may_start(guess.digits()) && !self.mirrors[1..].iter().any(lowers)
    }

    /// False if every guess that starts with `head` is like a lower one.
    pub fn may_start(&self, head: &[u8]) -> bool {
        let mut unguessed = self.unguessed;
        let mut ruled_out = self.ruled_out;
        head.iter().all(|&digit| {
            if ruled_out & 1 << digit == 0 {
                unguessed & 1 << digit == 0 || digit == take_lowest(&mut unguessed)
            } else if self.space.repeats() {
                // One digit that is in no code does as well as another.
                digit == ruled_out.trailing_zeros() as u8
            } else {
                digit == take_lowest(&mut ruled_out)
            }
        })
    }
}

pub(super) fn all_digits(space: Space) -> Digits {
    space.digits().iter().fold(0, |set, digit| set | 1 << digit)
}

/// Adds the orders of the places from `place` on, starting with the one that moves nothing.
fn reorder(mut sources: [u8; MAX_LENGTH], place: usize, length: usize, mirrors: &mut Vec<Mirror>) {
    let moved = (0..length).filter(|&place| usize::from(sources[place]) != place);
    if moved.count() > MOST_PLACES_MOVED {
        return;
    }
    if place == length {
        return mirrors.push(Mirror {
            sources,
            names: [UNNAMED; 10],
        });
    }
    for other in place..length {
        sources.swap(place, other);
        reorder(sources, place + 1, length, mirrors);
        sources.swap(place, other);
    }
}

impl Mirror {
    /// This mirror with names for the new digits of `guess` that leave it as it is, if there are any.
    fn keeping(mut self, guess: &Code, mut unguessed: Digits) -> Option<Self> {
        let digits = guess.digits();
        for (&source, &wanted) in self.sources.iter().zip(digits) {
            let name = &mut self.names[usize::from(digits[usize::from(source)])];
            if *name == UNNAMED && unguessed & 1 << wanted != 0 {
                *name = wanted;
                unguessed &= !(1 << wanted);
            }
            if *name != wanted {
                return None;
            }
        }
        Some(self)
    }

    /// The digits that `guesses` become, when new digits take the lowest names.
    #[inline(always)]
    fn image<'a, G: Iterator<Item = &'a Code>>(
        self,
        guesses: G,
        mut unguessed: Digits,
    ) -> impl Iterator<Item = u8> {
        let mut names = self.names;
        let reordered = move |guess: &'a Code| {
            let digits = guess.digits();
            (0..digits.len()).map(move |place| digits[usize::from(self.sources[place])])
        };
        guesses.flat_map(reordered).map(move |digit| {
            let name = &mut names[usize::from(digit)];
            if *name == UNNAMED {
                *name = take_lowest(&mut unguessed);
            }
            *name
        })
    }

    /// Whether the image of `guess` is lower.
    fn lowers(self, guess: &Code, unguessed: Digits) -> bool {
        self.image([guess].into_iter(), unguessed)
            .lt(guess.digits().iter().copied())
    }
}
