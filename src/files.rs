//! Reading files of a sane size, and replacing them in one step.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::mpsc::{Sender, channel};

use crate::platform;

/// The largest config file or record that is read.
pub const LARGEST: u64 = 1 << 20;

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
    if bytes.len() as u64 > LARGEST { Err(too_large()) } else { Ok(bytes) }
}

/// Replaces a file so that readers see the old one or the new, keeping a symlink and the permissions.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = behind_links(path)?;
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is not a plain file"));
    }
    let draft =
        target.with_file_name(format!(".parlor-{}-{:x}.tmp", std::process::id(), crate::fresh_seed()));
    let written = platform::create_whole(&draft, bytes)
        .or_else(|_| fs::write(&draft, bytes))
        .and_then(|()| old.map_or(Ok(()), |old| fs::set_permissions(&draft, old.permissions())))
        .and_then(|()| fs::rename(&draft, &target));
    if written.is_ok() {
        flush_later(target);
    } else {
        let _ = fs::remove_file(&draft);
    }
    written
}

/// Makes a folder and those above it. Where a file is in the way, the system says only that it exists.
pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

/// Where a path leads, even if nothing is there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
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
                for path in receiver.try_iter().chain([first]).collect::<HashSet<_>>() {
                    for each in path.ancestors().take(2) {
                        let _ = File::open(each).and_then(|file| file.sync_all());
                    }
                }
            }
        });
        sender
    });
    let _ = FLUSHER.send(path);
}

/// The number of the line that holds a byte, from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// An error's cause without the system's number for it.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase().replace("mib", "MiB")
}
