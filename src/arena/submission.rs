//! What a report says of a piece of work, however it did.

use std::cmp::Ordering;

use crate::text::escaped;

const MOST_NOTES: usize = 8;

#[derive(Clone, Default)]
pub struct Submission {
    pub name: String,
    /// The course site's number for its student.
    pub id: Option<String>,
    pub late: bool,
    /// The file that is run, by its path in what was handed in.
    pub file: Option<String>,
    /// What its author would call it on their own machine, if it is one file or a command.
    pub own_name: Option<String>,
    /// What was set aside of it, and why.
    pub notes: Vec<String>,
}

impl Submission {
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn note(&mut self, note: &str) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(escaped(note));
        }
    }

    /// By name, and then by id.
    pub fn order(&self, other: &Self) -> Ordering {
        (&self.name, &self.id).cmp(&(&other.name, &other.id))
    }

    /// Such as `doejane (4021, late)`.
    pub fn label(&self) -> String {
        let late = if self.late { ", late" } else { "" };
        match &self.id {
            Some(id) => format!("{} ({id}{late})", self.name),
            None => self.name.clone(),
        }
    }
}
