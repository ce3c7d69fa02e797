//! Each game's description: its `INFO`, and its view in words.

pub mod blackjack;
pub mod code;
pub mod high_low;
pub mod nim;
pub mod old_maid;
pub mod war;
