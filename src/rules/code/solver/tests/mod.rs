mod estimates;
mod exactness;
mod machines;
mod mixes;
mod strategies;
mod surveys;
mod twin;

use super::{Choice, Position, Strategy, Totals, best_guess};
use crate::code::{Clue, Code, Space};
use crate::{Chance, DigitSet, Stop};

fn board(length: usize, digits: u8) -> Space {
    Space::new(DigitSet::new(1..=digits), length, true).unwrap()
}

fn board_from_zero(length: usize, digits: u8) -> Space {
    Space::new(DigitSet::new(0..digits), length, true).unwrap()
}

fn board_without_repeats(length: usize, digits: u8) -> Space {
    Space::new(DigitSet::new(1..=digits), length, false).unwrap()
}

/// Every board whose digits start at 1.
fn every_board() -> impl Iterator<Item = Space> {
    let shapes = (1..=8).flat_map(|length| (2..=9).map(move |digits| (length, digits)));
    shapes.flat_map(|(length, digits)| {
        [true, false]
            .into_iter()
            .flat_map(move |repeats| Space::new(DigitSet::new(1..=digits), length, repeats))
    })
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn clues_of(secret: &str, guesses: &[&str]) -> Vec<(Code, Clue)> {
    guesses
        .iter()
        .map(|guess| (code(guess), code(secret).score(&code(guess))))
        .collect()
}

/// The clues of `count` random guesses at a random secret.
fn random_clues(space: Space, count: usize, chance: &mut Chance) -> Vec<(Code, Clue)> {
    let secret = space.draw(chance);
    (0..count)
        .map(|_| space.draw(chance))
        .map(|guess| (guess, secret.score(&guess)))
        .collect()
}

/// The clues of random guesses at a random secret, up to the first that leaves at most `most` codes.
fn clues_leaving(most: usize, space: Space, chance: &mut Chance) -> Vec<(Code, Clue)> {
    let secret = space.draw(chance);
    let mut clues = Vec::new();
    let mut fitting = twin::codes(space);
    while fitting.len() > most {
        let guess = space.draw(chance);
        clues.push((guess, secret.score(&guess)));
        fitting.retain(|code| code.score(&guess) == secret.score(&guess));
    }
    clues
}

fn advise(space: Space, clues: &[(Code, Clue)], guesses_left: usize) -> Choice {
    best_guess(
        Position {
            space,
            clues,
            guesses_left,
        },
        &Stop::new(),
    )
    .unwrap()
}

fn play_all(strategy: Strategy, space: Space, opening: Option<&str>) -> Totals {
    strategy
        .play_all(space, opening.map(code), &|_, _| (), &Stop::new())
        .unwrap()
}
