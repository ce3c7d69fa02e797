//! A student's files as a program, with all that it is to be given.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::choice::{Source, main_source, names, unclear};
use super::gather::{File, Gathered};
use crate::arena::bot::Program;
use crate::arena::language::{Language, words};
use crate::arena::submission::Submission;
use crate::arena::task::Task;
use crate::arena::work::Work;
use crate::host::files;

const MOST_SOURCE_MIB: usize = 16;

type Files = BTreeMap<PathBuf, File>;

/// Or why there is none. What was chosen goes into the `submission`.
pub fn program(
    gathered: Gathered,
    task: Task,
    submission: &mut Submission,
) -> Result<Program, String> {
    let files = &gathered.files;
    gathered
        .choices
        .iter()
        .for_each(|note| submission.note(note));
    let sources = sources(files, task)?;
    if let Some(trouble) = gathered.troubles.first().filter(|_| sources.is_empty()) {
        return Err(trouble.clone());
    }
    gathered
        .troubles
        .iter()
        .for_each(|note| submission.note(note));
    let main = if sources.is_empty() {
        executable(files, task)?
    } else {
        main_source(&sources, task, submission)?
    };
    let work = work(files, main, &sources)?;
    submission.file = Some(files[main].path.clone());
    submission.own_name = (files.len() == 1).then(|| files[main].own_name.clone());
    Ok(Program::Files(work, main.into()))
}

fn sources(files: &Files, task: Task) -> Result<Vec<Source<'_>>, String> {
    let mut sources = Vec::new();
    let mut bytes = 0;
    for (place, file) in files {
        let Some(language) = Language::of(place).filter(|&found| task.takes(Some(found))) else {
            continue;
        };
        let text = file.content.text();
        bytes += text.len();
        if bytes > MOST_SOURCE_MIB << 20 {
            return Err(format!(
                "It has more than {MOST_SOURCE_MIB} MiB of source. Hand in only your own files."
            ));
        }
        sources.push(Source {
            place,
            file,
            language,
            text,
        });
    }
    Ok(sources)
}

/// The program of work that has no source.
fn executable(files: &Files, task: Task) -> Result<&Path, String> {
    let is_program = |(_, file): &(_, &File)| task.takes(None) && file.content.looks_executable();
    let found: Vec<(&PathBuf, &File)> = files.iter().filter(is_program).collect();
    let endings = task.endings();
    match found[..] {
        [(only, _)] => Ok(only),
        [_, ..] => Err(unclear(found.iter().map(|(_, file)| *file))),
        [] if files.is_empty() => Err(format!("There is no file in it. Hand in a {endings} file.")),
        [] => Err(format!(
            "There is no {endings} file in it, only {}. Hand in the source file itself, alone or in a zip.",
            names(files.values(), "and")
        )),
    }
}

/// An editor runs a program from its own folder or from one above it, so the data that a source
/// names is also put where each of those would find it.
fn work(files: &Files, main: &Path, sources: &[Source]) -> Result<Work, String> {
    let mut work = Work::default();
    let is_stale = |place: &Path| place.extension().is_some_and(|ending| ending == "class");
    for (place, file) in files.iter().filter(|(place, _)| !is_stale(place)) {
        let added = work.insert(place.clone(), file.content.clone());
        added.map_err(|most| format!("It is too large. {most} Hand in only your own files."))?;
    }
    let named: HashSet<&str> = sources.iter().flat_map(|each| words(&each.text)).collect();
    let is_named_data = |place: &Path| {
        let is_named = words(&files::name(place)).all(|word| named.contains(word));
        Language::of(place).is_none() && !is_stale(place) && (is_named || sources.is_empty())
    };
    let data: Vec<_> = files
        .iter()
        .filter(|(place, _)| is_named_data(place))
        .collect();
    for folder in main.ancestors().skip(1) {
        for (place, file) in &data {
            if let Ok(place) = place.strip_prefix(folder)
                && !work.has(place)
                && work.insert(place.into(), file.content.clone()).is_err()
            {
                return Ok(work);
            }
        }
    }
    Ok(work)
}
