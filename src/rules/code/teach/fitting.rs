//! Finds codes that fit the clues, without going through every code of the board.
//!
//! Close and correct together depend only on how many of each digit a code has, its mix, and the
//! largest board has just 24,310 mixes. Only those that fit are then arranged.

use std::ops::ControlFlow;

use super::facts::{Claims, claim};
use crate::DigitSet;
use crate::code::clue::MAX_LENGTH;
use crate::code::{Clue, Code, Crack, Space};

/// A small number for each clue, in five bits, so that one subtraction serves them all.
#[derive(Clone, Copy, PartialEq)]
struct Scores<const WORDS: usize>([u128; WORDS]);

/// How many of each digit a code has.
type Mix = [u8; 10];
type Row = [u8; MAX_LENGTH];

const BITS: usize = 5;
const PER_WORD: usize = 25;
/// A 1 for each clue of a word, and the top bit of each.
const ONES: u128 = ((1 << (BITS * PER_WORD)) - 1) / ((1 << BITS) - 1);
const TOPS: u128 = ONES << (BITS - 1);
/// Enough for the most clues that any position has. A game's all fit in one word, which is faster.
const MOST_WORDS: usize = Crack::MOST_CLUES.div_ceil(PER_WORD);

/// The codes that fit, in no useful order, stopping at `most`.
///
/// `barred` are places that their digits are known not to have, which need no search.
pub(super) fn codes(
    space: Space,
    clues: &[(Code, Clue)],
    barred: Claims,
    most: usize,
) -> Vec<Code> {
    match clues.len() {
        ..=PER_WORD => Search::<1>::new(space, clues, barred).codes(most),
        _ => Search::<MOST_WORDS>::new(space, clues, barred).codes(most),
    }
}

/// For each place, the digits that some fitting code has there.
pub(super) fn places(space: Space, clues: &[(Code, Clue)], barred: Claims) -> Vec<DigitSet> {
    match clues.len() {
        ..=PER_WORD => Search::<1>::new(space, clues, barred).places(),
        _ => Search::<MOST_WORDS>::new(space, clues, barred).places(),
    }
}

fn digits_in(mix: &Mix) -> impl Iterator<Item = u8> {
    (0..10).filter(|&digit| mix[usize::from(digit)] > 0)
}

struct Search<const WORDS: usize> {
    space: Space,
    digits: Vec<u8>,
    barred: Claims,
    found: Scores<WORDS>,
    correct: Scores<WORDS>,
    /// For each digit and copy, the guesses that have it.
    with_copy: [[Scores<WORDS>; MAX_LENGTH]; 10],
    /// For each digit and place, the guesses that have it there.
    with_place: [[Scores<WORDS>; MAX_LENGTH]; 10],
}

/// A code whose mix is settled, and whose places are being filled.
struct Arrangement<const WORDS: usize> {
    row: Row,
    left: Mix,
    digits: Vec<u8>,
    /// The places to fill, from the last, each with the most corrects that it and those before can earn.
    places: Vec<(usize, Scores<WORDS>)>,
}

impl<const WORDS: usize> Scores<WORDS> {
    const ZERO: Self = Self([0; WORDS]);

    fn add(&mut self, clue: usize, amount: u8) {
        self.0[clue / PER_WORD] += u128::from(amount) << (BITS * (clue % PER_WORD));
    }

    fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] + other.0[word]))
    }

    /// `None` if any clue's number would go below 0.
    fn minus(self, other: Self) -> Option<Self> {
        let words: [u128; WORDS] =
            std::array::from_fn(|word| (self.0[word] | TOPS) - other.0[word]);
        words
            .iter()
            .all(|word| word & TOPS == TOPS)
            .then(|| Self(words.map(|word| word & !TOPS)))
    }
}

impl<const WORDS: usize> Search<WORDS> {
    fn new(space: Space, clues: &[(Code, Clue)], barred: Claims) -> Self {
        let mut search = Self {
            space,
            digits: space.digits().iter().collect(),
            barred,
            found: Scores::ZERO,
            correct: Scores::ZERO,
            with_copy: [[Scores::ZERO; MAX_LENGTH]; 10],
            with_place: [[Scores::ZERO; MAX_LENGTH]; 10],
        };
        for (index, (guess, clue)) in clues.iter().enumerate() {
            search.found.add(index, clue.close + clue.correct);
            search.correct.add(index, clue.correct);
            let mut seen = [0; 10];
            for (place, &digit) in guess.digits().iter().enumerate() {
                let digit = usize::from(digit);
                search.with_copy[digit][seen[digit]].add(index, 1);
                search.with_place[digit][place].add(index, 1);
                seen[digit] += 1;
            }
        }
        search
    }

