//! Reading files of a sane size, and replacing them in one step.

use std::collections::HashSet;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::mpsc::{Sender, channel};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The largest config file or record that is read.
pub const LARGEST: u64 = 1 << 20;
const DRAFT_PREFIX: &str = ".parlor-";
const DRAFT_SUFFIX: &str = ".tmp";
const MOST_LINKS: usize = 40;

/// The whole of a file. One that is too large is refused unread.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(io::ErrorKind::FileTooLarge, "it is larger than 1 MiB");
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > LARGEST {
        return Err(too_large());
    }
    // A pipe or a device has no size to go by.
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(LARGEST + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > LARGEST {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

/// A file's text, in whatever encoding an editor saved it. NULs mean nothing in our files, and
/// without them UTF-16 needs no byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding: &Encoding = detector.guess(None, Utf8Detection::Allow);
    let (text, ..) = encoding.decode(bytes);
    text.replace('\0', "")
}

/// Replaces a file so that readers see the old one or the new, keeping a symlink and the permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = behind_links(path)?;
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "it is not a plain file",
        ));
    }
    // `create_new` gives the draft the usual permissions, where tempfile's own are private.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(target.parent().unwrap_or(&target), |path| {
            File::create_new(path)
        })?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    if cfg!(windows) {
        // Only a handle that can write flushes there, and one left open blocks the next rename.
        draft.as_file().sync_all()?;
    }
    draft.persist(&target)?;
    if !cfg!(windows) {
        flush_later(target);
    }
    Ok(())
}

/// Whether a file is what [`replace`] leaves behind when it is killed.
pub fn is_draft(name: &str) -> bool {
    name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX)
}

/// Makes a folder and those above it, for the user alone, as XDG asks.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
        .recursive(true)
        .create(path)
        .map_err(|error| match error.kind() {
            // Where a file is in the way, the system says only that it exists.
            io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
            _ => error,
        })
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

/// Where a path leads, even if nothing is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(std::path::absolute(path)?), follow);
    Ok(chain.take(MOST_LINKS).last().unwrap_or_default())
}

/// Flushing can take as long as many keys, so a thread of its own does it.
fn flush_later(path: PathBuf) {
    static FLUSHER: LazyLock<Sender<PathBuf>> = LazyLock::new(|| {
        let (sender, receiver) = channel::<PathBuf>();
        std::thread::spawn(move || {
            while let Ok(first) = receiver.recv() {
                let paths: HashSet<PathBuf> = receiver.try_iter().chain([first]).collect();
                for file_or_folder in paths.iter().flat_map(|path| path.ancestors().take(2)) {
                    let _ = File::open(file_or_folder).and_then(|file| file.sync_all());
                }
            }
        });
        sender
    });
    let _ = FLUSHER.send(path);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_documented_encoding_is_read() {
        let files: [&[u8]; 5] = [
            b"# caf\xc3\xa9 1\xe2\x80\x936",
            b"\xef\xbb\xbf# caf\xc3\xa9 1\xe2\x80\x936",
            b"# caf\xe9 1\x966",
            b"\xff\xfe#\0 \0c\0a\0f\0\xe9\0 \x001\0\x13\x206\0",
            b"\xfe\xff\0#\0 \0c\0a\0f\0\xe9\0 \x001\x20\x13\x006",
        ];
        for bytes in files {
            assert_eq!(decode(bytes), "# café 1–6");
        }
        assert_eq!(decode(b"[\0u\0i\0]\0"), "[ui]");
    }

    #[test]
    fn a_cause_has_no_full_stop_of_its_own() {
        let windows = io::Error::other("Access is denied. (os error 5)");
        assert_eq!(cause(&windows), "access is denied");
    }
}
