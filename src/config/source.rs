//! Which file is the configuration.

use std::path::{Path, PathBuf};

use super::syntax::table_opened_by;
use crate::catalog;
use crate::host::{encoding, files, paths};

const NAME: &str = "config.toml";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    /// Named by `--config`, and so it must exist.
    Flag(PathBuf),
    /// Named by `PARLOR_CONFIG`.
    Variable(PathBuf),
    /// In the working folder, or the user's own, which need not exist yet.
    Found(PathBuf),
    /// There is no home folder.
    Nowhere,
}

impl Source {
    /// The file in effect.
    pub fn find(flag: Option<PathBuf>) -> Self {
        match Self::named_or_own(flag) {
            Self::Found(_) | Self::Nowhere if is_ours(Path::new(NAME)) => {
                Self::Found(paths::absolute(NAME.as_ref()).unwrap_or(NAME.into()))
            }
            other => other,
        }
    }

    /// The file that was named, or else the user's own, whatever the working folder holds.
    pub fn named_or_own(flag: Option<PathBuf>) -> Self {
        let variable = || paths::from_variable("PARLOR_CONFIG").map(Self::Variable);
        let own = || Some(Self::Found(paths::config_folder()?.join(NAME)));
        let named = flag.map(Self::Flag).or_else(variable);
        named.or_else(own).unwrap_or(Self::Nowhere)
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Flag(path) | Self::Variable(path) | Self::Found(path) => Some(path),
            Self::Nowhere => None,
        }
    }
}

/// Other programs use the name too, so only a file that opens a game's table is taken.
fn is_ours(path: &Path) -> bool {
    let opens_a_table = |start: Vec<u8>| {
        encoding::decode(&start)
            .split(['\n', '\r'])
            .filter_map(table_opened_by)
            .any(|name| catalog::find(&name).is_some())
    };
    files::is_plain(path) && files::read_start(path, files::LARGEST).is_ok_and(opens_a_table)
}
