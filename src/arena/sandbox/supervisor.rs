//! Lets a program such as a shell script have a few children. The supervisor is their tracer, so it
//! hears of each before it runs, and the kernel ends them all when it ends. `RLIMIT_NPROC` would
//! count all of the user's processes, and none of root's.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use nix::libc::{PTRACE_EVENT_FORK, PTRACE_EVENT_VFORK};
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::Signal;
use nix::unistd::{Pid, close};
use rustix::process::{self, WaitOptions};

use super::terms::{MOST_PROCESSES, TOO_MANY_PROCESSES};
use crate::host::{console, platform};

/// The job of the helper that a supervisor starts.
pub const SUPERVISED: &str = "--confine-supervised";

/// Called by that helper. False where the system forbids tracing.
pub fn accept() -> bool {
    ptrace::traceme().is_ok()
}

/// Starts a helper with these arguments, and ends as it does.
pub fn supervise(arguments: &[OsString]) -> Result<ExitCode> {
    process::set_parent_process_death_signal(Some(process::Signal::KILL))?;
    let mut command = Command::new(env::current_exe()?);
    let bot = command.arg(SUPERVISED).args(arguments).spawn()?;
    // So that Parlor sees it if the bot closes them.
    close(0)?;
    close(1)?;
    follow(Pid::from_raw(bot.id().cast_signed()))
}

fn follow(bot: Pid) -> Result<ExitCode> {
    let options = Options::PTRACE_O_EXITKILL
        | Options::PTRACE_O_TRACEFORK
        | Options::PTRACE_O_TRACEVFORK
        | Options::PTRACE_O_TRACECLONE
        | Options::PTRACE_O_TRACEEXEC;
    let mut is_started = false;
    let mut processes = vec![bot];
    loop {
        let (task, status) = process::wait(WaitOptions::empty())?.context("the bot is lost")?;
        let task = Pid::from_raw(task.as_raw_pid());
        let Some(signal) = status.stopping_signal() else {
            match (status.terminating_signal(), status.exit_status()) {
                (Some(signal), _) if task == bot => platform::end_by(signal),
                (_, Some(code)) if task == bot => return Ok(ExitCode::from(code as u8)),
                _ => continue,
            }
        };
        let event = status.as_raw() >> 16;
        if [PTRACE_EVENT_FORK, PTRACE_EVENT_VFORK].contains(&event) {
            // One that has ended counts until its parent has collected it.
            processes.retain(|process| Path::new(&format!("/proc/{process}")).exists());
            processes.push(Pid::from_raw(ptrace::getevent(task)? as i32));
            if processes.len() > MOST_PROCESSES {
                console::complain(TOO_MANY_PROCESSES);
                return Ok(ExitCode::FAILURE);
            }
        }
        if !is_started {
            ptrace::setoptions(task, options)?;
        }
        // Each new task begins with a SIGSTOP, which like an event is not meant for it.
        let is_its_own = |&signal: &Signal| is_started && event == 0 && signal != Signal::SIGSTOP;
        // It may have been killed meanwhile. nix cannot pass on a real-time signal, so that is lost.
        let _ = ptrace::cont(task, Signal::try_from(signal).ok().filter(is_its_own));
        is_started = true;
    }
}
