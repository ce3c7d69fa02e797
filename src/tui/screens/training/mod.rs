//! Lessons, puzzles and training on the full screen.

mod course;
mod draw;
mod learn;

pub use course::CourseScreen;
use learn::Learn;

use crate::tui::screen::{Context, Step};

const ABOUT: &str = include_str!("../../../../assets/help/training.txt");

pub fn learn(context: &mut Context) -> Step {
    Step::open(Learn::new(context))
}
