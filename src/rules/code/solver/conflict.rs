//! Finds the clues that cannot all be true.

use fearless_simd::Level;

use super::census::Census;
use crate::Stop;
use crate::code::{Clue, Code, Space};

/// Clues that no code fits, by their indices.
#[derive(Debug)]
pub(in crate::code) struct Conflict {
    /// The first clue after which no code fits.
    pub clue: usize,
    /// Earlier ones that rule it out, in order. Without any one of them, a code fits the rest and it.
    pub earlier: Vec<usize>,
}

impl Conflict {
    pub fn among(space: Space, clues: &[(Code, Clue)]) -> Option<Self> {
        let possible = |clues: &[(Code, Clue)]| {
            Census::take(Level::new(), space, clues, &Stop::new())
                .is_ok_and(|census| census.count() > 0)
        };
        if possible(clues) {
            return None;
        }
        // The clue that ends the shortest impossible run is needed. The rest are found before it.
        let indices: Vec<usize> = (0..clues.len()).collect();
        let first_against = |needed: &[(Code, Clue)], end: usize| {
            indices[..end].partition_point(|&last| possible(&[&clues[..=last], needed].concat()))
        };
        let clue = first_against(&[], clues.len());
        let mut needed = vec![clues[clue]];
        let mut earlier = Vec::new();
        while possible(&needed) {
            let index = first_against(&needed, *earlier.first().unwrap_or(&clue));
            needed.push(clues[index]);
            earlier.insert(0, index);
        }
        Some(Self { clue, earlier })
    }
}
