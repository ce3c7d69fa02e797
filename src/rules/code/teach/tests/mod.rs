//! The human-style solver, held to plain scoring of every code.

mod puzzles;
mod soundness;
mod wording;

use crate::code::{Clue, Code, GuessTheCode, Space, View};
use crate::{Chance, Coach, Game, Query, Settings};

/// Digits, length and repeats.
type Options = (&'static str, usize, bool);

fn settings((digits, length, repeats): Options) -> Settings {
    let mut settings = Settings::new(GuessTheCode::OPTIONS);
    settings.set("digits", digits).unwrap();
    settings.set("length", &length.to_string()).unwrap();
    settings.set("repeats", &repeats.to_string()).unwrap();
    settings
}

/// A position on the default board.
fn position(words: &str) -> View {
    GuessTheCode::position(&Query::new(settings(("1-6", 4, true)), words)).unwrap()
}

/// A secret, and the view after so many guesses at random.
fn random_position(options: Options, clues: usize, chance: &mut Chance) -> (Code, View) {
    let mut view = View::new(&settings(options)).unwrap();
    let code = view.space.draw(chance);
    view.limit = clues + 5;
    while view.clues.len() < clues {
        let guess = view.space.draw(chance);
        if guess != code {
            view.clues.push((guess, code.score(&guess)));
        }
    }
    (code, view)
}

fn all_codes(space: Space) -> Vec<Code> {
    let mut rows = vec![Vec::new()];
    for _ in 0..space.length() {
        let longer = |row: Vec<u8>| {
            space
                .digits()
                .iter()
                .map(move |digit| [&row[..], &[digit]].concat())
        };
        rows = rows.into_iter().flat_map(longer).collect();
    }
    let codes = rows.iter().map(|row| Code::new(row).unwrap());
    codes.filter(|code| space.check(code).is_ok()).collect()
}

fn fitting(codes: &[Code], clues: &[(Code, Clue)]) -> Vec<Code> {
    let fits = |code: &Code| clues.iter().all(|(guess, clue)| code.score(guess) == *clue);
    codes.iter().copied().filter(fits).collect()
}
