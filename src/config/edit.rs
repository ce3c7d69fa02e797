//! Changes values in a file and leaves every other byte as it was.
//!
//! `toml_edit` cannot do this: it reads only strict TOML in UTF-8, and drops CRLF.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use parlor_rules::Value;

use super::{Config, Source, literal, syntax};
use crate::catalog;
use crate::host::encoding::{self, Edit};
use crate::host::lock::Lock;
use crate::host::{IS_PAGE, files, paths};
use crate::text::{line_start, normalized};

/// Sets keys of one table. A file that is not there starts as the commented defaults.
pub fn write(path: &Path, table: &str, changes: &[(&str, &Value)]) -> Result<()> {
    let shown = paths::shown(path);
    let failure = |error: io::Error| anyhow!("Cannot write {shown}: {}.", files::cause(&error));
    let target = files::behind_links(path).map_err(failure)?;
    let folder = target.parent().unwrap_or(&target);
    files::create_folder(folder).map_err(failure)?;
    // Held from reading the file to replacing it, so that another arcade's change stays.
    let _lock = Lock::take(folder, Lock::PATIENCE).with_context(|| {
        format!("Cannot write {shown}: another program keeps its folder locked.")
    })?;
    let mut check = Config::built_in(Source::Found(path.into()));
    let mut bytes = match files::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => check.commented().into_bytes(),
        // On the page, nobody could mend it by hand.
        _ if IS_PAGE && Config::load_for_menu(check.source.clone()).is_err() => {
            check.commented().into_bytes()
        }
        other => other.map_err(failure)?,
    };
    // Replacing would succeed, but someone has protected the file on purpose.
    ensure!(
        !files::is_read_only(path),
        "Cannot write {shown}: it is read-only."
    );
    for (key, value) in changes {
        let edit = patch(&encoding::decode(&bytes), table, key, &literal(value));
        bytes = encoding::edited(&bytes, edit.into_iter().collect());
    }
    // The file may have been spoiled since it was loaded, or be laid out in a way that defeats a patch.
    check.read(&encoding::decode(&bytes), path)?;
    for &(key, value) in changes {
        let took = check
            .table(table)
            .is_some_and(|settings| settings.get(key) == Ok(value));
        ensure!(
            took,
            "Cannot set {key} in {shown}: give [{table}] a line of its own there."
        );
    }
    // With another arcade's change, ours may make options that stop the next start.
    if let Some(Err(why)) = catalog::find(table).map(|info| check.check_game(info)) {
        return Err(anyhow!("Not saved, since the file has changed. {why}"));
    }
    files::replace(path, &bytes).map_err(failure)
}

/// `None` if the text is not TOML.
fn patch(text: &str, table: &str, key: &str, value: &str) -> Option<Edit> {
    let folded = syntax::folded(text);
    let document = syntax::parse(&folded).ok()?;
    let newline = syntax::newline_of(text);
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
        let gap = match text {
            "" => String::new(),
            _ => newline.repeat(1 + usize::from(!folded.ends_with('\n'))),
        };
        let addition = format!("{gap}[{table}]{newline}{key} = {value}{newline}");
        return insert(text.len(), addition);
    };
    let own = entries.get_ref().as_table()?;
    let line_start = line_start(&folded, name.span().start);
    let line = folded[line_start..].lines().next().unwrap_or_default();
    if syntax::table_opened_by(line).is_some() {
        insert(line_start + line.len(), format!("{newline}{key} = {value}"))
    } else if folded[entries.span().start..].starts_with('{') {
        let after = if own.is_empty() { " " } else { "," };
        insert(entries.span().start + 1, format!(" {key} = {value}{after}"))
    } else {
        let table = &text[name.span()];
        insert(line_start, format!("{table}.{key} = {value}{newline}"))
    }
}
