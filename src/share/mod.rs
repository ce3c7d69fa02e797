//! What a player can show a friend: the day's card, and a challenge.

mod accept;
mod card;
mod challenge;
mod comparison;
mod day;
mod format;
mod scorecard;
#[cfg(test)]
mod tests;
mod token;

pub use accept::Accepted;
pub use card::{LEGEND, Look, Medium, challenge_card, sign};
pub use challenge::Challenge;
pub use comparison::{Comparison, Side};
#[cfg(target_family = "wasm")]
pub use day::DAILY_LINK;
pub use day::Day;
pub use scorecard::{Decision, Scorecard, bad_luck, may_be_bad_luck};
#[cfg(any(unix, test))]
pub use token::LONGEST_MESSAGE;
pub use token::Unreadable;
