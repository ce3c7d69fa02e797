//! Guess the Code.

mod clue;
mod solver;
mod space;

pub use clue::{Clue, Code};
pub use space::Space;
