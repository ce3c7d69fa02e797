//! The slowest hint, and the slowest price of a poor guess, which a review asks for.

use std::time::Duration;

use parlor_rules::Chance;
use parlor_rules::code::Code;

use crate::measure::{Yardstick, least, peak_memory, row, thread_time};
use crate::positions::{Board, Position};

pub fn measure(yardstick: Yardstick) {
    let mut chance = Chance::new(1, 0);
    let default = Board::new(4, 6);
    let mut positions = early_positions(default);
    positions.extend((0..500).map(|_| Position::random(default, &mut chance)));
    slowest(yardstick, "4x6", &positions);

    let largest = Board::new(8, 10);
    let mut positions = vec![Position::opening(largest, 20)];
    positions.extend((0..60).map(|_| Position::random(largest, &mut chance)));
    slowest(yardstick, "8x10", &positions);

    let mut positions = Vec::new();
    for board in Board::all() {
        positions.push(Position::opening(board, 8));
        positions.extend((0..12).map(|_| Position::random(board, &mut chance)));
    }
    slowest(yardstick, "any board", &positions);
    peak_memory();
}

fn slowest(yardstick: Yardstick, boards: &str, positions: &[Position]) {
    let jobs: [(_, fn(&Position)); 2] = [
        ("hint", |position| drop(position.advise())),
        ("review of a move", Position::weigh_poor_guess),
    ];
    for (name, job) in jobs {
        let mut longest = Duration::ZERO;
        let mut hardest = &positions[0];
        for position in positions {
            let run = || thread_time(|| job(position));
            if run() > longest
                && let time = least(run)
                && time > longest
            {
                longest = time;
                hardest = position;
            }
        }
        let job = format!("slowest {name} of {}, {boards}", positions.len());
        row(&job, yardstick.count(longest), &hardest.to_string());
    }
}

/// The opening and every position after one guess, up to renaming, under every limit that can bind.
fn early_positions(board: Board) -> Vec<Position> {
    let mut histories = vec![Vec::new()];
    for opening in ["1111", "1112", "1122", "1123", "1234"] {
        let guess: Code = opening.parse().expect("a code");
        for secret in board.codes().filter(|&secret| secret != guess) {
            let clues = vec![(guess, secret.score(&guess))];
            if !histories.contains(&clues) {
                histories.push(clues);
            }
        }
    }
    let limited = |clues: &Vec<_>, guesses_left| Position {
        board,
        clues: clues.clone(),
        guesses_left,
    };
    histories
        .iter()
        .flat_map(|clues| (1..=8).map(move |left| limited(clues, left)))
        .collect()
}
