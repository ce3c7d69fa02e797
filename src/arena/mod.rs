//! Running and grading people's own programs. It is a front end to the session, in which a program
//! stands in for the person.
//!
//! `class` finds each student's `Bot`. A `Plan` says which `Tool` runs it and which files are its `Work`. An `Installation` copies
//! and compiles them, and starts Parlor itself as a helper, which gives up its rights and becomes the bot: that takes no unsafe
//! code. `Process` asks for the moves. On Linux it reads `/proc` to see whether the bot computes, sleeps or waits for input. A
//! `Run` plays a game's deals, and `board` checks a student's class.

mod activity;
mod beside;
mod board;
mod bot;
mod cause;
mod class;
mod compiler;
mod content;
mod contest;
mod deals;
mod ending;
mod fault;
mod folder;
mod installation;
mod jobs;
mod language;
mod launcher;
mod lines;
mod mark;
mod mean;
mod obstacle;
mod pipes;
mod plan;
mod player;
mod process;
mod question;
mod run;
mod runner;
mod sandbox;
mod score;
mod stopwatch;
mod submission;
mod task;
mod tool;
mod wait;
mod work;

pub use board::{Check, Checked};
pub use bot::Bot;
pub use class::{MOST_BOTS, Search};
pub use contest::{Arena, bots};
pub use deals::{Games, MOST_GAMES};
pub use fault::Fault;
pub use jobs::grade_all;
pub use language::Language;
pub use launcher::Launcher;
pub use mark::{Marked, in_figures};
pub use plan::{Plan, plan};
pub use run::{Event, Run};
pub use sandbox::{Sandbox, run_as_helper};
pub use score::{Score, Slip};
pub use submission::Submission;
pub use task::Task;
pub use work::Work;
