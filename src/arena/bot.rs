//! Finding and naming the bots that a command line asks for.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::language::Language;
use super::work::unreadable;
use crate::host::{BadInput, files};
use crate::text::shortened;

pub const MOST_BOTS: usize = 1000;
const LEFTOVERS: [&str; 3] = ["__MACOSX", "__pycache__", "__init__.py"];

#[derive(Debug, Clone)]
pub struct Bot {
    pub name: String,
    pub(super) program: Program,
}

#[derive(Debug, Clone)]
pub enum Program {
    Script(Language, PathBuf),
    Executable(PathBuf),
    /// One that is not followed. Git, tar and zip all keep the links that a student hands in.
    Link(PathBuf),
    Command {
        program: String,
        arguments: Vec<String>,
    },
}

/// The bots, each with a name of its own, and the files in their folders that are no bots. A file
/// that is `shared` with them all is neither.
pub fn find_bots(
    given: &[PathBuf],
    shared: &[PathBuf],
) -> Result<(Vec<Bot>, Vec<PathBuf>), BadInput> {
    let shared: Vec<PathBuf> = shared.iter().flat_map(fs::canonicalize).collect();
    let is_own = |path: &PathBuf| !path.canonicalize().is_ok_and(|path| shared.contains(&path));
    let mut bots = Vec::new();
    let mut strays = Vec::new();
    for path in given {
        if path.is_dir() {
            let (programs, others): (Vec<_>, _) = listed(path)?
                .into_iter()
                .filter(is_own)
                .partition(|path| is_bot(path));
            strays.extend(programs.is_empty().then(|| path.clone()));
            bots.extend(programs.into_iter().map(|path| Bot::of_file(path, false)));
            strays.extend(others);
        } else if path.is_file() {
            bots.push(Bot::of_file(path.clone(), given.len() == 1));
        } else {
            bots.push(Bot::of_command(&path.to_string_lossy())?);
        }
        if bots.len() > MOST_BOTS {
            return Err(BadInput(format!(
                "The arena takes at most {MOST_BOTS} bots at a time."
            )));
        }
    }
    if let Some(folder) = given.first().filter(|_| bots.is_empty()) {
        return Err(BadInput(format!(
            "The folder {} holds no bot: no .py, .java or .js file, and no executable.",
            folder.display()
        )));
    }
    tell_apart(&mut bots);
    Ok((bots, strays))
}

impl Bot {
    fn of_file(path: PathBuf, follows_links: bool) -> Self {
        let name = path.file_stem().unwrap_or_default();
        Self {
            name: name.to_string_lossy().into(),
            program: match Language::of(&path).or_else(|| language_on_first_line(&path)) {
                _ if path.is_symlink() && !follows_links => Program::Link(path),
                Some(language) => Program::Script(language, path),
                None => Program::Executable(path),
            },
        }
    }

    fn of_command(line: &str) -> Result<Self, BadInput> {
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
            name: line.trim().into(),
            program: Program::Command {
                program: program.clone(),
                arguments: arguments.into(),
            },
        })
    }

    pub fn path(&self) -> Option<&Path> {
        match &self.program {
            Program::Script(_, path) | Program::Executable(path) | Program::Link(path) => {
                Some(path)
            }
            Program::Command { .. } => None,
        }
    }
}

fn not_there(name: &str) -> BadInput {
    let name = shortened(name, 200);
    BadInput(format!("There is no file or folder \"{name}\"."))
}

/// What a folder holds, in order, without what systems and Python leave in it.
fn listed(folder: &Path) -> Result<Vec<PathBuf>, BadInput> {
    let entries = fs::read_dir(folder).map_err(|error| unreadable(folder, &error))?;
    let is_shown = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        !name.starts_with('.') && !name.ends_with('~') && !LEFTOVERS.contains(&&*name)
    };
    let shown = entries.flatten().filter(is_shown);
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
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

fn is_bot(path: &Path) -> bool {
    path.is_file() && (Language::of(path).is_some() || is_executable(path))
}

/// On a memory stick every file may be run, so what it begins with must agree.
#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;

    const ELF: &[u8] = b"\x7fELF";
    const MACH_O: &[u8] = b"\xcf\xfa\xed\xfe";
    let mut start = [0; 4];
    let mut read_start = || fs::File::open(path)?.read_exact(&mut start);
    fs::metadata(path).is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
        && read_start().is_ok()
        && (start.starts_with(b"#!") || start == ELF || start == MACH_O)
}

#[cfg(not(unix))]
pub fn is_executable(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["exe", "bat", "cmd"]
        .iter()
        .any(|known| ending.eq_ignore_ascii_case(known))
}

/// Bots that share a name get their file's ending, then its folder, and at last a number.
fn tell_apart(bots: &mut [Bot]) {
    let longer_names: [fn(&Path) -> &Path; 2] = [
        |path| Path::new(path.file_name().unwrap_or_default()),
        |path| path,
    ];
    for longer in longer_names {
        let mut counts: HashMap<String, usize> = HashMap::new();
        for bot in &*bots {
            *counts.entry(bot.name.clone()).or_default() += 1;
        }
        for bot in bots.iter_mut().filter(|bot| counts[&bot.name] > 1) {
            if let Some(path) = bot.path() {
                bot.name = longer(path).display().to_string();
            }
        }
    }
    let mut seen: HashMap<String, usize> = HashMap::new();
    for bot in bots {
        let count = seen.entry(bot.name.clone()).or_default();
        *count += 1;
        if *count > 1 {
            bot.name += &format!(" ({count})");
        }
    }
}
