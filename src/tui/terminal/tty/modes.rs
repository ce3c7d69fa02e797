//! The terminal's modes, and the codes that set and reset them.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{Command, cursor, queue};

/// Whether the terminal is in our modes. The panic hook needs to know from any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub fn is_taken() -> bool {
    TAKEN.load(Ordering::SeqCst)
}

/// A command's codes. Where a Windows console has none for it, crossterm carries it out itself.
pub fn codes(command: impl Command) -> Vec<u8> {
    let mut codes = Vec::new();
    let _ = queue!(codes, command);
    codes
}

/// Turns raw mode on, and gives the codes for the rest.
pub fn enter() -> io::Result<Vec<u8>> {
    // crossterm would not set a mode that it believes is still set.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    let was_taken = TAKEN.swap(true, Ordering::SeqCst);
    let screen = if was_taken {
        Vec::new()
    } else {
        codes(EnterAlternateScreen)
    };
    Ok([screen, codes(cursor::Hide), codes(EnableBracketedPaste)].concat())
}

/// Turns raw mode off, and gives the codes for the rest.
pub fn leave() -> Vec<u8> {
    let mut steps = Vec::new();
    if TAKEN.swap(false, Ordering::SeqCst) {
        steps = vec![
            mouse(false),
            codes(DisableBracketedPaste),
            codes(SetAttribute(Attribute::Reset)),
            // A console with no second screen would keep the last frame.
            codes(Clear(ClearType::All)),
            codes(cursor::MoveTo(0, 0)),
            codes(LeaveAlternateScreen),
            codes(cursor::Show),
            codes(terminal::EndSynchronizedUpdate),
        ];
    }
    let _ = terminal::disable_raw_mode();
    steps.concat()
}

pub fn mouse(wanted: bool) -> Vec<u8> {
    match (wanted, cfg!(windows)) {
        (true, true) => codes(crossterm::event::EnableMouseCapture),
        (false, true) => codes(crossterm::event::DisableMouseCapture),
        // Clicks and the wheel alone. crossterm asks for every movement too, which would wake a
        // still screen.
        (true, false) => b"\x1b[?1000h\x1b[?1006h".into(),
        (false, false) => b"\x1b[?1006l\x1b[?1000l".into(),
    }
}

/// A panic on any thread ends the program, with its message on a usable terminal.
pub fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let mut screen = io::stdout().lock();
        let _ = screen.write_all(&leave()).and_then(|()| screen.flush());
        report(panic);
        std::process::exit(101);
    }));
}
