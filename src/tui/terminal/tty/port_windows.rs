//! Input and output on Windows, where crossterm reads the console's own events on a thread.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::Event;
use crate::host::clock::{self, Instant};
use crate::host::job::{self, Waker};
use crate::host::platform::Signal;
use crate::keys::Key;

/// The console marks no paste, but nobody types this many characters at once.
const SHORTEST_PASTE: usize = 3;

pub struct Port {
    sender: Sender<Event>,
    received: Receiver<Event>,
}

impl Port {
    pub fn open() -> io::Result<Self> {
        let (sender, received) = channel();
        let for_keys = sender.clone();
        job::detach(move || {
            while let Ok(batch) = read_batch() {
                for event in as_paste(&batch).map_or(batch, |paste| vec![paste]) {
                    let _ = for_keys.send(event);
                }
            }
            let _ = for_keys.send(Event::Closed);
        });
        Ok(Self { sender, received })
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Event::Wake)))
    }

    pub fn is_behind(&self) -> bool {
        false
    }

    pub fn send(&mut self, codes: &[u8]) {
        let mut screen = io::stdout().lock();
        let _ = screen.write_all(codes).and_then(|()| screen.flush());
    }

    pub fn send_frame(&mut self, frame: &[u8]) {
        // A panic on another thread has given the terminal back.
        if super::modes::is_taken() {
            self.send(frame);
        }
    }

    pub fn finish(&mut self, codes: &[u8]) {
        self.send(codes);
    }

    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        match deadline {
            Some(end) => self
                .received
                .recv_timeout(end.saturating_duration_since(clock::instant()))
                .ok(),
            None => self.received.recv().ok(),
        }
    }
}

pub fn can_wait_for_keys() -> bool {
    true
}

/// The next event, and all that came with it.
fn read_batch() -> io::Result<Vec<Event>> {
    let mut batch = Vec::new();
    loop {
        batch.extend(translate(event::read()?));
        if !event::poll(Duration::from_millis(1))? {
            return Ok(batch);
        }
    }
}

fn as_paste(batch: &[Event]) -> Option<Event> {
    let mark = |event: &Event| match event {
        Event::Key(Key::Char(mark)) => Some(*mark),
        Event::Key(Key::Enter) => Some('\n'),
        Event::Key(Key::Tab) => Some('\t'),
        _ => None,
    };
    let text: String = batch.iter().map(mark).collect::<Option<_>>()?;
    (batch.len() >= SHORTEST_PASTE).then_some(Event::Paste(text))
}

fn translate(raw: event::Event) -> Option<Event> {
    match raw {
        event::Event::Key(press) if !press.is_release() => key(press).map(Event::Key),
        event::Event::Resize(..) => Some(Event::Signal(Signal::Resize)),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Event::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Event::Scroll(-1)),
            MouseEventKind::ScrollDown => Some(Event::Scroll(1)),
            _ => None,
        },
        _ => None,
    }
}

fn key(press: KeyEvent) -> Option<Key> {
    // AltGr, which types ordinary characters, is reported as Ctrl and Alt.
    let has_control = press.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = press.modifiers.contains(KeyModifiers::ALT);
    let control = has_control && !has_alt;
    Some(match press.code {
        _ if has_alt && !has_control => return None,
        KeyCode::Char(letter) if control => Key::of_control(letter),
        KeyCode::Char(mark) => Key::of_char(mark),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}
