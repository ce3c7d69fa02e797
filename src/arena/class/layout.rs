//! Whether a folder or a zip is one student's work, or a whole class's.

use std::collections::{HashMap, HashSet};

use super::site::Upload;
use super::tree::{Kind, Node, is_zip};
use crate::arena::content::is_executable;
use crate::arena::language::{code_lines, words};
use crate::arena::task::Task;

const SOURCES: &str = "src";
const REPOSITORY: &str = ".git";

/// Whether an entry of a class's folder is somebody's work.
pub fn is_work(node: &Node) -> bool {
    let is_program = node.language().is_some() || is_zip(&node.name);
    match &node.kind {
        _ if is_ignored(node) => false,
        _ if Upload::named(&node.name).is_some() => true,
        Kind::Folder(_) => true,
        Kind::File(content) => {
            let path = content.path();
            is_program || path.map_or_else(|| content.looks_executable(), is_executable)
        }
        Kind::Link | Kind::Unreadable(_) => {
            is_program || !node.name.contains('.') || node.path.is_dir()
        }
        Kind::Litter => false,
    }
}

/// Whether an entry of a class's folder is not even worth a warning.
pub fn is_ignored(node: &Node) -> bool {
    matches!(node.kind, Kind::Litter) || node.name == "__init__.py"
}

pub fn works(folder: &Node) -> Vec<&Node> {
    folder
        .entries()
        .iter()
        .filter(|node| is_work(node))
        .collect()
}

/// How many students a course site has named in it. Pictures do not count, since a phone names them
/// much as Canvas does.
pub fn site_students(folder: &Node) -> usize {
    let may_be_upload = |node: &&Node| {
        node.is_folder() || node.language().is_some() || node.name.ends_with(".html")
    };
    let entries = folder.entries().iter().filter(may_be_upload);
    let uploads = entries.filter_map(|node| Upload::named(&node.name));
    let students: HashSet<_> = uploads.map(|upload| (upload.name, upload.id)).collect();
    students.len()
}

pub fn is_project(folder: &Node) -> bool {
    has(folder, SOURCES) || has(folder, REPOSITORY)
}

/// A project in which no two entries but `src` hold a program, or one program with nothing but
/// what it names. Two students who each have a program are thus never taken for one.
pub fn is_one_students(folder: &Node, task: Task) -> bool {
    if site_students(folder) > 0 {
        return false;
    }
    let works = works(folder);
    if let [only] = works[..] {
        return is_project(folder) || !only.is_folder() || is_one_students(only, task);
    }
    let holds_program =
        |work: &&&Node| work.name != SOURCES && work.walk().any(|node| is_program(node, task));
    let holders: Vec<&&Node> = works.iter().filter(holds_program).take(2).collect();
    match holders[..] {
        [_, _] => false,
        _ if is_project(folder) => true,
        [program] => !program.is_folder() && names_all(program, &works),
        _ => false,
    }
}

fn has(folder: &Node, name: &str) -> bool {
    folder.entries().iter().any(|node| node.name == name)
}

/// Whether each of the others is named by the program, or by another that is.
fn names_all(program: &Node, works: &[&Node]) -> bool {
    let mut unnamed: HashMap<String, Vec<&Node>> = HashMap::new();
    for work in works.iter().filter(|work| work.name != program.name) {
        unnamed.entry(work.stem()).or_default().push(work);
    }
    let mut named = vec![program];
    while let Some(node) = named.pop() {
        for text in node.walk().filter_map(Node::text) {
            let words = code_lines(&text).flat_map(words);
            named.extend(words.filter_map(|word| unnamed.remove(word)).flatten());
        }
    }
    unnamed.is_empty()
}

fn is_program(node: &Node, task: Task) -> bool {
    match (node.language(), &node.kind) {
        (Some(language), Kind::File(content)) => task.is_done_by(language, &content.text()),
        (None, Kind::File(content)) => content.looks_executable(),
        _ => false,
    }
}
