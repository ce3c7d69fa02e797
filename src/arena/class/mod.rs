//! From the paths on a command line to one bot for each student.
//!
//! A `Reader` makes a tree of each path. The `Roll` says whose each part of it is, `gather`
//! gives a student's files their plain names, and `choice` finds the one to run.

mod archive;
mod choice;
mod gather;
mod layout;
mod names;
mod program;
mod reader;
mod roll;
mod site;
mod tree;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use gather::{Gathered, Item};
use layout::{is_one_students, is_work};
use reader::Reader;
use roll::{Roll, Uploads};
use site::Upload;
use tree::{Kind, Node, is_zip};

use super::bot::{Bot, Program};
use super::submission::Submission;
use super::task::Task;
use crate::host::BadInput;

pub const MOST_BOTS: usize = 1000;

/// What to look for.
pub struct Search<'a> {
    pub task: Task,
    /// Whether each folder or zip is one student's, whatever it holds.
    pub is_single: bool,
    /// The teacher's own files and folders, which are nobody's work.
    pub left_out: &'a [PathBuf],
}

pub struct Class {
    /// No two have the same name and id.
    pub bots: Vec<Bot>,
    pub warnings: Vec<String>,
}

impl Search<'_> {
    pub fn find(&self, given: &[PathBuf]) -> Result<Class> {
        let mut reader = Reader::without(self.left_out);
        let mut bots = Vec::new();
        let mut trees = Vec::new();
        for path in given {
            if !path.is_file() && !path.is_dir() {
                bots.push(Bot::of_command(&path.to_string_lossy())?);
                continue;
            }
            let mut tree = reader.read(path)?;
            if given.len() > 1 && path.is_symlink() && !tree.is_folder() {
                tree.kind = Kind::Link;
            }
            trees.push(tree);
        }
        let mut roll = Roll::default();
        for tree in &trees {
            self.enrol(&mut roll, tree, given.len() == 1)?;
        }
        roll.part_lookalikes();
        ensure!(
            bots.len() + roll.by_hand.len() + roll.by_site.len() <= MOST_BOTS,
            BadInput(format!(
                "The arena takes at most {MOST_BOTS} bots at a time."
            ))
        );
        bots.extend(roll.by_hand.iter().map(|node| self.bot_of(node)));
        bots.extend(
            roll.by_site
                .values()
                .map(|uploads| self.bot_of_uploads(uploads)),
        );
        for bot in &mut bots {
            let is_missing = matches!(bot.program, Program::Missing(_));
            if !is_missing && !self.task.takes(bot.program.language()) {
                bot.program = Program::Missing(format!("Hand in a {} file.", self.task.endings()));
            }
        }
        names::tell_apart(&mut bots);
        let warnings = [reader.warnings, roll.warnings()].concat();
        Ok(Class { bots, warnings })
    }

    /// Adds a path that was given.
    fn enrol<'a>(&self, roll: &mut Roll<'a>, tree: &'a Node, is_alone: bool) -> Result<()> {
        let path = tree.path.display();
        let is_upload = Upload::named(&tree.name).is_some();
        match &tree.kind {
            Kind::File(_) if is_alone => roll.by_hand.push(tree),
            _ if is_upload => roll.add(tree),
            Kind::Unreadable(why)
                if is_alone && !self.is_single && (is_zip(&tree.name) || tree.path.is_dir()) =>
            {
                bail!(BadInput(format!("Cannot open {path}: {why}.")))
            }
            Kind::Folder(_) if self.is_single => roll.add(tree),
            Kind::Folder(_) if !is_alone && is_one_students(tree, self.task) => roll.add(tree),
            Kind::Folder(entries) if entries.iter().any(is_work) => {
                roll.add_folder(tree, self.task, false);
            }
            Kind::Folder(_) if is_alone => bail!(BadInput(format!(
                "{path} holds no bot: no {} file, and no student's folder or zip.",
                self.task.endings()
            ))),
            _ => roll.add(tree),
        }
        Ok(())
    }

    fn bot_of(&self, node: &Node) -> Bot {
        let items = match &node.kind {
            Kind::File(content) if content.path().is_some() => {
                return Bot::of_file(&node.path, &node.name);
            }
            Kind::Folder(_) => Item::within(node, 0).collect(),
            _ => vec![Item::new(node, 0)],
        };
        self.bot(Submission::named(&node.stem()), node, items)
    }

    fn bot_of_uploads(&self, uploads: &Uploads) -> Bot {
        let mut items = Vec::new();
        // Moodle has no numbers, so of two downloads the one that was named last counts.
        for (order, (upload, node)) in (0..).zip(uploads) {
            let number = upload.number.unwrap_or(order);
            if upload.file.is_empty() && node.is_folder() {
                items.extend(Item::within(node, number));
            } else {
                items.push(Item {
                    name: if upload.file.is_empty() {
                        &node.name
                    } else {
                        upload.file
                    },
                    node,
                    upload: number,
                    is_from_canvas: upload.number.is_some(),
                });
            }
        }
        let (first, node) = &uploads[0];
        let submission = Submission {
            id: first.id.map(String::from),
            late: uploads.iter().any(|(upload, _)| upload.late),
            ..Submission::named(first.name)
        };
        self.bot(submission, node, items)
    }

    fn bot(&self, mut submission: Submission, node: &Node, items: Vec<Item>) -> Bot {
        let program = program::program(Gathered::of(items), self.task, &mut submission);
        Bot {
            program: program.unwrap_or_else(Program::Missing),
            path: Some(node.path.clone()),
            submission,
        }
    }
}
