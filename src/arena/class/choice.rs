//! Which of a student's sources to run.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::gather::{File, latest_of};
use crate::arena::language::Language;
use crate::arena::submission::Submission;
use crate::arena::task::{BOARD_CLASS, Task};
use crate::text::{listed, shortened};

const MOST_LISTED: usize = 5;
const LONGEST_NAME: usize = 100;

pub struct Source<'a> {
    pub place: &'a Path,
    pub file: &'a File,
    pub language: Language,
    pub text: String,
}

/// The sources that may still be the one.
struct Candidates<'a, 'b>(Vec<&'b Source<'a>>);

/// There is at least one source. Any that could have been run in its place gets a note.
pub fn main_source<'a>(
    sources: &[Source<'a>],
    task: Task,
    submission: &mut Submission,
) -> Result<&'a Path, String> {
    let mut found = Candidates(sources.iter().collect());
    let mut set_aside = |left_out: Vec<&Source>, why: &str| {
        for source in left_out {
            submission.note(&format!("{} was not run: {why}.", source.file.path));
        }
    };
    let starters = found.prefer(|source| !task.is_starter(source.language, &source.text));
    set_aside(starters, "it is the starter, unchanged");
    let does_task = |source: &Source| task.is_done_by(source.language, &source.text);
    if matches!(task, Task::CodeBoard) {
        if found.0.len() > 1 && !found.has(does_task) {
            let names = names(found.files(), "or");
            return Err(format!("There is no class {BOARD_CLASS} in {names}."));
        }
        found.prefer(does_task);
    }
    found.prefer(|source| !source.is_test());
    if matches!(task, Task::Bot(_)) {
        found.keep_likeliest_bots(sources);
        let games = found.prefer(|source| !source.language.is_for_a_person(&source.text));
        set_aside(games, "it asks a person for moves");
        let imported: HashSet<&str> = found.0.iter().flat_map(|each| each.imports()).collect();
        let helpers = found.prefer(|source| !imported.contains(source.stem()));
        set_aside(helpers, "another program uses it");
    }
    found.latest(sources, submission)
}

impl<'a> Source<'a> {
    fn stem(&self) -> &'a str {
        self.place
            .file_stem()
            .and_then(|stem| stem.to_str())
            .unwrap_or_default()
    }

    fn folder(&self) -> &'a Path {
        self.place.parent().unwrap_or(self.place)
    }

    fn imports(&self) -> impl Iterator<Item = &str> {
        let words = self.language.imports(&self.text);
        words.filter(|word| *word != self.stem())
    }

    fn is_test(&self) -> bool {
        let stem = self.stem();
        let endings = ["Test", "Tests", "Tester", "_test", ".test"];
        stem.starts_with("test_") || endings.iter().any(|ending| stem.ends_with(ending))
    }
}

impl<'a, 'b> Candidates<'a, 'b> {
    fn has(&self, fits: impl Fn(&Source) -> bool) -> bool {
        self.0.iter().any(|source| fits(source))
    }

    /// If any fits, keeps only those that do, and gives the rest.
    fn prefer(&mut self, fits: impl Fn(&Source) -> bool) -> Vec<&'b Source<'a>> {
        let is_found = self.has(&fits);
        let others = self.0.extract_if(.., |source| is_found && !fits(source));
        others.collect()
    }

    fn files(&self) -> impl ExactSizeIterator<Item = &File> {
        self.0.iter().map(|source| source.file)
    }

    fn keep_likeliest_bots(&mut self, all: &[Source]) {
        let stems: HashSet<&str> = all.iter().map(Source::stem).collect();
        let reads = |source: &Source| source.language.reads_input(&source.text);
        let starts = |source: &Source| source.language.starts_by_itself(&source.text);
        let has_helper = |source: &Source| source.imports().any(|word| stems.contains(word));
        let kinds: [&dyn Fn(&Source) -> bool; 4] = [
            &|source| starts(source) && reads(source),
            &|source| starts(source) && has_helper(source),
            &reads,
            &starts,
        ];
        if let Some(kind) = kinds.into_iter().find(|kind| self.has(kind)) {
            self.prefer(kind);
        }
    }

    /// The one that the others are all copies of, or earlier uploads of.
    fn latest(mut self, all: &[Source], submission: &mut Submission) -> Result<&'a Path, String> {
        let rank = |source: &&&Source| (Reverse(source.file.upload), source.place.iter().count());
        let latest = *self
            .0
            .iter()
            .min_by_key(rank)
            .ok_or("There is no source.")?;
        let differing = differing_folders(all, latest.folder());
        let is_copy = |source: &mut &Source| {
            source.text.lines().eq(latest.text.lines()) && !differing.contains(source.folder())
        };
        let is_replaced = |source: &Source| {
            source.file.upload < latest.file.upload
                && source.place.file_name() == latest.place.file_name()
        };
        let others = |source: &&Source| source.place != latest.place;
        let copies: Vec<&Source> = self
            .0
            .extract_if(.., |each| others(each) && is_copy(each))
            .collect();
        if self.has(|source| others(&source) && !is_replaced(source)) {
            return Err(unclear(self.files()));
        }
        if self.0.len() > 1 {
            submission.note(&latest_of(self.0.len(), &latest.file.path));
        }
        if !copies.is_empty() {
            let names = names(copies.iter().map(|source| source.file), "and");
            submission.note(&format!("The same program is also in {names}."));
        }
        Ok(latest.place)
    }
}

/// The folders that have a source which differs from the one at the same place in `folder`.
fn differing_folders<'a>(sources: &[Source<'a>], folder: &Path) -> HashSet<&'a Path> {
    let within = |source: &'_ Source<'a>| source.place.strip_prefix(folder).ok();
    let own: HashMap<&Path, &str> = sources
        .iter()
        .filter_map(|source| Some((within(source)?, &*source.text)))
        .collect();
    let mut differing = HashSet::new();
    for source in sources {
        differing.extend(source.place.ancestors().filter(|other| {
            let twin = source
                .place
                .strip_prefix(other)
                .ok()
                .and_then(|place| own.get(place));
            twin.is_some_and(|twin| twin.lines().ne(source.text.lines()))
        }));
    }
    differing
}

pub fn unclear<'a>(files: impl ExactSizeIterator<Item = &'a File>) -> String {
    let names = names(files, "or");
    format!("It is unclear which file to run: {names}. Hand in only one program.")
}

pub fn names<'a>(files: impl ExactSizeIterator<Item = &'a File>, conjunction: &str) -> String {
    let others = files.len().saturating_sub(MOST_LISTED);
    let name = |file: &File| shortened(&file.path, LONGEST_NAME);
    let mut names: Vec<String> = files.take(MOST_LISTED).map(name).collect();
    names.extend((others > 0).then(|| format!("{others} more")));
    listed(&names, conjunction)
}
