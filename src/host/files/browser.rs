//! Files in a browser's `localStorage`, the one store that answers at once. A path is a key, and
//! each byte of the file is one character of its value.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::Object;
use web_sys::{DomException, Storage};

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let value = get(path)?.ok_or(ErrorKind::NotFound)?;
    let bytes: Result<Vec<u8>, _> = value.chars().map(u8::try_from).collect();
    bytes.map_err(|_| io::Error::new(ErrorKind::InvalidData, "it is damaged"))
}

pub fn read_start(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = read(path)?;
    bytes.truncate(most as usize);
    Ok(bytes)
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let storage = storage()?;
    let keys = Object::keys(&storage).into_iter();
    let paths = keys.filter_map(|key| key.as_string()).map(PathBuf::from);
    Ok(paths.filter(|path| path.parent() == Some(folder)).collect())
}

pub fn exists(path: &Path) -> io::Result<bool> {
    Ok(get(path)?.is_some())
}

pub fn is_plain(path: &Path) -> bool {
    exists(path).unwrap_or(false)
}

pub fn is_read_only(_path: &Path) -> bool {
    false
}

pub fn remove(path: &Path) -> io::Result<()> {
    let key = path.to_string_lossy();
    storage()?.remove_item(&key).map_err(failure)
}

/// A value that does not fit leaves the old one as it was.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let key = path.to_string_lossy();
    let value: String = bytes.iter().copied().map(char::from).collect();
    storage()?.set_item(&key, &value).map_err(failure)
}

pub fn create_all(_folder: &Path, files: &[(PathBuf, &[u8])]) -> io::Result<()> {
    files
        .iter()
        .try_for_each(|(path, bytes)| write(path, bytes))
}

/// A folder is only the start of some keys.
pub fn create_folder(_path: &Path) -> io::Result<()> {
    Ok(())
}

pub fn behind_links(path: &Path) -> io::Result<PathBuf> {
    Ok(path.into())
}

fn get(path: &Path) -> io::Result<Option<String>> {
    let key = path.to_string_lossy();
    storage()?.get_item(&key).map_err(failure)
}

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(refused)
}

fn failure(error: JsValue) -> io::Error {
    match error.dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => io::Error::new(ErrorKind::StorageFull, "storage is full"),
        _ => refused(),
    }
}

fn refused() -> io::Error {
    io::Error::new(ErrorKind::PermissionDenied, "storage is turned off")
}
