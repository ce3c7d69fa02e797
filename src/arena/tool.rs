//! The installed program that runs a bot, and what it must be able to read.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::language::Language;
use crate::host::BadInput;
use crate::host::paths::holds_home;
use crate::text::shortened;

const ASK_PYTHON: &str = include_str!("scripts/ask.py");
/// The parts of an installation that hold code. The rest of `~/.local`, or of a folder in which a
/// venv was made, is private.
const PARTS: [&str; 5] = ["bin", "lib", "lib64", "libexec", "pyvenv.cfg"];

#[derive(Clone, Default)]
pub struct Tool {
    pub program: PathBuf,
    pub language: Option<Language>,
    /// Where it is installed.
    prefixes: Vec<PathBuf>,
    /// Any other folders of its own.
    pub folders: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
    compiles: bool,
}

impl Tool {
    /// A program that needs nothing but itself and the system.
    pub fn alone(program: PathBuf) -> Self {
        Self {
            program,
            ..Self::default()
        }
    }

    /// The interpreter for a language's source files.
    pub fn for_sources(language: Language) -> Result<Self, BadInput> {
        let names = language.interpreters();
        let installed = names.iter().filter_map(|name| which::which(name).ok());
        let mut working = installed.filter_map(|path| Self::asked(path, language));
        match working.next() {
            Some(tool) if language == Language::Java && !tool.compiles => Err(BadInput(format!(
                "The Java here cannot compile. Install {}, and not only a JRE.",
                language.needs()
            ))),
            found => found.ok_or_else(|| missing(&names.join(" or "), language)),
        }
    }

    /// The program that a command names.
    pub fn named(name: &str) -> Result<Self, BadInput> {
        let language = Language::run_by(name.as_ref());
        let not_found = || match language {
            Some(language) => missing(name, language),
            None => BadInput(format!(
                "There is no file and no program called \"{}\". Check the spelling, or install it.",
                shortened(name, 200)
            )),
        };
        let path = which::which(name).map_err(|_| not_found())?;
        let on_path = path.file_name().and_then(|name| which::which(name).ok());
        let is_on_path = on_path.as_ref() == Some(&path);
        // One that is not on the PATH may have come with a student's work, and is not run unconfined.
        match language {
            Some(language) if is_on_path => Self::asked(path, language).ok_or_else(not_found),
            _ => Ok(Self {
                language,
                ..Self::installed(path, is_on_path)
            }),
        }
    }

    /// What it must be able to read. No folder is given that holds any of `private`.
    pub fn readable(&self, private: &[PathBuf]) -> Vec<PathBuf> {
        let mut paths = self.folders.clone();
        for prefix in self.prefixes.iter().filter(|prefix| !holds_home(prefix)) {
            if is_all_code(prefix) {
                paths.push(prefix.clone());
            } else {
                paths.extend(PARTS.map(|part| prefix.join(part)));
            }
        }
        let mut paths: Vec<PathBuf> = paths.iter().flat_map(fs::canonicalize).collect();
        paths.retain(|path| !holds_home(path) && !private.iter().any(|own| own.starts_with(path)));
        paths.push(self.program.clone());
        paths
    }

    /// Going by where the program, and any link to it, lies.
    fn installed(program: PathBuf, is_on_path: bool) -> Self {
        let mut tool = Self::alone(program.clone());
        for path in std::iter::once(program.clone()).chain(fs::canonicalize(program)) {
            let folder = path.parent().unwrap_or(&path);
            if folder.ends_with("bin") {
                tool.prefixes.extend(folder.parent().map(PathBuf::from));
            } else if is_on_path {
                tool.folders.push(folder.into());
            }
        }
        tool
    }

    /// Going by what an interpreter says of itself, since it may be a shim of pyenv or the like.
    /// `None` if it is too old, or a stub such as Windows and macOS come with.
    fn asked(path: PathBuf, language: Language) -> Option<Self> {
        let tool = match language {
            Language::Python => Self::python(&path)?,
            Language::Java => Self::java(path)?,
            Language::JavaScript if is_real_node(&path) => Self::installed(path, true),
            Language::JavaScript => {
                let said = output(&path, &["-p", "process.execPath"])?;
                Self::installed(said.lines().next()?.into(), true)
            }
        };
        Some(Self {
            language: Some(language),
            ..tool
        })
    }

    fn python(path: &Path) -> Option<Self> {
        let said = output(path, &["-E", "-S", "-c", ASK_PYTHON])?;
        let said: Vec<PathBuf> = said.split('\0').map(PathBuf::from).collect();
        let [_, program, user_base, prefix, base_prefix, folders @ .., _] = &said[..] else {
            return None;
        };
        Some(Self {
            prefixes: vec![prefix.clone(), base_prefix.clone()],
            folders: folders.into(),
            // It is found from the home folder, which a bot does not know.
            variables: vec![("PYTHONUSERBASE", user_base.into())],
            ..Self::alone(program.clone())
        })
    }

    fn java(path: PathBuf) -> Option<Self> {
        let said = output(&path, &["-XshowSettings:properties", "--list-modules"])?;
        let property = |name: &str| {
            let value = said.lines().find_map(|line| line.trim().strip_prefix(name));
            value?.strip_prefix(" = ")
        };
        let version: u32 = property("java.specification.version")?.parse().ok()?;
        let home = PathBuf::from(property("java.home")?);
        let program = home.join("bin").join("java");
        let mut tool = Self::installed(path, false);
        tool.program = program.with_extension(std::env::consts::EXE_EXTENSION);
        tool.folders.push(home);
        tool.compiles = said.lines().any(|line| line.starts_with("jdk.compiler"));
        (version >= 11).then_some(tool)
    }
}

/// All that a program prints when it is run in an empty folder, if it succeeds.
fn output(program: &Path, arguments: &[&str]) -> Option<String> {
    let folder = tempfile::tempdir().ok()?;
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder.path());
    let ended = command.stdin(Stdio::null()).output().ok()?;
    let said = String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into();
    ended.status.success().then_some(said)
}

/// Asking Node.js takes as long as a bot's start, so only a shim is asked.
fn is_real_node(path: &Path) -> bool {
    let mut start = [0; 2];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    let is_named = |path: PathBuf| path.ends_with("bin/node");
    read.is_ok() && &start != b"#!" && fs::canonicalize(path).is_ok_and(is_named)
}

/// A JDK, or a framework of macOS.
fn is_all_code(prefix: &Path) -> bool {
    let is_framework = |folder: &Path| folder.extension().is_some_and(|kind| kind == "framework");
    prefix.join("lib/modules").is_file() || prefix.ancestors().any(is_framework)
}

fn missing(names: &str, language: Language) -> BadInput {
    BadInput(format!(
        "No working {names} was found, so no bot was marked. Install {}, and put it on the PATH.",
        language.needs()
    ))
}
