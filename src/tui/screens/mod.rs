//! The screens around the games. None of them knows a game by name.

mod board_layout;
mod help;
mod history;
mod menu;
mod new_game;
mod page;
mod play;
mod preview;
mod progress;
mod review;
mod scroll;
mod settings;
mod sharing;
mod today;
pub mod training;
#[cfg(not(target_family = "wasm"))]
pub mod watch;

pub use help::HelpScreen;
pub use menu::Menu;
pub use play::Play;
pub use today::Today;

/// Said while the saved games are still being read.
const READING: &str = "Reading your games...";