    fn codes(&self, most: usize) -> Vec<Code> {
        let mut codes = Vec::new();
        let mut keep = |row: &Row| {
            codes.extend(Code::new(&row[..self.space.length()]));
            if codes.len() < most {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        self.each_mix(&mut |mix| self.arrange(mix, None, &mut keep));
        codes
    }

    fn places(&self) -> Vec<DigitSet> {
        let length = self.space.length();
        let mut seen = vec![[false; 10]; length];
        let witness = |mix: &Mix, fixed, seen: &mut [[bool; 10]]| {
            let mut note = |row: &Row| {
                for (digits, &digit) in seen.iter_mut().zip(row) {
                    digits[usize::from(digit)] = true;
                }
                ControlFlow::Break(())
            };
            self.arrange(mix, fixed, &mut note).is_break()
        };
        self.each_mix(&mut |mix| {
            if witness(mix, None, &mut seen) {
                for digit in digits_in(mix) {
                    for place in 0..length {
                        if !seen[place][usize::from(digit)] && self.allows(digit, place) {
                            witness(mix, Some((digit, place)), &mut seen);
                        }
                    }
                }
            }
            ControlFlow::Continue(())
        });
        let set =
            |seen: &[bool; 10]| DigitSet::new((0..10).filter(|&digit| seen[usize::from(digit)]));
        seen.iter().map(set).collect()
    }

    fn allows(&self, digit: u8, place: usize) -> bool {
        self.barred & claim(digit, place) == 0
    }

    fn each_mix(&self, visit: &mut impl FnMut(&Mix) -> ControlFlow<()>) {
        let length = self.space.length();
        let _ = self.mixes(&self.digits, length, self.found, &mut [0; 10], visit);
    }

    /// Visits each way to add `room` of `digits` to `mix` that earns the guesses `wanted`.
    fn mixes(
        &self,
        digits: &[u8],
        room: usize,
        wanted: Scores<WORDS>,
        mix: &mut Mix,
        visit: &mut impl FnMut(&Mix) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if Scores([ONES * room as u128; WORDS]).minus(wanted).is_none() {
            return ControlFlow::Continue(());
        }
        if room == 0 {
            return visit(mix);
        }
        for (index, &digit) in digits.iter().enumerate() {
            let digit = usize::from(digit);
            if let Some(wanted) = wanted.minus(self.with_copy[digit][usize::from(mix[digit])]) {
                let later = &digits[index + usize::from(!self.space.repeats())..];
                mix[digit] += 1;
                self.mixes(later, room - 1, wanted, mix, visit)?;
                mix[digit] -= 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits the fitting codes of `mix`, or those with a `fixed` digit in a place.
    fn arrange(
        &self,
        mix: &Mix,
        fixed: Option<(u8, usize)>,
        visit: &mut impl FnMut(&Row) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut row = Row::default();
        let mut left = *mix;
        let mut earned = Scores::ZERO;
        if let Some((digit, place)) = fixed {
            row[place] = digit;
            left[usize::from(digit)] -= 1;
            earned = self.with_place[usize::from(digit)][place];
        }
        let Some(wanted) = self.correct.minus(earned) else {
            return ControlFlow::Continue(());
        };
        let digits: Vec<u8> = digits_in(&left).collect();
        let mut reach = Scores::ZERO;
        let places = (0..self.space.length())
            .filter(|&place| fixed.is_none_or(|(_, taken)| place != taken))
            .map(|place| {
                let earned = |&digit: &u8| self.with_place[usize::from(digit)][place];
                reach = digits
                    .iter()
                    .filter(|&&digit| self.allows(digit, place))
                    .map(earned)
                    .fold(reach, Scores::plus);
                (place, reach)
            })
            .collect();
        let mut code = Arrangement {
            row,
            left,
            digits,
            places,
        };
        let unfilled = code.places.len();
        self.fill(&mut code, unfilled, wanted, visit)
    }

    fn fill(
        &self,
        code: &mut Arrangement<WORDS>,
        unfilled: usize,
        wanted: Scores<WORDS>,
        visit: &mut impl FnMut(&Row) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (place, reach) = match unfilled {
            0 if wanted == Scores::ZERO => return visit(&code.row),
            0 => return ControlFlow::Continue(()),
            _ => code.places[unfilled - 1],
        };
        if reach.minus(wanted).is_none() {
            return ControlFlow::Continue(());
        }
        for index in 0..code.digits.len() {
            let digit = usize::from(code.digits[index]);
            if code.left[digit] > 0
                && self.allows(digit as u8, place)
                && let Some(wanted) = wanted.minus(self.with_place[digit][place])
            {
                code.row[place] = digit as u8;
                code.left[digit] -= 1;
                self.fill(code, unfilled - 1, wanted, visit)?;
                code.left[digit] += 1;
            }
        }
        ControlFlow::Continue(())
    }
}
