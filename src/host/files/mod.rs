//! Reading files of a sane size, and replacing them in one step.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
mod medium;

use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::path::Path;

pub use medium::*;

/// The largest config file or record that is read.
pub const LARGEST: u64 = 1 << 20;
const DRAFT_PREFIX: &str = ".parlor-";
const DRAFT_SUFFIX: &str = ".tmp";

pub fn check_size(size: u64) -> io::Result<()> {
    if size > LARGEST {
        let why = "it is larger than 1 MiB";
        return Err(io::Error::new(ErrorKind::FileTooLarge, why));
    }
    Ok(())
}

/// Replaces a file so that readers, and whoever looks after a power cut, see the old one or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if bytes.len() as u64 > LARGEST {
        let why = "it would be larger than 1 MiB";
        return Err(io::Error::new(ErrorKind::FileTooLarge, why));
    }
    medium::write(path, bytes)
}

/// The last part of a path.
pub fn name(path: &Path) -> Cow<'_, str> {
    path.file_name().unwrap_or_default().to_string_lossy()
}

/// Whether a file is what [`replace`] leaves behind when it is killed.
pub fn is_draft(path: &Path) -> bool {
    let name = name(path);
    name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX)
}

/// The first of `stem`, `stem-2`, `stem-3` and so on that is not taken.
pub fn free_stem(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut free = stem.to_string();
    let mut number = 1;
    while is_taken(&free) {
        number += 1;
        free = format!("{stem}-{number}");
    }
    free
}

/// An error's cause as a clause, without the system's number for it.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    words
        .trim_end_matches('.')
        .to_lowercase()
        .replace("mib", "MiB")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_has_no_full_stop_of_its_own() {
        let windows = io::Error::other("Access is denied. (os error 5)");
        assert_eq!(cause(&windows), "access is denied");
    }
}
