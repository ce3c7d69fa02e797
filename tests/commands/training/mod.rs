//! `learn`, `puzzle` and `train`.

mod learn;
mod puzzle;
mod train;
