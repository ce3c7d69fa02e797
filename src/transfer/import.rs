//! Adds a zip, or one file, to the data folder. It replaces no game, and takes back what it has
//! added if the folder cannot hold it all.

use std::fmt;
use std::io::{self, Cursor};
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use parlor_rules::Stop;

use crate::host::job::Steps;
use crate::host::zips::{self, BadZip, Zip};
use crate::host::{self, encoding, files};
use crate::store::{self, ForeignGame, KnownGames, Library, Scope, Store};
use crate::text::{counted, shortened};
use crate::training::{ForeignTraining, Tracker, is_training_name};

/// For a zip, and for what is unpacked from it. A browser stores about 5 MiB.
const LARGEST_MIB: u64 = if host::IS_PAGE { 16 } else { 128 };
/// So much of a file is enough to tell that it is too large.
pub const MOST_TO_READ: u64 = (LARGEST_MIB << 20) + 1;
/// So many files are written together. Other arcades wait for them, as do the page's keys.
const BATCH: usize = 100;
const LONGEST_NAME: usize = 60;

/// What an import has done.
#[derive(Debug, Default)]
pub struct Report {
    /// The files of the games that are new, or further on.
    pub games: Vec<PathBuf>,
    /// How many games the folder had already.
    old: usize,
    has_new_training: bool,
    /// Each file that was left out, and why.
    pub faults: Vec<String>,
}

struct Import {
    store: Store,
    reading: Steps<Library>,
    /// `None` until the folder is read.
    known: Option<KnownGames>,
    lone_game: Option<ForeignGame>,
    zip: Option<Zip>,
    /// The place and name of each file in the zip that is still to be read, the first last.
    unread: Vec<(usize, String)>,
    training: ForeignTraining,
    report: Report,
}

/// `name` is the file's own, without a folder.
pub fn import(store: &Store, name: &str, bytes: Vec<u8>) -> Steps<Result<Report>> {
    let name = name.to_string();
    let mut bytes = Some(bytes);
    let mut import = Import {
        store: store.clone(),
        reading: store.reading(Scope::All),
        known: None,
        lone_game: None,
        zip: None,
        unread: Vec::new(),
        training: ForeignTraining::default(),
        report: Report::default(),
    };
    Box::new(move |stop| {
        let stepped = match bytes.take() {
            Some(bytes) => import.begin(&name, bytes).map(|()| None),
            None => import.step(stop),
        };
        let outcome = stepped.transpose()?;
        Some(outcome.map_err(|why| {
            for path in &import.report.games {
                let _ = files::remove(path);
            }
            refusal(&name, why)
        }))
    })
}

fn refusal(name: &str, why: impl fmt::Display) -> anyhow::Error {
    anyhow!("Cannot load {}: {why}.", shortened(name, LONGEST_NAME))
}

impl Import {
    fn begin(&mut self, name: &str, bytes: Vec<u8>) -> Result<()> {
        let size = bytes.len() as u64;
        ensure!(size < MOST_TO_READ, "it is larger than {LARGEST_MIB} MiB");
        let ends = |ending| name.to_lowercase().ends_with(ending);
        if bytes.starts_with(b"PK") || ends(".zip") {
            return self.open(bytes);
        }
        let may_be_ours =
            ends(".toml") || ends(".json") || encoding::decode(&bytes).contains("moves");
        ensure!(may_be_ours, "it is no zip and no saved game");
        self.lone_game = self.sort(name, bytes)?;
        Ok(())
    }

    fn open(&mut self, bytes: Vec<u8>) -> Result<()> {
        let zip = zips::open(Cursor::new(bytes))?;
        let mut size = 0u64;
        for place in (0..zip.len()).rev() {
            let file = zip.by_index_data(place).map_err(BadZip::from)?;
            // The folders in a name are never used, so none can lead outside.
            let path = file.name().map_err(BadZip::from)?;
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            if store::is_game_name(name) || is_training_name(name) {
                zips::check(&file)?;
                size = size.saturating_add(file.size());
                self.unread.push((place, name.into()));
            }
        }
        ensure!(!self.unread.is_empty(), "it holds no games or training");
        ensure!(
            size < MOST_TO_READ,
            "it unpacks to more than {LARGEST_MIB} MiB"
        );
        self.zip = Some(zip);
        Ok(())
    }

    fn step(&mut self, stop: &Stop) -> Result<Option<Report>> {
        if self.known.is_none() {
            self.known = (self.reading)(stop).as_ref().map(KnownGames::of);
            return Ok(None);
        }
        let mut games = Vec::from_iter(self.lone_game.take());
        for _ in 0..BATCH {
            let Some((zip, (place, name))) = self.zip.as_mut().zip(self.unread.pop()) else {
                break;
            };
            match unpack(zip, place).and_then(|bytes| self.sort(&name, bytes)) {
                Ok(game) => games.extend(game),
                Err(why) => {
                    let name = shortened(&name, LONGEST_NAME);
                    self.report.faults.push(format!("Left out {name}: {why}."));
                }
            }
        }
        self.add(games)?;
        stop.report(self.unread.len(), self.zip.as_ref().map_or(0, Zip::len));
        if self.unread.is_empty() {
            return self.finish().map(Some);
        }
        Ok(None)
    }

    /// Keeps training for the end, since merging it cannot be taken back, and gives a game.
    fn sort(&mut self, name: &str, bytes: Vec<u8>) -> Result<Option<ForeignGame>> {
        files::check_size(bytes.len() as u64)?;
        if is_training_name(name) {
            self.training.read(name, &bytes).map(|()| None)
        } else {
            ForeignGame::read(name, bytes).map(Some)
        }
    }

    fn add(&mut self, mut games: Vec<ForeignGame>) -> Result<()> {
        let if_all_new = self.report.games.len() + games.len();
        games.retain(|game| !self.known.as_ref().is_some_and(|known| known.holds(game)));
        let added = self.store.add(&games, &mut self.report.games);
        self.report.old += if_all_new - self.report.games.len();
        added.map_err(unwritable)
    }

    fn finish(&mut self) -> Result<Report> {
        let training = std::mem::take(&mut self.training);
        let taken = Tracker::take_in(&self.store, training);
        self.report.has_new_training = taken.map_err(unwritable)?;
        Ok(std::mem::take(&mut self.report))
    }
}

fn unpack(zip: &mut Zip, place: usize) -> Result<Vec<u8>> {
    files::check_size(zip.by_index_data(place).map_err(BadZip::from)?.size())?;
    let mut bytes = Vec::new();
    zips::unpack(zip, place, &mut bytes)??;
    Ok(bytes)
}

fn unwritable(error: io::Error) -> anyhow::Error {
    anyhow!("{}, so nothing was loaded", files::cause(&error))
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = counted(self.games.len(), "game");
        match (self.games.is_empty(), self.has_new_training) {
            (false, true) => write!(f, "Loaded {games} and your training.")?,
            (false, false) => write!(f, "Loaded {games}.")?,
            (true, true) => write!(f, "Loaded your training.")?,
            (true, false) => write!(f, "Nothing new was loaded.")?,
        }
        match self.old {
            0 => Ok(()),
            old => write!(f, " You already had {}.", counted(old, "game")),
        }
    }
}
