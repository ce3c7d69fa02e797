//! Each game's entry.

pub mod blackjack;
pub mod code;
pub mod high_low;
pub mod nim;
mod old_maid;
mod running_count;
mod war;
