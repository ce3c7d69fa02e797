//! The guesses that games take when every hint is followed.

use std::collections::HashMap;

use parlor_rules::Chance;
use parlor_rules::code::{Clue, Code};
use rayon::prelude::*;

use crate::measure::{Yardstick, row};
use crate::positions::{Board, Position};

/// No game of a sample needs as many guesses.
const NO_LIMIT: usize = 20;

pub fn measure(_: Yardstick) {
    let jobs = [
        (Board::new(4, 9), None),
        (Board::new(5, 8), Some(3000)),
        (Board::new(6, 9), Some(2000)),
        (Board::new(8, 9), Some(500)),
    ];
    for (board, sample) in jobs {
        let mut chance = Chance::new(2, 0);
        let secrets: Vec<Code> = match sample {
            Some(size) => (0..size)
                .map(|_| board.draw(board.digits(), &mut chance))
                .collect(),
            None => board.codes().collect(),
        };
        let games = follow_coach(&Position::opening(board, NO_LIMIT), &secrets);
        let count = games.len() as f64;
        let mean = games.iter().sum::<usize>() as f64 / count;
        let variance = games
            .iter()
            .map(|&guesses| (guesses as f64 - mean).powi(2))
            .sum::<f64>()
            / (count - 1.0);
        let note = match sample {
            Some(size) => format!(
                "standard error {:.3} over {size} secrets",
                (variance / count).sqrt()
            ),
            None => "every secret".into(),
        };
        let worst = games.iter().max().expect("there are games");
        row(
            &format!("guesses on {board}"),
            mean,
            &format!("{note}, worst {worst}"),
        );
    }
}

/// The guesses that each of `secrets` takes. Games share the advice for as long as their clues agree.
fn follow_coach(position: &Position, secrets: &[Code]) -> Vec<usize> {
    let guess = position.advise().best;
    let mut groups: HashMap<Clue, Vec<Code>> = HashMap::new();
    secrets.iter().for_each(|secret| {
        groups
            .entry(secret.score(&guess))
            .or_default()
            .push(*secret)
    });
    let play = |(clue, group): (Clue, Vec<Code>)| {
        let clues = [&position.clues[..], &[(guess, clue)]].concat();
        if group[0] == guess {
            return vec![clues.len(); group.len()];
        }
        follow_coach(
            &Position {
                clues,
                guesses_left: position.guesses_left - 1,
                ..*position
            },
            &group,
        )
    };
    groups.into_par_iter().flat_map(play).collect()
}
