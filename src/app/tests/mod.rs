//! The whole arcade, with a buffer for a terminal and a clock that the tests move.

mod access;
mod looks;
mod manual;
mod monkey;
mod pages;
mod play;
mod rig;
