//! A bot's work, copied and compiled, from which it is started as often as need be.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use parlor_rules::Error;
use tempfile::TempDir;

use super::cause::Cause;
use super::language::Language;
use super::launcher::Launcher;
use super::plan::{Plan, Start};
use super::process::{Process, Request};
use super::sandbox::NOT_STARTED;
use crate::os::{BadInput, files};

const RUN_PYTHON: &str = include_str!("scripts/run.py");
const BUILD_JAVA: &str = include_str!("scripts/Build.java");
/// The statuses with which those two end.
const NOT_COMPILED: i32 = 65;
const NO_MAIN: i32 = 66;
/// The steps in which Node.js reads a source. A `SyntaxError` from any other came at run time.
const NODE_COMPILING: [&str; 4] = [
    "wrapSafe",
    "compileSourceTextModule",
    "moduleStrategy",
    "compileFunction",
];
/// No bot's file can have such a name.
const OWN_FOLDER: &str = ".parlor";
const COMPILE_TIME: Duration = Duration::from_secs(120);

pub struct Installation {
    plan: Plan,
    launcher: Arc<Launcher>,
    folder: TempDir,
    /// The tool's arguments, or why the bot can never start.
    arguments: Result<Vec<OsString>, Failure>,
}

/// A cause, with the end of the bot's standard error.
pub type Failure = (Cause, String);

impl Installation {
    /// An error is the machine's, and not the bot's.
    pub fn new(plan: Plan, launcher: &Arc<Launcher>) -> Result<Self> {
        let failure = |error: io::Error| {
            anyhow!(
                "Cannot copy the work of {} to a temporary folder: {}.",
                plan.name,
                files::cause(&error)
            )
        };
        let folder = launcher.new_folder().map_err(failure)?;
        plan.work.copy_to(folder.path()).map_err(failure)?;
        let mut installation = Self {
            plan,
            launcher: launcher.clone(),
            folder,
            arguments: Ok(Vec::new()),
        };
        installation.arguments = installation.prepared()?;
        Ok(installation)
    }

    pub fn is_confined(&self) -> bool {
        self.plan.is_confined()
    }

    pub fn start(&self) -> Result<Result<Process, Failure>> {
        let arguments = match &self.arguments {
            Ok(arguments) => arguments,
            Err(failure) => return Ok(Err(failure.clone())),
        };
        let mut command = self.command();
        command.args(arguments);
        match self.spawn(command) {
            Err(error)
                if matches!(self.plan.start, Start::Executable)
                    && error.kind() != ErrorKind::Interrupted =>
            {
                Ok(Err((not_started(&files::cause(&error)), String::new())))
            }
            started => Ok(Ok(
                started.map_err(|error| self.cannot_run(&files::cause(&error)))?
            )),
        }
    }

    /// A failure in terms of the author's own language and files.
    pub fn explained(&self, (cause, errors): Failure) -> Failure {
        let copy = self.folder.path().to_string_lossy();
        let errors = errors.replace(&*copy, &self.plan.origin.to_string_lossy());
        let Cause::Ended(status) = cause else {
            return (cause, errors);
        };
        if let Some(why) = errors.strip_prefix(NOT_STARTED) {
            return (not_started(why.trim_end()), String::new());
        }
        let is_compiling = |step: &&str| errors.contains(step);
        let cause = match (&self.plan.start, status.code()) {
            (Start::Source(Language::Python, _), Some(NOT_COMPILED)) => Cause::NotCompiled,
            (Start::Source(Language::JavaScript, _), _)
                if errors.contains("SyntaxError") && NODE_COMPILING.iter().any(is_compiling) =>
            {
                Cause::NotCompiled
            }
            _ => cause,
        };
        (cause, errors)
    }

    /// Fails if the interpreter cannot even run nothing, since that is no fault of the bot's.
    pub fn check_tool(&self) -> Result<()> {
        let nothing: &[&str] = match self.plan.tool.language {
            Some(Language::Python) => &["-c", ""],
            Some(Language::Java) => &["-version"],
            Some(Language::JavaScript) => &["-e", "0"],
            None => return Ok(()),
        };
        // The bot may have left anything in its own.
        let folder = self.launcher.new_folder()?;
        let mut command = self.plan.command(folder.path());
        command.args(nothing);
        match self.ask_once(command, "", |_| false)? {
            Err((Cause::Ended(status), errors)) if !status.success() => {
                let said = errors.trim().lines().next().map(String::from);
                Err(self.cannot_run(&said.unwrap_or(status.to_string())))
            }
            _ => Ok(()),
        }
    }

