//! The names and the format of the training files.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Result, anyhow};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Progress;
use super::progress::Change;
use crate::host::{encoding, files};
use crate::store::check_format;

pub const STEM: &str = "progress";
pub const WAITING_STEM: &str = "waiting";
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    format: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Waiting {
    pub changes: Vec<Change>,
}

/// Why a file was not read.
pub struct Fault {
    pub cause: String,
    /// Whether it may well be read next time, as when a scanner has it open.
    pub may_pass: bool,
}

/// The training files that come from another folder.
#[derive(Default)]
pub struct ForeignTraining {
    pub(super) copies: Vec<Progress>,
    pub(super) waiting: BTreeMap<String, Waiting>,
}

impl ForeignTraining {
    /// The error is a clause that says what is wrong with the file.
    pub fn read(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        if has_stem(name, WAITING_STEM) {
            self.waiting.insert(name.into(), parse(bytes)?);
        } else {
            self.copies.push(parse(bytes)?);
        }
        Ok(())
    }
}

/// Whether a file of this name is one of training.
pub fn is_training_name(name: &str) -> bool {
    has_stem(name, STEM) || has_stem(name, WAITING_STEM)
}

pub fn has_stem(name: &str, stem: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with(stem) && name.ends_with(".json")
}

pub fn write(path: &Path, content: impl Serialize) -> io::Result<()> {
    let saved = Saved {
        format: FORMAT,
        content,
    };
    files::replace(path, &serde_json::to_vec_pretty(&saved)?)
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Fault> {
    let bytes = files::read(path).map_err(|error| Fault {
        cause: files::cause(&error),
        may_pass: error.kind() != ErrorKind::FileTooLarge,
    })?;
    parse(&bytes).map_err(|why| Fault {
        cause: why.to_string(),
        may_pass: false,
    })
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    #[derive(Deserialize)]
    struct Anything {}
    let text = encoding::decode(bytes);
    let damaged = |error: serde_json::Error| match encoding::fault(&text) {
        Some(fault) => anyhow!(fault),
        None => anyhow!("it is damaged at line {}", error.line()),
    };
    let Saved { format, .. } = serde_json::from_str::<Saved<Anything>>(&text).map_err(damaged)?;
    check_format(format, FORMAT)?;
    let saved: Saved<T> = serde_json::from_str(&text).map_err(damaged)?;
    Ok(saved.content)
}
