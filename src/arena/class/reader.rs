//! Reads folders and zips into trees, within limits.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};

use super::archive::{Archive, Entry, MOST_ENTRIES, Room};
use super::tree::{Kind, Node, is_litter, is_zip};
use crate::arena::content::{Content, Spool};
use crate::host::zips::BadZip;
use crate::host::{BadInput, files};

const DEEPEST_FOLDER: usize = 32;
const DEEPEST_ZIP: usize = 4;
const MOST_UNPACKED_GIB: u64 = 4;
const TOO_DEEP: &str = "its folders are nested too deeply";

#[derive(Default)]
pub struct Reader {
    /// The teacher's own files, which are left out wherever they lie.
    left_out: Vec<PathBuf>,
    spool: Option<Arc<Spool>>,
    nodes: usize,
    unpacked: u64,
    pub warnings: Vec<String>,
}

/// How many folders and zips something lies in, below the path that was given.
#[derive(Clone, Copy, Default)]
struct Depth {
    folders: usize,
    zips: usize,
}

impl Depth {
    fn in_folder(self) -> Self {
        Self {
            folders: self.folders + 1,
            ..self
        }
    }
}

impl Reader {
    pub fn without(left_out: &[PathBuf]) -> Self {
        Self {
            left_out: left_out.iter().flat_map(fs::canonicalize).collect(),
            ..Self::default()
        }
    }

    /// A path that was given, which is followed if it is a link.
    pub fn read(&mut self, path: &Path) -> Result<Node> {
        let real = path.canonicalize().unwrap_or_default();
        let name = path.file_name().or(real.file_name()).unwrap_or_default();
        let kind = self.on_disk(path, path.is_dir(), Depth::default())?;
        Ok(Node::new(&name.to_string_lossy(), path.into(), kind))
    }

    fn on_disk(&mut self, path: &Path, is_folder: bool, depth: Depth) -> Result<Kind> {
        let unreadable = |error: io::Error| Ok(Kind::Unreadable(files::cause(&error)));
        if !is_folder {
            let content = Content::on_disk(path);
            return content.map_or_else(unreadable, |file| self.file(file, path, depth, None));
        }
        if depth.folders > DEEPEST_FOLDER {
            return Ok(Kind::Unreadable(TOO_DEEP.into()));
        }
        let entries = match fs::read_dir(path) {
            Ok(entries) => entries,
            Err(error) => return unreadable(error),
        };
        let mut nodes = Vec::new();
        for entry in entries.flatten() {
            let name = entry.file_name();
            let path = entry.path();
            if self.is_left_out(&name, &path) {
                continue;
            }
            self.count()?;
            let name = name.to_string_lossy();
            let kind = match entry.file_type() {
                _ if is_litter(&name) => Kind::Litter,
                Ok(kind) if kind.is_symlink() => Kind::Link,
                Ok(kind) if kind.is_dir() || kind.is_file() => {
                    self.on_disk(&path, kind.is_dir(), depth.in_folder())?
                }
                _ => Kind::Litter,
            };
            nodes.push(Node::new(&name, path, kind));
        }
        nodes.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(Kind::Folder(nodes))
    }

    fn is_left_out(&self, name: &OsStr, path: &Path) -> bool {
        let is_it = |own: &PathBuf| {
            own.ends_with(name) && path.canonicalize().is_ok_and(|path| path == *own)
        };
        self.left_out.iter().any(is_it)
    }

    /// A zip is unpacked. `room` is what is left to the student's zip that it lies in.
    fn file(
        &mut self,
        content: Content,
        path: &Path,
        depth: Depth,
        room: Option<&mut Room>,
    ) -> Result<Kind> {
        if !is_zip(&files::name(path)) {
            return Ok(Kind::File(content));
        }
        if depth.zips == DEEPEST_ZIP {
            let why = format!("it is one of more than {DEEPEST_ZIP} zips inside each other");
            return Ok(Kind::Unreadable(why));
        }
        let is_download = depth.folders == 0;
        let mut own_room = if is_download {
            Room::DOWNLOAD
        } else {
            Room::STUDENT
        };
        let room = room.unwrap_or(&mut own_room);
        let file = BufReader::new(content.open().map_err(unwritable)?);
        let nodes = self.nodes;
        let unpacked = Archive::open(file, room).map_err(Into::into);
        let unpacked = unpacked.and_then(|(mut archive, entries)| {
            let doubts = archive.doubts().filter(|_| is_download);
            self.warnings
                .extend(doubts.map(|doubt| format!("{} {doubt}", path.display())));
            let depth = Depth {
                zips: depth.zips + 1,
                ..depth
            };
            let room = (!is_download).then_some(room);
            self.unpack(&mut archive, &entries, 0, path, depth, room)
        });
        unpacked.or_else(|error| {
            self.nodes = nodes;
            Ok(Kind::Unreadable(error.downcast::<BadZip>()?.0))
        })
    }

    /// The folder of those `entries`, whose first `level` names are the same.
    fn unpack(
        &mut self,
        archive: &mut Archive,
        entries: &[Entry],
        level: usize,
        folder: &Path,
        depth: Depth,
        mut room: Option<&mut Room>,
    ) -> Result<Kind> {
        if depth.folders > DEEPEST_FOLDER {
            return Ok(Kind::Unreadable(TOO_DEEP.into()));
        }
        let depth = depth.in_folder();
        let mut nodes = Vec::new();
        for group in entries.chunk_by(|one, other| one.is_in_folder_with(other, level)) {
            let entry = &group[0];
            let Some(name) = entry.name_at(level) else {
                continue;
            };
            room.as_deref_mut().map(Room::take_file).transpose()?;
            self.count()?;
            let path = folder.join(name);
            let room = room.as_deref_mut();
            let kind = if is_litter(name) {
                Kind::Litter
            } else if entry.is_folder_at(level) {
                self.unpack(archive, group, level + 1, &path, depth, room)?
            } else if entry.is_link {
                Kind::Link
            } else {
                let content = self.unpack_file(archive, entry)?;
                self.file(content, &path, depth, room)?
            };
            nodes.push(Node::new(name, path, kind));
        }
        Ok(Kind::Folder(nodes))
    }

    fn unpack_file(&mut self, archive: &mut Archive, entry: &Entry) -> Result<Content> {
        self.unpacked += entry.size;
        ensure!(
            self.unpacked <= MOST_UNPACKED_GIB << 30,
            too_much(&format!("unpack to more than {MOST_UNPACKED_GIB} GiB"))
        );
        let spool = match &self.spool {
            Some(spool) => spool,
            None => self.spool.insert(Spool::new().map_err(unwritable)?),
        };
        let added = spool.add(|file| archive.unpack(entry, file));
        Ok(added.map_err(unwritable)??)
    }

    fn count(&mut self) -> Result<(), BadInput> {
        self.nodes += 1;
        if self.nodes > MOST_ENTRIES {
            return Err(too_much(&format!("hold more than {MOST_ENTRIES} files")));
        }
        Ok(())
    }
}

fn too_much(excess: &str) -> BadInput {
    BadInput(format!(
        "These folders and zips {excess}. Grade part of the class at a time."
    ))
}

fn unwritable(error: io::Error) -> anyhow::Error {
    let cause = files::cause(&error);
    anyhow!("Cannot unpack a zip in the temporary folder: {cause}.")
}
