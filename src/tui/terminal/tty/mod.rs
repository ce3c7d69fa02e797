//! A real terminal: taking it over, reading it, and giving it back on every way out.

#[cfg(unix)]
mod decoder;
mod frames;
mod hidden;
mod modes;
#[cfg_attr(unix, path = "port_unix.rs")]
#[cfg_attr(not(unix), path = "port_windows.rs")]
mod port;

use std::io;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use frames::Frames;
pub use hidden::read_hidden_line;
use port::Port;
pub use port::can_wait_for_keys;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::{Abilities, Event, LARGEST};
use crate::host::clock::{self, Instant};
use crate::host::job::Waker;
use crate::host::platform::{self, Signal};

const ASK_FOR_BACKGROUND: &[u8] = b"\x1b]11;?\x1b\\";
/// An answer that comes after we have left would land in the shell, so leaving waits for it.
const ANSWER_WAIT: Duration = Duration::from_millis(250);
/// For a terminal that tells no size, as on a serial line.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// The terminal in full-screen mode, until this is dropped.
pub struct FullScreen {
    terminal: Terminal<CrosstermBackend<Frames>>,
    frames: Frames,
    port: Port,
    mouse: bool,
    unanswered_since: Option<Instant>,
}

impl FullScreen {
    /// Takes the terminal over. If it is asked and answers, an [`Event::Background`] follows.
    pub fn open(abilities: &Abilities) -> io::Result<Self> {
        let port = Port::open()?;
        modes::restore_on_panic();
        // With NO_COLOR crossterm would reset bold and reverse too. The theme sees to NO_COLOR.
        crossterm::style::force_color_output(true);
        let frames = Frames::new(abilities.depth);
        // The size is ours to tell, since ratatui's has no bound.
        let options = TerminalOptions {
            viewport: Viewport::Fixed(window()),
        };
        let mut opened = Self {
            terminal: Terminal::with_options(CrosstermBackend::new(frames.clone()), options)?,
            frames,
            port,
            mouse: false,
            unanswered_since: None,
        };
        opened.take()?;
        if abilities.asks_for_background() {
            opened.port.send(ASK_FOR_BACKGROUND);
            opened.unanswered_since = Some(clock::instant());
        }
        Ok(opened)
    }

    pub fn waker(&self) -> Waker {
        self.port.waker()
    }

    /// Blocks for the next event; `None` if the deadline comes first.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        let event = self.port.next(deadline);
        if let Some(Event::Background(_) | Event::Closed | Event::Signal(Signal::End(_))) = event {
            self.unanswered_since = None;
        }
        event
    }

    /// Whether the terminal has yet to take the last frame. An [`Event::Wake`] comes when it has.
    pub fn is_behind(&self) -> bool {
        self.port.is_behind()
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.terminal.draw(|frame| render(frame.buffer_mut()))?;
        self.port.send_frame(&self.frames.take());
        Ok(())
    }

    pub fn set_mouse(&mut self, wanted: bool) {
        if self.mouse != wanted {
            self.mouse = wanted;
            self.port.send(&modes::mouse(wanted));
        }
    }

    pub fn copy(&mut self, text: &str) {
        self.port
            .send(&modes::codes(CopyToClipboard::to_clipboard_from(text)));
    }

    /// Gives the shell its terminal until the process is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        platform::suspend();
        self.take()
    }

    /// Sets our modes, which a shell may have changed, and has the next frame drawn in full.
    pub fn take(&mut self) -> io::Result<()> {
        platform::take_terminal();
        self.port.send(&modes::enter()?);
        self.mouse = false;
        self.repaint()
    }

    /// Has the next frame drawn in full, at the window's size.
    pub fn repaint(&mut self) -> io::Result<()> {
        // `Terminal::clear` would ask where the cursor is, and wait for the answer.
        self.terminal.resize(window())?;
        self.frames.start_on_blank();
        Ok(())
    }

    fn give_back(&mut self) {
        self.port.finish(&modes::leave());
        platform::release_terminal();
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        while let Some(asked) = self.unanswered_since
            && self.next(Some(asked + ANSWER_WAIT)).is_some()
        {}
        self.give_back();
    }
}

fn window() -> Rect {
    let told = crossterm::terminal::size().ok();
    let (columns, rows) = told
        .filter(|&(columns, rows)| columns > 0 && rows > 0)
        .unwrap_or(USUAL_SIZE);
    Rect::new(0, 0, columns, rows).intersection(LARGEST)
}
