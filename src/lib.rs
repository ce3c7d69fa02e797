//! Parlor, a terminal arcade. `docs/architecture.md` is the map.

// The page leaves out the commands, and so what only they use.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

#[cfg(not(target_family = "wasm"))]
mod arena;
mod catalog;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod config;
mod host;
mod keys;
#[cfg(test)]
mod properties;
mod session;
mod share;
mod store;
mod text;
mod training;
mod transfer;
mod tui;
#[cfg(target_family = "wasm")]
mod web;

pub use catalog::{Described, GAMES, GameInfo, Name, Viewer};
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use text::Voice;

// These are named only to choose their features.
use flate2 as _;
#[cfg(target_family = "wasm")]
use getrandom as _;
