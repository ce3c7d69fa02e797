use super::hand::pips;
use crate::cards::Card;

/// How many cards there are of each value, from ace to ten.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(super) struct Counts(pub(super) [u8; 10]);

impl Counts {
    pub(super) fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        // Adding in place is several times as fast as folding copies, and every view counts a shoe.
        let mut counts = Self::default();
        for card in cards {
            counts.0[usize::from(pips(card)) - 1] += 1;
        }
        counts
    }

    pub(super) fn of_decks(decks: usize) -> Self {
        let each = 4 * decks as u8;
        let mut counts = [each; 10];
        counts[9] = 4 * each;
        Self(counts)
    }

    pub(super) fn with(mut self, value: u8) -> Self {
        self.0[usize::from(value) - 1] += 1;
        self
    }

    pub(super) fn without(mut self, value: u8) -> Self {
        self.0[usize::from(value) - 1] -= 1;
        self
    }

    pub(super) fn without_cards<'a>(self, cards: impl IntoIterator<Item = &'a Card>) -> Self {
        let values = cards.into_iter().copied().map(pips);
        values.fold(self, Self::without)
    }

    /// What is left once `taken` have gone, if they are all here.
    pub(super) fn less(mut self, taken: Self) -> Option<Self> {
        for (count, gone) in self.0.iter_mut().zip(taken.0) {
            *count = count.checked_sub(gone)?;
        }
        Some(self)
    }

    pub(super) fn count(self, value: u8) -> u8 {
        self.0[usize::from(value) - 1]
    }

    pub(super) fn size(self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    pub(super) fn pips(self) -> u32 {
        (1..=10)
            .map(|value| u32::from(value) * u32::from(self.count(value)))
            .sum()
    }

    pub(super) fn chance(self, value: u8) -> f64 {
        f64::from(self.count(value)) / f64::from(self.size())
    }

    /// Each value that can come next, with its chance.
    pub(super) fn chances(self) -> impl Iterator<Item = (u8, f64)> {
        let each = 1.0 / f64::from(self.size());
        (1..=10)
            .zip(self.0)
            .filter(|&(_, count)| count > 0)
            .map(move |(value, count)| (value, each * f64::from(count)))
    }
}
