//! Lines of text on standard output and standard error. None of it can carry a control code.

use std::io::{self, BufWriter, Write};

use crate::text::{escaped, is_unsafe, with_escapes};

/// Prints text whose line ends are our own. Escape anything from outside before it goes in.
pub fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(lines(text).as_bytes())?;
    output.flush()
}

pub fn print_lines(lines: &[String]) -> io::Result<()> {
    if lines.is_empty() {
        Ok(())
    } else {
        print(&lines.join("\n"))
    }
}

/// Writes as it goes, so that a long list needs no memory of its own.
pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut output = SafeJson(BufWriter::new(io::stdout().lock()));
    serde_json::to_writer_pretty(&mut output, value)?;
    writeln!(output)?;
    output.flush()
}

pub fn warn(warning: &str) {
    complain(&format!("warning: {}", escaped(warning)));
}

pub fn warn_of(warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        warn(&warning);
    }
}

/// There is nowhere to report that standard error has failed.
pub fn complain(text: &str) {
    let _ = io::stderr().write_all(lines(text).as_bytes());
}

fn lines(text: &str) -> String {
    let lines = text.trim_end_matches('\n').split('\n');
    lines.map(|line| escaped(line) + "\n").collect()
}

/// Escapes what JSON leaves as it is: DEL, the C1 codes and the marks that reorder text.
struct SafeJson<W>(W);

impl<W: Write> Write for SafeJson<W> {
    /// serde_json never writes part of a character.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let safe = with_escapes(
            &String::from_utf8_lossy(bytes),
            |mark| mark != '\n' && is_unsafe(mark),
            |mark| format!("\\u{:04x}", u32::from(mark)),
        );
        self.0.write_all(safe.as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
