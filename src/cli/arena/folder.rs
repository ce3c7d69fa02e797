//! The folders of `--out` and `--save`, in which nothing is ever replaced.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Write};
use std::path::{self, Component, Path, PathBuf};

use anyhow::{Result, anyhow};

use crate::arena::Submission;
use crate::host::{BadInput, console, files};
use crate::text::{counted, escaped, is_unsafe};

const LONGEST_NAME: usize = 40;
const LONGEST_ID: usize = 12;
const SHEET: &str = "marks";
/// Windows takes these for devices, whatever their ending. The last two also need a digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// Makes the folder before any program is run, so that no long run is wasted.
pub fn prepare(folder: &Path) -> Result<()> {
    files::create_folder(folder)
        .and_then(|()| tempfile::tempfile_in(folder))
        .map(drop)
        .map_err(|error| failure(folder, &error))
}

/// Feedback inside a download would change it, and be graded as a student the next time.
pub fn check_apart(out: &Path, given: &[PathBuf]) -> Result<(), BadInput> {
    let mut real = PathBuf::new();
    // Part by part, since its end is yet to be made.
    for part in path::absolute(out).unwrap_or_default().components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    let holds_it = |path: &&PathBuf| path.canonicalize().is_ok_and(|path| real.starts_with(path));
    match given.iter().find(holds_it) {
        Some(path) => Err(BadInput(format!(
            "--out {} lies in {}, which is being graded. Name a folder outside it.",
            out.display(),
            path.display()
        ))),
        None => Ok(()),
    }
}

/// Writes the sheet and the pages, and says where. If one's name is taken they all get the same
/// number, so that those of one run can be told from those of another.
pub fn write(folder: &Path, sheet: &str, pages: Vec<(&Submission, String)>) -> Result<String> {
    let stems = stems(pages.iter().map(|(submission, _)| *submission));
    let paths = |number: &str| {
        let page = |stem| folder.join(format!("{stem}{number}.txt"));
        let mut paths = vec![folder.join(format!("{SHEET}{number}.csv"))];
        paths.extend(stems.iter().map(page));
        paths
    };
    let is_taken = |number: &str| {
        paths(number)
            .iter()
            .any(|path| path.symlink_metadata().is_ok())
    };
    let number = files::free_stem("", is_taken);
    let paths = paths(&number);
    let texts = std::iter::once(sheet).chain(pages.iter().map(|(_, text)| text.as_str()));
    for (path, text) in paths.iter().zip(texts) {
        let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(|error| failure(path, &error))?;
    }
    if !number.is_empty() {
        console::warn(&format!(
            "{} had files already, which are kept. The names of this run's end in {number}.",
            folder.display()
        ));
    }
    let pages = counted(pages.len(), "page");
    Ok(escaped(&format!(
        "Wrote {}, and {pages} of feedback beside it.",
        paths[0].display()
    )))
}

/// A file's name for each, which is plain text to any system and any shell.
pub fn stems<'a>(submissions: impl Iterator<Item = &'a Submission>) -> Vec<String> {
    let mut taken = HashSet::new();
    let unique = |submission: &Submission| {
        let mut stem = plain(&submission.name, LONGEST_NAME);
        stem.extend(
            submission
                .id
                .iter()
                .map(|id| format!("_{}", plain(id, LONGEST_ID))),
        );
        let lower = stem.to_lowercase();
        if stem.is_empty() || DEVICES.contains(&lower.trim_end_matches(char::is_numeric)) {
            stem.push('_');
        }
        // Some systems take `Bot` and `bot` for one name.
        let stem = files::free_stem(&stem, |stem| taken.contains(&stem.to_lowercase()));
        taken.insert(stem.to_lowercase());
        stem
    };
    submissions.map(unique).collect()
}

fn plain(text: &str, longest: usize) -> String {
    let plain = |(place, mark): (usize, char)| {
        let is_foreign_letter = !mark.is_ascii() && !mark.is_whitespace() && !is_unsafe(mark);
        let is_kept = mark.is_alphanumeric() || is_foreign_letter || mark == '-' && place > 0;
        if is_kept { mark } else { '_' }
    };
    text.chars().enumerate().map(plain).take(longest).collect()
}

pub fn failure(path: &Path, error: &io::Error) -> anyhow::Error {
    let cause = files::cause(error);
    anyhow!("Cannot save to {}: {cause}.", path.display())
}
