//! One piece of work to be graded: whose it is, and what is to be run.

use std::path::{Path, PathBuf};

use super::content::is_executable;
use super::language::{Language, without_txt};
use super::submission::Submission;
use super::work::Work;
use crate::host::{BadInput, files};
use crate::text::shortened;

pub struct Bot {
    pub submission: Submission,
    /// Where it was found, which may be inside a zip. A command has none.
    pub(super) path: Option<PathBuf>,
    pub(super) program: Program,
}

pub enum Program {
    Script(Language, PathBuf),
    Executable(PathBuf),
    /// A student's files, and the place among them of the source or executable to run.
    Files(Work, PathBuf),
    Command {
        program: String,
        arguments: Vec<String>,
    },
    /// Nothing can be run, for this reason.
    Missing(String),
}

impl Program {
    pub fn language(&self) -> Option<Language> {
        match self {
            Self::Script(language, _) => Some(*language),
            Self::Files(_, place) => Language::of(place),
            _ => None,
        }
    }
}

impl Bot {
    /// A file on the disk, which is called `name`.
    pub(super) fn of_file(path: &Path, name: &str) -> Self {
        let source = Path::new(without_txt(name));
        let program = match Language::of(source).or_else(|| language_on_first_line(path)) {
            Some(language) => Program::Script(language, path.into()),
            None => Program::Executable(path.into()),
        };
        Self {
            submission: Submission {
                file: Some(name.into()),
                own_name: Some(name.into()),
                ..Submission::named(&source.file_stem().unwrap_or_default().to_string_lossy())
            },
            path: Some(path.into()),
            program,
        }
    }

    pub(super) fn of_command(line: &str) -> Result<Self, BadInput> {
        let quoted = shortened(line, 200);
        // On Windows a backslash is part of a path.
        let backslash = if cfg!(windows) { r"\\" } else { r"\" };
        let Some(words) = shlex::split(&line.replace('\\', backslash)) else {
            let why =
                format!("\"{quoted}\" is no file, and as a command it has an unclosed quote.");
            return Err(BadInput(why));
        };
        let Some((program, arguments)) = words.split_first() else {
            return Err(BadInput("A bot's name is empty.".into()));
        };
        let path = Path::new(program);
        let is_path =
            path.components().count() > 1 || program.ends_with('/') || Language::of(path).is_some();
        if is_path && !path.exists() && !path.with_extension("exe").exists() {
            return Err(not_there(line));
        }
        if let Some(source) = arguments.first()
            && Language::run_by(path).is_some()
            && Language::of(source.as_ref()).is_some()
            && !Path::new(source).exists()
        {
            return Err(not_there(source));
        }
        Ok(Self {
            submission: Submission {
                own_name: Some(line.into()),
                ..Submission::named(line.trim())
            },
            path: None,
            program: Program::Command {
                program: program.clone(),
                arguments: arguments.into(),
            },
        })
    }

    /// Its file or folder on the disk, or the zip that holds it, without links.
    pub fn real_path(&self) -> Option<PathBuf> {
        let is_run = !matches!(self.program, Program::Missing(_));
        let path = self.path.as_ref().filter(|_| is_run)?;
        path.ancestors().find_map(|path| path.canonicalize().ok())
    }
}

fn not_there(name: &str) -> BadInput {
    let name = shortened(name, 200);
    BadInput(format!("There is no file or folder \"{name}\"."))
}

/// That of a script which begins as `#!/usr/bin/env python3` does. Confined, `env` would not find
/// the user's own interpreter.
fn language_on_first_line(path: &Path) -> Option<Language> {
    let bytes = files::read(path).ok().filter(|_| is_executable(path))?;
    let source = String::from_utf8_lossy(&bytes);
    let name = source.lines().next()?.strip_prefix("#!/usr/bin/env ")?;
    let name = name.trim();
    Language::run_by(name.as_ref()).filter(|language| language.interpreters().contains(&name))
}
