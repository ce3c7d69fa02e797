//! `config.toml`: finding it, reading it as people really write it, and changing it in place.

mod edit;
mod keys;
mod read;
mod source;
mod syntax;
mod template;
#[cfg(test)]
mod tests;
mod ui;

use std::path::Path;

use anyhow::{Context, Result, bail};
pub use keys::Keymap;
use parlor_rules::{Settings, Setup, Value};
pub use source::Source;
pub use syntax::{folded, newline_of, value_text};
pub use template::literal;
pub use ui::{ThemeChoice, UiSettings};

use crate::catalog;
use crate::catalog::GameInfo;
use crate::host::{BadInput, console, encoding, files, paths};

pub const UI: &str = "ui";
const KEYS: &str = "keys";

/// The settings in effect.
#[derive(Debug, Clone, PartialEq)]
pub struct Config {
    /// `[ui]`, and then each game's table.
    tables: Vec<(&'static str, Settings)>,
    pub keys: Keymap,
    pub source: Source,
    /// About what in the file was ignored.
    pub warnings: Vec<String>,
}

impl Config {
    pub fn built_in(source: Source) -> Self {
        let mut tables = vec![(UI, Settings::new(ui::OPTIONS))];
        for info in catalog::games() {
            tables.push((info.id, Settings::new(info.options)));
        }
        Self {
            tables,
            keys: Keymap::default(),
            source,
            warnings: Vec::new(),
        }
    }

    /// Reads the file over the built-in defaults.
    pub fn load(source: Source) -> Result<Self> {
        let mut config = Self::built_in(source.clone());
        let Some(path) = source.path() else {
            return Ok(config);
        };
        let shown = paths::shown(path);
        let unreadable = |cause: &str| BadInput(format!("Cannot read {shown}: {cause}."));
        let exists = files::exists(path).unwrap_or(false);
        // A pipe that is named is meant to be read. One that is only found would be waited on for ever.
        if matches!(source, Source::Found(_)) && exists && !files::is_plain(path) {
            bail!(unreadable("it is not a plain file"));
        }
        config.warnings = match (files::read(path), &source) {
            (Ok(bytes), _) => config.read(&encoding::decode(&bytes), path)?,
            (Err(_), Source::Found(_)) if !exists => Vec::new(),
            (Err(_), Source::Variable(_)) if !exists => {
                vec![format!(
                    "PARLOR_CONFIG names {shown}, which does not exist; the defaults apply."
                )]
            }
            (Err(error), _) => bail!(unreadable(&files::cause(&error))),
        };
        Ok(config)
    }

    /// As [`load`](Self::load), where every game must be playable.
    pub fn load_for_menu(source: Source) -> Result<Self> {
        let config = Self::load(source)?;
        config.check_games()?;
        Ok(config)
    }

    /// Prints the warnings, for a command that will not show them itself.
    pub fn warned(mut self) -> Self {
        console::warn_of(self.warnings.drain(..));
        self
    }

    pub fn tables(&self) -> &[(&'static str, Settings)] {
        &self.tables
    }

    pub fn ui(&self) -> UiSettings {
        UiSettings::from(&self.tables[0].1)
    }

    pub fn game(&self, info: &GameInfo) -> Settings {
        self.table(info.id)
            .cloned()
            .unwrap_or_else(|| Settings::new(info.options))
    }

    pub fn check_games(&self) -> Result<(), BadInput> {
        catalog::games()
            .iter()
            .try_for_each(|info| self.check_game(info))
    }

    /// Refuses a game's options that cannot work together. Flags may mend them, so reading does not.
    pub fn check_game(&self, info: &GameInfo) -> Result<(), BadInput> {
        let Err(why) = info.deal(Setup::new(self.game(info), 0)) else {
            return Ok(());
        };
        let path = self.source.path().unwrap_or(Path::new("config.toml"));
        let place = format!("{}, in [{}]", paths::shown(path), info.id);
        Err(BadInput(format!("{place}: {why}")))
    }

    /// Makes `wanted` a table's settings, here and in the file. They apply even if it cannot be written.
    pub fn change(&mut self, table: &str, wanted: &Settings) -> Result<()> {
        let Some((_, settings)) = self.tables.iter_mut().find(|(name, _)| *name == table) else {
            return Ok(());
        };
        let old = std::mem::replace(settings, wanted.clone());
        let changes: Vec<(&str, &Value)> = wanted
            .iter()
            .zip(old.iter())
            .filter(|(new, old)| new != old)
            .map(|(new, _)| (new.0.name, new.1))
            .collect();
        let path = self.source.path();
        let path = path.context("There is no home folder to keep the settings in.")?;
        edit::write(path, table, &changes)
    }

    fn table(&self, name: &str) -> Option<&Settings> {
        let (_, settings) = self.tables.iter().find(|(own, _)| *own == name)?;
        Some(settings)
    }
}
