//! The modules and data beside a bot that its source names.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use parlor_rules::wording::joined;
use walkdir::WalkDir;

use super::content::{Content, is_executable};
use super::language::Language;
use super::task::Task;
use crate::host::paths;
use crate::text::{escaped, has_word, shortened};

const DEEPEST: usize = 4;
const LONGEST_LIST: usize = 200;
/// No source names these, but they go with the modules of their folder.
const IMPLIED: [(Language, &str); 3] = [
    (Language::Python, "__init__.py"),
    (Language::JavaScript, "index.js"),
    (Language::JavaScript, "package.json"),
];

/// What lies beside a bot and is named in its source, by paths from the bot's folder.
#[derive(Clone, Default)]
pub struct Beside {
    named: BTreeSet<PathBuf>,
    /// If there is one, the folder may be a class's, and nothing is given.
    other_program: Option<PathBuf>,
}

impl Beside {
    pub fn of(bot: &Path, task: Task) -> Self {
        let folder = bot.parent().unwrap_or(bot);
        let others = fs::read_dir(folder).into_iter().flatten().flatten();
        let others: BTreeSet<PathBuf> = others.map(|other| other.path()).collect();
        let is_other_program =
            |path: &&PathBuf| *path != bot && !is_hidden(path) && is_program(path, task);
        let other_program = others.iter().find(is_other_program);
        Self {
            named: named_files(bot, folder, task),
            other_program: other_program.and_then(|path| Some(path.file_name()?.into())),
        }
    }

    pub fn given(&self) -> impl Iterator<Item = &PathBuf> {
        self.named.iter().filter(|_| self.other_program.is_none())
    }

    /// What was withheld is told only to a bot that may have missed it.
    pub fn note(&self, has_faults: bool) -> Option<String> {
        let names = joined(self.named.iter().map(|path| path.display()), ", ");
        let names = shortened(&names, LONGEST_LIST);
        let note = match &self.other_program {
            _ if names.is_empty() => return None,
            None => format!("It was given a copy of what it names beside it: {names}."),
            Some(other) if has_faults => format!(
                "It was not given {names}, since {} beside it looks like another bot. If the files are its own, give them with --with, or name its folder with --single.",
                other.display()
            ),
            Some(_) => return None,
        };
        Some(escaped(&note))
    }
}

fn named_files(bot: &Path, folder: &Path, task: Task) -> BTreeSet<PathBuf> {
    let mut named = BTreeSet::new();
    let mut sources = vec![source_of(bot)];
    let mut done = 0;
    // A module may name further files.
    while done < sources.len() {
        done = sources.len();
        for path in named_in(&sources.join("\n"), bot, folder) {
            let is_source = Language::of(&path).is_some();
            let within = path.strip_prefix(folder).unwrap_or(&path);
            // One that lies beside it is only listed, since then nothing is given.
            let is_deep_program = path.parent() != Some(folder) && is_program(&path, task);
            if path != bot && !is_deep_program && named.insert(within.into()) && is_source {
                sources.push(source_of(&path));
            }
        }
    }
    named
}

/// A file in a subfolder is named only if that folder is too. Links are not followed.
fn named_in(source: &str, bot: &Path, folder: &Path) -> Vec<PathBuf> {
    let language = Language::of(bot);
    let is_named = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let is_module =
            language.is_some_and(|language| language.module_endings().contains(&&*ending));
        let is_implied = language.is_some_and(|language| IMPLIED.contains(&(language, &name)));
        !is_hidden(path)
            && (is_implied || has_word(source, &name) || is_module && has_word(source, &stem))
    };
    // The folders in the home folder are nobody's homework.
    let is_home = paths::holds_home(folder);
    let depth = if is_home { 1 } else { DEEPEST };
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth);
    walk.into_iter()
        .filter_entry(|entry| is_named(entry.path()))
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
        .collect()
}

fn is_program(path: &Path, task: Task) -> bool {
    path.is_file()
        && match Language::of(path) {
            Some(language) => task.is_done_by(language, &source_of(path)),
            None => is_executable(path),
        }
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

fn source_of(path: &Path) -> String {
    Content::on_disk(path).map_or(String::new(), |content| content.text())
}
