//! The modules and data beside a bot that its source names.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::bot::is_executable;
use super::language::Language;
use crate::os::{encoding, files};

const DEEPEST: usize = 4;
/// No source names these, but they go with the modules of their folder.
const IMPLIED: [(Language, &str); 3] = [
    (Language::Python, "__init__.py"),
    (Language::JavaScript, "index.js"),
    (Language::JavaScript, "package.json"),
];

/// Their paths from the bot's folder. None are given if another program lies there, since it may
/// then be a class's folder.
pub fn named_files(bot: &Path) -> BTreeSet<PathBuf> {
    let mut named = BTreeSet::new();
    let folder = bot.parent().unwrap_or(bot);
    let mut others = fs::read_dir(folder).into_iter().flatten().flatten();
    if others
        .any(|other| other.path() != bot && !is_hidden(&other.path()) && is_program(&other.path()))
    {
        return named;
    }
    let mut sources = vec![source_of(bot)];
    let mut done = 0;
    // A module may name further files.
    while done < sources.len() {
        done = sources.len();
        for path in named_in(&sources.join("\n"), bot, folder) {
            let is_source = Language::of(&path).is_some();
            let within = path.strip_prefix(folder).unwrap_or(&path);
            if path != bot && !is_program(&path) && named.insert(within.into()) && is_source {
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
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    // The folders in the home folder are nobody's homework.
    let is_home = home.is_some() && folder.canonicalize().ok() == home;
    let depth = if is_home { 1 } else { DEEPEST };
    let entries = WalkDir::new(folder)
        .min_depth(1)
        .max_depth(depth)
        .into_iter();
    entries
        .filter_entry(|entry| is_named(entry.path()))
        .flatten()
        .filter(|entry| entry.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
        .collect()
}

fn has_word(source: &str, word: &str) -> bool {
    let is_part = |mark: char| mark.is_alphanumeric() || mark == '_';
    source.match_indices(word).any(|(start, _)| {
        !source[..start].ends_with(is_part) && !source[start + word.len()..].starts_with(is_part)
    })
}

fn is_program(path: &Path) -> bool {
    path.is_file()
        && match Language::of(path) {
            Some(language) => language.reads_input(&source_of(path)),
            None => is_executable(path),
        }
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

fn source_of(path: &Path) -> String {
    encoding::decode(&files::read(path).unwrap_or_default())
}
