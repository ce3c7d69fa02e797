mod copies;
mod daily;
mod format;
mod patch;
mod saving;
mod stats;

use std::fs;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::civil::{Date, date};
use parlor_rules::Stop;
use tempfile::TempDir;

use super::{Entry, Library, Stats, Store, open};
use crate::catalog::{self, GameInfo};
use crate::session::{Next, Practice, Record, Session, Storage};

const HINTED: Option<&str> = Some("the coach helped");
const UNDONE: Option<&str> = Some("a move was undone");
const COPIED: Option<&str> = Some("it is a copy of another game");
const TODAY: Date = date(2026, 1, 31);
const TOMORROW: Date = date(2026, 2, 1);

/// A store in a folder of its own.
struct Saved {
    folder: TempDir,
    store: Store,
}

impl Saved {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            store: Store::at(folder.path().into()),
            folder,
        }
    }

    fn play(&self, record: Record, moves: &[&str]) -> Session {
        let mut session = self.store.session(record);
        play(&mut session, moves);
        session
    }

    /// Plays on to the end, the person's moves being the coach's.
    fn finish(&self, record: Record) -> Session {
        let mut session = self.store.session(record);
        while session.outcome().is_none() {
            let chosen = match session.next() {
                Next::Computer(_) => session.game().computer_move(&Stop::new()).unwrap(),
                _ => {
                    session
                        .record()
                        .seen()
                        .hint(&Stop::new())
                        .unwrap()
                        .advice
                        .best
                }
            };
            play(&mut session, &[&chosen]);
        }
        session
    }

    /// Saves a game again, with its last move at another time.
    fn redate(&self, session: &Session, played: Timestamp) {
        let mut record = session.record().clone();
        record.metadata.played = played;
        assert!(self.store.write(&mut record));
    }

    fn library(&self) -> Library {
        self.store.graded_library()
    }

    fn stats(&self, id: &str) -> Stats {
        self.library().stats(info(id)).clone()
    }

    fn daily(&self, date: Date, today: Date) -> Record {
        self.library().daily(info("nim"), date, today).unwrap()
    }

    /// Each saved game's moves and why it is practice, sorted.
    fn lines_of_play(&self) -> Vec<(String, Option<&'static str>)> {
        let line = |entry: &Entry| {
            let why = entry.open().unwrap().metadata.why_practice();
            (entry.moves().collect::<Vec<_>>().join(" "), why)
        };
        let mut lines: Vec<_> = self.library().entries().iter().map(line).collect();
        lines.sort_by(|a, b| a.0.cmp(&b.0));
        lines
    }

    fn file_count(&self) -> usize {
        self.store.folder.game_files().len()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.folder.path().join(name), text).unwrap();
    }

    fn warnings(&self) -> Vec<String> {
        self.store.folder.take_warnings()
    }
}

/// Makes both sides' moves.
fn play(session: &mut Session, moves: &[&str]) {
    for chosen in moves {
        match session.next() {
            Next::Computer(_) => session.accept(&(*chosen).into()),
            _ => session.play(chosen),
        }
        .unwrap();
    }
}

fn info(id: &str) -> &'static GameInfo {
    catalog::find(id).unwrap()
}

fn deal(id: &str, options: &[(&str, &str)]) -> Record {
    Record::deal(info(id), info(id).settings(options).unwrap(), None, None).unwrap()
}

/// Best play wins a pile of 2 and loses one of 3.
fn nim(pile: &str) -> Record {
    deal("nim", &[("pile", pile)])
}

fn path_of(session: &Session) -> PathBuf {
    session.record().path().unwrap().into()
}

fn reopened(session: &Session) -> Record {
    open(&path_of(session)).unwrap()
}

fn text_of(session: &Session) -> String {
    fs::read_to_string(path_of(session)).unwrap()
}
