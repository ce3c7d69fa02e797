//! Parlor as the process that confines itself. Its arguments are its job, the paths that may be
//! read, `--`, and the command. The folder that it starts in is the one that may be written.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::net::{Ipv4Addr, UdpSocket};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use rustix::process::{self, Resource, Rlimit};

#[cfg(target_os = "linux")]
use super::supervisor;
use super::system;
use super::terms::{ALONE, LARGEST_FILE, MEMORY, NOT_STARTED, TRIAL, WITH_CHILDREN};
use crate::host::{console, files};

pub fn run() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let job = arguments.next()?;
    let rest: Vec<OsString> = arguments.collect();
    let done = match job.to_str()? {
        TRIAL => trial(rest.first()?.as_ref()),
        #[cfg(target_os = "linux")]
        WITH_CHILDREN => supervisor::supervise(&rest),
        #[cfg(target_os = "linux")]
        supervisor::SUPERVISED => confine(&rest, supervisor::accept()),
        job if [ALONE, WITH_CHILDREN].contains(&job) => confine(&rest, false),
        _ => return None,
    };
    Some(done.unwrap_or_else(|error| {
        let cause = error.downcast_ref().map_or(error.to_string(), files::cause);
        console::complain(&format!("{NOT_STARTED}{cause}"));
        ExitCode::FAILURE
    }))
}

/// Returns only if the command could not be started.
fn confine(arguments: &[OsString], has_children: bool) -> Result<ExitCode> {
    let mut parts = arguments.splitn(2, |argument| argument == "--");
    let readable = parts.next().unwrap_or_default();
    let command = parts.next().unwrap_or_default();
    let (program, arguments) = command.split_first().context("no program was named")?;
    close_inherited_files()?;
    limit(Resource::Core, 0)?;
    limit(Resource::Fsize, LARGEST_FILE)?;
    // macOS does not hold a program to this.
    if cfg!(target_os = "linux") {
        limit(Resource::Data, MEMORY)?;
    }
    match system::execute(readable, has_children, program, arguments)? {}
}

/// A file that the user's shell left open would be open to the bot too.
fn close_inherited_files() -> Result<()> {
    let folder = if cfg!(target_os = "linux") {
        "/proc/self/fd"
    } else {
        "/dev/fd"
    };
    let number = |entry: fs::DirEntry| entry.file_name().to_str()?.parse().ok();
    let open: Vec<i32> = fs::read_dir(folder)?.flatten().filter_map(number).collect();
    for file in open.into_iter().filter(|&file| file > 2) {
        // One was the listing itself, and is closed already.
        let _ = nix::unistd::close(file);
    }
    Ok(())
}

fn limit(resource: Resource, most: u64) -> Result<()> {
    let allowed = process::getrlimit(resource).maximum;
    let most = Some(allowed.map_or(most, |allowed| allowed.min(most)));
    let limit = Rlimit {
        current: most,
        maximum: most,
    };
    Ok(process::setrlimit(resource, limit)?)
}

fn trial(outside: &Path) -> Result<ExitCode> {
    let parent = process::getppid().context("the trial has no parent")?;
    let has_read = fs::read(outside).is_ok();
    let has_opened = File::options().append(true).open(outside).is_ok();
    let has_bound = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).is_ok();
    let has_signalled = process::test_kill_process(parent).is_ok();
    let attempts = [
        (has_read, "read a file"),
        (has_opened, "change a file"),
        (has_bound, "use the network"),
        (has_signalled, "signal a process"),
    ];
    for (has_worked, deed) in attempts {
        ensure!(
            !has_worked,
            "in a trial, a confined program could still {deed}"
        );
    }
    let has_written = fs::write("inside", "").is_ok();
    ensure!(
        has_written,
        "in a trial, a confined program could not write in its own folder"
    );
    Ok(ExitCode::SUCCESS)
}
