//! Seeded damage to a file, for the tests of whatever reads it.

use parlor_rules::Chance;

const PIECES: &[&str] = &[
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "=",
    ",",
    ".",
    "#",
    "-",
    ":",
    "\\",
    "\n",
    "\r",
    "\0",
    "\x1b",
    "0",
    "9",
    "18446744073709551616",
    "nan",
    "sealed:",
    "é",
    "İ",
    "♠",
    "“",
    "\u{a0}",
    "\u{feff}",
];

/// Copies of `original`, each with a few pieces cut out, changed, repeated or put in.
pub fn mutants(original: &[u8], count: u64) -> impl Iterator<Item = Vec<u8>> {
    (0..count).map(|seed| {
        let (mut chance, mut bytes) = (Chance::new(seed, 0), original.to_vec());
        for _ in 0..=chance.below(3) {
            let start = chance.below(bytes.len());
            let end = (start + chance.below(6)).min(bytes.len());
            let replacement = match chance.below(4) {
                0 => Vec::new(),
                1 => vec![chance.below(256) as u8],
                2 => bytes[start..end].repeat(2),
                _ => PIECES[chance.below(PIECES.len())].into(),
            };
            bytes.splice(start..end, replacement);
        }
        bytes
    })
}
