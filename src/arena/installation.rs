//! A bot's work, copied and compiled, from which it is started as often as need be.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};

use super::cause::{Cause, Failure};
use super::compiler::{BRIEF_RUN, Job};
use super::fault::{Fault, LIBRARY};
use super::folder::Folder;
use super::language::Language;
use super::launcher::Launcher;
use super::plan::{Plan, Start};
use super::process::Process;
use super::question::Question;
use super::sandbox::NOT_STARTED;
use super::task::{BOARD_CLASS, Task};
use crate::host::files;

const RUN_PYTHON: &str = concat!(
    include_str!("scripts/path.py"),
    include_str!("scripts/run.py")
);
const DRIVE_PYTHON: &str = concat!(
    include_str!("scripts/path.py"),
    include_str!("scripts/drive.py")
);
/// The statuses with which those two end.
const NOT_COMPILED: i32 = 65;
const NO_CLASS: i32 = 66;
/// The steps in which Node.js reads a source. A `SyntaxError` from any other came at run time.
const NODE_COMPILING: [&str; 4] = [
    "wrapSafe",
    "compileSourceTextModule",
    "moduleStrategy",
    "compileFunction",
];
/// No student's file can have such a name.
const CLASSES: &str = ".parlor-classes";
const DRIVER_CLASSES: &str = ".parlor-driver";
const TOOL_TIME: Duration = Duration::from_secs(120);

pub struct Installation {
    plan: Plan,
    launcher: Arc<Launcher>,
    folder: Arc<Folder>,
    /// The tool's arguments, or why the bot can never start.
    arguments: Result<Vec<OsString>, Failure>,
}

impl Installation {
    /// An error is the machine's, and not the bot's.
    pub fn new(mut plan: Plan, launcher: &Arc<Launcher>) -> Result<Self> {
        let failure = |error: io::Error| {
            let name = &plan.submission.name;
            let cause = files::cause(&error);
            anyhow!("Cannot copy the work of {name} to a temporary folder: {cause}.")
        };
        let folder = launcher.new_folder().map_err(failure)?;
        for work in &plan.works {
            work.copy_to(folder.path(), |_| true).map_err(failure)?;
        }
        if let Start::Copied(place) = &plan.start {
            plan.runner.tool.program = folder.path().join(place);
            allow_running(&plan.runner.tool.program);
        }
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
        let runner = &self.plan.runner;
        let mut command = runner.command(folder);
        command.args(arguments);
        if !runner.is_confined() && matches!(self.plan.start, Start::Command(_)) {
            command.current_dir(".");
        }
        match Process::start(&self.launcher, command) {
            Ok(process) => Ok(Ok(process)),
            Err(error) if matches!(self.plan.start, Start::Executable | Start::Copied(_)) => {
                Ok(Err(not_started(&files::cause(&error)).into()))
            }
            Err(error) => Err(runner.cannot_run(&files::cause(&error))),
        }
    }

    pub fn is_confined(&self) -> bool {
        self.plan.runner.is_confined()
    }

    pub fn language(&self) -> Option<Language> {
        self.plan.runner.tool.language
    }

    /// A message with the author's own files for those of the copy, and without the folders of
    /// the interpreter's modules, which are often in the teacher's home.
    pub fn without_paths(&self, message: &str) -> String {
        let as_start = |folder: &Path| format!("{}{MAIN_SEPARATOR}", folder.display());
        let mut libraries: Vec<String> = self
            .plan
            .runner
            .tool
            .folders
            .iter()
            .map(|each| as_start(each))
            .collect();
        libraries.sort();
        // Those within another come first.
        let libraries = libraries.iter().rev();
        let message = libraries.fold(message.into(), |text: String, each| {
            text.replace(each, LIBRARY)
        });
        let origin = self.plan.origin.as_deref().map(as_start);
        message.replace(&as_start(self.folder.path()), &origin.unwrap_or_default())
    }

