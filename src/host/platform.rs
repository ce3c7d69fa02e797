//! What differs between systems: signals and job control, which only Unix has, and error numbers.

pub use imp::*;

/// What the system asks of the process.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    /// End, because of the signal with this number.
    End(i32),
    Suspend,
    Continue,
    Resize,
}

#[cfg(unix)]
mod imp {
    use std::io::{self, Write};
    use std::process::{Command, Stdio};
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, LazyLock};
    use std::time::Duration;

    use rustix::io::Errno;
    use rustix::process::{self, getpgrp, getsid};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::signal::*;
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::Signal;

    const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
    /// Time for a signal that came with the order to continue to take effect.
    const SIGNAL_WAIT: Duration = Duration::from_millis(200);

    /// While the shell has its terminal, there is nothing to restore, and a signal ends us at once.
    static RELEASED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

    /// Calls `tell`, from another thread, for each signal. An ending that was ignored, as under
    /// `nohup`, stays so.
    pub fn watch_signals(tell: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        let ignored = ignored_signals().unwrap_or(0);
        let mut endings = ENDINGS.to_vec();
        endings.retain(|number| ignored & (1 << (number - 1)) == 0);
        for &ending in &endings {
            signal_hook::flag::register_conditional_default(ending, RELEASED.clone())?;
        }
        let mut signals = Signals::new(endings.iter().chain(&[SIGTSTP, SIGCONT, SIGWINCH]))?;
        std::thread::spawn(move || {
            for number in &mut signals {
                tell(match number {
                    SIGTSTP => Signal::Suspend,
                    SIGCONT => Signal::Continue,
                    SIGWINCH => Signal::Resize,
                    _ => Signal::End(number),
                });
            }
        });
        Ok(())
    }

    /// A bit for each signal, from 1. Asking `sigaction` would take unsafe code.
    #[cfg(target_os = "linux")]
    fn ignored_signals() -> Option<u64> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let mask = status.split_once("SigIgn:")?.1.split_whitespace().next()?;
        u64::from_str_radix(mask, 16).ok()
    }

    /// The hang-up alone: a child inherits the ignoring, and so survives its own.
    #[cfg(not(target_os = "linux"))]
    fn ignored_signals() -> Option<u64> {
        let child = Command::new("/bin/sh")
            .args(["-c", "kill -HUP $$"])
            .status();
        child.ok()?.success().then_some(1 << (SIGHUP - 1))
    }

    /// Ends the process as the signal would have, so that the shell sees the cause.
    pub fn end_by(number: i32) -> ! {
        let _ = emulate_default_handler(number);
        std::process::exit(128 + number)
    }

    pub fn release_terminal() {
        RELEASED.store(true, Ordering::SeqCst);
    }

    /// Returns once the job is in the foreground. Touching the terminal before that would stop it
    /// where `kill %1` cannot end it.
    pub fn take_terminal() {
        let in_background =
            || tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp());
        while in_background() {
            release_terminal();
            std::thread::sleep(SIGNAL_WAIT);
            if in_background() {
                suspend();
            }
        }
        RELEASED.store(false, Ordering::SeqCst);
    }

    /// Stops the process, and returns when it is continued.
    pub fn suspend() {
        if getsid(None) != Ok(getpgrp()) {
            // The whole job, so that a script which started us does not hold the terminal.
            let _ = process::kill_current_process_group(process::Signal::STOP);
            return;
        }
        // No shell is there to run `fg`, as under `ssh -t`, so Enter has to do it.
        let _ = writeln!(io::stdout(), "Parlor is suspended. Press Enter to go on.");
        let script = "read line; while kill -CONT $PPID; do sleep 1; done";
        if let Ok(mut waiter) = Command::new("sh")
            .args(["-c", script])
            .stderr(Stdio::null())
            .spawn()
        {
            let _ = raise(SIGSTOP);
            let _ = waiter.kill();
            let _ = waiter.wait();
        }
    }

    /// Whether a file system lacks what was asked of it. On macOS these have no `ErrorKind`.
    pub fn is_unsupported(error: &io::Error) -> bool {
        matches!(
            Errno::from_io_error(error),
            Some(Errno::NOTSUP | Errno::NOTTY)
        )
    }

    /// Makes a limit on file size fail the write, as a full disk does, and not end the process.
    pub fn survive_file_limits() {
        let _ = signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)));
    }
}

#[cfg(not(unix))]
mod imp {
    use std::io;

    use super::Signal;

    pub fn watch_signals(_tell: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn end_by(number: i32) -> ! {
        std::process::exit(128 + number)
    }

    pub fn release_terminal() {}

    pub fn take_terminal() {}

    pub fn suspend() {}

    pub fn is_unsupported(error: &io::Error) -> bool {
        const INVALID_FUNCTION: i32 = 1;
        const NOT_SUPPORTED: i32 = 50;
        matches!(error.raw_os_error(), Some(INVALID_FUNCTION | NOT_SUPPORTED))
    }

    pub fn survive_file_limits() {}
}
