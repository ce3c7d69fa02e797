//! The full screen: all that knows ratatui or crossterm.
//!
//! A key goes this way:
//!
//! 1. The loop sleeps until a key, a signal or a finished job comes, with a time-out only while
//!    something moves. On Unix one `poll` waits for them all, and for room to write, so a stuck
//!    terminal holds nothing up. On Windows a thread reads the console.
//! 2. `App` turns the key into an `Input`: a named action, if one is bound to it on this screen. A
//!    click becomes the `Input` that the last frame registered for that place.
//! 3. `Play`, the screen of every game, passes undo and the coach to the session, and the rest to
//!    the game's `GameScreen`, which edits a cursor or half a guess, or gives a move.
//! 4. The session asks the rules for the next state, or for the reason why the move is refused. It
//!    saves the game before it returns, so a move is saved before it is shown.
//! 5. The `GameScreen` is given the new view, in its own type, and nothing from which a secret or
//!    the seed can be reached.
//! 6. The widgets draw in Unicode with the theme's named styles, and the finished frame is
//!    translated for an ASCII terminal.
//!
//! Searches, grading and reading the saved games run as a `Job`. Dropping one raises its `Stop`, so
//! work that nobody waits for ends. No screen blocks on a job: where an answer nearly always comes
//! at once, `App` holds keys and frames back for it, for at most 120 ms; after a daily is chosen,
//! keys wait until its files are read. Long work is `Steps`, each of one move graded or a batch of
//! files read, so that the page can draw between them. One search, such as a hint or the chart, is
//! one step, as is the review of a lesson's short game.
//!
//! A folder imports only from those below it:
//!
//! | folder | job |
//! |---|---|
//! | `app` | the event loop and the stack of screens |
//! | `screens` | the menu, play, review, history and the rest; none knows a game by name |
//! | `games` | each game's screen: a state machine from keys to moves |
//! | `screen` | the `Screen` and `GameScreen` traits, what a screen is given, and `Pace`, which times every board |
//! | `widgets` | the theme, cards, large letters, lists, forms and charts |
//! | `input` | what a screen is told of a key or a click |
//! | `terminal` | events and colour depth; `tty`, with raw mode and the input decoder; the page's `grid` |

mod app;
mod games;
mod input;
mod screen;
mod screens;
mod terminal;
mod widgets;

#[cfg(target_family = "wasm")]
pub use app::Browser;
#[cfg(not(target_family = "wasm"))]
pub use app::{Start, run};
pub use games::crack;
#[cfg(not(target_family = "wasm"))]
pub use screens::{training, watch};
#[cfg(not(target_family = "wasm"))]
pub use terminal::tty::read_hidden_line;
