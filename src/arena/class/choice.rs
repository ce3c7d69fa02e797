//! Which of a student's files to run, and what to give it.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::gather::{File, Gathered};
use crate::arena::bot::Program;
use crate::arena::language::{Language, code_lines};
use crate::arena::submission::Submission;
use crate::arena::task::{BOARD_CLASS, Task};
use crate::arena::work::Work;
use crate::host::{encoding, files};
use crate::text::{listed, shortened};

const MOST_SOURCE_MIB: u64 = 16;
const MOST_LISTED: usize = 5;
const LONGEST_NAME: usize = 100;

struct Source<'a> {
    place: &'a Path,
    upload: u64,
    language: Language,
    text: String,
}

/// The program in a student's files. What was chosen goes into their `submission`.
pub fn program(mut gathered: Gathered, task: Task, submission: &mut Submission) -> Program {
    let files = std::mem::take(&mut gathered.files);
    let chosen = sources(&files, task).and_then(|sources| {
        let main = if sources.is_empty() {
            executable(&files, task, &gathered.troubles)?
        } else {
            main_source(&sources, task, &mut gathered)?
        };
        let work = work(&files, main, &sources)?;
        let file = &files[main];
        submission.file = Some(shown(main));
        submission.own_name = (files.len() == 1).then(|| file.own_name.clone());
        Ok(Program::Files(work, Language::of(main), main.into()))
    });
    let is_told = |trouble: &String| chosen.as_ref().is_err_and(|why| why.contains(trouble));
    gathered.troubles.retain(|trouble| !is_told(trouble));
    let notes = gathered.troubles.into_iter().chain(gathered.choices);
    submission.notes.extend(notes.take(MOST_LISTED));
    chosen.unwrap_or_else(Program::Missing)
}

/// The names in a source, and the parts of the file names.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|mark: char| !mark.is_alphanumeric() && mark != '_');
    words.filter(|word| !word.is_empty())
}

fn sources(files: &BTreeMap<PathBuf, File>, task: Task) -> Result<Vec<Source<'_>>, String> {
    let mut sources = Vec::new();
    let mut bytes = 0;
    for (place, file) in files {
        let Some(language) = Language::of(place).filter(|&found| task.takes(Some(found))) else {
            continue;
        };
        let text = file.content.source().unwrap_or_default();
        bytes += text.len() as u64;
        if bytes > MOST_SOURCE_MIB << 20 {
            return Err(format!(
                "It has more than {MOST_SOURCE_MIB} MiB of source. Hand in only your own files."
            ));
        }
        sources.push(Source {
            place,
            upload: file.upload,
            language,
            text: encoding::decode(&text).replace('\r', ""),
        });
    }
    Ok(sources)
}

fn main_source<'a>(
    sources: &[Source<'a>],
    task: Task,
    gathered: &mut Gathered,
) -> Result<&'a Path, String> {
    let mut found = likeliest(sources, task);
    let is_class = |source: &&Source| task.is_done_by(source.language, &source.text);
    if matches!(task, Task::CodeBoard) && found.len() > 1 && !found.iter().any(is_class) {
        let names = names(found.iter().map(|source| source.place), "or");
        return Err(format!("There is no class {BOARD_CLASS} in {names}."));
    }
    let is_starter = |source: &Source| {
        let starter = task.starter(source.language);
        starter.is_some_and(|starter| starter.trim() == source.text.trim())
    };
    narrow(&mut found, |source| !is_starter(source));
    let mut texts = HashSet::new();
    found.sort_by_key(|source| (u64::MAX - source.upload, source.place.components().count()));
    found.retain(|source| texts.insert(&source.text));
    let latest = found[0];
    let is_replaced = |source: &&Source| {
        source.upload < latest.upload && source.place.file_name() == latest.place.file_name()
    };
    if !found[1..].iter().all(is_replaced) {
        return Err(unclear(found.iter().map(|source| source.place)));
    }
    if found.len() > 1 {
        gathered.choose(&shown(latest.place), found.len());
    }
    Ok(latest.place)
}

