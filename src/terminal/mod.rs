//! The terminal: taking it over, reading it, and giving it back on every way out.

mod abilities;
mod decoder;
mod hidden;
mod output;

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

pub use abilities::{Abilities, Depth, Rgb};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use decoder::Decoder;
pub use hidden::read_hidden_line;
use output::{Output, send};
use ratatui::buffer::Buffer;

use crate::input::Key;
use crate::job::Waker;
use crate::platform::{self, Signal};

const ASK_FOR_BACKGROUND: &str = "\x1b]11;?\x1b\\";
/// Clicks and the wheel alone. crossterm would ask for every movement too, and so wake a still screen.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";
/// How long an Esc waits to see whether it begins the terminal's answer.
const ESCAPE_WAIT: Duration = Duration::from_millis(25);
/// An answer that comes after we have left would land in the shell, so leaving waits this long after asking.
const ANSWER_WAIT: Duration = Duration::from_millis(250);

/// Whether the terminal is in our modes. The panic hook needs to know from any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Key(Key),
    Paste(String),
    Click(i32, i32),
    Scroll(i32),
    Resize,
    /// The terminal's answer about its background, if it could be read.
    Background(Option<Rgb>),
    /// A job has finished.
    Wake,
    Signal(Signal),
    /// The terminal can no longer be read.
    Closed,
}

/// The terminal in full-screen mode, until this is dropped.
pub struct Terminal {
    output: Output,
    sender: Sender<Event>,
    events: Receiver<Event>,
    mouse: bool,
    unanswered_since: Option<Instant>,
}

impl Terminal {
    /// Takes the terminal over. With `ask`, an [`Event::Background`] follows if the terminal answers.
    pub fn open(ask: bool) -> io::Result<Self> {
        let (sender, events) = channel();
        let signals = sender.clone();
        platform::watch_signals(move |signal| drop(signals.send(Event::Signal(signal))))?;
        give_back_on_panic();
        // With NO_COLOR crossterm would reset bold and reverse too. The theme sees to NO_COLOR.
        crossterm::style::force_color_output(true);
        let opened = Self {
            output: Output::default(),
            sender,
            events,
            mouse: false,
            unanswered_since: ask.then(Instant::now),
        };
        take()?;
        if ask {
            send(ASK_FOR_BACKGROUND);
        }
        let keys = opened.sender.clone();
        std::thread::spawn(move || {
            let _ = read_events(Decoder::new(ask), &keys);
            let _ = keys.send(Event::Closed);
        });
        Ok(opened)
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Event::Wake)))
    }

    /// Blocks for the next event; `None` if the deadline comes first.
    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        let event = match deadline {
            Some(deadline) => {
                self.events.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => self.events.recv().ok(),
        };
        if let Some(Event::Background(_) | Event::Closed | Event::Signal(Signal::End(_))) = event {
            self.unanswered_since = None;
        }
        event
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.output.draw(paint)
    }

    pub fn set_mouse(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.mouse, wanted) != wanted {
            send(if wanted { MOUSE_ON } else { MOUSE_OFF });
        }
    }

    pub fn copy(&mut self, text: &str) {
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Gives the shell its terminal until the process is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        platform::suspend();
        self.retake()
    }

    /// Sets our modes again, which a shell may have changed, and has the next frame drawn in full.
    pub fn retake(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        take()?;
        self.mouse = false;
        self.repaint();
        Ok(())
    }

    /// Has the next frame drawn in full, on a cleared screen.
    pub fn repaint(&mut self) {
        self.output = Output::default();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        while self.unanswered_since.is_some_and(|asked| self.next(Some(asked + ANSWER_WAIT)).is_some()) {}
        give_back();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    if !TAKEN.swap(true, Ordering::SeqCst) {
        execute!(io::stdout(), EnterAlternateScreen)?;
    }
    execute!(io::stdout(), cursor::Hide)?;
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last: the terminal may be gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut screen = io::stdout().lock();
        let _ = screen.write_all(MOUSE_OFF.as_bytes());
        let _ = execute!(screen, DisableBracketedPaste);
        // A console with no second screen would keep the last frame.
        let _ = execute!(screen, SetAttribute(Attribute::Reset), Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(screen, LeaveAlternateScreen, cursor::Show);
    }
    let _ = terminal::disable_raw_mode();
}

/// A panic on any thread ends the program, with its message on a usable terminal.
fn give_back_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let _no_more_frames = io::stdout().lock();
        give_back();
        report(panic);
        std::process::exit(101);
    }));
}

fn read_events(mut decoder: Decoder, sender: &Sender<Event>) -> io::Result<()> {
    loop {
        let idle = decoder.is_holding() && !event::poll(ESCAPE_WAIT)?;
        for event in if idle { decoder.release() } else { decoder.decode(event::read()?) } {
            sender.send(event).map_err(io::Error::other)?;
        }
    }
}
