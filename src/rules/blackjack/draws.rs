//! Every set of cards that a hand can draw without passing 21, numbered once for all hands.
//!
//! The sets are in order of their sum, so those open to any hand are the first so many, and what is
//! known about each can be kept in a plain list.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::counts::Counts;
use super::hand::Total;

/// The number of the set with no cards.
pub(super) const NO_CARDS: usize = 0;

/// Some cards, in no order.
pub(super) struct Draw {
    pub(super) cards: Counts,
    pub(super) total: Total,
    next: [u16; 10],
}

static DRAWS: LazyLock<Vec<Draw>> = LazyLock::new(all);

impl Draw {
    /// The number of the set with one more card, which must not take it past 21.
    pub(super) fn next(&self, value: u8) -> usize {
        self.next[usize::from(value) - 1].into()
    }
}

/// The sets that sum to `most` or less, with aces as 1.
pub(super) fn up_to(most: u8) -> &'static [Draw] {
    &DRAWS[..DRAWS.partition_point(|draw| draw.total.hard <= most)]
}

/// The number of the set with these values.
pub(super) fn number_of(values: &[u8]) -> usize {
    values
        .iter()
        .fold(NO_CARDS, |number, &value| DRAWS[number].next(value))
}

fn all() -> Vec<Draw> {
    let mut sets = vec![(Counts::default(), Total::default())];
    for value in 1..=10 {
        let mut index = 0;
        while let Some(&(cards, total)) = sets.get(index) {
            if total.hard + value <= 21 {
                sets.push((cards.with(value), total.plus(value)));
            }
            index += 1;
        }
    }
    sets.sort_by_key(|(_, total)| total.hard);
    let numbers: HashMap<Counts, u16> = sets.iter().map(|&(cards, _)| cards).zip(0..).collect();
    let draw = |(cards, total): (Counts, Total)| {
        let mut next = [u16::MAX; 10];
        for value in 1..=(21 - total.hard).min(10) {
            next[usize::from(value) - 1] = numbers[&cards.with(value)];
        }
        Draw { cards, total, next }
    };
    sets.into_iter().map(draw).collect()
}
