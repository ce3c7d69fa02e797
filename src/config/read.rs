//! From a file's text to settings, with errors that say where and why.

use std::collections::HashMap;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use super::syntax::{self, Fault};
use super::{Config, KEYS, Keymap};
use crate::catalog;
use crate::host::{BadInput, encoding, paths};
use crate::keys::Action;
use crate::text::{line_at, normalized, shortened};

/// A file full of another program's keys should not fill the screen.
const MOST_WARNINGS: usize = 10;

struct Reader<'a> {
    config: &'a mut Config,
    path: &'a Path,
    folded: &'a str,
    /// Where each table and key was set.
    seen: HashMap<(String, String), usize>,
    /// Names that mean nothing here: the offset, the table if it is in one, and the name.
    unknown: Vec<(usize, Option<String>, String)>,
}

impl Config {
    /// Applies a file's text, and gives warnings about what was ignored.
    pub(super) fn read(&mut self, text: &str, path: &Path) -> Result<Vec<String>, BadInput> {
        let folded = &syntax::folded(text);
        let mut reader = Reader {
            config: self,
            path,
            folded,
            seen: HashMap::new(),
            unknown: Vec::new(),
        };
        let document = syntax::parse(folded).map_err(|fault| reader.syntax_error(&fault))?;
        for (name, table) in &document {
            let offset = name.span().start;
            let name = normalized(name.get_ref());
            match (reader.config.keys_of(&name).is_empty(), table.get_ref()) {
                (true, _) => reader.unknown.push((offset, None, name)),
                (_, DeValue::Table(table)) => reader.read_table(&name, table)?,
                _ => {
                    let why = format!("{name} must be a table, opened by [{name}].");
                    return Err(reader.error(offset, &why));
                }
            }
        }
        reader.check_keys()?;
        Ok(reader.warnings())
    }

    fn keys_of(&self, table: &str) -> Vec<&'static str> {
        let actions = self.keys.bindings().iter().map(|(action, _)| action.name);
        match self.table(table) {
            Some(settings) => settings.iter().map(|(spec, _)| spec.name).collect(),
            None if table == KEYS => actions.collect(),
            None => Vec::new(),
        }
    }
}

impl Reader<'_> {
    fn read_table(&mut self, table: &str, entries: &DeTable) -> Result<(), BadInput> {
        let known = self.config.keys_of(table);
        for (key, value) in entries {
            let offset = key.span().start;
            let key = normalized(key.get_ref());
            if !known.contains(&key.as_str()) {
                self.unknown.push((offset, Some(table.into()), key));
                continue;
            }
            if let Some(other) = self.seen.insert((table.into(), key.clone()), offset) {
                let why = format!("[{table}] {key} is set twice.");
                return Err(self.error(offset.max(other), &why));
            }
            let text = syntax::value_text(value.get_ref());
            if let Some(fault) = encoding::fault(&text) {
                return Err(self.error(offset, &format!("in {key}, {fault}.")));
            }
            let mut tables = self.config.tables.iter_mut();
            let outcome = match tables.find(|(name, _)| *name == table) {
                Some((_, settings)) => settings.set(&key, &text).map_err(|why| why.to_string()),
                None => self.config.keys.bind(&key, &text),
            };
            outcome.map_err(|why| self.error(offset, &format!("[{table}] {why}")))?;
        }
        Ok(())
    }

    fn check_keys(&mut self) -> Result<(), BadInput> {
        let set_at = |action: Action| self.seen.get(&(KEYS.into(), action.name.into())).copied();
        let Some([a, b]) = self.config.keys.settle(|action| set_at(action).is_some()) else {
            return Ok(());
        };
        let key = self.config.keys.key(a);
        let moved = [a, b].into_iter().filter(|action| action.default != key);
        let offset = moved.filter_map(set_at).max().unwrap_or(0);
        let why = format!(
            "[{KEYS}] {} and {} clash: both are {key}. Give each a key of its own.",
            a.name, b.name
        );
        Err(self.error(offset, &why))
    }

    fn warnings(mut self) -> Vec<String> {
        self.unknown.sort();
        let shown = self.unknown.iter().take(MOST_WARNINGS);
        let mut warnings: Vec<String> = shown
            .map(|(offset, table, name)| self.at(*offset, &self.ignored(table.as_deref(), name)))
            .collect();
        let others = self.unknown.len() - warnings.len();
        if others > 0 {
            let path = paths::shown(self.path);
            warnings.push(format!("{path}: {others} more unknown keys are ignored."));
        }
        warnings
    }

    fn ignored(&self, table: Option<&str>, name: &str) -> String {
        let name = shortened(name, 32);
        let mut tables: Vec<_> = self.config.tables.iter().map(|(name, _)| *name).collect();
        tables.push(KEYS);
        let home = tables
            .iter()
            .find(|table| self.config.keys_of(table).contains(&name.as_str()));
        let nearest = |names: &[&'static str]| {
            let distance = |real: &&str| strsim::damerau_levenshtein(real, &name);
            let nearest = names.iter().copied().min_by_key(distance);
            nearest.unwrap_or_default()
        };
        let fixed_deal = table
            .and_then(catalog::find)
            .and_then(|info| info.fixed_deal);
        if name == "seed" || fixed_deal.is_some_and(|flag| flag.name == name) {
            return format!("{name} is ignored here. It is only a flag: --{name}.");
        }
        match (table, home) {
            (_, Some(home)) => {
                format!("{name} is ignored here. Did you mean to put it under [{home}]?")
            }
            (Some(table), _) => {
                let meant = nearest(&self.config.keys_of(table));
                format!("unknown key {name} in [{table}] is ignored. Did you mean {meant}?")
            }
            (None, _) => {
                let meant = nearest(&tables);
                format!("unknown table or key {name} is ignored. Did you mean [{meant}]?")
            }
        }
    }

    fn syntax_error(&self, fault: &Fault) -> BadInput {
        let cause = &fault.cause;
        let Some(key) = fault.key.as_deref().map(|key| shortened(key, 32)) else {
            return self.error(fault.offset, &format!("{cause}."));
        };
        let table = fault.table.as_deref().unwrap_or_default();
        let settings = self.config.table(table);
        let mut options = settings.into_iter().flat_map(|own| own.iter());
        let allowed = match options.find(|(spec, _)| spec.name == key) {
            Some((spec, _)) => format!(" It must be {}.", spec.kind),
            None if table == KEYS => format!(" It must be {}.", Keymap::ALLOWED),
            None => String::new(),
        };
        self.error(fault.offset, &format!("in {key}, {cause}.{allowed}"))
    }

    fn error(&self, offset: usize, why: &str) -> BadInput {
        BadInput(self.at(offset, why))
    }

    fn at(&self, offset: usize, what: &str) -> String {
        let line = line_at(self.folded, offset);
        format!("{}, line {line}: {what}", paths::shown(self.path))
    }
}
