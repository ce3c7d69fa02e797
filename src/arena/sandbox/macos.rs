//! Confinement on macOS, by `sandbox-exec`. Nothing there counts a bot's children, so it has none.

use std::convert::Infallible;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::Result;

/// A rule is added for each path that may be read. Not every `sysctl` is allowed, since one gives
/// another process's arguments.
const PROFILE: &str = r#"(version 1)
(deny default)
(deny process-info*)
(allow process-info* (target self))
(allow signal (target self))
(allow process-exec)
(allow file-read-metadata)
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-write* (subpath (param "FOLDER")))
(deny file-write* (literal (param "FOLDER")))
(allow sysctl-read
  (sysctl-name-prefix "hw.")
  (sysctl-name-prefix "machdep.cpu.")
  (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.argmax")
  (sysctl-name "kern.hostname")
  (sysctl-name "kern.maxfilesperproc")
  (sysctl-name "kern.usrstack64")
  (sysctl-name "kern.version")
  (sysctl-name "sysctl.proc_translated"))
"#;

pub fn execute(
    readable: &[OsString],
    _has_children: bool,
    program: &OsStr,
    arguments: &[OsString],
) -> Result<Infallible> {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    // As a parameter, a path cannot be taken for part of the profile.
    let mut define = |name: &str, path: &OsStr| {
        let mut definition = OsString::from(format!("{name}="));
        definition.push(path);
        command.arg("-D").arg(definition);
    };
    define("FOLDER", env::current_dir()?.as_os_str());
    let mut profile = PROFILE.to_string();
    let paths = readable
        .iter()
        .filter_map(|path| fs::canonicalize(path).ok());
    for (number, path) in paths.enumerate() {
        define(&format!("PATH{number}"), path.as_os_str());
        profile += &format!("(allow file-read* (subpath (param \"PATH{number}\")))\n");
    }
    command.args(["-p", &profile]).arg(program).args(arguments);
    Err(command.exec().into())
}
