//! The rules crate, tested through its public surface.

mod blackjack;
mod blackjack_coach;
mod cards;
mod code;
mod deals;
mod high_low;
mod junk;
mod nim;
mod old_maid;
mod options;
mod playthrough;
mod random_play;
mod review;
mod support;
mod war;
