//! Lessons, puzzles and training on the full screen.

mod course;
mod draw;
mod lessons;
mod practice;

use course::CourseScreen;
use lessons::Lessons;
use practice::Practice;

use crate::catalog::GameInfo;
use crate::training::{Activity, Plan};
use crate::tui::screen::{Context, Step};

const ABOUT: &str = include_str!("../../../../assets/help/training.txt");

/// The list of lessons, on the next one of this game or of any.
pub fn learn(game: Option<&'static GameInfo>, context: &mut Context) -> Step {
    Step::open(Lessons::new(game, context))
}

/// The page that offers a training round, puzzles and the streak.
pub fn practice(_context: &mut Context) -> Step {
    Step::open(Practice::default())
}

/// A training round of one game.
pub fn train(game: &'static GameInfo, context: &mut Context) -> Step {
    start(Activity::Round.plan(Some(game), &context.config), context)
}

pub fn start(plan: Box<dyn Plan>, context: &mut Context) -> Step {
    Step::open(CourseScreen::new(plan, context))
}
