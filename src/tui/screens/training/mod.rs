//! Lessons, puzzles and training on the full screen.

mod course;
mod draw;
mod learn;

use course::CourseScreen;
use learn::Learn;

use crate::training::Plan;
use crate::tui::screen::{Context, Step};

const ABOUT: &str = include_str!("../../../../assets/help/training.txt");

pub fn learn(context: &mut Context) -> Step {
    Step::open(Learn::new(context))
}

pub fn start(plan: Box<dyn Plan>, context: &mut Context) -> Step {
    Step::open(CourseScreen::new(plan, context))
}
