//! The files that a bot is given, and its private copy of them.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::language::Language;
use crate::host::{BadInput, files};

const MOST_FILES: usize = 10_000;
const MOST_BYTES: u64 = 256 << 20;

#[derive(Clone, Default)]
pub struct Work {
    /// Each file's place in the copy, and where it comes from.
    files: BTreeMap<PathBuf, PathBuf>,
    bytes: u64,
}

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
            let size = fs::File::open(path).and_then(|file| file.metadata());
            self.bytes += size.map_err(|error| unreadable(path, &error))?.len();
            let within = path.strip_prefix(from).unwrap_or(path);
            let place = to.components().chain(within.components()).collect();
            self.files.insert(place, path.into());
            if self.files.len() > MOST_FILES || self.bytes > MOST_BYTES {
                return Err(BadInput(format!(
                    "{} is too much to copy for a bot. The most is {MOST_FILES} files and {} MiB.",
                    from.display(),
                    MOST_BYTES >> 20
                )));
            }
        }
        Ok(())
    }

    pub fn copy_to(&self, folder: &Path) -> io::Result<()> {
        for (place, original) in &self.files {
            let path = folder.join(place);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            // One that is too large to be anyone's typing is copied as it is.
            let source = Language::of(place)
                .and_then(|language| Some(language.cleaned(files::read(original).ok()?)));
            match source {
                Some(source) => fs::write(path, source)?,
                None => drop(fs::copy(original, path)?),
            }
        }
        Ok(())
    }
}

pub fn unreadable(path: &Path, error: &io::Error) -> BadInput {
    let cause = files::cause(error);
    BadInput(format!("Cannot read {}: {cause}.", path.display()))
}
