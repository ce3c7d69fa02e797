//! Holds the source to the layers that `docs/architecture.md` describes.

use std::fs;
use std::path::Path;

/// In each of these modules, a part may import only from the parts after it.
const LAYERS: [(&[&str], &[&str]); 2] = [
    (
        &[],
        &[
            "cli",
            "web",
            "tui",
            "arena",
            "transfer",
            "training",
            "share",
            "store",
            "config",
            "session",
            "catalog",
            "keys",
            "host",
            "text",
            "properties",
        ],
    ),
    (
        &["tui"],
        &[
            "app", "screens", "games", "screen", "widgets", "input", "terminal",
        ],
    ),
];

struct Module {
    path: Vec<String>,
    /// Without comment lines, and on one line.
    code: String,
}

impl Module {
    fn new(path: Vec<String>, text: &str) -> Self {
        let lines = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        Self {
            path,
            code: lines
                .flat_map(str::split_whitespace)
                .collect::<Vec<_>>()
                .join(" "),
        }
    }

    /// Where each `crate::` and `super::` leads.
    fn imports(&self) -> Vec<Vec<String>> {
        let mut imports = Vec::new();
        let starts = self
            .code
            .match_indices("crate::")
            .chain(self.code.match_indices("super::"));
        for (start, _) in starts.filter(|&(start, _)| !self.code[..start].ends_with("::")) {
            follow(self.path.clone(), &self.code[start..], &mut imports);
        }
        imports
    }

    fn is_in(&self, folder: &str) -> bool {
        (self.path.join("::") + "::").starts_with(&format!("{folder}::"))
    }

    /// The first of these ways that it uses, outside its tests.
    fn uses<'a>(&self, ways: &'a str) -> Option<&'a str> {
        let code = self.code.split("#[cfg(test)] mod tests {").next().unwrap();
        let mut paths = Vec::new();
        for (start, _) in code.match_indices("std::") {
            follow(Vec::new(), &code[start..], &mut paths);
        }
        let is_used = |way: &&str| {
            code.contains(way) || paths.iter().any(|path| path.join("::").contains(way))
        };
        let is_test = self.path.iter().any(|name| name == "tests");
        ways.split_whitespace().find(is_used).filter(|_| !is_test)
    }

    fn wrong_imports(&self) -> Vec<String> {
        let mut wrong = Vec::new();
        for import in self.imports() {
            for (parent, parts) in LAYERS {
                let rank = |path: &[String]| {
                    let (start, rest) = path.split_at_checked(parent.len())?;
                    parts.iter().position(|part| {
                        start == parent && rest.first().is_some_and(|name| name == part)
                    })
                };
                if rank(&import)
                    .zip(rank(&self.path))
                    .is_some_and(|(other, own)| other < own)
                {
                    wrong.push(format!(
                        "{} imports {}",
                        self.path.join("::"),
                        import.join("::")
                    ));
                }
            }
        }
        wrong
    }
}

