//! `learn`, `puzzle` and `train`.

mod learn;
mod path;
mod puzzle;
mod train;
