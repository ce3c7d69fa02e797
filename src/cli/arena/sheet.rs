//! CSV that a spreadsheet opens as it was meant.

use std::io;

use crate::host::console;
use crate::text::{escaped, joined};

/// The rows that `write` writes.
pub fn csv(
    write: impl FnOnce(&mut csv::Writer<&mut Vec<u8>>) -> csv::Result<()>,
) -> csv::Result<String> {
    let mut text = Vec::new();
    write(&mut csv::Writer::from_writer(&mut text))?;
    Ok(String::from_utf8_lossy(&text).into())
}

/// Without a byte-order mark, Excel reads UTF-8 as the local code page.
pub fn with_mark(csv: &str) -> String {
    format!("\u{feff}{csv}")
}

/// A program may be reading, so the mark is left out where it makes no difference.
pub fn print(csv: &str) -> io::Result<()> {
    if csv.is_ascii() {
        console::print(csv)
    } else {
        console::print(&with_mark(csv))
    }
}

/// Text that no spreadsheet takes for a formula, even one that splits cells at semicolons.
pub fn cell(text: &str) -> String {
    let as_text = |part: &str| {
        let start = part.trim_start_matches([' ', '"']);
        let is_formula = start.starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    joined(escaped(text).split(';').map(as_text), ";")
}

/// Several lines of Parlor's own in one cell.
pub fn lines_cell(text: &str) -> String {
    cell(&text.replace('\n', " | "))
}
