//! Each game's description: its `INFO`, and its view in words.
//!
//! A game has three homes, each a module of the same name. `war` is the smallest.
//!
//! | home | holds |
//! |---|---|
//! | `src/rules` | `Game` (options, deal, moves, views) and `Coach`. All chance comes from `Chance`, with the set-up's seed |
//! | `src/catalog/games` | `INFO`, which is data, and `Described`: the view in words, for people and for bots |
//! | `src/tui/games` | `Screen`, a `GameScreen` |
//!
//! Its name in `each_game!`, the one list, gives it a menu entry, set-up, config table, flags, help, undo, plain mode,
//! saving, review and statistics. `INFO` says whether it also has a daily, lessons with puzzles, and bots. A missing home
//! stops the build, and `src/session/tests/every_game.rs` names whatever else the description lacks. Other tests ask for a
//! record under `tests/fixtures` and for its rows in the manual, and `.ci/run` for its table in `config.toml`. Pin a deal
//! in `src/rules/tests` too.

pub mod blackjack;
pub mod code;
pub mod high_low;
pub mod nim;
pub mod old_maid;
pub mod war;
