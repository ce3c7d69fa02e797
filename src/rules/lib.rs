//! The rules, solvers and coach of the Parlor arcade. Nothing here touches a terminal, a clock, a
//! file or the environment, and a seed gives the same deal on every machine and in every version.
//!
//! Play a game, and have it reviewed:
//!
//! ```
//! use parlor_rules::nim::Nim;
//! use parlor_rules::{Game, Playthrough, Review, Settings, Setup, Stop, Verdict};
//!
//! let mut settings = Settings::new(Nim::OPTIONS);
//! settings.set("pile", "12")?;
//! let mut game = Playthrough::<Nim>::new(Setup::new(settings, 7))?;
//! game.play("4".parse()?)?;
//! game.play(game.computer_move(&Stop::new())?)?;
//! assert_eq!(game.state().heaps(), [7]);
//!
//! let review = Review::of(&game, &Stop::new())?;
//! assert_eq!((review.moves[0].verdict, review.moves[0].best.as_str()), (Verdict::Blunder, "5"));
//! # Ok::<(), parlor_rules::Error>(())
//! ```
//!
//! Ask the coach about a position from anywhere:
//!
//! ```
//! use parlor_rules::code::GuessTheCode;
//! use parlor_rules::{Coach, Game, Query, Settings, Stop};
//!
//! let query = Query::new(Settings::new(GuessTheCode::OPTIONS), "1234=oo 2332=- 4446=xx");
//! let advice = GuessTheCode::advise(&GuessTheCode::position(&query)?, &Stop::new())?;
//! assert_eq!(advice.worth.guesses, Some(2.3125));
//! # Ok::<(), parlor_rules::Error>(())
//! ```
//!
//! A new game implements [`Game`] and [`Coach`], and so gets [`Playthrough`] and [`Review`].
#![warn(missing_docs)]

pub mod blackjack;
pub mod cards;
pub mod code;
pub mod high_low;
pub mod nim;
pub mod old_maid;
pub mod war;
pub mod wording;

mod chance;
mod coach;
mod digits;
mod error;
mod game;
mod grade;
mod options;
mod playthrough;
mod puzzle;
mod review;
mod seat;
mod stop;
mod store;

pub use chance::{Chance, stable_hash};
pub use coach::{Advice, Adviser, Coach, Query, Unit, Worth};
pub use digits::DigitSet;
pub use error::{Error, Result};
pub use game::{Flag, Game, Outcome, Setup};
pub use grade::{Cost, Grade, Verdict, Weighed};
pub use options::{Kind, OptionSpec, Settings, Value};
pub use playthrough::Playthrough;
pub use puzzle::{Level, Puzzle};
pub use review::{Review, Reviewer};
pub use seat::{Seat, Turn};
pub use stop::Stop;