    fn prepared(&self) -> Result<Result<Vec<OsString>, Failure>> {
        let in_copy = |name: &Path| self.folder.path().join(name).into_os_string();
        Ok(Ok(match &self.plan.start {
            Start::Source(Language::Python, name) => {
                vec!["-c".into(), RUN_PYTHON.into(), in_copy(name)]
            }
            Start::Source(Language::Java, name) => return self.compiled(name),
            Start::Source(Language::JavaScript, name) => vec![in_copy(name)],
            Start::Executable => Vec::new(),
            Start::Command(arguments) => arguments.clone(),
            Start::Never(why) => return Ok(Err((Cause::NotStarted(why.clone()), String::new()))),
        }))
    }

    fn compiled(&self, source: &Path) -> Result<Result<Vec<OsString>, Failure>> {
        let own = Path::new(OWN_FOLDER);
        let builder = own.join("Build.java");
        let classes = own.join("classes");
        fs::create_dir_all(self.folder.path().join(&classes))?;
        fs::write(self.folder.path().join(&builder), BUILD_JAVA)?;
        let mut command = self.command();
        // It runs too briefly to gain from the slower of Java's compilers.
        command.args(["-XX:TieredStopAtLevel=1", "-cp", OWN_FOLDER]);
        command.args([&builder, &classes]);
        let mut main_class = None;
        let built = self.ask_once(command, &source.to_string_lossy(), |line| {
            main_class = line.strip_prefix("main=").map(OsString::from);
            main_class.is_some()
        })?;
        let Err((cause, errors)) = built else {
            let path = std::env::join_paths([classes, PathBuf::from(".")])?;
            return Ok(Ok(["-cp".into(), path]
                .into_iter()
                .chain(main_class)
                .collect()));
        };
        let cause = match cause {
            Cause::Ended(status) if status.code() == Some(NOT_COMPILED) => Cause::NotCompiled,
            Cause::Ended(status) if status.code() == Some(NO_MAIN) => Cause::NoMain,
            other => other,
        };
        Ok(Err((cause, errors)))
    }

    /// Runs a command until it prints a line that `is_wanted`.
    fn ask_once(
        &self,
        command: Command,
        line: &str,
        mut is_wanted: impl FnMut(&str) -> bool,
    ) -> Result<Result<(), Failure>> {
        let started = self.spawn(command);
        let mut process = started.map_err(|error| self.cannot_run(&files::cause(&error)))?;
        let request = Request {
            line,
            allowed: COMPILE_TIME,
            is_slow_talker: true,
        };
        let unwanted = || Error::Notation(String::new());
        let asked = process.ask(&request, |line| {
            is_wanted(line).then_some(()).ok_or_else(unwanted)
        });
        Ok(asked.map_err(|cause| (cause, process.kill())))
    }

    fn command(&self) -> Command {
        self.plan.command(self.folder.path())
    }

    fn spawn(&self, command: Command) -> io::Result<Process> {
        let (child, streams) = self.launcher.start(command)?;
        Process::new(child, streams)
    }

    fn cannot_run(&self, why: &str) -> anyhow::Error {
        let program = self.plan.tool.program.display();
        let why = why.trim_start_matches(NOT_STARTED).trim_end_matches('.');
        BadInput(if self.is_confined() {
            format!("No bot was marked, since {program} does not run confined: {why}. If you trust the bots, add --trust.")
        } else {
            format!("No bot was marked, since {program} does not run: {why}.")
        })
        .into()
    }
}

/// `why` is the system's reason for not running a file.
fn not_started(why: &str) -> Cause {
    Cause::NotStarted(if why.contains("no such file") {
        "The interpreter on its #! line was not found. Check that line, and save the file with LF line ends.".into()
    } else {
        format!(
            "The system says: {why}. A bot's file must end in .py, .java or .js, or be an executable that needs only the system's own programs."
        )
    })
}
