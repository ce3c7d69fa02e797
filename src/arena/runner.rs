//! A bot's tool, with the rights, the options and the environment that it is started with.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;

use super::language::Language;
use super::launcher::Launcher;
use super::process::Process;
use super::sandbox::{NOT_STARTED, Sandbox};
use super::tool::Tool;
use crate::host::{BadInput, files};

const VARIABLES: [(&str, &str); 5] = [
    // Python answers without a flush, reads sets in one order, and leaves no files behind.
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONHASHSEED", "0"),
    ("PYTHONDONTWRITEBYTECODE", "1"),
    ("PYTHONIOENCODING", "utf-8"),
    ("NO_COLOR", "1"),
];
/// Without UTF-8, Java cannot open a file such as café.java.
const LOCALE: &str = if cfg!(target_os = "macos") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};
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

#[derive(Clone)]
pub struct Runner {
    pub tool: Tool,
    pub readable: Vec<PathBuf>,
    /// With none it is trusted.
    pub sandbox: Option<Arc<Sandbox>>,
}

impl Runner {
    pub fn is_confined(&self) -> bool {
        self.sandbox.is_some()
    }

    /// The error for a tool that fails by no fault of a bot's.
    pub fn cannot_run(&self, why: &str) -> anyhow::Error {
        let program = self.tool.program.display();
        let why = why.trim_start_matches(NOT_STARTED).trim_end_matches('.');
        BadInput(if self.is_confined() {
            format!("No bot was marked, since {program} does not run confined: {why}. If you trust the bots, add --trust.")
        } else {
            format!("No bot was marked, since {program} does not run: {why}.")
        })
        .into()
    }

    /// Starts the tool for a job of Parlor's own, so that a failure is the machine's.
    pub fn start(
        &self,
        launcher: &Arc<Launcher>,
        folder: &Path,
        arguments: &[&str],
    ) -> Result<Process> {
        let mut command = self.command(folder);
        command.args(arguments);
        Process::start(launcher, command).map_err(|error| self.cannot_run(&files::cause(&error)))
    }

    /// The tool with its options, to be run in `folder`.
    pub fn command(&self, folder: &Path) -> Command {
        let tool = &self.tool;
        let mut command = Command::new(&tool.program);
        if let Some(sandbox) = &self.sandbox {
            let has_children = tool.language.is_none();
            command = sandbox.command(&tool.program, folder, &self.readable, has_children);
            command.envs(CONFINED_VARIABLES);
            command.envs(tool.variables.clone());
            // Below the limit, so that running out has a plain message.
            command.args(match tool.language {
                Some(Language::Java) => &["-Xmx768m", "-Djava.io.tmpdir=."][..],
                Some(Language::JavaScript) => &["--max-old-space-size=768"],
                _ => &[],
            });
        } else {
            command.current_dir(folder);
        }
        if tool.language == Some(Language::Java) {
            command.args(JAVA_OPTIONS);
        }
        for name in COLOUR_VARIABLES {
            command.env_remove(name);
        }
        command.envs(VARIABLES).env("LC_ALL", LOCALE);
        command
    }
}