/// Follows the path that `code` begins with, and each branch of a `{}` in it.
fn follow(mut path: Vec<String>, code: &str, found: &mut Vec<Vec<String>>) {
    if code.starts_with('{') {
        let mut depth = 0;
        for (index, mark) in code.char_indices() {
            depth += i32::from(mark == '{') - i32::from(mark == '}');
            match (depth, mark) {
                (0, _) => return,
                (1, '{' | ',') => follow(path.clone(), code[index + 1..].trim_start(), found),
                _ => {}
            }
        }
    }
    let rest = code.trim_start_matches(|mark: char| mark.is_alphanumeric() || mark == '_');
    match &code[..code.len() - rest.len()] {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        name => path.push(name.into()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => follow(path, rest, found),
        None => found.push(path),
    }
}

fn read_modules(folder: &Path, parent: &[String], modules: &mut Vec<Module>) {
    for item in fs::read_dir(folder).unwrap() {
        let file = item.unwrap().path();
        let name = file.file_stem().unwrap().to_string_lossy().into_owned();
        let mut path = parent.to_vec();
        match name.as_str() {
            "mod" | "lib" => {}
            "main" => path.push("cli".into()),
            _ => path.push(name),
        }
        if file.is_dir() && !file.ends_with("node_modules") {
            read_modules(&file, &path, modules);
        } else if file.extension().is_some_and(|kind| kind == "rs") {
            modules.push(Module::new(path, &fs::read_to_string(file).unwrap()));
        }
    }
}

/// Those of the binary. The rules are a crate of their own, which Cargo keeps apart.
fn modules() -> Vec<Module> {
    let mut modules = Vec::new();
    read_modules(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
        &[],
        &mut modules,
    );
    modules.retain(|module| module.path.first().is_none_or(|name| name != "rules"));
    modules
}

#[test]
fn imports_point_one_way() {
    let wrong: Vec<String> = modules().iter().flat_map(Module::wrong_imports).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_import_against_the_order_is_seen_however_it_is_written() {
    for code in [
        "use crate::tui::screens::Menu;",
        "use crate::{host::{files, paths},\n cli};",
        "use super::super::{input::Input, app::App};",
        "let run = crate::cli::run;",
    ] {
        let module = Module::new(["tui", "widgets", "list"].map(String::from).into(), code);
        assert_eq!(module.wrong_imports().len(), 1, "{code}");
    }
}

#[test]
fn every_part_has_its_place_in_the_order() {
    for (parent, parts) in LAYERS {
        for Module { path, .. } in modules() {
            if path.len() > parent.len() && path[..parent.len()] == *parent {
                assert!(parts.contains(&path[parent.len()].as_str()), "{path:?}");
            }
        }
    }
}

/// How files, threads, the clock and the environment are reached.
const OUTSIDE: &str = "std::fs .exists() .try_exists() .is_file() .is_dir() .canonicalize() \
    .read_dir() .read_link() .symlink_metadata() path.metadata() path::absolute tempfile:: etcetera:: \
    std::thread rayon:: Instant::now time::Instant SystemTime .elapsed() Timestamp::now Zoned::now \
    DateTime::now TimeZone::system std::env SysRng web_sys::window js_sys::";

#[test]
fn only_the_host_touches_the_outside() {
    for module in modules() {
        if !["host", "cli", "arena"]
            .iter()
            .any(|name| module.is_in(name))
        {
            assert_eq!(module.uses(OUTSIDE), None, "{:?}", module.path);
        }
    }
}

#[test]
fn a_way_to_the_outside_is_seen_however_it_is_imported() {
    for code in [
        "use std::{fs, io};",
        "use std::{io, time::{Duration, Instant}};",
        "path.exists()",
    ] {
        assert!(
            Module::new(Vec::new(), code).uses(OUTSIDE).is_some(),
            "{code}"
        );
    }
}

/// Ways to block until long work is done.
const WAITS: &str = ".wait( job::finish .library(Scope .grade_now(";

#[test]
fn no_screen_waits_for_long_work() {
    for module in modules() {
        let is_driver = module.is_in("tui::terminal") || module.is_in("tui::app::run");
        if module.is_in("tui") && !is_driver {
            assert_eq!(module.uses(WAITS), None, "{:?}", module.path);
        }
    }
}

#[test]
fn a_games_screen_has_no_way_to_a_game_in_play() {
    for module in modules().iter().filter(|module| module.is_in("tui::games")) {
        let used = module.uses("session:: store:: training:: AnyGame .saved");
        assert_eq!(used, None, "{:?}", module.path);
    }
}

#[test]
fn each_library_of_a_front_end_stays_in_its_folder() {
    for Module { path, code } in modules() {
        for (library, home) in [
            ("ratatui::", "tui"),
            ("crossterm::", "tui"),
            ("clap::", "cli"),
        ] {
            let is_home = path.first().is_none_or(|name| name == home);
            assert!(
                is_home || !code.contains(library),
                "{path:?} uses {library}"
            );
        }
    }
}
