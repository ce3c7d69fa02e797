//! One student's files, under the names that their program knows them by.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::site::without_canvas_suffix;
use super::tree::{Kind, Node, is_zip};
use crate::arena::content::Content;
use crate::arena::language::{Language, without_txt};
use crate::arena::work::safe_name;

/// Something that a student has handed in.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// Without what a site puts before it.
    pub name: &'a str,
    pub node: &'a Node,
    /// A later upload has a higher one.
    pub upload: u64,
    pub is_from_canvas: bool,
}

pub struct File {
    pub content: Content,
    pub upload: u64,
    /// Its path as it was handed in, such as `hw.zip/src/Bot (1).java`.
    pub path: String,
    /// Its name on the student's own machine.
    pub own_name: String,
}

#[derive(Default)]
pub struct Gathered {
    pub files: BTreeMap<PathBuf, File>,
    /// A sentence for each thing that could not be read.
    pub troubles: Vec<String>,
    /// A sentence for each thing that replaces an earlier one.
    pub choices: Vec<String>,
}

impl<'a> Item<'a> {
    pub fn new(node: &'a Node, upload: u64) -> Self {
        Self {
            name: &node.name,
            node,
            upload,
            is_from_canvas: false,
        }
    }

    pub fn within(folder: &'a Node, upload: u64) -> impl Iterator<Item = Self> {
        let entries = folder.entries().iter();
        entries.map(move |node| Self::new(node, upload))
    }

    fn own_name(&self) -> String {
        if self.is_from_canvas {
            without_canvas_suffix(self.name)
        } else {
            self.name.into()
        }
    }

    /// The name that all its versions share, and its rank among them.
    fn version(&self) -> (String, (u64, u32, bool)) {
        let (name, copy) = without_copy_number(&self.own_name());
        let plain = without_txt(&name);
        (plain.into(), (self.upload, copy, plain == name))
    }
}

impl Gathered {
    pub fn of(items: Vec<Item>) -> Self {
        let mut gathered = Self::default();
        gathered.add(items, Path::new(""), "");
        gathered
    }

    /// `above` is the path of `folder` as it was handed in.
    fn add(&mut self, items: Vec<Item>, folder: &Path, above: &str) {
        let mut versions: BTreeMap<String, Vec<Item>> = BTreeMap::new();
        for item in items {
            versions.entry(item.version().0).or_default().push(item);
        }
        let names: HashSet<String> = versions.keys().cloned().collect();
        for (name, items) in versions {
            let Some(&latest) = items.iter().max_by_key(|item| item.version().1) else {
                continue;
            };
            if items.len() > 1 || latest.name != name {
                self.add_versions(&items, &latest, &name, folder, above);
            }
            let unzipped = Path::new(&name).with_extension("");
            let unzipped = unzipped.to_string_lossy();
            let is_free = is_zip(&name) && !names.contains(&*unzipped);
            let place = folder.join(safe_name(if is_free { &unzipped } else { &name }));
            self.add_one(&latest, place, above);
        }
    }

    /// Notes which version of a program counts. Those of data all stay under their own names,
    /// since the number in `table-1.txt` may be the student's own.
    fn add_versions(
        &mut self,
        items: &[Item],
        latest: &Item,
        name: &str,
        folder: &Path,
        above: &str,
    ) {
        let is_data = Language::of(name.as_ref()).is_none()
            && !is_zip(name)
            && !matches!(&latest.node.kind, Kind::File(file) if file.looks_executable());
        for item in items.iter().filter(|item| is_data && item.name != name) {
            if let Kind::File(_) = item.node.kind {
                self.add_one(item, folder.join(safe_name(item.name)), above);
            }
        }
        if items.len() > 1 && (!is_data || latest.node.is_folder()) {
            self.choices.push(latest_of(items.len(), latest.name));
        }
    }

    fn add_one(&mut self, item: &Item, place: PathBuf, above: &str) {
        let path = format!("{above}{}", item.name);
        match &item.node.kind {
            Kind::File(content) => {
                let file = File {
                    content: content.clone(),
                    upload: item.upload,
                    path,
                    own_name: item.own_name(),
                };
                self.files.insert(place, file);
            }
            Kind::Folder(_) => {
                let items = Item::within(item.node, item.upload).collect();
                self.add(items, &place, &format!("{path}/"));
            }
            Kind::Link if item.node.language().is_some() || place.parent() == Some("".as_ref()) => {
                self.troubles.push(format!(
                    "{} is a link, which could lead to someone else's work. Put the file itself there.",
                    item.name
                ));
            }
            Kind::Unreadable(why) => {
                let trouble = format!("{} cannot be opened: {why}.", item.name);
                self.troubles.push(trouble);
            }
            Kind::Link | Kind::Litter => {}
        }
    }
}

pub fn latest_of(versions: usize, name: &str) -> String {
    format!("Of {versions} versions, {name} was taken for the latest.")
}

/// `Bot.java` and 2 for `Bot (2).java`, as a browser names a second download.
fn without_copy_number(name: &str) -> (String, u32) {
    let split = || {
        let (start, rest) = name.rsplit_once('(')?;
        let (number, ending) = rest.split_once(')')?;
        let number = number.parse().ok().filter(|&number| number < 100)?;
        let start = start.trim_end();
        let is_copy = !start.is_empty() && (ending.is_empty() || ending.starts_with('.'));
        is_copy.then(|| (format!("{start}{ending}"), number))
    };
    split().unwrap_or((name.into(), 0))
}