/// The sources of the first kind that there is any of, from whole programs down to any at all.
fn likeliest<'a, 'b>(sources: &'b [Source<'a>], task: Task) -> Vec<&'b Source<'a>> {
    let stems: HashSet<String> = sources.iter().map(|source| stem(source.place)).collect();
    let does_task = |source: &Source| task.is_done_by(source.language, &source.text);
    let starts = |source: &Source| source.language.starts_by_itself(&source.text);
    let names_another = |source: &Source| {
        let own = stem(source.place);
        let mut named = code_lines(&source.text).flat_map(words);
        named.any(|word| word != own && stems.contains(word))
    };
    let mut found: Vec<&Source> = sources.iter().collect();
    if matches!(task, Task::CodeBoard) {
        narrow(&mut found, does_task);
        narrow(&mut found, |source| !is_test(source.place));
        return found;
    }
    narrow(&mut found, |source| !is_test(source.place));
    let _ = narrow(&mut found, |source| starts(source) && does_task(source))
        || narrow(&mut found, |source| starts(source) && names_another(source))
        || narrow(&mut found, does_task)
        || narrow(&mut found, starts);
    found
}

/// Keeps only those that fit, if any does.
fn narrow(sources: &mut Vec<&Source>, fits: impl Fn(&Source) -> bool) -> bool {
    let is_found = sources.iter().any(|source| fits(source));
    sources.retain(|source| !is_found || fits(source));
    is_found
}

fn is_test(place: &Path) -> bool {
    let stem = stem(place);
    let endings = ["Test", "Tests", "Tester", "_test", ".test"];
    stem.starts_with("test_") || endings.iter().any(|ending| stem.ends_with(ending))
}

/// The program of work that has no source.
fn executable<'a>(
    files: &'a BTreeMap<PathBuf, File>,
    task: Task,
    troubles: &[String],
) -> Result<&'a Path, String> {
    let found = files
        .iter()
        .filter(|(_, file)| file.content.looks_executable());
    let found: Vec<&Path> = found.map(|(place, _)| place.as_path()).collect();
    let endings = task.endings();
    match (&found[..], troubles) {
        (_, [trouble, ..]) => Err(trouble.clone()),
        ([only], _) if task.takes(None) => Ok(only),
        ([_, ..], _) if task.takes(None) => Err(unclear(found.into_iter())),
        _ if files.is_empty() => Err(format!("There is no file in it. Hand in a {endings} file.")),
        _ => Err(format!(
            "There is no {endings} file in it, only {}. Hand in the source file itself, alone or in a zip.",
            names(files.keys().map(PathBuf::as_path), "and")
        )),
    }
}

/// An editor runs a program from its own folder or from one above it, so the data that a source
/// names is also put where each of those would find it.
fn work(files: &BTreeMap<PathBuf, File>, main: &Path, sources: &[Source]) -> Result<Work, String> {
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
    for folder in main.ancestors().skip(1) {
        for (place, file) in files.iter().filter(|(place, _)| is_named_data(place)) {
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

fn unclear<'a>(places: impl ExactSizeIterator<Item = &'a Path>) -> String {
    let names = names(places, "or");
    format!("It is unclear which file to run: {names}. Hand in only one of them.")
}

fn names<'a>(places: impl ExactSizeIterator<Item = &'a Path>, conjunction: &str) -> String {
    let others = places.len().saturating_sub(MOST_LISTED);
    let name = |place| shortened(&shown(place), LONGEST_NAME);
    let mut names: Vec<String> = places.take(MOST_LISTED).map(name).collect();
    names.extend((others > 0).then(|| format!("{others} more")));
    listed(&names, conjunction)
}

fn stem(place: &Path) -> String {
    let stem = place.file_stem().unwrap_or_default();
    stem.to_string_lossy().into()
}

/// The same on every system.
fn shown(place: &Path) -> String {
    place.to_string_lossy().replace('\\', "/")
}
