//! A saved game that comes from another folder.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::PathBuf;

use anyhow::Result;

use super::{Entry, Library, Store, format, stem_of};
use crate::host::{encoding, files};

const LONGEST_STEM: usize = 80;

/// A legal record, byte for byte, with a name that every system takes.
pub struct ForeignGame {
    stem: String,
    bytes: Vec<u8>,
    entry: Entry,
}

/// A folder's games, by their identity.
pub struct KnownGames(HashMap<u64, Entry>);

impl ForeignGame {
    /// The error is a clause that says what is wrong with the record.
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self> {
        let record = format::read(&encoding::decode(&bytes))?;
        let is_like_ours = |stem: &&str| {
            stem.len() <= LONGEST_STEM
                && stem.starts_with(|mark: char| mark.is_ascii_digit())
                && stem
                    .chars()
                    .all(|mark| mark.is_ascii_alphanumeric() || mark == '-')
        };
        let own = name.strip_suffix(".toml").filter(is_like_ours);
        Ok(Self {
            stem: own.map_or_else(|| stem_of(&record), String::from),
            bytes,
            entry: Entry::new(PathBuf::new(), &record),
        })
    }
}

impl KnownGames {
    pub fn of(library: &Library) -> Self {
        let entries = library.entries().iter().cloned();
        Self(entries.map(|entry| (entry.identity, entry)).collect())
    }

    /// Whether the game would add nothing: no move, and no help that was had.
    pub fn holds(&self, game: &ForeignGame) -> bool {
        let new = &game.entry;
        self.0.get(&new.identity).is_some_and(|old| {
            old.moves().take(new.moves().count()).eq(new.moves())
                && (old.practice.is_some() || new.practice.is_none())
                && new.help.iter().all(|help| old.help.contains(help))
        })
    }
}

impl Store {
    /// Gives the new file, or `None` if the folder has it already. No file is replaced: where the
    /// name is taken, the two are [copies](super::copies) or different games.
    pub fn add(&self, game: &ForeignGame) -> io::Result<Option<PathBuf>> {
        let folder = self.folder.create()?;
        let _lock = self.folder.lock();
        let path = |stem: &str| folder.join(format!("{stem}.toml"));
        let is_same = |stem: &str| files::read(&path(stem)).is_ok_and(|old| old == game.bytes);
        let is_taken = |stem: &str| files::exists(&path(stem)).unwrap_or(false) && !is_same(stem);
        let mut stem = game.stem.clone();
        if is_taken(&stem) {
            // Counting alone would be slow for a thousand files of one name.
            let mut hasher = DefaultHasher::new();
            game.bytes.hash(&mut hasher);
            stem = files::free_stem(&format!("{stem}-{:08x}", hasher.finish() as u32), is_taken);
        }
        if files::exists(&path(&stem))? {
            return Ok(None);
        }
        files::replace(&path(&stem), &game.bytes)?;
        Ok(Some(path(&stem)))
    }
}
