//! Keys, and the actions that they can be bound to.

mod action;
mod key;

pub use action::*;
pub use key::Key;
