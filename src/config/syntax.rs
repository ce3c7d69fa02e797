//! TOML with the leniency that people need, and plain words for what is still wrong with it.

use parlor_rules::wording::joined;
use toml::de::{DeTable, DeValue};

use crate::host::encoding;
use crate::text::{line_start, normalized, shortened};

/// toml gives up at this depth of lists, tables or dotted keys.
const TOO_DEEP: usize = 80;
const CURLY_QUOTES: [char; 7] = ['“', '”', '‘', '’', '„', '«', '»'];

/// The text that is parsed in a file's place: odd spaces and line ends are plain ones, and `True`
/// is `true`. Every byte keeps its offset, so that errors and edits find their way back.
pub fn folded(text: &str) -> String {
    if is_toml(text) {
        return text.into();
    }
    let mut folded = String::with_capacity(text.len());
    let mut marks = text.chars().peekable();
    while let Some(mark) = marks.next() {
        match mark {
            '\r' if marks.peek() != Some(&'\n') => folded.push('\n'),
            '\u{a0}' | '\u{202f}' | '\u{3000}' | '\u{200b}' | '\u{feff}' => {
                folded.extend(std::iter::repeat_n(' ', mark.len_utf8()));
            }
            _ => folded.push(mark),
        }
    }
    let small = folded.to_ascii_lowercase();
    for word in ["true", "false"] {
        for (start, _) in small.match_indices(word) {
            folded.replace_range(start..start + word.len(), word);
        }
    }
    folded
}

fn is_toml(text: &str) -> bool {
    DeTable::parse(text).is_ok()
}

/// The line end that a text uses.
pub fn newline_of(text: &str) -> &'static str {
    let mut ends = ["\r\n", "\r"].into_iter();
    ends.find(|end| text.contains(end)).unwrap_or("\n")
}

/// The name of the table, if the line is its header.
pub fn table_opened_by(line: &str) -> Option<String> {
    let code = line.split('#').next()?.trim();
    let name = code.strip_prefix('[')?.strip_suffix(']')?;
    Some(normalized(name.trim().trim_matches(['"', '\''])))
}

/// A value as the text that a flag would give for it.
pub fn value_text(value: &DeValue) -> String {
    match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => i128::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| number.to_string(), |number| number.to_string()),
        // Rust writes a whole one with no point, and the text of a long one is kept from rounding.
        DeValue::Float(number) => match number.as_str().parse::<f64>() {
            Ok(small @ -1e9..1e9) if small.fract() == 0.0 => small.to_string(),
            _ => number.as_str().trim_end_matches(".0").into(),
        },
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Datetime(time) => time.to_string(),
        DeValue::Array(items) => {
            let items = items.iter().map(|item| value_text(item.get_ref()));
            format!("[{}]", joined(items, ", "))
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
    match DeTable::parse(folded) {
        Ok(document) => Ok(document.into_inner()),
        Err(error) => Err(fault(folded, &error)),
    }
}

fn fault(folded: &str, error: &toml::de::Error) -> Fault {
    let offset = folded.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let (before, rest) = folded.split_at(line_start(folded, offset));
    let line = rest.lines().next().unwrap_or_default();
    let code = line.split('#').next().unwrap_or_default().trim();
    let assignment = code.split_once('=').or(code.split_once(':'));
    let assignment = assignment.filter(|(key, _)| !key.is_empty());
    let message = shortened(error.message().lines().next().unwrap_or_default(), 80);
    // A line that is sound by itself, after sound lines, clashes with one of them. Only a dotted
    // name can clash without being the same.
    let is_dotted = assignment.map_or(code, |(key, _)| key).contains('.');
    let is_repeat = !is_dotted && is_toml(line) && is_toml(before);
    let cause = match assignment {
        _ if error.span().is_none() => message,
        _ if code.matches(['[', '{', '.']).count() >= TOO_DEEP => "it is nested too deeply".into(),
        _ if let Some(cause) = character_cause(line, code) => cause,
        _ if is_repeat => match table_opened_by(code) {
            Some(name) => format!("[{}] is opened twice", shortened(&name, 32)),
            None => "it is set twice".into(),
        },
        _ if is_toml(&format!("{folded}\n]")) => "a list has no ] to close it".into(),
        Some((_, value)) if code.contains('=') => value_cause(value.trim()).unwrap_or(message),
        Some(_) => "an = is needed in place of the colon".into(),
        None => format!(
            "\"{}\" is not a [table], a key = value or a # comment",
            shortened(code, 24)
        ),
    };
    let readable = assignment.filter(|(key, _)| encoding::fault(key).is_none());
    Fault {
        offset,
        table: before.lines().rev().find_map(table_opened_by),
        key: readable.map(|(key, _)| normalized(key)),
        cause,
    }
}

/// A character that has no place in the line. `code` is the line without its comment.
fn character_cause(line: &str, code: &str) -> Option<String> {
    let is_control = |&mark: &char| mark.is_ascii_control() && mark != '\t';
    if let Some(fault) = encoding::fault(code) {
        Some(fault.into())
    } else if let Some(control) = line.chars().find(is_control) {
        let control = control.escape_default();
        Some(format!("it holds the control code {control}"))
    } else if code.contains(CURLY_QUOTES) {
        Some("it has curly quotes, where TOML needs straight ones (\")".into())
    } else {
        None
    }
}

fn value_cause(value: &str) -> Option<String> {
    let count = |quote| value.matches(quote).count();
    let is_bare = count('"') + count('\'') == 0 && !value.starts_with(['[', '{']);
    let is_whole = |text: &str| DeValue::parse(text.trim()).is_ok();
    let before_remark = value.split([';', '/']).next()?.trim_end_matches(',');
    Some(if value.is_empty() {
        "the value is missing".into()
    } else if before_remark != value && is_whole(before_remark) {
        "only a # comment may follow the value".into()
    } else if is_bare && !is_whole(value) {
        format!("quotes are missing; write \"{}\"", shortened(value, 24))
    } else if count('"') == 1 || count('\'') == 1 {
        "one of the quotes is missing".into()
    } else {
        return None;
    })
}
