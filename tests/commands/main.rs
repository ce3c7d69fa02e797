//! The real binary through pipes, as a script uses it.

mod arena;
mod casino;
mod challenge;
mod chart;
mod config;
mod crack;
mod daily;
mod docs;
mod faults;
#[cfg(target_os = "linux")]
mod flushing;
mod help;
mod listening;
mod plain;
mod player;
mod records;
mod solve;
mod teaching;
mod training;
mod transfer;
mod usage;
