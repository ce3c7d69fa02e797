//! A map that threads share, of bounded size.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// It is emptied when full, which costs time but changes no answer.
pub(crate) struct Store<K, V> {
    entries: Mutex<HashMap<K, V>>,
    limit: usize,
}

impl<K: Hash + Eq, V: Clone> Store<K, V> {
    pub fn new(limit: usize) -> Self {
        Self {
            entries: Mutex::default(),
            limit,
        }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.entries().get(key).cloned()
    }

    pub fn put(&self, key: K, value: V) {
        let mut entries = self.entries();
        if entries.len() == self.limit {
            entries.clear();
        }
        entries.insert(key, value);
    }

    /// No lock is held while `make` works, so two threads may both make a value.
    pub fn get_or_make<E>(&self, key: K, make: impl FnOnce() -> Result<V, E>) -> Result<V, E> {
        if let Some(value) = self.get(&key) {
            return Ok(value);
        }
        let value = make()?;
        self.put(key, value.clone());
        Ok(value)
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<K, V>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_never_holds_more_than_its_limit() {
        let store = Store::new(3);
        for key in 0..10 {
            store.put(key, key);
            assert_eq!(store.get(&key), Some(key));
            assert!(store.entries().len() <= 3);
        }
    }
}
