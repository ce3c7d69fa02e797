//! The event loop. It blocks on one channel, with a time-out only while something moves.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{App, Context};
use crate::config::Config;
use crate::games::GAMES;
use crate::input::Key;
use crate::platform::{self, Signal};
use crate::sitting::Sitting;
use crate::store::Store;
use crate::terminal::{Abilities, Event, Terminal};
use crate::widgets::Theme;
use crate::{BadInput, console};

/// How long the first frame waits to learn the background. A later answer restyles the screen.
const BACKGROUND_WAIT: Duration = Duration::from_millis(5);

/// Opens the arcade on the menu, or on `game`.
pub fn run(config: Config, store: Store, game: Option<Sitting>, warnings: Vec<String>) -> Result<()> {
    let abilities = Abilities::detect();
    if !(io::stdin().is_terminal() && io::stdout().is_terminal() && abilities.full_screen) {
        warnings.iter().for_each(|warning| console::warn(warning));
        let advice = match game {
            Some(_) => "The arcade needs a full terminal. Add --plain to play as lines of text.".into(),
            None => format!(
                "The arcade needs a full terminal. Here, use --plain: parlor play {} --plain",
                GAMES[0].id
            ),
        };
        return Err(BadInput(advice).into());
    }
    let asks = Theme::asks_for_background(&abilities);
    let mut terminal = Terminal::open(asks)?;
    let asked = Instant::now();
    let mut context = Context::new(config, store, abilities, terminal.waker());
    context.warn(warnings);
    let mut app = App::new(context, game);
    let first = if asks { terminal.next(Some(asked + BACKGROUND_WAIT)) } else { None };
    let ending = play(&mut app, &mut terminal, first);
    let context = app.close();
    drop(terminal);
    context.warnings.iter().for_each(|warning| console::warn(warning));
    let _ = context.summaries.iter().try_for_each(|summary| console::print(summary));
    if let Some(signal) = ending? {
        platform::end_by(signal);
    }
    context.shelf.finish_grading();
    Ok(())
}

/// Runs until the player quits, or until the signal that it returns.
fn play(app: &mut App, terminal: &mut Terminal, mut event: Option<Event>) -> io::Result<Option<i32>> {
    loop {
        match event {
            Some(Event::Signal(Signal::End(signal))) => return Ok(Some(signal)),
            Some(Event::Closed) => return Ok(None),
            Some(Event::Key(Key::Ctrl('z')) | Event::Signal(Signal::Suspend)) => terminal.suspend()?,
            Some(Event::Signal(Signal::Continue)) => terminal.retake()?,
            Some(Event::Resize) => terminal.repaint(),
            _ => app.handle(event, Instant::now()),
        }
        if app.quitting {
            return Ok(None);
        }
        terminal.set_mouse(app.context.config.ui().is("mouse", "true"));
        terminal.draw(|buffer| app.draw(buffer))?;
        if app.after_frame() {
            terminal.draw(|buffer| app.draw(buffer))?;
        }
        if let Some(text) = app.context.to_copy.take() {
            terminal.copy(&text);
        }
        event = terminal.next(app.deadline());
    }
}
