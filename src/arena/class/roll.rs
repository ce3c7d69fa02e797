//! Who has handed in what.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::layout::{is_ignored, is_one_students, is_project, is_work, site_students, works};
use super::site::Upload;
use super::tree::{Node, is_zip};
use crate::arena::task::Task;
use crate::text::joined;

const MOST_STRAYS_NAMED: usize = 1000;

pub type Uploads<'a> = Vec<(Upload<'a>, &'a Node)>;

#[derive(Default)]
pub struct Roll<'a> {
    /// A file, folder or zip for each student whom no site has named.
    pub by_hand: Vec<&'a Node>,
    /// By the name and id that a course site gives.
    pub by_site: BTreeMap<(&'a str, Option<&'a str>), Uploads<'a>>,
    /// Loose files that are nobody's work.
    strays: Vec<&'a Node>,
    /// Those taken for one student's although they hold other folders or sources.
    projects: Vec<&'a Node>,
}

impl<'a> Roll<'a> {
    /// Adds one student's work, or a part of it.
    pub fn add(&mut self, node: &'a Node) {
        match Upload::named(&node.name) {
            Some(upload) => {
                let uploads = self.by_site.entry((upload.name, upload.id));
                uploads.or_default().push((upload, node));
            }
            None => self.by_hand.push(node),
        }
    }

    /// Adds a folder or a zip that may be a whole class's.
    pub fn add_folder(&mut self, folder: &'a Node, task: Task, is_in_zip: bool) {
        let is_in_zip = is_in_zip || is_zip(&folder.name);
        let works = works(folder);
        // A lone entry names its student better than the folder around it does.
        let is_named_within =
            !is_project(folder) && matches!(works[..], [only] if only.is_folder() || !is_in_zip);
        if !is_named_within && is_one_students(folder, task) {
            self.projects
                .extend((is_project(folder) && works.len() > 1).then_some(folder));
            return self.add(folder);
        }
        let is_stray = |node: &&Node| !is_work(node) && !is_ignored(node);
        self.strays.extend(folder.entries().iter().filter(is_stray));
        for &work in &works {
            let is_class = site_students(work) > 1
                || works.len() == 1 && is_around_a_class(work, task, is_in_zip);
            if is_class && Upload::named(&work.name).is_none() {
                self.add_folder(work, task, is_in_zip);
            } else {
                self.add(work);
            }
        }
    }

    /// Whatever may have cost someone their own row.
    pub fn warnings(&self) -> Vec<String> {
        let project = |folder: &&Node| {
            let path = folder.path.display();
            format!(
                "{path} is taken for one student's project. If it holds a class, name each student's work, with --single."
            )
        };
        let mut warnings: Vec<String> = self.projects.iter().map(project).collect();
        if let [uploads] = self.by_site.values().collect::<Vec<_>>()[..] {
            let is_source = |(upload, node): &&(Upload, &Node)| {
                upload.number.is_some() && node.language().is_some()
            };
            let sources: Vec<_> = uploads
                .iter()
                .filter(is_source)
                .map(|(_, node)| &node.name)
                .collect();
            if sources.len() > 1 {
                warnings.push(format!(
                    "These are named as Canvas names one student's files, and get one row. If they are not, rename them: {}",
                    joined(sources, ", ")
                ));
            }
        }
        if !self.strays.is_empty() {
            let paths = self.strays.iter().map(|node| node.path.display());
            let names = joined(paths.take(MOST_STRAYS_NAMED), ", ");
            let count = self.strays.len();
            warnings.push(format!(
                "Files that are not programs are left out, {count} in all: {names}"
            ));
        }
        warnings
    }

    /// Canvas gives no two files one number, so `hw_3_2_ada.py` and `hw_3_2_bob.py` are not its own.
    pub fn part_lookalikes(&mut self) {
        self.by_site.retain(|_, uploads| {
            let mut numbers = HashSet::new();
            let mut files = HashSet::new();
            for (upload, _) in uploads.iter().filter(|(upload, _)| upload.number.is_some()) {
                numbers.insert(upload.number);
                // A zip may have been unpacked beside itself.
                files.insert((upload.number, Path::new(upload.file).file_stem()));
            }
            let is_one_student = numbers.len() == files.len();
            if !is_one_student {
                self.by_hand.extend(uploads.iter().map(|(_, node)| node));
            }
            is_one_student
        });
    }
}

/// Whether a folder's only entry is the one that zipping a class, or unzipping it, puts around it.
fn is_around_a_class(only: &Node, task: Task, is_in_zip: bool) -> bool {
    let has_loose_source = only.entries().iter().any(|node| node.language().is_some());
    let may_be = is_in_zip || is_zip(&only.name) || !has_loose_source || site_students(only) > 0;
    may_be && only.entries().iter().any(is_work) && !is_one_students(only, task)
}
