//! The page's one folder, whose name sets its keys apart from those of other pages on a site.

use std::fmt::Display;
use std::path::{Path, PathBuf};

const FOLDER: &str = "parlor";

pub fn from_variable(_name: &str) -> Option<PathBuf> {
    None
}

pub fn absolute(path: &Path) -> Option<PathBuf> {
    Some(path.into())
}

pub fn config_folder() -> Option<PathBuf> {
    Some(FOLDER.into())
}

pub fn data_folder() -> Option<PathBuf> {
    Some(FOLDER.into())
}

/// A path as the player is told it: there is no folder that they could open.
pub fn shown(path: &Path) -> impl Display {
    let name = super::files::name(path);
    match &*name {
        FOLDER => "this browser".into(),
        "config.toml" => "your settings".into(),
        _ => name,
    }
}
