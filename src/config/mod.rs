//! `config.toml`: finding it, reading it as people really write it, and changing it in place.

mod edit;
mod keys;
mod read;
mod source;
mod syntax;
mod template;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Context, Result, bail};
pub use keys::Keymap;
use parlor_rules::{Kind, OptionSpec, Settings, Setup, Value};
pub use source::Source;
pub use template::literal;

use crate::games::{Cabinet, GAMES};
use crate::{BadInput, encoding, files};

pub const UI: &str = "ui";
const KEYS: &str = "keys";

const UI_OPTIONS: &[OptionSpec] = &[
    OptionSpec::new(
        "theme",
        Kind::Choice(&["auto", "dark", "light", "mono"]),
        "auto",
        "The colours; auto follows the terminal's background",
    ),
    OptionSpec::new("ascii", Kind::Flag, "false", "Whether to draw with ASCII characters only"),
    OptionSpec::new("animations", Kind::Flag, "true", "Whether cards are seen to turn and marbles to go"),
    OptionSpec::new("mouse", Kind::Flag, "true", "Whether clicks and the wheel work"),
];

/// The settings in effect.
#[derive(Debug, Clone, PartialEq)]
pub struct Config {
    /// `[ui]`, and then each game's table.
    tables: Vec<(&'static str, Settings)>,
    pub keys: Keymap,
    pub source: Source,
}

impl Config {
    pub fn built_in(source: Source) -> Self {
        let games = GAMES.iter().map(|cabinet| (cabinet.id, Settings::new(cabinet.options)));
        let tables = [(UI, Settings::new(UI_OPTIONS))].into_iter().chain(games).collect();
        Self { tables, keys: Keymap::default(), source }
    }

    /// Reads the file over the built-in defaults. It comes with warnings about what was ignored.
    pub fn load(source: Source) -> Result<(Self, Vec<String>)> {
        let mut config = Self::built_in(source.clone());
        let Some(path) = source.path() else { return Ok((config, Vec::new())) };
        let shown = path.display();
        let warnings = match (files::read(path), &source) {
            (Ok(bytes), _) => config.read(&encoding::decode(&bytes).0, path)?,
            (Err(_), Source::Found(_)) if !path.exists() => Vec::new(),
            (Err(_), Source::Variable(_)) if !path.exists() => {
                vec![format!("PARLOR_CONFIG names {shown}, which does not exist; the defaults apply.")]
            }
            (Err(error), _) => bail!(BadInput(format!("Cannot read {shown}: {}.", files::cause(&error)))),
        };
        Ok((config, warnings))
    }

    pub fn tables(&self) -> &[(&'static str, Settings)] {
        &self.tables
    }

    pub fn ui(&self) -> &Settings {
        &self.tables[0].1
    }

    pub fn game(&self, cabinet: &Cabinet) -> Settings {
        self.table(cabinet.id).cloned().unwrap_or_else(|| Settings::new(cabinet.options))
    }

    pub fn check_games(&self) -> Result<(), BadInput> {
        GAMES.iter().try_for_each(|cabinet| self.check_game(cabinet))
    }

    /// Refuses a game's options that cannot work together. Flags may mend them, so reading does not.
    pub fn check_game(&self, cabinet: &Cabinet) -> Result<(), BadInput> {
        let Err(why) = cabinet.deal(Setup::new(self.game(cabinet), 0)) else { return Ok(()) };
        let path = self.source.path().unwrap_or(Path::new("config.toml"));
        Err(BadInput(format!("{}, in [{}]: {why}", path.display(), cabinet.id)))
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
        let path = self.source.path().context("There is no home folder to keep the settings in.")?;
        edit::write(path, table, &changes)
    }

    fn table(&self, name: &str) -> Option<&Settings> {
        self.tables.iter().find(|(own, _)| *own == name).map(|(_, settings)| settings)
    }
}
