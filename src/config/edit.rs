//! Changes values in a file and leaves the rest of its text as it was.
//!
//! `toml_edit` cannot do this: it reads only strict TOML, and drops CRLF.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use parlor_rules::Value;
use toml::de::DeValue;

use super::{Config, Source, literal, syntax};
use crate::os::files;
use crate::text::normalized;

/// Sets keys of one table. A file that is not there starts as the commented defaults.
pub fn write(path: &Path, table: &str, changes: &[(&str, &Value)]) -> Result<()> {
    let failure = |error: std::io::Error| {
        anyhow!("Cannot write {}: {}.", path.display(), files::cause(&error))
    };
    let mut check = Config::built_in(Source::Nowhere);
    let bytes = match files::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => check.commented().into_bytes(),
        other => other.map_err(failure)?,
    };
    // Replacing would succeed, but someone has locked the file on purpose.
    let is_locked = path
        .metadata()
        .is_ok_and(|file| file.permissions().readonly());
    ensure!(
        !is_locked,
        "Cannot write {}: it is read-only.",
        path.display()
    );
    let mut text = files::decode(&bytes);
    for (key, value) in changes {
        if let Some((span, replacement)) = patch(&text, table, key, &literal(value)) {
            text.replace_range(span, &replacement);
        }
    }
    // The file may have been spoiled since it was loaded, or be laid out in a way that defeats a patch.
    check.read(&text, path)?;
    for &(key, value) in changes {
        let took = check
            .table(table)
            .is_some_and(|settings| settings.get(key) == Ok(value));
        ensure!(
            took,
            "Cannot set {key} in {}: give [{table}] a line of its own there.",
            path.display()
        );
    }
    path.parent()
        .map_or(Ok(()), files::create_folder)
        .map_err(failure)?;
    files::replace(path, text.as_bytes()).map_err(failure)
}

/// The bytes to replace and what to put there; `None` if the text is not TOML.
fn patch(text: &str, table: &str, key: &str, value: &str) -> Option<(Range<usize>, String)> {
    let folded = syntax::folded(text);
    let document = syntax::parse(&folded).ok()?;
    let newline = ["\r\n", "\r"]
        .into_iter()
        .find(|end| text.contains(end))
        .unwrap_or("\n");
    let insert = |offset: usize, addition: String| Some((offset..offset, addition));
    // Names that differ only in letter case are one table to us.
    let tables: Vec<_> = document
        .iter()
        .filter(|(name, _)| normalized(name.get_ref()) == table)
        .collect();
    let mut values = tables
        .iter()
        .filter_map(|(_, entries)| entries.get_ref().as_table())
        .flatten();
    if let Some((_, old)) = values.find(|(name, _)| normalized(name.get_ref()) == key) {
        return Some((old.span(), value.into()));
    }
    let Some((name, entries)) = tables.last() else {
        let gap = newline.repeat(if text.is_empty() {
            0
        } else {
            1 + usize::from(!folded.ends_with('\n'))
        });
        return insert(
            text.len(),
            format!("{gap}[{table}]{newline}{key} = {value}{newline}"),
        );
    };
    let DeValue::Table(own) = entries.get_ref() else {
        return None;
    };
    let line_start = folded[..name.span().start]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    let line_end = line_start
        + folded[line_start..]
            .lines()
            .next()
            .unwrap_or_default()
            .len();
    if syntax::table_opened_by(&folded[line_start..line_end]).is_some() {
        insert(line_end, format!("{newline}{key} = {value}"))
    } else if folded[entries.span().start..].starts_with('{') {
        let after = if own.is_empty() { " " } else { "," };
        insert(entries.span().start + 1, format!(" {key} = {value}{after}"))
    } else {
        insert(
            line_start,
            format!("{}.{key} = {value}{newline}", &text[name.span()]),
        )
    }
}
