//! Confining a bot. Parlor starts itself as a helper, which gives up its rights and then becomes the bot.

#[cfg(unix)]
mod helper;
#[cfg(target_os = "linux")]
mod supervisor;
#[cfg(unix)]
#[cfg_attr(
    all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ),
    path = "linux/mod.rs"
)]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;
mod terms;

use std::env;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use terms::{ALONE, TRIAL, WITH_CHILDREN};
pub use terms::{LARGEST_FILE, MEMORY, MOST_PROCESSES, NOT_STARTED, TOO_MANY_PROCESSES};

use crate::host::files;

/// Where systems keep their programs and libraries. Not all of `/usr`: people work in `/usr/src`.
const SYSTEM: &[&str] = &[
    "/bin",
    "/lib",
    "/lib64",
    "/sbin",
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/sbin",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/libexec",
    "/usr/local/share",
    "/etc/crypto-policies",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/random",
    "/dev/urandom",
    // Nix and Homebrew.
    "/nix/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/home/linuxbrew/.linuxbrew/lib",
    "/opt/homebrew/Cellar",
    "/opt/homebrew/lib",
    "/usr/local/Cellar",
    // macOS.
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
];
/// Debian links some of an interpreter's own files into folders of `/etc` that begin so.
const SETTINGS: [&str; 2] = ["java", "python3"];

/// The only way to get one is a trial that shows the confinement to hold.
pub struct Sandbox {
    parlor: PathBuf,
    system: Vec<PathBuf>,
}

impl Sandbox {
    /// The sandbox, or why there is none. The files in `apart` must be hidden from each other.
    pub fn tried(apart: &[PathBuf]) -> Result<Self, String> {
        if !cfg!(unix) {
            return Err("this system has no way to do it".into());
        }
        let failure = |error: io::Error| format!("the trial failed: {}", files::cause(&error));
        let sandbox = Self {
            parlor: env::current_exe().map_err(failure)?,
            system: system_paths(),
        };
        let is_open = |path: &&PathBuf| sandbox.system.iter().any(|open| path.starts_with(open));
        if let Some(path) = apart.iter().find(is_open) {
            let path = path.display();
            return Err(format!(
                "{path} lies among the system's programs, which every bot can read"
            ));
        }
        match sandbox.trial().map_err(failure)? {
            None => Ok(sandbox),
            Some(why) => Err(why),
        }
    }

    /// The command that runs `program` confined to `folder`, with a clean environment.
    pub fn command(
        &self,
        program: &Path,
        folder: &Path,
        readable: &[PathBuf],
        has_children: bool,
    ) -> Command {
        let mut command = Command::new(&self.parlor);
        command
            .arg(if has_children { WITH_CHILDREN } else { ALONE })
            .args(&self.system)
            .args(readable)
            .arg("--")
            .arg(program)
            .current_dir(folder)
            .env_clear()
            .env("PATH", "/usr/local/bin:/usr/bin:/bin")
            .env("USER", "bot")
            .env("HOME", folder)
            .env("TMPDIR", folder);
        command
    }

    /// Has a confined Parlor try what a bot must not. Gives what went wrong, if anything did.
    fn trial(&self) -> io::Result<Option<String>> {
        let folder = files::private_temporary_folder()?;
        let outside = folder.path().join("outside");
        let inside = folder.path().join("inside");
        fs::write(&outside, "a file of Parlor's own")?;
        fs::create_dir(&inside)?;
        let readable = std::slice::from_ref(&self.parlor);
        let mut command = self.command(&self.parlor, &inside, readable, false);
        let ended = command.arg(TRIAL).arg(outside).output()?;
        let errors = String::from_utf8_lossy(&ended.stderr);
        let why = match errors.lines().next() {
            Some(line) => line.trim_start_matches(NOT_STARTED).into(),
            None => format!("the trial failed ({})", ended.status),
        };
        Ok((!ended.status.success()).then_some(why))
    }
}

/// If Parlor was started as a helper, does that job and gives its status.
pub fn run_as_helper() -> Option<ExitCode> {
    #[cfg(unix)]
    return helper::run();
    #[cfg(not(unix))]
    None
}

fn system_paths() -> Vec<PathBuf> {
    let is_wanted = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        SETTINGS.iter().any(|start| name.starts_with(start))
    };
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
    let settings = settings.filter(is_wanted).map(|entry| entry.path());
    let paths = SYSTEM.iter().map(PathBuf::from).chain(settings);
    paths.filter_map(|path| path.canonicalize().ok()).collect()
}
