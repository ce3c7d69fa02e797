//! Words for people.

mod english;
mod escape;
mod figures;
mod speech;
mod typing;

pub use english::*;
pub use escape::*;
pub use figures::*;
pub use parlor_rules::wording::{capitalized, counted, joined, listed};
pub use speech::{Voice, for_speech};
pub use typing::*;
