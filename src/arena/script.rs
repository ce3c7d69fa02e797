//! How each kind of bot is run.

use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::bot::Program;
use crate::os::{encoding, files};

const RUN_PYTHON: &str = include_str!("run_python.py");
/// Python answers without a flush, reads sets in one order, and leaves no files behind.
const PYTHON_SETTINGS: [(&str, &str); 4] = [
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHONIOENCODING", "utf-8"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    JavaScript,
}

/// A script as its interpreter can read it. PowerShell's `>` saves UTF-16, and Notepad may add a
/// byte-order mark.
pub struct CleanCopy {
    path: PathBuf,
    original: PathBuf,
    _folder: TempDir,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        [Self::Python, Self::Java, Self::JavaScript]
            .into_iter()
            .find(|language| ending.eq_ignore_ascii_case(language.ending()))
    }

    /// What must be installed to run it.
    pub fn needs(self) -> &'static str {
        match self {
            Self::Python => "Python 3",
            Self::Java => "a Java JDK, 11 or later,",
            Self::JavaScript => "Node.js",
        }
    }

    fn ending(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Java => "java",
            Self::JavaScript => "js",
        }
    }

    /// The names that its interpreter goes by, the likeliest first.
    pub fn interpreters(self) -> &'static [&'static str] {
        match self {
            Self::Python if cfg!(windows) => &["py", "python"],
            Self::Python => &["python3", "python"],
            Self::Java => &["java"],
            Self::JavaScript => &["node"],
        }
    }

    fn command(self, interpreter: &str, script: &Path, original: &Path) -> Command {
        let mut command = Command::new(interpreter);
        match self {
            Self::Python => command.args(["-c", RUN_PYTHON]).args([script, original]),
            Self::Java => command
                .args(["-Dfile.encoding=UTF-8", "-XX:-UsePerfData"])
                .arg(script),
            Self::JavaScript => command.arg(script),
        };
        command
    }
}

impl CleanCopy {
    /// `None` if the script will do as it is. One that cannot be read is left to its interpreter.
    fn of(original: &Path, language: Language) -> io::Result<Option<Self>> {
        let Ok(bytes) = files::read(original) else {
            return Ok(None);
        };
        let text = encoding::decode(&bytes);
        let name = original.with_extension(language.ending());
        if text.as_bytes() == bytes && name == original {
            return Ok(None);
        }
        let folder = TempDir::with_prefix("parlor-")?;
        let path = folder.path().join(name.file_name().unwrap_or_default());
        fs::write(&path, text)?;
        Ok(Some(Self {
            path,
            original: original.into(),
            _folder: folder,
        }))
    }

    /// An interpreter's message, with the name of the file that its author knows.
    pub fn as_of_original(&self, message: &str) -> String {
        message.replace(
            &*self.path.to_string_lossy(),
            &self.original.to_string_lossy(),
        )
    }
}

/// The commands that may run a program, in the order to try them, and the copy that they run.
pub fn commands(program: &Program) -> io::Result<(Vec<Command>, Option<CleanCopy>)> {
    let mut copy = None;
    let mut commands = match program {
        Program::Script(language, path) => {
            // Where it is relative, a path could be taken for an option.
            let original = path::absolute(path)?;
            copy = CleanCopy::of(&original, *language)?;
            let script = copy.as_ref().map_or(&original, |copy| &copy.path);
            let command = |name: &&str| language.command(name, script, &original);
            language.interpreters().iter().map(command).collect()
        }
        Program::Executable(path) => vec![Command::new(path::absolute(path)?)],
        Program::Command { program, arguments } => {
            let mut command = Command::new(program);
            command.args(arguments);
            vec![command]
        }
    };
    for command in &mut commands {
        command.envs(PYTHON_SETTINGS);
    }
    Ok((commands, copy))
}
