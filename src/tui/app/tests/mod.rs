//! The whole arcade, with a buffer for a terminal and a clock that the tests move.

mod access;
mod aids;
mod casino;
mod challenges;
mod crack;
mod jobs;
mod looks;
mod manual;
mod monkey;
mod opponents;
mod pages;
mod path;
mod play;
mod rig;
mod today;
mod tour;
mod training;
mod watch;
