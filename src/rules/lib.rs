//! The rules of Parlor's games.
#![warn(missing_docs)]

mod chance;
pub mod code;
mod digits;
mod error;
mod stop;

pub use chance::Chance;
pub use digits::DigitSet;
pub use error::{Error, Result};
pub use stop::Stop;
