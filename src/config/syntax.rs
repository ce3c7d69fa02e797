//! TOML with the leniency that people need, and plain words for what is still wrong with it.

use toml::de::{DeTable, DeValue};

use crate::text::{normalized, shortened};

/// The text that is parsed in a file's place. Every byte keeps its offset, so that errors and edits
/// find their way back.
pub fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let mut marks = text.chars().peekable();
    while let Some(mark) = marks.next() {
        match mark {
            '\r' if marks.peek() != Some(&'\n') => folded.push('\n'),
            '\u{a0}' | '\u{202f}' | '\u{3000}' | '\u{200b}' | '\u{feff}' => {
                folded.extend(std::iter::repeat_n(' ', mark.len_utf8()));
            }
            _ => folded.push(mark.to_ascii_lowercase()),
        }
    }
    folded
}

/// The name of the table, if the line is its header.
pub fn table_opened_by(line: &str) -> Option<String> {
    let name = line.split('#').next()?.trim().strip_prefix('[')?.strip_suffix(']')?;
    Some(normalized(name.trim().trim_matches(['"', '\''])))
}

/// A value as the text that a flag would give for it.
pub fn value_text(value: &DeValue) -> String {
    match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        DeValue::Float(number) => number.as_str().strip_suffix(".0").unwrap_or(number.as_str()).into(),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Datetime(time) => time.to_string(),
        DeValue::Array(items) => {
            format!(
                "[{}]",
                items.iter().map(|item| value_text(item.get_ref())).collect::<Vec<_>>().join(", ")
            )
        }
        DeValue::Table(_) => "a table".into(),
    }
}

/// Where a file stops being TOML.
pub struct Fault {
    pub offset: usize,
    pub table: Option<String>,
    pub key: Option<String>,
    pub cause: String,
}

pub fn parse(folded: &str) -> Result<DeTable<'_>, Fault> {
    DeTable::parse(folded).map(toml::Spanned::into_inner).map_err(|error| {
        let offset = folded.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let start = folded[..offset].rfind('\n').map_or(0, |end| end + 1);
        let line = folded[start..].lines().next().unwrap_or_default();
        let (key, value) =
            line.split_once('=').map_or((None, ""), |(key, value)| (Some(normalized(key)), value));
        let table = folded[..start].lines().rev().find_map(table_opened_by);
        Fault { offset, table, key, cause: cause(line, value, error.message()) }
    })
}

fn cause(line: &str, value: &str, message: &str) -> String {
    let value = value.split('#').next().unwrap_or_default().trim();
    let quotes = value.matches(['"', '\'']).count();
    let is_bare =
        !value.is_empty() && quotes == 0 && !value.starts_with(['[', '{']) && DeValue::parse(value).is_err();
    if message.contains("recurs") {
        "it is nested too deeply".into()
    } else if line.split('#').next().unwrap_or_default().contains(['“', '”', '‘', '’', '„', '«', '»'])
    {
        "it has curly quotes, where TOML needs straight ones (\")".into()
    } else if is_bare {
        format!("quotes are missing; write \"{}\"", shortened(value, 24))
    } else if quotes == 1 {
        "one of the quotes is missing".into()
    } else if value.is_empty() && line.contains('=') {
        "the value is missing".into()
    } else {
        shortened(message.lines().next().unwrap_or_default(), 80)
    }
}
