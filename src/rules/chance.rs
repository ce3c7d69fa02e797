use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Seeded draws that are the same on every machine and in every version.
///
/// Only ChaCha8's raw output is used: `rand`'s ranges and shuffles change between its releases.
#[derive(Debug)]
pub struct Chance(ChaCha8Rng);

impl Chance {
    /// The draws of one `stream` of a seed. Streams are independent of each other.
    ///
    /// [`Deck::new`](crate::cards::Deck::new) shuffles with stream 0, and the computer's moves use
    /// those from 2⁶³ up. The rest are a game's own.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to `bound - 1`, each as likely as the next; 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        // Draws from the uneven top of the range would favour small numbers.
        let even = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.0.next_u64();
            if draw < even {
                return (draw % bound) as usize;
            }
        }
    }

    /// One of `items`, each as likely as the next.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order, every order equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            items.swap(place, place + self.below(items.len() - place));
        }
    }
}

/// FNV-1a, because the standard hasher may change between versions of Rust.
pub fn stable_hash(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
