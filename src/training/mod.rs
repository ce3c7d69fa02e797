//! Lessons, trials, puzzles and training, and the path through them. A [`Course`] runs any of them, and draws nothing.

mod activity;
mod assessment;
mod chart_drill;
mod countdown;
mod course;
mod exercise;
mod file;
mod lesson;
mod lesson_plan;
mod level;
mod misses;
mod mistakes;
mod next_step;
mod overview;
mod page;
mod progress;
mod puzzles;
mod round;
mod streak;
#[cfg(test)]
mod tests;
mod tracker;

pub use activity::Activity;
pub use assessment::Assessment;
pub use chart_drill::ChartDrill;
pub use countdown::in_seconds;
pub use course::{Command, Course, Plan};
pub use exercise::choice_meant;
pub use file::{ForeignTraining, is_training_name};
pub use lesson::{Lesson, guide, lessons, lessons_of};
pub use lesson_plan::LessonPlan;
pub use misses::{misses, play_by_chart};
pub use next_step::{NextStep, Opening};
pub use overview::Overview;
pub use page::{Button, Mark, Page, Scene, Tone, Waits};
pub use progress::Progress;
pub use puzzles::Puzzles;
pub use round::Round;
use streak::Streak;
pub use tracker::Tracker;
