//! The event loop. It blocks, with a time-out only while something moves.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::Result;
use parlor_rules::Stop;

use super::{App, Start};
use crate::catalog;
use crate::config::Config;
use crate::host::job::{self, Jobs};
use crate::host::platform::{self, Signal};
use crate::host::{BadInput, clock, console};
use crate::keys::Key;
use crate::share::Day;
use crate::store::{Scope, Store};
use crate::tui::screen::{Context, Request};
use crate::tui::terminal::tty::{FullScreen, can_wait_for_keys};
use crate::tui::terminal::{Abilities, Event};

/// How long the first frame waits to learn the background. A later answer restyles the screen.
const BACKGROUND_WAIT: Duration = Duration::from_millis(5);
/// A terminal that takes longer than this over a frame is too slow for animations.
const SLOW_FRAME: Duration = Duration::from_millis(400);
/// How long leaving waits for grades. Any that are missing are worked out when next needed.
const GRADING_WAIT: Duration = Duration::from_secs(2);
const NO_TERMINAL: &str = "The arcade needs a full terminal. Add --plain to play as lines of text.";
const NO_SCREENS: &str = "These games have no screens. Add --plain to play as lines of text.";
const NO_KEYS: &str = "This system cannot wait for keys from /dev/tty. \
                       Run parlor without </dev/tty, or add --plain.";

pub fn run(config: Config, store: Store, start: Start) -> Result<()> {
    let abilities = Abilities::detect();
    if let Some(why) = unfit(&abilities) {
        config.warned();
        console::warn_of(store.folder.take_warnings());
        return Err(BadInput(why.into()).into());
    }
    let mut terminal = FullScreen::open(&abilities)?;
    let answer_due = abilities
        .asks_for_background()
        .then(|| clock::instant() + BACKGROUND_WAIT);
    let mut app = App::new(
        Context::new(config, store, abilities, Jobs::new(terminal.waker())),
        start,
    );
    let first = answer_due.and_then(|due| terminal.next(Some(due)));
    let ending = run_loop(&mut app, &mut terminal, first);
    let mut context = app.close();
    let is_stuck = terminal.is_behind();
    drop(terminal);
    if let Ok(Some(signal)) = ending
        && is_stuck
    {
        // Printing would wait for the terminal.
        platform::end_by(signal);
    }
    add_days_card(&mut context);
    if !context.printout.is_empty() {
        let _ = console::print(&context.printout.join("\n\n"));
    }
    if let Ok(None) = ending {
        let gradings = context.saved.close();
        let end = clock::instant() + GRADING_WAIT;
        for grading in gradings {
            grading.wait(end.saturating_duration_since(clock::instant()));
        }
    }
    context.collect_warnings();
    console::warn_of(context.warnings);
    ending?.map_or(Ok(()), |signal| platform::end_by(signal))
}

/// The card of a day that was played stays in the terminal, with or without a copy.
fn add_days_card(context: &mut Context) -> Option<()> {
    let date = context.day_played?;
    context.saved.read_with(|store| store.library(Scope::All));
    let steps = Day::steps(date, context.saved.dailies_done(date));
    let day = job::finish(steps, &Stop::new()).ok()?;
    let card = day.card(context.streak(date)?, context.medium())?;
    context.print_on_leaving(card);
    Some(())
}

/// Why the full screen cannot work here, if it cannot.
fn unfit(abilities: &Abilities) -> Option<&'static str> {
    if !(io::stdin().is_terminal() && io::stdout().is_terminal() && abilities.full_screen) {
        Some(NO_TERMINAL)
    } else if catalog::games() != catalog::GAMES {
        Some(NO_SCREENS)
    } else {
        (!can_wait_for_keys()).then_some(NO_KEYS)
    }
}

/// Runs until the player quits, or until the signal that it returns.
fn run_loop(
    app: &mut App,
    terminal: &mut FullScreen,
    mut event: Option<Event>,
) -> io::Result<Option<i32>> {
    let mut last_drawn = clock::instant();
    loop {
        match event {
            Some(Event::Signal(Signal::End(signal))) => return Ok(Some(signal)),
            Some(Event::Closed) => return Ok(None),
            Some(Event::Key(Key::Ctrl('z')) | Event::Signal(Signal::Suspend)) => {
                terminal.suspend()?
            }
            Some(Event::Signal(Signal::Continue)) => terminal.take()?,
            Some(Event::Signal(Signal::Resize) | Event::Key(Key::Ctrl('l'))) => {
                terminal.repaint()?
            }
            _ => {}
        }
        app.handle(event, clock::instant());
        if app.is_quitting {
            return Ok(None);
        }
        // While the terminal is behind, frames are left out, and it gets the latest when it can.
        if terminal.is_behind() {
            app.context.is_slow |= clock::instant() - last_drawn > SLOW_FRAME;
        } else if app.held_until.is_none() {
            terminal.set_mouse(app.context.config.ui().mouse);
            terminal.draw(|buf| app.draw(buf))?;
            last_drawn = clock::instant();
        }
        app.after_frame();
        if let Some(Request::Copy(text)) = app.context.request.take() {
            terminal.copy(&text);
        }
        event = terminal.next(app.deadline());
    }
}
