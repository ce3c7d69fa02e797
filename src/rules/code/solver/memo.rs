//! Remembers what is known of the sets already met, since many orders of guesses lead to each.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cost::Cost;
use super::table::Id;
use crate::Chance;

/// Threads seldom want the same one of this many locks.
const SHARDS: usize = 256;

/// As many sets as one search remembers. They take about 200 MiB.
pub(super) const MOST_SETS: usize = 28_000 * SHARDS;

/// Stands for a set and the guesses left. With 128 random bits, two never coincide in practice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Key(u64, u64);

#[derive(Clone, Copy)]
pub(super) struct Known {
    /// The cost is at least this.
    pub floor: Cost,
    /// The cost is just that.
    pub settled: bool,
    /// No wrong guess splits the set, or any part of it, into more groups.
    pub branches: u8,
}

type Shard = HashMap<Key, Known, BuildHasherDefault<LastWord>>;

pub(super) struct Memo {
    marks: Vec<Key>,
    shards: Vec<Mutex<Shard>>,
    /// A full shard is emptied, which costs time but changes no answer.
    shard_limit: usize,
}

impl Memo {
    pub fn new(codes: usize, most_sets: usize) -> Self {
        let mut chance = Chance::new(0, 0);
        let mut word = || (0..4).fold(0, |word, _| word << 16 | chance.below(1 << 16) as u64);
        Self {
            marks: (0..codes).map(|_| Key(word(), word())).collect(),
            shards: (0..SHARDS).map(|_| Mutex::default()).collect(),
            shard_limit: most_sets / SHARDS,
        }
    }

    pub fn key(&self, set: &[Id], guesses_left: usize) -> Key {
        // No set needs more guesses than it has codes.
        let guesses = guesses_left.min(set.len()) as u64;
        let marks = set.iter().map(|&id| self.marks[usize::from(id)]);
        marks.fold(Key(guesses, guesses), |key, mark| {
            Key(key.0 ^ mark.0, key.1.wrapping_add(mark.1))
        })
    }

    pub fn get(&self, key: Key) -> Option<Known> {
        self.shard(key).get(&key).copied()
    }

    pub fn put(&self, key: Key, known: Known) {
        let mut shard = self.shard(key);
        if shard.len() == self.shard_limit {
            shard.clear();
        }
        shard.insert(key, known);
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Shard> {
        self.shards[key.0 as usize % SHARDS]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Keys are random already.
#[derive(Default)]
struct LastWord(u64);

impl Hasher for LastWord {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .last_chunk()
            .map_or(0, |word| u64::from_ne_bytes(*word));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
