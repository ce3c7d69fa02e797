//! How each bot is to be run: with which program, on which files, and with what rights.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use super::beside::Beside;
use super::bot::{Bot, Program};
use super::compiler::Compiler;
use super::language::{Language, without_txt};
use super::runner::Runner;
use super::sandbox::Sandbox;
use super::submission::Submission;
use super::task::Task;
use super::tool::Tool;
use super::work::{Work, safe_name};
use crate::host::{BadInput, files, paths};

pub struct Plan {
    pub submission: Submission,
    pub(super) task: Task,
    pub(super) beside: Beside,
    pub(super) start: Start,
    /// The files of `--with`, and then its own, which replace those of the same name.
    pub(super) works: [Arc<Work>; 2],
    pub(super) runner: Runner,
    /// The folder that a lone bot's messages name. A class's name none, since they are handed back.
    pub(super) origin: Option<PathBuf>,
    pub(super) compiler: Arc<Compiler>,
}

pub(super) enum Start {
    /// The source file of this name, in the copy.
    Source(Language, PathBuf),
    /// The tool, with no arguments.
    Executable,
    /// The executable of this name, in the copy.
    Copied(PathBuf),
    /// The tool, with these.
    Command(Vec<OsString>),
    /// It cannot, for this reason.
    Never(String),
}

/// What the plans of a run have in common.
struct Planner {
    task: Task,
    shared: Arc<Work>,
    sandbox: Option<Arc<Sandbox>>,
    compiler: Arc<Compiler>,
    /// No folder that holds any of these may be read.
    private: Vec<PathBuf>,
    is_lone: bool,
    runners: HashMap<String, Runner>,
}

/// With no sandbox the bots are trusted. A tool that is missing stops the run here.
pub fn plan(
    task: Task,
    bots: Vec<Bot>,
    shared: Work,
    sandbox: Option<Sandbox>,
) -> Result<Vec<Plan>, BadInput> {
    let own = [env::current_dir().unwrap_or_default(), env::temp_dir()];
    let own = own.iter().flat_map(fs::canonicalize);
    let mut planner = Planner {
        task,
        shared: Arc::new(shared),
        sandbox: sandbox.map(Arc::new),
        compiler: Arc::default(),
        private: own.chain(bots.iter().filter_map(Bot::real_path)).collect(),
        is_lone: bots.len() == 1,
        runners: HashMap::new(),
    };
    bots.into_iter().map(|bot| planner.plan(bot)).collect()
}

impl Planner {
    fn plan(&mut self, bot: Bot) -> Result<Plan, BadInput> {
        let file = match &bot.program {
            Program::Script(_, path) | Program::Executable(path) => path::absolute(path).ok(),
            _ => None,
        };
        let origin = file.as_deref().and_then(Path::parent).map(PathBuf::from);
        let mut runner = match (&bot.program, bot.program.language()) {
            (_, Some(language)) => self.shared_runner(format!(".{}", language.ending()), || {
                Tool::for_sources(language)
            })?,
            (Program::Command { program, .. }, _) => {
                self.shared_runner(program.clone(), || Tool::named(program))?
            }
            _ => self.runner(Tool::alone(file.clone().unwrap_or_default())),
        };
        let lone_file = file.as_deref().filter(|_| self.is_lone);
        let beside = lone_file.map_or_else(Beside::default, |file| Beside::of(file, self.task));
        let in_origin = |place: &Path| origin.as_deref().unwrap_or(place).join(place);
        let mut work = Work::default();
        for place in beside.given() {
            work.add(&in_origin(place), place)?;
        }
        let start = match bot.program {
            Program::Script(language, path) => {
                let name = bot.submission.file.as_deref().unwrap_or_default();
                let name = safe_name(without_txt(name));
                let name = Path::new(&name).with_extension(language.ending());
                match work.add(&path, &name) {
                    Ok(()) => Start::Source(language, name),
                    Err(BadInput(why)) => Start::Never(why),
                }
            }
            Program::Executable(_) => {
                // It runs where it lies, since a temporary folder may forbid that, and may look there.
                runner
                    .readable
                    .extend(beside.given().map(|place| in_origin(place)));
                Start::Executable
            }
            Program::Files(files, place) => {
                work = files;
                match Language::of(&place) {
                    Some(language) => Start::Source(language, place),
                    None => Start::Copied(place),
                }
            }
            Program::Command { arguments, .. } => {
                let give = |word: &String| self.give(word, &mut work, &mut runner.readable);
                Start::Command(arguments.iter().map(give).collect::<Result<_, _>>()?)
            }
            Program::Missing(why) => Start::Never(why),
        };
        let mut submission = bot.submission;
        if let Some(own) = work.first_replacing(&self.shared) {
            let own = files::name(own);
            submission.note(&format!(
                "Its own {own} was used, and differs from the one that was given to all."
            ));
        }
        Ok(Plan {
            submission,
            task: self.task,
            beside,
            start,
            works: [self.shared.clone(), Arc::new(work)],
            runner,
            origin: origin.filter(|_| self.is_lone),
            compiler: self.compiler.clone(),
        })
    }

    fn runner(&self, tool: Tool) -> Runner {
        Runner {
            readable: tool.readable(&self.private),
            tool,
            sandbox: self.sandbox.clone(),
        }
    }

    fn shared_runner(
        &mut self,
        name: String,
        find: impl FnOnce() -> Result<Tool, BadInput>,
    ) -> Result<Runner, BadInput> {
        if !self.runners.contains_key(&name) {
            self.runners.insert(name.clone(), self.runner(find()?));
        }
        Ok(self.runners[&name].clone())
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
