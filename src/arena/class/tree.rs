//! A download as a tree, in which a zip is one more folder.

use std::path::{Path, PathBuf};

use unicode_normalization::char::compose;

use super::site::Upload;
use crate::arena::content::Content;
use crate::arena::language::{Language, without_txt};

/// What systems, editors and installers leave among people's work, besides hidden files.
const LITTER: [&str; 10] = [
    "tempCodeRunnerFile.py",
    "tempCodeRunnerFile.java",
    "tempCodeRunnerFile.js",
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "activate_this.py",
    "Thumbs.db",
    "desktop.ini",
];

pub struct Node {
    pub name: String,
    /// It may lead into a zip.
    pub path: PathBuf,
    pub kind: Kind,
}

pub enum Kind {
    File(Content),
    /// Or a zip. Its entries are in the order of their names.
    Folder(Vec<Node>),
    /// It is not followed. Git, tar and zip all keep the links that a student hands in.
    Link,
    /// It is not looked into.
    Litter,
    /// Why, as a clause.
    Unreadable(String),
}

impl Node {
    pub fn new(name: &str, path: PathBuf, kind: Kind) -> Self {
        Self {
            name: composed(name),
            path,
            kind,
        }
    }

    pub fn entries(&self) -> &[Self] {
        match &self.kind {
            Kind::Folder(entries) => entries,
            _ => &[],
        }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder(_))
    }

    pub fn language(&self) -> Option<Language> {
        Language::of(without_txt(&self.name).as_ref()).filter(|_| !self.is_folder())
    }

    /// A source's.
    pub fn text(&self) -> Option<String> {
        match &self.kind {
            Kind::File(content) => self.language().map(|_| content.text()),
            _ => None,
        }
    }

    /// Its name without a file's or a zip's ending.
    pub fn stem(&self) -> String {
        let name = Path::new(without_txt(&self.name));
        let has_ending = is_zip(&self.name) || self.language().is_some();
        let stem = name.file_stem().filter(|_| has_ending);
        stem.map_or(self.name.clone(), |stem| stem.to_string_lossy().into())
    }

    /// Itself, and all that lies in it at any depth.
    pub fn walk(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.entries());
            Some(node)
        })
    }
}

/// macOS keeps an accent apart from its letter, and a spreadsheet would not match such a name.
/// Whole normalization would add 100 kB of tables to the binary.
fn composed(name: &str) -> String {
    let mut composed = String::new();
    for mark in name.chars() {
        match composed
            .chars()
            .next_back()
            .and_then(|last| compose(last, mark))
        {
            Some(letter) => {
                composed.pop();
                composed.push(letter);
            }
            None => composed.push(mark),
        }
    }
    composed
}

pub fn is_zip(name: &str) -> bool {
    let ending = Path::new(name).extension().unwrap_or_default();
    ending.eq_ignore_ascii_case("zip")
}

pub fn is_litter(name: &str) -> bool {
    // Moodle wants a first name, so a student who has none is often called ".".
    let is_hidden = name.starts_with('.') && !name.contains("_assignsubmission_");
    is_hidden
        || name.starts_with("._")
        || name.ends_with('~') && Upload::named(name).is_none()
        || LITTER.contains(&name)
}
