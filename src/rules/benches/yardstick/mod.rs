//! The unit of every benchmark: Knuth's strategy over every secret of 5 × 6, written plainly.
//!
//! Do not make it faster: figures in yardsticks can be compared only while it stays as it is.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// Does one yardstick of work, which takes about a second, and says how long it took.
pub fn time() -> Duration {
    let start = Instant::now();
    let totals = play_all(black_box(&[0, 0, 1, 1, 2]), black_box(6));
    let elapsed = start.elapsed();
    assert_eq!(totals, (37925, 6));
    elapsed
}

struct Code {
    places: Vec<u8>,
    counts: [u8; 9],
}

fn clue(a: &Code, b: &Code) -> usize {
    let correct = a
        .places
        .iter()
        .zip(&b.places)
        .filter(|(x, y)| x == y)
        .count();
    let shared: u8 = a.counts.iter().zip(&b.counts).map(|(x, y)| x.min(y)).sum();
    correct * 9 + usize::from(shared)
}

/// Smallest worst case; ties go to a code that fits, then to the lowest.
fn choose(all: &[Code], fitting: &[usize]) -> usize {
    let rank = |&guess: &usize| {
        let mut sizes = [0; 81];
        for &secret in fitting {
            sizes[clue(&all[secret], &all[guess])] += 1;
        }
        (
            sizes.iter().copied().max(),
            fitting.binary_search(&guess).is_err(),
        )
    };
    (0..all.len()).min_by_key(rank).expect("there is a code")
}

/// The guesses needed over all fitting secrets, and the most that one needs.
fn play(all: &[Code], fitting: &[usize], guess: usize) -> (usize, usize) {
    let mut groups = vec![Vec::new(); 81];
    for &secret in fitting.iter().filter(|&&secret| secret != guess) {
        groups[clue(&all[secret], &all[guess])].push(secret);
    }
    groups.iter().filter(|group| !group.is_empty()).fold(
        (fitting.len(), 1),
        |(total, worst), group| {
            let next = if group.len() <= 2 {
                group[0]
            } else {
                choose(all, group)
            };
            let (more, depth) = play(all, group, next);
            (total + more, worst.max(depth + 1))
        },
    )
}

fn play_all(opening: &[u8], digits: usize) -> (usize, usize) {
    let length = opening.len() as u32;
    let code = |n: usize| {
        let places: Vec<u8> = (0..length)
            .rev()
            .map(|i| (n / digits.pow(i) % digits) as u8)
            .collect();
        let counts =
            std::array::from_fn(|d| places.iter().filter(|&&p| usize::from(p) == d).count() as u8);
        Code { places, counts }
    };
    let all: Vec<Code> = (0..digits.pow(length)).map(code).collect();
    let first = all
        .iter()
        .position(|code| code.places == opening)
        .expect("a legal opening");
    play(&all, &(0..all.len()).collect::<Vec<_>>(), first)
}
