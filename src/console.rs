//! Lines of text on standard output and standard error. None of it can carry a control code.

use std::io::{self, Write};

use crate::text::{acts, escaped, with_escapes};

/// Prints text whose line ends are our own. Escape anything from outside before it goes in.
pub fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(lines(text).as_bytes())?;
    output.flush()
}

pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    // JSON leaves DEL, the C1 codes and the marks that reorder text as they are.
    let json = serde_json::to_string_pretty(value)?;
    print(&with_escapes(
        &json,
        |mark| mark != '\n' && acts(mark),
        |mark| format!("\\u{:04x}", u32::from(mark)),
    ))
}

pub fn warn(warning: &str) {
    complain(&format!("warning: {}", escaped(warning)));
}

/// There is nowhere to report that standard error has failed.
pub fn complain(text: &str) {
    let _ = io::stderr().write_all(lines(text).as_bytes());
}

fn lines(text: &str) -> String {
    text.trim_end_matches('\n').split('\n').map(|line| escaped(line) + "\n").collect()
}
