//! Reading a line that must not show, in plain mode.

use std::io::{self, Read};
use std::sync::Once;

use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};

use crate::host::platform::{self, Signal};

/// Far longer than any secret, so a line that is cut here is refused.
const LONGEST: usize = 4096;
const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const CTRL_U: u8 = 21;
const CTRL_W: u8 = 23;
const CTRL_Z: u8 = 26;

/// A line typed without echo, which is off before the prompt shows; `None` if the player leaves instead.
pub fn read_hidden_line(prompt: impl FnOnce() -> io::Result<()>) -> io::Result<Option<String>> {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| drop(platform::watch_signals(obey)));
    enable_raw_mode()?;
    let line = prompt().and_then(|()| read_raw_line());
    disable_raw_mode()?;
    line
}

fn read_raw_line() -> io::Result<Option<String>> {
    let mut line = Vec::new();
    for byte in io::stdin().lock().bytes() {
        match byte? {
            b'\r' | b'\n' => return Ok(Some(String::from_utf8_lossy(&line).into())),
            CTRL_C | CTRL_D => break,
            CTRL_Z => obey(Signal::Suspend),
            CTRL_U | CTRL_W => line.clear(),
            0x08 | 0x7f => line.truncate(line.len() - last_length(&line)),
            other if line.len() < LONGEST => line.push(other),
            _ => {}
        }
    }
    Ok(None)
}

/// How many bytes the last key typed. In an older encoding than UTF-8, it is one.
fn last_length(line: &[u8]) -> usize {
    match line.utf8_chunks().last() {
        Some(run) if run.invalid().is_empty() => {
            run.valid().chars().last().map_or(0, char::len_utf8)
        }
        Some(_) => 1,
        None => 0,
    }
}

/// Does what the signal would have done, with the echo back on.
fn obey(signal: Signal) {
    match signal {
        Signal::End(number) => {
            let _ = disable_raw_mode();
            platform::end_by(number);
        }
        Signal::Suspend => {
            let hiding = is_raw_mode_enabled().unwrap_or(false);
            let _ = disable_raw_mode();
            platform::release_terminal();
            platform::suspend();
            platform::take_terminal();
            if hiding {
                let _ = enable_raw_mode();
            }
        }
        Signal::Continue | Signal::Resize => {}
    }
}
