//! Files on a disk.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::{NamedTempFile, TempDir, TempPath};

use super::{DRAFT_PREFIX, DRAFT_SUFFIX, LARGEST, check_size};
use crate::host::platform;

const MOST_LINKS: usize = 40;
/// The waits after a failed rename. A scanner or a sync tool holds a new file only for a moment.
const RENAME_PAUSES: [u64; 4] = [10, 20, 50, 120];

/// The whole of a file. One that is too large is refused unread.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    check_size(size)?;
    // A pipe or a device has no size to go by.
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(LARGEST + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// A file, up to so many bytes.
pub fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut start)?;
    Ok(start)
}

/// The plain files in a folder, and the links to them.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_plain = |item: &fs::DirEntry| {
        item.file_type().is_ok_and(|kind| kind.is_file()) || item.path().is_file()
    };
    let items = fs::read_dir(folder)?.flatten();
    Ok(items.filter(is_plain).map(|item| item.path()).collect())
}

pub fn exists(path: &Path) -> io::Result<bool> {
    path.try_exists()
}

pub fn is_plain(path: &Path) -> bool {
    path.is_file()
}

pub fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.permissions().readonly())
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Flushes a draft, and renames it. A symlink and the permissions are kept.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = behind_links(path)?;
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Err(io::Error::new(
            ErrorKind::PermissionDenied,
            "it is not a plain file",
        ));
    }
    let permissions = old.map(|old| old.permissions());
    let folder = target.parent().unwrap_or(&target);
    let mut pauses = RENAME_PAUSES.into_iter().map(Duration::from_millis);
    loop {
        // Each try has its own draft, since another arcade may have cleared the last one.
        let mut draft = new_draft(folder, permissions.as_ref())?;
        write_and_flush(draft.as_file_mut(), bytes)?;
        let mut draft = draft.into_temp_path();
        // On Windows tempfile's `persist` fails over a file that is open, and this does not.
        let Err(error) = fs::rename(&draft, &target) else {
            draft.disable_cleanup(true);
            break;
        };
        std::thread::sleep(pauses.next().ok_or(error)?);
    }
    flush_folder(folder);
    Ok(())
}

/// Makes many new files in a folder, as safely as [`replace`](super::replace) makes one. All are written
/// before any is flushed, which spares the disk most of the flushes.
pub fn create_all(folder: &Path, files: &[(PathBuf, &[u8])]) -> io::Result<()> {
    let mut drafts = Vec::new();
    for (_, bytes) in files {
        let mut draft = new_draft(folder, None)?;
        draft.write_all(bytes)?;
        drafts.push(draft.into_temp_path());
    }
    let flushed = |draft: &TempPath| flush(&File::options().write(true).open(draft)?);
    let flushes = Vec::from_iter(drafts.iter().map(flushed));
    for ((mut draft, flushed), (path, bytes)) in drafts.into_iter().zip(flushes).zip(files) {
        match flushed.and_then(|()| fs::rename(&draft, path)) {
            Ok(()) => draft.disable_cleanup(true),
            // Another arcade may have cleared the draft, or a scanner may hold it.
            Err(_) => write(path, bytes)?,
        }
    }
    flush_folder(folder);
    Ok(())
}

/// This makes a rename last. The file is in place even where a folder cannot be flushed.
fn flush_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Writes a file through to the disk.
pub fn write_and_flush(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    flush(file)
}

fn flush(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| {
        let is_not_offered = matches!(
            error.kind(),
            ErrorKind::Unsupported | ErrorKind::InvalidInput | ErrorKind::PermissionDenied
        ) || platform::is_unsupported(&error);
        // Some shares have no flush, and that must not cost the save.
        if is_not_offered { Ok(()) } else { Err(error) }
    })
}

/// An empty file, which is removed when it is dropped.
fn new_draft(folder: &Path, permissions: Option<&Permissions>) -> io::Result<NamedTempFile> {
    let mut options = File::options();
    options.write(true).create_new(true);
    // Made no more open than the old file, it stays so in a folder that refuses `chmod`.
    #[cfg(unix)]
    if let Some(permissions) = permissions {
        use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
        options.mode(permissions.mode());
    }
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder, |path| options.open(path))?;
    if let Some(permissions) = permissions {
        let _ = draft.as_file().set_permissions(permissions.clone());
    }
    Ok(draft)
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
            ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
            _ => error,
        })
}

/// A folder for the user alone, which is removed when it is dropped.
pub fn private_temporary_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("parlor-").tempdir()
}

/// Where a path leads, even if nothing is there yet.
pub fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(std::path::absolute(path)?), follow);
    Ok(chain.take(MOST_LINKS).last().unwrap_or_default())
}
