use std::fmt;

use crate::options::words;

/// A set of the digits 0 to 9.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct DigitSet(u16);

impl DigitSet {
    /// The set of these digits. Numbers above 9 are left out.
    pub fn new(digits: impl IntoIterator<Item = u8>) -> Self {
        let digits = digits.into_iter().filter(|&digit| digit <= 9);
        Self(digits.fold(0, |set, digit| set | 1 << digit))
    }

    /// Whether `digit` is in the set.
    pub fn contains(self, digit: u8) -> bool {
        digit <= 9 && self.0 & 1 << digit != 0
    }

    /// The digits, lowest first.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (0..=9).filter(move |&digit| self.contains(digit))
    }

    /// How many digits there are.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Reads `1-6`, `2479`, `1, 3, 5` or a mix of them.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if words(text).any(is_beyond_nine) {
            return None;
        }
        let marks: Vec<u8> = text
            .bytes()
            .filter(|&mark| !mark.is_ascii_whitespace() && mark != b',')
            .collect();
        let mut rest = marks.as_slice();
        let mut digits: Vec<u8> = Vec::new();
        loop {
            rest = match rest {
                [] => return Some(Self::new(digits.iter().map(|mark| mark - b'0'))),
                [low @ b'0'..=b'9', b'-', high @ b'0'..=b'9', rest @ ..] if low <= high => {
                    digits.extend(*low..=*high);
                    rest
                }
                [digit @ b'0'..=b'9', rest @ ..] => {
                    digits.push(*digit);
                    rest
                }
                _ => return None,
            };
        }
    }
}

/// Whether a 0 in `word` is part of a number, as in `10` or `1-10`, and not a digit of the set.
fn is_beyond_nine(word: &str) -> bool {
    word == "10" || word.contains('-') && word.rfind('0').is_some_and(|place| place > 0)
}

/// A run is written `1-6`, and any other set `2479`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.iter().collect::<Vec<_>>()[..] {
            [low, _, .., high] if usize::from(high - low) + 1 == self.count() => {
                write!(f, "{low}-{high}")
            }
            _ => self.iter().try_for_each(|digit| write!(f, "{digit}")),
        }
    }
}
