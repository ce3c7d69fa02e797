//! Which positions are lost, and so which moves win.

use super::{Nim, Take, Variant};

/// Whether the player to move loses against perfect play.
pub(super) fn is_lost(variant: Variant, heaps: &[u32]) -> bool {
    match variant {
        Variant::Marbles => heaps[0] > 0 && (heaps[0] + 1).is_power_of_two(),
        Variant::Fixed(allowed) => allowed.is_lost(heaps[0]),
        Variant::LastLoses if only_singles(heaps) => nim_sum(heaps) == 1,
        _ => nim_sum(heaps) == 0,
    }
}

pub(super) fn only_singles(heaps: &[u32]) -> bool {
    heaps.iter().all(|&size| size <= 1)
}

/// The heaps' sizes added in binary without carrying.
pub fn nim_sum<'a>(heaps: impl IntoIterator<Item = &'a u32>) -> u32 {
    heaps.into_iter().fold(0, |sum, size| sum ^ size)
}

impl Nim {
    pub(super) fn winning_takes(&self) -> Vec<Take> {
        let mut takes = self.legal_takes();
        let mut left = self.heaps.clone();
        takes.retain(|take| {
            left.copy_from_slice(&self.heaps);
            left[take.heap()] -= take.count;
            is_lost(self.variant, &left)
        });
        takes
    }

    pub(super) fn left_by(&self, take: Take) -> Vec<u32> {
        let mut heaps = self.heaps.clone();
        heaps[take.heap()] -= take.count;
        heaps
    }
}
