use std::fmt;

/// A set of the digits 1 to 9.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct DigitSet(u16);

impl DigitSet {
    /// Whether `digit` is in the set.
    pub fn contains(self, digit: u8) -> bool {
        (1..=9).contains(&digit) && self.0 & 1 << digit != 0
    }

    /// The digits, lowest first.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (1..=9).filter(move |&digit| self.contains(digit))
    }

    /// How many digits there are.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Reads `1-6`, `2479`, `1, 3, 5` or a mix of them.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let marks: Vec<u8> =
            text.bytes().filter(|&mark| !mark.is_ascii_whitespace() && mark != b',').collect();
        let mut rest = marks.as_slice();
        let mut digits = Vec::new();
        loop {
            rest = match rest {
                [] => return Some(digits.into_iter().map(|mark: u8| mark - b'0').collect()),
                [low @ b'1'..=b'9', b'-', high @ b'1'..=b'9', rest @ ..] if low <= high => {
                    digits.extend(*low..=*high);
                    rest
                }
                [digit @ b'1'..=b'9', rest @ ..] => {
                    digits.push(*digit);
                    rest
                }
                _ => return None,
            };
        }
    }
}

/// Numbers outside 1 to 9 are left out.
impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        Self(
            digits.into_iter().filter(|digit| (1..=9).contains(digit)).fold(0, |set, digit| set | 1 << digit),
        )
    }
}

/// A run is written `1-6`, and any other set `2479`.
impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.iter().collect::<Vec<_>>()[..] {
            [low, _, .., high] if usize::from(high - low) + 1 == self.count() => write!(f, "{low}-{high}"),
            _ => self.iter().try_for_each(|digit| write!(f, "{digit}")),
        }
    }
}
