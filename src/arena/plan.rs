//! How each bot is to be run: with which program, on which files, and with what rights.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::env;
use std::ffi::OsString;
use std::path::{self, Component, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use super::beside;
use super::bot::{Bot, Program};
use super::language::Language;
use super::sandbox::{Rights, Sandbox};
use super::tool::Tool;
use super::work::Work;
use crate::os::BadInput;

const VARIABLES: [(&str, &str); 6] = [
    // Python answers without a flush, reads sets in one order, and leaves no files behind.
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("NO_COLOR", "1"),
    // Without UTF-8, Java cannot open a file such as café.java.
    (
        "LC_ALL",
        if cfg!(target_os = "macos") {
            "en_US.UTF-8"
        } else {
            "C.UTF-8"
        },
    ),
];
const COLOUR_VARIABLES: [&str; 2] = ["FORCE_COLOR", "CLICOLOR_FORCE"];
const CONFINED_VARIABLES: [(&str, &str); 3] = [
    // Node.js will not start if it is refused this file.
    ("OPENSSL_CONF", "/dev/null"),
    // numpy would set memory aside for every core.
    ("OPENBLAS_NUM_THREADS", "1"),
    ("OMP_NUM_THREADS", "1"),
];
/// Java's own warnings stay off the standard output, and its messages are in English.
const JAVA_OPTIONS: [&str; 7] = [
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-XX:-UsePerfData",
    "-XX:+UseSerialGC",
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-Xlog:all=error:stderr",
];

pub struct Plan {
    pub name: String,
    /// The paths of the files beside it that it is given.
    pub beside: Vec<PathBuf>,
    pub(super) start: Start,
    pub(super) work: Work,
    pub(super) tool: Tool,
    /// The folder of its author's own files.
    pub(super) origin: PathBuf,
    readable: Vec<PathBuf>,
    sandbox: Option<Arc<Sandbox>>,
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
    tools: HashMap<String, Tool>,
}

/// With no sandbox the bots are trusted. A tool that is missing stops the run here.
pub fn plan(bots: Vec<Bot>, shared: Work, sandbox: Option<Sandbox>) -> Result<Vec<Plan>, BadInput> {
    let mut private = vec![env::current_dir().unwrap_or_default(), env::temp_dir()];
    private.extend(bots.iter().filter_map(Bot::path).map(PathBuf::from));
    let mut planner = Planner {
        shared,
        sandbox: sandbox.map(Arc::new),
        private: private
            .iter()
            .flat_map(|path| path.canonicalize())
            .collect(),
        is_lone: bots.len() == 1,
        tools: HashMap::new(),
    };
    bots.into_iter().map(|bot| planner.plan(bot)).collect()
}

impl Planner {
    fn plan(&mut self, bot: Bot) -> Result<Plan, BadInput> {
        let file = bot.path().and_then(|path| path::absolute(path).ok());
        let tool = match &bot.program {
            Program::Script(language, _) => self.tool(format!(".{}", language.ending()), || {
                Tool::for_sources(*language)
            })?,
            Program::Executable(_) => Tool::alone(file.clone().unwrap_or_default()),
            Program::Command { program, .. } => {
                self.tool(program.clone(), || Tool::named(program))?
            }
        };
        let folder = file.as_deref().and_then(Path::parent).map(PathBuf::from);
        let mut plan = Plan {
            name: bot.name,
            beside: Vec::new(),
            start: Start::Executable,
            work: self.shared.clone(),
            origin: folder.or(env::current_dir().ok()).unwrap_or_default(),
            readable: tool.readable(&self.private),
            tool,
            sandbox: self.sandbox.clone(),
        };
        if let Some(file) = file.filter(|_| self.is_lone) {
            plan.beside.extend(beside::named_files(&file));
            for place in &plan.beside {
                plan.work.add(&plan.origin.join(place), place)?;
            }
        }
        match bot.program {
            Program::Script(language, path) => {
                let name = Path::new(path.file_name().unwrap_or_default());
                let name = name.with_extension(language.ending());
                plan.start = match plan.work.add(&path, &name) {
                    Ok(()) => Start::Source(language, name),
                    Err(BadInput(why)) => Start::Never(why),
                };
            }
            Program::Executable(_) => {}
            Program::Command { arguments, .. } => {
                let given = arguments
                    .iter()
                    .map(|argument| self.give(argument, &mut plan));
                plan.start = Start::Command(given.collect::<Result<_, _>>()?);
            }
        }
        Ok(plan)
    }

    fn tool(
        &mut self,
        name: String,
        find: impl FnOnce() -> Result<Tool, BadInput>,
    ) -> Result<Tool, BadInput> {
        Ok(match self.tools.entry(name) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(find()?).clone(),
        })
    }

    /// Gives a confined command the files that one of its arguments names, as in `bot.rb`,
    /// `--table=lost.txt` or `out:lib.jar`. Returns the argument as it must then be.
    fn give(&self, argument: &str, plan: &mut Plan) -> Result<OsString, BadInput> {
        let whole = Path::new(argument);
        if self.sandbox.is_none() {
            return Ok(whole.into());
        }
        let parts = argument.split(['=', ':']).map(Path::new);
        // Those of a line for a shell, where a lone dot or slash is seldom meant as a folder.
        let words = argument.split([' ', '\'', '"', ';', '<']).map(Path::new);
        let mut paths: Vec<&Path> = parts.chain(words.filter(|word| word.is_file())).collect();
        paths.push(whole);
        paths.sort();
        paths.dedup();
        let home = env::home_dir().and_then(|home| home.canonicalize().ok());
        let mut given = whole.to_path_buf();
        for path in paths
            .into_iter()
            .filter(|path| path.is_file() || path.is_dir())
        {
            let Ok(real) = path.canonicalize() else {
                continue;
            };
            let is_step_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
            if home.as_ref().is_some_and(|home| home.starts_with(&real)) {
                continue;
            } else if path.components().all(is_step_down) {
                plan.work.add(path, path)?;
            } else if !env::temp_dir().starts_with(&real) {
                if path == whole && path.is_relative() {
                    given.clone_from(&real);
                }
                plan.readable.push(real);
            }
        }
        Ok(given.into())
    }
}

impl Plan {
    pub(super) fn is_confined(&self) -> bool {
        self.sandbox.is_some()
    }

    /// The tool with its options, to be run in the bot's copy.
    pub(super) fn command(&self, folder: &Path) -> Command {
        let tool = &self.tool;
        let mut command = Command::new(&tool.program);
        if let Some(sandbox) = &self.sandbox {
            let rights = Rights {
                readable: &self.readable,
                has_children: tool.language.is_none(),
            };
            command = sandbox.command(&tool.program, folder, &rights);
            command
                .envs(CONFINED_VARIABLES)
                .envs(tool.variables.clone());
            // Below the limit, so that running out has a plain message.
            command.args(match tool.language {
                Some(Language::Java) => &["-Xmx768m", "-Djava.io.tmpdir=."][..],
                Some(Language::JavaScript) => &["--max-old-space-size=768"],
                _ => &[],
            });
        } else if !matches!(self.start, Start::Command(_)) {
            command.current_dir(folder);
        }
        if tool.language == Some(Language::Java) {
            command.args(JAVA_OPTIONS);
        }
        for name in COLOUR_VARIABLES {
            command.env_remove(name);
        }
        command.envs(VARIABLES);
        command
    }
}
