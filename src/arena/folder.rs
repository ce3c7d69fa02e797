//! A temporary folder in which a bot may have left anything.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use walkdir::WalkDir;

use crate::host::files;

/// The standard library removes folders by recursion, which thousands of levels would overflow.
const DEEP: usize = 32;

/// Dropping it removes it.
pub struct Folder(PathBuf);

impl Folder {
    pub fn new() -> io::Result<Self> {
        let mut folder = Self(files::private_temporary_folder()?.keep());
        // A bot's messages name it without links. Windows would write that in a form that Java refuses.
        if cfg!(unix) {
            folder.0 = folder.0.canonicalize()?;
        }
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn remove(&self) {
        let mut deep = WalkDir::new(&self.0).min_depth(DEEP).into_iter();
        // What cannot even be listed, such as a path that is too long, is met here too.
        if cfg!(unix) && deep.next().is_some() {
            let _ = Command::new("rm").arg("-rf").arg(&self.0).output();
        } else {
            let _ = fs::remove_dir_all(&self.0);
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.remove();
    }
}
