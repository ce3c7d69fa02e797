//! One pile from which only certain numbers may be taken, and the piles that are then lost.

use std::fmt;

use super::LARGEST_PILE;
use crate::wording::{end_of_run, joined, listed};

/// A pattern that repeats later or more slowly than this is no use to a person.
const LONGEST_PATTERN: usize = 30;

/// The numbers that a turn may take. 1 is always among them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowed {
    /// The lowest bit stands for 1.
    bits: u32,
    pub(super) last_wins: bool,
}

impl Allowed {
    pub(super) const LARGEST: u32 = 20;

    pub(super) fn new(counts: &[u32], last_wins: bool) -> Self {
        Self {
            bits: counts.iter().fold(1, |bits, count| bits | 1 << (count - 1)),
            last_wins,
        }
    }

    /// Lowest first.
    pub fn counts(self) -> Vec<u32> {
        let counts = 1..=Self::LARGEST;
        counts.filter(|&count| self.contains(count)).collect()
    }

    pub(super) fn contains(self, count: u32) -> bool {
        (1..=Self::LARGEST).contains(&count) && self.bits >> (count - 1) & 1 == 1
    }

    /// The largest that a pile has enough for, or 0 if it is empty.
    pub(super) fn most(self, pile: u32) -> u32 {
        let mut counts = 1..=pile.min(Self::LARGEST);
        counts.rfind(|&count| self.contains(count)).unwrap_or(0)
    }

    /// For each pile from 0 up, whether it is lost for whoever must move.
    fn verdicts(self) -> impl Iterator<Item = bool> {
        // The latest verdicts, the nearest in the lowest bit, so that one test tries every take.
        let next = move |&latest: &u32| Some(latest << 1 | u32::from(latest & self.bits == 0));
        std::iter::successors(Some(self.last_wins.into()), next).map(|latest| latest & 1 == 1)
    }

    pub(super) fn is_lost(self, pile: u32) -> bool {
        self.verdicts().nth(pile as usize) == Some(true)
    }

    /// The losing piles, lowest first and without end.
    pub(super) fn losing(self) -> impl Iterator<Item = u32> {
        let piles = self.verdicts().zip(0..);
        piles.filter_map(|(is_lost, pile)| is_lost.then_some(pile))
    }

    /// The first few of them: `1, 5, 9, 13`.
    pub(super) fn first_losing(self) -> String {
        joined(self.losing().take(4), ", ")
    }

    /// The losing piles as a rule to remember, if they follow a short one.
    pub(super) fn pattern(self) -> Option<String> {
        let lost = Vec::from_iter(self.verdicts().take(LARGEST_PILE as usize + 1));
        let repeats = |start: usize, period: usize| {
            let rest = &lost[start..];
            rest.iter().zip(&rest[period..]).all(|(a, b)| a == b)
        };
        let period = (2..=LONGEST_PATTERN).find(|&period| repeats(LONGEST_PATTERN, period))?;
        let start = (1..=LONGEST_PATTERN).find(|&start| repeats(start, period))?;
        let lap = (start..start + period).filter(|&pile| lost[pile]);
        let mut remainders = Vec::from_iter(lap.map(|pile| pile % period));
        remainders.sort_unstable();
        let from = match start {
            1 => "The".into(),
            _ => format!("From {start} up, the"),
        };
        Some(match remainders[..] {
            [0] => format!("{from} losing piles are the multiples of {period}."),
            _ => format!(
                "{from} losing piles leave {} when divided by {period}.",
                listed(&remainders, "or")
            ),
        })
    }
}

/// `1 to 3`, or `1, 3 or 4`.
impl fmt::Display for Allowed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&in_words(&self.counts()))
    }
}

/// Rising numbers from 1.
pub(super) fn in_words(counts: &[u32]) -> String {
    end_of_run(counts).map_or_else(|| listed(counts, "or"), |last| format!("1 to {last}"))
}
