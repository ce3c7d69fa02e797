//! Paths as people write them, and where the system keeps a program's files.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

/// What a shell would have replaced, had the path not been quoted.
const HOME_NAMES: [&str; 4] = ["~", "$HOME", "${HOME}", "%USERPROFILE%"];

/// The path, with a leading name for the home folder replaced.
pub fn expanded(path: &Path) -> PathBuf {
    let under_home = HOME_NAMES
        .iter()
        .find_map(|name| path.strip_prefix(name).ok());
    match under_home.zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path.into(),
    }
}

/// The path that an environment variable names, unless it is unset or empty.
pub fn from_variable(name: &str) -> Option<PathBuf> {
    let value = std::env::var_os(name).filter(|value| !value.is_empty())?;
    Some(expanded(value.as_ref()))
}

pub fn absolute(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok()
}

pub fn config_folder() -> Option<PathBuf> {
    let system = etcetera::choose_base_strategy().ok()?;
    Some(system.config_dir().join("parlor"))
}

pub fn data_folder() -> Option<PathBuf> {
    let system = etcetera::choose_base_strategy().ok()?;
    Some(system.data_dir().join("parlor"))
}

/// A path as the player is told it.
pub fn shown(path: &Path) -> impl Display {
    path.display()
}

/// Whether a folder is the home folder, or one above it.
pub fn holds_home(folder: &Path) -> bool {
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    let folder = folder.canonicalize().ok();
    home.zip(folder)
        .is_some_and(|(home, folder)| home.starts_with(folder))
}
