//! Seeded property tests, and damage to a file for the tests of whatever reads it.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

const PIECES: &str = "\" ' [ ] { } = , . # - : \\ \n \r \0 \x1b 0 9 18446744073709551616 nan sealed: é İ ♠ “ \u{a0} \u{feff}";

/// Holds `property` to so many cases, the same on every run, and shrinks one that fails.
pub fn check<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |case| {
        property(case);
        Ok(())
    });
    outcome.unwrap();
}

/// Copies of `original`, each with a few pieces cut out, changed or put in.
pub fn mutants(original: &str) -> impl Strategy<Value = Vec<u8>> {
    let pieces: Vec<Vec<u8>> = PIECES.split(' ').map(Vec::from).collect();
    let replacement = prop_oneof![select(pieces), prop::collection::vec(any::<u8>(), 0..2)];
    let edits = prop::collection::vec((any::<Index>(), 0..6_usize, replacement), 1..4);
    edits.prop_map(move |edits| {
        let mut bytes = Vec::from(original);
        for (place, length, replacement) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), replacement);
        }
        bytes
    })
}
