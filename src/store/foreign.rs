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
    /// Adds those games that the folder lacks, and lists their files in `added`, even if some then
    /// cannot be written. No file is replaced: where the name is taken, the two are
    /// [copies](super::copies) or different games.
    pub fn add(&self, games: &[ForeignGame], added: &mut Vec<PathBuf>) -> io::Result<()> {
        if games.is_empty() {
            return Ok(());
        }
        let folder = self.folder.create()?;
        let _lock = self.folder.lock();
        let path = |stem: &str| folder.join(format!("{stem}.toml"));
        let mut new: Vec<(PathBuf, &[u8])> = Vec::new();
        for game in games {
            // Whether the file of this name, if there is one, holds this very game.
            let is_same = |stem: &str| {
                let path = path(stem);
                // Some systems take names that differ in case for one.
                let planned = new
                    .iter()
                    .find(|(other, _)| other.as_os_str().eq_ignore_ascii_case(&path));
                match planned {
                    Some((_, bytes)) => Some(*bytes == game.bytes),
                    None if !files::exists(&path).unwrap_or(false) => None,
                    None => Some(files::read(&path).is_ok_and(|old| old == game.bytes)),
                }
            };
            let is_taken = |stem: &str| is_same(stem) == Some(false);
            let mut stem = game.stem.clone();
            if is_taken(&stem) {
                // Counting alone would be slow for a thousand files of one name.
                let mut hasher = DefaultHasher::new();
                game.bytes.hash(&mut hasher);
                stem =
                    files::free_stem(&format!("{stem}-{:08x}", hasher.finish() as u32), is_taken);
            }
            if is_same(&stem).is_none() && !files::exists(&path(&stem))? {
                new.push((path(&stem), &game.bytes));
            }
        }
        added.extend(new.iter().map(|(path, _)| path.clone()));
        files::create_all(folder, &new)
    }
}
