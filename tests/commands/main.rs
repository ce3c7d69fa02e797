//! The real binary through pipes, as a script uses it.

mod config;
mod daily;
mod docs;
mod faults;
mod help;
mod plain;
mod player;
mod records;
mod solve;
mod usage;
