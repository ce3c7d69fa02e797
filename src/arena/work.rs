//! The files that a bot is given, and its private copy of them.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::content::Content;
use super::language::Language;
use crate::host::{BadInput, files};
use crate::text::{is_unsafe, with_escapes};

pub const MOST_FILES: usize = 10_000;
pub const MOST_BYTES: u64 = 256 << 20;
/// What comes of a name that this system cannot have, or of a file and a folder of one name.
const BAD_NAME: [ErrorKind; 4] = [
    ErrorKind::InvalidFilename,
    ErrorKind::AlreadyExists,
    ErrorKind::NotADirectory,
    ErrorKind::IsADirectory,
];

#[derive(Default)]
pub struct Work {
    /// By their places in the copy.
    files: BTreeMap<PathBuf, Content>,
    bytes: u64,
}

#[derive(Debug, thiserror::Error)]
#[error("The most is {MOST_FILES} files and {} MiB.", MOST_BYTES >> 20)]
pub struct TooMuch;

impl Work {
    /// The files and folders of `--with`, each under its own name.
    pub fn shared(paths: &[PathBuf]) -> Result<Self, BadInput> {
        let mut work = Self::default();
        for path in paths {
            let real = fs::canonicalize(path).map_err(|error| unreadable(path, &error))?;
            let name = path.file_name().or(real.file_name()).unwrap_or_default();
            work.add(path, name.as_ref())?;
        }
        Ok(work)
    }

    /// Adds a file, or a folder with all the files in it. Links in a folder are left out.
    pub fn add(&mut self, from: &Path, to: &Path) -> Result<(), BadInput> {
        for entry in WalkDir::new(from) {
            let entry = entry.map_err(|error| unreadable(from, &error.into()))?;
            let path = entry.path();
            if !path.is_file() || entry.path_is_symlink() && entry.depth() > 0 {
                continue;
            }
            let content = Content::on_disk(path).map_err(|error| unreadable(path, &error))?;
            let within = path.strip_prefix(from).unwrap_or(path);
            let place = to.components().chain(within.components()).collect();
            self.insert(place, content).map_err(|most| {
                let from = from.display();
                BadInput(format!("{from} is too much to copy for a bot. {most}"))
            })?;
        }
        Ok(())
    }

    pub fn insert(&mut self, place: PathBuf, content: Content) -> Result<(), TooMuch> {
        if self.files.len() == MOST_FILES || self.bytes + content.size > MOST_BYTES {
            return Err(TooMuch);
        }
        self.bytes += content.size;
        self.files.insert(place, content);
        Ok(())
    }

    pub fn has(&self, place: &Path) -> bool {
        self.files.contains_key(place)
    }

    /// The first of its files that has the name of one of these, and another text.
    pub fn first_replacing(&self, shared: &Self) -> Option<&Path> {
        let replaces = |(place, own): &(&PathBuf, &Content)| {
            let name = Path::new(place.file_name().unwrap_or_default());
            let other = shared.files.get(*place).or(shared.files.get(name));
            other.is_some_and(|other| other.text().lines().ne(own.text().lines()))
        };
        Some(self.files.iter().find(replaces)?.0)
    }

    /// Copies the files whose places are wanted. One whose name cannot be used here is left out,
    /// since that is no reason to stop the whole class.
    pub fn copy_to(&self, folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<()> {
        for (place, content) in self.files.iter().filter(|(place, _)| is_wanted(place)) {
            match copy(content, &folder.join(place)) {
                Err(error) if !BAD_NAME.contains(&error.kind()) => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }
}

/// A file's name as it can stand in a copy: one step down, and not hidden, as Parlor's own are.
pub fn safe_name(name: &str) -> String {
    let is_barred = |mark| is_unsafe(mark) || cfg!(windows) && r#"<>:"|?*"#.contains(mark);
    let name = with_escapes(name, is_barred, |_| "_".into());
    if name.is_empty() || name.starts_with('.') {
        format!("_{name}")
    } else {
        name
    }
}

fn copy(content: &Content, path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    // What it replaces may be read-only.
    let _ = fs::remove_file(path);
    match Language::of(path).and_then(|language| Some(language.cleaned(content.source()?))) {
        Some(source) => fs::write(path, source),
        None => content.copy_to(path),
    }
}

fn unreadable(path: &Path, error: &io::Error) -> BadInput {
    let cause = files::cause(error);
    BadInput(format!("Cannot read {}: {cause}.", path.display()))
}
