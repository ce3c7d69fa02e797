//! The bytes of a file that was handed in, whether it lies on the disk or came out of a zip.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::host::{encoding, files};

#[derive(Clone)]
pub struct Content {
    pub size: u64,
    location: Location,
}

#[derive(Clone)]
enum Location {
    Disk(PathBuf),
    /// From this byte on.
    Spool(Arc<Spool>, u64),
    BuiltIn(&'static str),
}

/// All that is unpacked, end to end in one file. No name from a zip is thus ever a path to write
/// to, and the system removes the file however Parlor ends.
pub struct Spool(Mutex<File>);

impl Spool {
    pub fn new() -> io::Result<Arc<Self>> {
        Ok(Arc::new(Self(Mutex::new(tempfile::tempfile()?))))
    }

    /// Keeps what `write` writes.
    pub fn add<E>(
        self: &Arc<Self>,
        write: impl FnOnce(&mut File) -> io::Result<Result<(), E>>,
    ) -> io::Result<Result<Content, E>> {
        let mut file = self.file();
        let start = file.seek(SeekFrom::End(0))?;
        let written = write(&mut file)?;
        let content = Content {
            size: file.stream_position()? - start,
            location: Location::Spool(self.clone(), start),
        };
        Ok(written.map(|()| content))
    }

    fn file(&self) -> MutexGuard<'_, File> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Content {
    /// Fails if the file cannot be read, so that copying it later does not.
    pub fn on_disk(path: &Path) -> io::Result<Self> {
        Ok(Self {
            size: File::open(path)?.metadata()?.len(),
            location: Location::Disk(path.into()),
        })
    }

    pub fn built_in(text: &'static str) -> Self {
        Self {
            size: text.len() as u64,
            location: Location::BuiltIn(text),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.location {
            Location::Disk(path) => Some(path),
            _ => None,
        }
    }

    /// `None` for one that is too large to be anyone's typing.
    pub fn source(&self) -> Option<Vec<u8>> {
        files::check_size(self.size).ok()?;
        self.start(self.size).ok()
    }

    /// Nothing, for one that is too large.
    pub fn text(&self) -> String {
        encoding::decode(&self.source().unwrap_or_default())
    }

    /// Whether it begins as a script or a compiled program does.
    pub fn looks_executable(&self) -> bool {
        const STARTS: &[&[u8]] = if cfg!(windows) {
            &[b"MZ"]
        } else {
            &[b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe"]
        };
        let start = self.start(4).unwrap_or_default();
        STARTS.iter().any(|known| start.starts_with(known))
    }

    /// Those of the disk keep their permissions.
    pub fn copy_to(&self, path: &Path) -> io::Result<()> {
        match &self.location {
            Location::Disk(original) => fs::copy(original, path).map(drop),
            _ => self.write(self.size, &mut File::create(path)?),
        }
    }

    /// A file of its own, in which it can be read back and forth.
    pub fn open(&self) -> io::Result<File> {
        if let Some(path) = self.path() {
            return File::open(path);
        }
        let mut file = tempfile::tempfile()?;
        self.write(self.size, &mut file)?;
        file.rewind()?;
        Ok(file)
    }

    fn start(&self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(most.min(self.size), &mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, length: u64, output: &mut impl Write) -> io::Result<()> {
        match &self.location {
            Location::Disk(path) => io::copy(&mut File::open(path)?.take(length), output)?,
            Location::Spool(spool, start) => {
                let mut file = spool.file();
                file.seek(SeekFrom::Start(*start))?;
                io::copy(&mut (&*file).take(length), output)?
            }
            Location::BuiltIn(text) => io::copy(&mut text.as_bytes().take(length), output)?,
        };
        Ok(())
    }
}

/// On a memory stick every file may be run, so what it begins with must agree.
#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    fs::metadata(path).is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
        && Content::on_disk(path).is_ok_and(|content| content.looks_executable())
}

#[cfg(not(unix))]
pub fn is_executable(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["exe", "bat", "cmd"]
        .iter()
        .any(|known| ending.eq_ignore_ascii_case(known))
}
