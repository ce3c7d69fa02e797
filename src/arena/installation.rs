//! A bot's work, copied and compiled, from which it is started as often as need be.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use parlor_rules::Error;

use super::cause::{Cause, Failure};
use super::fault::Fault;
use super::folder::Folder;
use super::language::Language;
use super::launcher::Launcher;
use super::plan::{Plan, Start};
use super::process::{Process, Request};
use super::question::Question;
use super::sandbox::NOT_STARTED;
use crate::host::{BadInput, files};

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
    folder: Arc<Folder>,
    /// The tool's arguments, or why the bot can never start.
    arguments: Result<Vec<OsString>, Failure>,
}

impl Installation {
    /// An error is the machine's, and not the bot's.
    pub fn new(plan: Plan, launcher: &Arc<Launcher>) -> Result<Self> {
        let failure = |error: io::Error| {
            let name = &plan.name;
            let cause = files::cause(&error);
            anyhow!("Cannot copy the work of {name} to a temporary folder: {cause}.")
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

    pub fn start(&self) -> Result<Result<Process, Failure>> {
        let arguments = match &self.arguments {
            Ok(arguments) => arguments,
            Err(failure) => return Ok(Err(failure.clone())),
        };
        // On macOS its rights go by the path, which a link would lead elsewhere.
        let folder = self.folder.path();
        if !folder.symlink_metadata().is_ok_and(|own| own.is_dir()) {
            let cause = Cause::NotStarted("It has removed its own folder.".into());
            return Ok(Err(cause.into()));
        }
        let mut command = self.plan.command(folder);
        command.args(arguments);
        match Process::start(&self.launcher, command) {
            Ok(process) => Ok(Ok(process)),
            Err(error) if matches!(self.plan.start, Start::Executable) => {
                Ok(Err(not_started(&files::cause(&error)).into()))
            }
            Err(error) => Err(self.cannot_run(&files::cause(&error))),
        }
    }

    /// A failure in terms of the author's own language and files.
    pub fn fault(&self, question: &Question, mut failure: Failure) -> Fault {
        let copy = self.folder.path().to_string_lossy();
        let origin = self.plan.origin.to_string_lossy();
        failure.errors = failure.errors.replace(&*copy, &origin);
        if let Cause::Ended(status) = failure.cause {
            if let Some(why) = failure.errors.strip_prefix(NOT_STARTED) {
                failure = not_started(why.trim_end()).into();
            } else if self.is_unreadable(status, &failure.errors) {
                failure.cause = Cause::NotCompiled;
            }
        }
        Fault::new(question, failure, self.plan.is_confined())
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
        if let Err(failure) = self.ask_once(command, "", |_| false)?
            && let Cause::Ended(status) = failure.cause
            && !status.success()
        {
            let said = failure.errors.trim().lines().next();
            return Err(self.cannot_run(said.unwrap_or(&status.to_string())));
        }
        Ok(())
    }

    /// Whether an interpreter ended because it could not read the source.
    fn is_unreadable(&self, status: ExitStatus, errors: &str) -> bool {
        let is_compiling = |step: &&str| errors.contains(step);
        match self.plan.start {
            Start::Source(Language::Python, _) => status.code() == Some(NOT_COMPILED),
            Start::Source(Language::JavaScript, _) => {
                errors.contains("SyntaxError") && NODE_COMPILING.iter().any(is_compiling)
            }
            _ => false,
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
            Start::Never(why) => return Ok(Err(Cause::NotStarted(why.clone()).into())),
        }))
    }

    fn compiled(&self, source: &Path) -> Result<Result<Vec<OsString>, Failure>> {
        let own = Path::new(OWN_FOLDER);
        let builder = own.join("Build.java");
        let classes = own.join("classes");
        fs::create_dir_all(self.folder.path().join(&classes))?;
        fs::write(self.folder.path().join(&builder), BUILD_JAVA)?;
        let mut command = self.plan.command(self.folder.path());
        // It runs too briefly to gain from the slower of Java's compilers.
        command.args(["-XX:TieredStopAtLevel=1", "-cp", OWN_FOLDER]);
        command.args([&builder, &classes]);
        let mut main_class = None;
        let built = self.ask_once(command, &source.to_string_lossy(), |line| {
            main_class = line.strip_prefix("main=").map(OsString::from);
            main_class.is_some()
        })?;
        let Err(mut failure) = built else {
            let path = std::env::join_paths([classes, PathBuf::from(".")])?;
            let mut arguments = vec!["-cp".into(), path];
            arguments.extend(main_class);
            return Ok(Ok(arguments));
        };
        failure.cause = match failure.cause {
            Cause::Ended(status) if status.code() == Some(NOT_COMPILED) => Cause::NotCompiled,
            Cause::Ended(status) if status.code() == Some(NO_MAIN) => Cause::NoMain,
            other => other,
        };
        Ok(Err(failure))
    }

    /// Runs a command until it prints a line that `is_wanted`.
    fn ask_once(
        &self,
        command: Command,
        line: &str,
        mut is_wanted: impl FnMut(&str) -> bool,
    ) -> Result<Result<(), Failure>> {
        let started = Process::start(&self.launcher, command);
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
        Ok(asked.map_err(|cause| process.fail(cause)))
    }

    fn cannot_run(&self, why: &str) -> anyhow::Error {
        let program = self.plan.tool.program.display();
        let why = why.trim_start_matches(NOT_STARTED).trim_end_matches('.');
        BadInput(if self.plan.is_confined() {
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
            "The system says: {why}. A bot's file must end in .py, .java or .js, or be executable (chmod +x) with only the system's own programs."
        )
    })
}
