//! The games that a class is tried on, the smallest first. They are the same in every run.

use std::sync::LazyLock;

use parlor_rules::Chance;
use parlor_rules::code::Code;

pub const LONGEST: usize = 6;
pub const GUESSES: usize = 8;
const DIGITS: u8 = 6;
/// Past so many digits in a game there are too many patterns, and some are drawn by chance.
const MOST_PATTERNED: usize = 8;
const DRAWN: usize = 100;
const WHOLE_GAMES: usize = 8;

/// Nothing is guessed after the code.
pub struct Case {
    pub code: Code,
    pub guesses: Vec<Code>,
}

pub static ONE_GUESS: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let of_length = |length| {
        let each_digit = (2..=DIGITS).map(move |digit| vec![digit; 2 * length]);
        cases(games(length, 1).into_iter().chain(each_digit), length)
    };
    (1..=LONGEST).flat_map(of_length).collect()
});

/// Games of two guesses, and then whole ones, of which every other is won at the last.
pub static LONGER: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let short = (1..=LONGEST).flat_map(|length| cases(games(length, 2), length));
    let whole = (1..=LONGEST).flat_map(|length| {
        let mut chance = Chance::new(length as u64, 0);
        (0..WHOLE_GAMES).map(move |number| whole_game(length, number % 2 == 1, &mut chance))
    });
    short.chain(whole).collect()
});

impl Case {
    /// One wrong guess.
    pub fn plain(length: usize) -> Self {
        Self {
            code: counting(1, length),
            guesses: vec![counting(2, length)],
        }
    }

    pub fn length(&self) -> usize {
        self.code.digits().len()
    }
}

/// The code of this length whose digits count up from `first`, and go round after 5. A
/// class that has no room for a 6 thus fails only on its clues.
fn counting(first: u8, length: usize) -> Code {
    let digits = (1..DIGITS).cycle().skip(usize::from(first) - 1);
    code(&digits.take(length).collect::<Vec<_>>())
}

fn code(digits: &[u8]) -> Code {
    Code::new(digits).expect("it has one to six digits")
}

/// The digits of a code and its guesses, end to end.
fn games(length: usize, guesses: usize) -> Vec<Vec<u8>> {
    let count = length * (1 + guesses);
    if count <= MOST_PATTERNED {
        return patterns(count);
    }
    let mut chance = Chance::new(length as u64, guesses as u64);
    (0..DRAWN).map(|_| drawn(count, &mut chance)).collect()
}

/// One row of digits for each way in which some of them can be equal.
fn patterns(count: usize) -> Vec<Vec<u8>> {
    let highest = |digits: &Vec<u8>| digits.iter().copied().max().unwrap_or(0);
    let mut patterns = vec![Vec::new()];
    for _ in 0..count {
        let longer = |start: Vec<u8>| {
            let next = 1..=DIGITS.min(highest(&start) + 1);
            next.map(move |digit| [&start[..], &[digit]].concat())
        };
        patterns = patterns.into_iter().flat_map(longer).collect();
    }
    patterns.sort_by_key(highest);
    patterns
}

fn drawn(count: usize, chance: &mut Chance) -> Vec<u8> {
    let digit = |_| 1 + chance.below(DIGITS.into()) as u8;
    (0..count).map(digit).collect()
}

fn cases(games: impl IntoIterator<Item = Vec<u8>>, length: usize) -> impl Iterator<Item = Case> {
    games.into_iter().filter_map(move |digits| {
        let mut guesses: Vec<Code> = digits.chunks(length).map(code).collect();
        let code = guesses.remove(0);
        let is_won_early = guesses[..guesses.len() - 1].contains(&code);
        (!is_won_early).then_some(Case { code, guesses })
    })
}

fn whole_game(length: usize, is_won: bool, chance: &mut Chance) -> Case {
    let secret = counting(1, length);
    let all = std::iter::repeat_with(|| code(&drawn(length, chance)));
    let mut guesses: Vec<Code> = all.filter(|guess| *guess != secret).take(GUESSES).collect();
    if is_won {
        guesses[GUESSES - 1] = secret;
    }
    Case {
        code: secret,
        guesses,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_pair_of_usual_codes_has_its_pattern_tried() {
        let pattern = |digits: Vec<u8>| -> Vec<_> {
            let first = |digit| digits.iter().position(|other| other == digit);
            digits.iter().map(first).collect()
        };
        let joined = |case: &Case| [case.code.digits(), case.guesses[0].digits()].concat();
        let tried: HashSet<_> = ONE_GUESS.iter().map(joined).map(pattern).collect();
        let digits = |number: u32| (0..8).map(move |place| (number / 6u32.pow(place) % 6) as u8);
        // Renaming the digits makes the first a 0.
        let all = (0..6u32.pow(8)).step_by(6);
        assert!(
            all.map(|number| pattern(digits(number).collect()))
                .all(|each| tried.contains(&each))
        );
    }
}
