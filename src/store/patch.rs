//! Brings a record's file up to date, and leaves what Parlor did not write as it is: comments,
//! unknown keys, line ends and the encoding.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeArray, DeTable, DeValue};

use super::format::Field;
use crate::config::{folded, newline_of, value_text};
use crate::host::encoding::{self, Edit};
use crate::text::line_start;

/// What is settled at the deal, and so may stay in whatever form it was written.
const SETTLED: [&str; 7] = [
    "format", "game", "options", "seed", "started", "daily", "match",
];

/// `None` if the file's layout defeats a patch.
pub fn patched(bytes: &[u8], fields: &[Field]) -> Option<Vec<u8>> {
    let original = encoding::decode(bytes);
    let text = &folded(&original);
    let document = DeTable::parse(text).ok()?.into_inner();
    let start_of = |key: &str| {
        let (name, value) = document.get_key_value(key)?;
        let is_on_its_line = spread_table(text, value).is_none();
        is_on_its_line.then(|| line_start(text, name.span().start))
    };
    let mut edits = Vec::new();
    for (index, (key, new)) in fields.iter().enumerate() {
        match (document.get(*key), new) {
            _ if SETTLED.contains(key) => {}
            (None, None) => {}
            (None, Some(new)) => {
                let start = fields[index..].iter().find_map(|(key, _)| start_of(key))?;
                let newline = newline_of(&original);
                edits.push((start..start, format!("{key} = {new}{newline}")));
            }
            (Some(_), None) => {
                let (name, old) = document.get_key_value(*key)?;
                let lines = lines_of(text, name.span(), old).into_iter();
                edits.extend(lines.map(|span| (with_line_end(text, span), String::new())));
            }
            (Some(old), Some(new)) => edits.extend(changes(text, old.get_ref(), old.span(), new)?),
        }
    }
    Some(encoding::edited(bytes, edits))
}

/// The table, if the value is one with a header or with dotted keys.
fn spread_table<'a>(text: &str, value: &'a Spanned<DeValue>) -> Option<&'a DeTable<'a>> {
    let table = value.get_ref().as_table();
    table.filter(|_| !text[value.span()].starts_with('{'))
}

/// Everything that sets a key, without any comment after it.
fn lines_of(text: &str, name: Range<usize>, value: &Spanned<DeValue>) -> Vec<Range<usize>> {
    let own = line_start(text, name.start)..value.span().end;
    let Some(table) = spread_table(text, value) else {
        return vec![own];
    };
    let header = text[value.span()].starts_with('[').then_some(own);
    let inner = table
        .iter()
        .flat_map(|(name, value)| lines_of(text, name.span(), value));
    header.into_iter().chain(inner).collect()
}

fn changes(text: &str, old: &DeValue, span: Range<usize>, new: &str) -> Option<Vec<Edit>> {
    let parsed = DeValue::parse(new).ok()?.into_inner();
    Some(match (old, &parsed) {
        _ if value_text(old) == value_text(&parsed) => Vec::new(),
        (DeValue::Array(old), DeValue::Array(items)) if text[span.clone()].contains('#') => {
            list_changes(text, old, span, items, new)
        }
        _ => vec![(span, new.into())],
    })
}

/// Changes a list item by item, so that the comments in it stay.
fn list_changes(
    text: &str,
    old: &DeArray,
    span: Range<usize>,
    items: &DeArray,
    new: &str,
) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (old, item) in old.iter().zip(items) {
        if value_text(old.get_ref()) != value_text(item.get_ref()) {
            edits.push((old.span(), new[item.span()].into()));
        }
    }
    for spare in old.iter().skip(items.len()) {
        edits.push((spare.span(), String::new()));
        let comma = comma_after(text, spare.span().end..span.end);
        edits.extend(comma.map(|comma| (comma..comma + 1, String::new())));
    }
    if let Some((first, last)) = items.get(old.len()).zip(items.last()) {
        let added = &new[first.span().start..last.span().end];
        edits.push(match old.last().map(|item| item.span().end) {
            Some(end) => (end..end, format!(", {added}")),
            None => (span.start + 1..span.start + 1, added.into()),
        });
    }
    edits
}

/// The place of the first comma that is in no comment.
fn comma_after(text: &str, within: Range<usize>) -> Option<usize> {
    let mut start = within.start;
    for line in text[within].split_inclusive('\n') {
        match line.find([',', '#']) {
            Some(place) if line[place..].starts_with(',') => return Some(start + place),
            _ => start += line.len(),
        }
    }
    None
}

fn with_line_end(text: &str, span: Range<usize>) -> Range<usize> {
    let is_next = |end: &&str| text[span.end..].starts_with(*end);
    let end = ["\r\n", "\n"].into_iter().find(is_next).unwrap_or_default();
    span.start..span.end + end.len()
}
