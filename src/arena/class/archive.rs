//! A zip's list of files, checked before any of them is unpacked.

use std::fs::File;
use std::io::{self, BufReader};

use zip::read::Config;
use zip::unstable::read::ZipIterable;

use super::tree::is_litter;
use crate::arena::work::{MOST_BYTES, MOST_FILES};
use crate::host::zips::{self, BadZip, Zip};

/// Litter included, since the list alone takes memory.
pub const MOST_ENTRIES: usize = 200_000;
/// Of a path, in bytes. No system makes a longer one.
const LONGEST_PATH: usize = 4096;

/// What a zip may unpack to, with the zips inside it.
pub struct Room {
    most_files: usize,
    most_bytes: u64,
    files: usize,
    bytes: u64,
}

pub struct Archive {
    zip: Zip,
    /// Whether a name is in a code page, which a zip does not name.
    has_unmarked_names: bool,
}

pub struct Entry {
    /// Its names, each folder's with a `/` after it.
    path: String,
    index: usize,
    pub size: u64,
    pub is_link: bool,
}

impl Room {
    pub const STUDENT: Self = Self::new(MOST_FILES, MOST_BYTES);
    pub const DOWNLOAD: Self = Self::new(MOST_ENTRIES, 2 << 30);

    const fn new(most_files: usize, most_bytes: u64) -> Self {
        Self {
            most_files,
            most_bytes,
            files: 0,
            bytes: 0,
        }
    }

    /// A folder counts as a file.
    pub fn take_file(&mut self) -> Result<(), BadZip> {
        self.files += 1;
        if self.files > self.most_files {
            return Err(too_many(self.most_files));
        }
        Ok(())
    }

    fn take_bytes(&mut self, size: u64) -> Result<(), BadZip> {
        self.bytes = self.bytes.saturating_add(size);
        if self.bytes > self.most_bytes {
            let most = self.most_bytes >> 20;
            return Err(BadZip(format!("it unpacks to more than {most} MiB")));
        }
        Ok(())
    }
}

impl Archive {
    /// Its entries are in the order of their paths.
    pub fn open(mut file: BufReader<File>, room: &mut Room) -> Result<(Self, Vec<Entry>), BadZip> {
        if ZipIterable::try_new(&mut file, Config::default())?.len() > MOST_ENTRIES {
            return Err(too_many(room.most_files));
        }
        let zip = zips::open(file)?;
        let mut has_unmarked_names = false;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_data(index)?;
            let path = enclosed(&file.name()?)?;
            has_unmarked_names |= str::from_utf8(file.name_raw()).is_err();
            if !file.is_dir() && !path.split('/').any(is_litter) {
                zips::check(&file)?;
                room.take_bytes(file.size())?;
            }
            entries.push(Entry {
                path,
                index,
                size: file.size(),
                is_link: file.is_symlink(),
            });
        }
        entries.sort_by(|one, other| one.path.cmp(&other.path));
        let archive = Self {
            zip,
            has_unmarked_names,
        };
        Ok((archive, entries))
    }

    /// What a teacher should know of its names, each to follow the zip's own.
    pub fn doubts(&self) -> impl Iterator<Item = &'static str> {
        let unmarked = "does not say which alphabet its names are in, so they are read as Western. \
                        If they look wrong, unzip it where it was made, and give that folder.";
        let twice = "holds two files of the same name, of which only the later is used.";
        let doubts = [
            self.has_unmarked_names.then_some(unmarked),
            self.zip.has_duplicate_names().then_some(twice),
        ];
        doubts.into_iter().flatten()
    }

    pub fn unpack(&mut self, entry: &Entry, file: &mut File) -> io::Result<Result<(), BadZip>> {
        zips::unpack(&mut self.zip, entry.index, file)
    }
}

impl Entry {
    pub fn name_at(&self, level: usize) -> Option<&str> {
        Some(self.part(level)?.trim_end_matches('/'))
    }

    pub fn is_folder_at(&self, level: usize) -> bool {
        self.part(level).is_some_and(|part| part.ends_with('/'))
    }

    pub fn is_in_folder_with(&self, other: &Self, level: usize) -> bool {
        self.is_folder_at(level) && self.part(level) == other.part(level)
    }

    fn part(&self, level: usize) -> Option<&str> {
        self.path.split_inclusive('/').nth(level)
    }
}

/// A path in its plain form, if it stays inside the zip. PowerShell writes `\` for `/`.
fn enclosed(path: &str) -> Result<String, BadZip> {
    let path = path.replace('\\', "/");
    // Dropbox lists the zip's own folder as `/`.
    let has_root = path.starts_with('/') && path != "/" || path.get(1..3) == Some(":/");
    if has_root || path.split('/').any(|name| name == "..") {
        return Err(BadZip("it would unpack outside its own folder".into()));
    }
    if path.len() > LONGEST_PATH {
        return Err(BadZip("a name in it is too long".into()));
    }
    let is_named = |part: &&str| !["/", "./", "."].contains(part);
    Ok(path.split_inclusive('/').filter(is_named).collect())
}

fn too_many(most: usize) -> BadZip {
    BadZip(format!("it holds more than {most} files"))
}
