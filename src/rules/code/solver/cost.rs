//! What it costs to crack a set of codes, and the least that it could.

use super::Forecast;

/// The codes never cracked, times [`MISS`], plus the guesses made over all codes. Less is better, and
/// the costs of groups add up.
pub(super) type Cost = u32;

/// More than all the guesses of any set that is searched.
pub(super) const MISS: Cost = 1 << 17;

/// More than any cost.
pub(super) const UNBOUNDED: Cost = 1 << 30;

/// The most codes for which costs stay in range, with 20 guesses each.
pub(super) const MOST_CODES: usize = 6500;

/// The cost if each guess cracked a code and split the rest evenly into `branches` groups.
///
/// It is exact for two codes or fewer and for one guess or none.
pub(super) fn floor(codes: usize, guesses_left: usize, branches: usize) -> Cost {
    let mut uncracked = codes;
    let mut positions = 1;
    let mut guesses = 0;
    for _ in 0..guesses_left {
        if uncracked == 0 {
            break;
        }
        guesses += uncracked;
        uncracked = uncracked.saturating_sub(positions);
        positions *= branches;
    }
    uncracked as Cost * MISS + guesses as Cost
}

/// What a code adds to the cost by being uncracked after `made` guesses.
pub(super) fn delay(made: usize, guesses_left: usize) -> Cost {
    if made < guesses_left { 1 } else { MISS }
}

pub(super) fn forecast(cost: Cost, codes: usize, exact: bool) -> Forecast {
    let codes = codes as f64;
    Forecast {
        win_chance: (codes - f64::from(cost / MISS)) / codes,
        guesses: f64::from(cost % MISS) / codes,
        exact,
    }
}
