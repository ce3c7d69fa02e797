//! How each bot is to be run: with which program, on which files, and with what rights.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use super::beside::Beside;
use super::bot::{Bot, Program};
use super::language::Language;
use super::sandbox::Sandbox;
use super::tool::Tool;
use super::work::Work;
use crate::host::{BadInput, paths};

const LINK: &str =
    "It is a link, which could lead to someone else's work. Put the file itself there.";

pub struct Plan {
    pub name: String,
    pub(super) beside: Beside,
    pub(super) start: Start,
    pub(super) work: Work,
    pub(super) tool: Tool,
    /// The folder of its author's own files.
    pub(super) origin: PathBuf,
    pub(super) readable: Vec<PathBuf>,
    pub(super) sandbox: Option<Arc<Sandbox>>,
}

pub(super) enum Start {
    /// The source file of this name, in the copy.
    Source(Language, PathBuf),
    /// The tool, with no arguments.
    Executable,
    /// The tool, with these.
    Command(Vec<OsString>),
    /// It cannot, for this reason.
    Never(String),
}

/// What the plans of a run have in common.
struct Planner {
    shared: Work,
    sandbox: Option<Arc<Sandbox>>,
    /// No folder that holds any of these may be read.
    private: Vec<PathBuf>,
    is_lone: bool,
    /// Each with what it must be able to read.
    tools: HashMap<String, (Tool, Vec<PathBuf>)>,
}

/// With no sandbox the bots are trusted. A tool that is missing stops the run here.
pub fn plan(bots: Vec<Bot>, shared: Work, sandbox: Option<Sandbox>) -> Result<Vec<Plan>, BadInput> {
    let mut private = vec![env::current_dir().unwrap_or_default(), env::temp_dir()];
    private.extend(bots.iter().filter_map(Bot::path).map(PathBuf::from));
    let mut planner = Planner {
        shared,
        sandbox: sandbox.map(Arc::new),
        private: private.iter().flat_map(fs::canonicalize).collect(),
        is_lone: bots.len() == 1,
        tools: HashMap::new(),
    };
    bots.into_iter().map(|bot| planner.plan(bot)).collect()
}

impl Planner {
    fn plan(&mut self, bot: Bot) -> Result<Plan, BadInput> {
        let file = bot.path().and_then(|path| path::absolute(path).ok());
        let folder = file.as_deref().and_then(Path::parent).map(PathBuf::from);
        let origin = folder.or(env::current_dir().ok()).unwrap_or_default();
        let (tool, mut readable) = match &bot.program {
            Program::Script(language, _) => self.tool(format!(".{}", language.ending()), || {
                Tool::for_sources(*language)
            })?,
            Program::Executable(_) | Program::Link(_) => {
                let tool = Tool::alone(file.clone().unwrap_or_default());
                let readable = tool.readable(&self.private);
                (tool, readable)
            }
            Program::Command { program, .. } => {
                self.tool(program.clone(), || Tool::named(program))?
            }
        };
        let mut work = self.shared.clone();
        let lone_file = file.as_deref().filter(|_| self.is_lone);
        let beside = lone_file.map(Beside::of).unwrap_or_default();
        for place in beside.given() {
            work.add(&origin.join(place), place)?;
        }
        let start = match bot.program {
            Program::Script(language, path) => {
                let name = Path::new(path.file_name().unwrap_or_default());
                let name = name.with_extension(language.ending());
                match work.add(&path, &name) {
                    Ok(()) => Start::Source(language, name),
                    Err(BadInput(why)) => Start::Never(why),
                }
            }
            Program::Executable(_) => {
                // It runs where it lies, since a temporary folder may forbid that, and may look there.
                readable.extend(beside.given().map(|place| origin.join(place)));
                Start::Executable
            }
            Program::Link(_) => Start::Never(LINK.into()),
            Program::Command { arguments, .. } => {
                let give = |argument: &String| self.give(argument, &mut work, &mut readable);
                Start::Command(arguments.iter().map(give).collect::<Result<_, _>>()?)
            }
        };
        Ok(Plan {
            name: bot.name,
            beside,
            start,
            work,
            tool,
            origin,
            readable,
            sandbox: self.sandbox.clone(),
        })
    }

    fn tool(
        &mut self,
        name: String,
        find: impl FnOnce() -> Result<Tool, BadInput>,
    ) -> Result<(Tool, Vec<PathBuf>), BadInput> {
        if !self.tools.contains_key(&name) {
            let tool = find()?;
            let readable = tool.readable(&self.private);
            self.tools.insert(name.clone(), (tool, readable));
        }
        Ok(self.tools[&name].clone())
    }

    /// Gives a confined command the files that one of its arguments names, as in `bot.rb`,
    /// `--table=lost.txt` or `out:lib.jar`. Returns the argument as it must then be.
    fn give(
        &self,
        argument: &str,
        work: &mut Work,
        readable: &mut Vec<PathBuf>,
    ) -> Result<OsString, BadInput> {
        let whole = Path::new(argument);
        if self.sandbox.is_none() {
            return Ok(whole.into());
        }
        let parts = argument.split(['=', ':']).map(Path::new);
        // Those of a line for a shell, where a lone dot or slash is seldom meant as a folder.
        let words = argument.split([' ', '\'', '"', ';', '<']).map(Path::new);
        let mut paths: Vec<&Path> = parts.chain(words.filter(|word| word.is_file())).collect();
        paths.push(whole);
        paths.retain(|path| path.is_file() || path.is_dir());
        paths.sort();
        paths.dedup();
        let mut given = whole.to_path_buf();
        for path in paths {
            let Ok(real) = path.canonicalize() else {
                continue;
            };
            let is_step_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
            if paths::holds_home(&real) {
                continue;
            } else if path.components().all(is_step_down) {
                work.add(path, path)?;
            } else if !env::temp_dir().starts_with(&real) {
                if path == whole && path.is_relative() {
                    given.clone_from(&real);
                }
                readable.push(real);
            }
        }
        Ok(given.into())
    }
}