    /// A failure in terms of the author's own language and files.
    pub fn fault(&self, question: Option<&Question>, mut failure: Failure) -> Fault {
        failure.errors = self.without_paths(&failure.errors);
        if let Cause::Ended(status) = failure.cause {
            if let Some(why) = failure.errors.strip_prefix(NOT_STARTED) {
                failure = not_started(why.trim_end()).into();
            } else if self.is_unreadable(status, &failure.errors) {
                failure.cause = Cause::NotCompiled;
            } else if question.is_none() && status.code() == Some(NO_CLASS) {
                failure = Cause::NoClass(BOARD_CLASS.into()).into();
            }
        }
        Fault::new(question, failure, self.is_confined())
    }

    /// Fails if the interpreter cannot even run nothing, since that is no fault of the bot's.
    pub fn check_tool(&self) -> Result<()> {
        let runner = &self.plan.runner;
        let nothing: &[&str] = match runner.tool.language {
            Some(Language::Python) => &["-c", ""],
            Some(Language::Java) => &["-version"],
            Some(Language::JavaScript) => &["-e", "0"],
            None => return Ok(()),
        };
        // The bot may have left anything in its own.
        let folder = self.launcher.new_folder()?;
        let mut process = runner.start(&self.launcher, folder.path(), nothing)?;
        loop {
            match process.next_line(TOOL_TIME) {
                Ok(_) => {}
                Err(Cause::Ended(status)) if !status.success() => {
                    let failure = process.fail(Cause::Ended(status));
                    return Err(runner.cannot_run(&failure.first_words()));
                }
                Err(_) => return Ok(()),
            }
        }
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
                let script = match self.plan.task {
                    Task::Bot(_) => RUN_PYTHON,
                    Task::CodeBoard => DRIVE_PYTHON,
                };
                vec!["-c".into(), script.into(), in_copy(name)]
            }
            Start::Source(Language::Java, name) => return self.compiled(name),
            Start::Source(Language::JavaScript, name) => vec![in_copy(name)],
            Start::Executable | Start::Copied(_) => Vec::new(),
            Start::Command(arguments) => arguments.clone(),
            Start::Never(why) => return Ok(Err(Cause::NotStarted(why.clone()).into())),
        }))
    }

    fn compiled(&self, main: &Path) -> Result<Result<Vec<OsString>, Failure>> {
        let Plan {
            compiler, runner, ..
        } = &self.plan;
        let is_board = matches!(self.plan.task, Task::CodeBoard);
        let job = Job {
            works: &self.plan.works,
            main,
            class: is_board.then_some(BOARD_CLASS),
            output: &self.folder.path().join(CLASSES),
        };
        let class = match compiler.compile(&job, runner, &self.launcher)? {
            Ok(class) => class,
            Err(failure) => return Ok(Err(failure)),
        };
        if !is_board {
            let path = std::env::join_paths([CLASSES, "."])?;
            return Ok(Ok(vec!["-cp".into(), path, class.into()]));
        }
        let driver = self.folder.path().join(DRIVER_CLASSES);
        compiler.copy_driver(&driver, runner, &self.launcher)?;
        let arguments = [BRIEF_RUN, "-cp", DRIVER_CLASSES, "Drive", CLASSES, &class];
        Ok(Ok(arguments.map(OsString::from).into()))
    }
}

/// A zip or a download may have lost that permission. Where this fails, starting it tells why.
fn allow_running(path: &Path) {
    if let Ok(file) = fs::metadata(path) {
        #[cfg_attr(not(unix), expect(unused_mut))]
        let mut permissions = file.permissions();
        #[cfg(unix)]
        std::os::unix::fs::PermissionsExt::set_mode(&mut permissions, 0o700);
        let _ = fs::set_permissions(path, permissions);
    }
}

/// `why` is the system's reason for not running a file.
fn not_started(why: &str) -> Cause {
    Cause::NotStarted(if why.contains("no such file") {
        "The interpreter on its #! line was not found. Check that line, and save the file with LF line ends.".into()
    } else {
        format!(
            "It could not start. The system says: {why}. A bot's file must end in .py, .java or .js, or be executable (chmod +x) with only the system's own programs."
        )
    })
}
