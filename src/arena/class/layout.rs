//! Whether a folder or a zip is one student's work, or a whole class's.

use std::collections::HashSet;

use super::choice::words;
use super::site::Upload;
use super::tree::{Kind, Node, is_zip};
use crate::arena::content::is_executable;
use crate::arena::language::code_lines;
use crate::arena::task::Task;
use crate::host::encoding;

const SOURCES: &str = "src";
const REPOSITORY: &str = ".git";

/// Whether an entry of a class's folder is somebody's work.
pub fn is_work(node: &Node) -> bool {
    let is_program = node.language().is_some() || is_zip(&node.name);
    match &node.kind {
        Kind::Litter => false,
        _ if Upload::named(&node.name).is_some() => true,
        _ if node.name == "__init__.py" => false,
        Kind::Folder(_) => true,
        Kind::File(content) => {
            let path = content.path();
            is_program || path.map_or_else(|| content.looks_executable(), is_executable)
        }
        Kind::Link | Kind::Unreadable(_) => {
            is_program || !node.name.contains('.') || node.path.is_dir()
        }
    }
}

/// How many students a course site has named in it.
pub fn site_students(folder: &Node) -> usize {
    let entries = folder.entries().iter().filter(|node| is_work(node));
    let uploads = entries.filter_map(|node| Upload::named(&node.name));
    let students: HashSet<_> = uploads.map(|upload| (upload.name, upload.id)).collect();
    students.len()
}

pub fn is_project_sign(node: &Node) -> bool {
    [SOURCES, REPOSITORY].contains(&&*node.name)
}

/// A project with at most one program, or one program with nothing but what it names. A class in
/// which anyone else has a program is thus never taken for one student.
pub fn is_one_students(folder: &Node, task: Task) -> bool {
    let has = |name: &str| folder.entries().iter().any(|node| node.name == name);
    if site_students(folder) > 0 {
        return false;
    }
    if has(SOURCES) {
        return true;
    }
    let mut programs = folder.walk().filter(|node| is_program(node, task));
    let first = programs.next();
    if programs.next().is_some() {
        return false;
    }
    let mut unnamed: Vec<&Node> = folder
        .entries()
        .iter()
        .filter(|node| is_work(node))
        .collect();
    match (&unnamed[..], first) {
        _ if has(REPOSITORY) => true,
        ([only], _) => !only.is_folder() || is_one_students(only, task),
        (_, Some(program)) => {
            let mut named: Vec<&Node> = unnamed
                .extract_if(.., |node| std::ptr::eq(*node, program))
                .collect();
            while let Some(node) = named.pop() {
                let texts: Vec<String> = node.walk().filter_map(text).collect();
                let lines = texts.iter().flat_map(|text| code_lines(text));
                let words: HashSet<&str> = lines.flat_map(words).collect();
                named.extend(unnamed.extract_if(.., |node| words.contains(&*node.stem())));
            }
            unnamed.is_empty()
        }
        _ => false,
    }
}

fn is_program(node: &Node, task: Task) -> bool {
    match (node.language(), &node.kind) {
        (Some(language), _) => text(node).is_some_and(|text| task.is_done_by(language, &text)),
        (None, Kind::File(content)) => content.looks_executable(),
        _ => false,
    }
}

fn text(node: &Node) -> Option<String> {
    let Kind::File(content) = &node.kind else {
        return None;
    };
    node.language()?;
    Some(encoding::decode(&content.source()?))
}
