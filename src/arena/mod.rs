//! Running and grading people's own programs. It is a front end to the session, in which a program
//! stands in for the person.
//!
//! A `Plan` says which `Tool` runs a bot and which files are its `Work`. An `Installation` copies and compiles them, and starts
//! Parlor itself as a helper, which gives up its rights and becomes the bot: that takes no unsafe code. `Process` asks for the
//! moves. On Linux it reads `/proc` to see whether the bot computes, sleeps or waits for input.

mod activity;
mod beside;
mod bot;
mod cause;
mod command;
mod contest;
mod deals;
mod ending;
mod fault;
mod folder;
mod installation;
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
mod sandbox;
mod score;
mod stopwatch;
mod tool;
mod wait;
mod work;

pub use bot::{Bot, MOST_BOTS, find_bots};
pub use contest::{Arena, bots};
pub use deals::{Games, MOST_GAMES};
pub use fault::Fault;
pub use mark::{Marked, in_figures};
pub use plan::{Plan, plan};
pub use run::{Event, Run, play_all};
pub use sandbox::{Sandbox, run_as_helper};
pub use score::{Score, Slip};
pub use work::Work;
