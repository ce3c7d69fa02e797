//! All that differs between Unix and other systems.

pub use imp::*;

/// What the system asks of the process.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    /// End, because of the signal with this number.
    End(i32),
    Suspend,
    Continue,
}

#[cfg(unix)]
mod imp {
    use std::io::{self, Write};
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, LazyLock};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{self, getpgrp, getsid};
    use rustix::termios::tcgetpgrp;
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::{emulate_default_handler, raise};

    use super::Signal;

    /// Whether a terminal that sets no `TERM` can be taken for a modern one.
    pub const CAPABLE_WITHOUT_TERM: bool = false;

    /// Time for a signal that came with the order to continue to take effect.
    const SIGNAL_WAIT: Duration = Duration::from_millis(500);

    /// The shell has its terminal back meanwhile, so SIGTERM can end the process on the spot.
    static SUSPENDED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

    /// Calls `tell`, from other threads, for each signal and when the terminal is closed.
    pub fn watch_signals(tell: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        signal_hook::flag::register_conditional_default(SIGTERM, SUSPENDED.clone())?;
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        let tell_of_hang_up = tell.clone();
        std::thread::spawn(move || {
            for number in &mut signals {
                tell(match number {
                    SIGTSTP => Signal::Suspend,
                    SIGCONT => Signal::Continue,
                    _ => Signal::End(number),
                });
            }
        });
        // A closed window does not always send a signal, and crossterm would spin on it for ever.
        std::thread::spawn(move || {
            let input = io::stdin();
            let mut watched = [PollFd::new(&input, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                tell_of_hang_up(Signal::End(SIGHUP));
            }
        });
        Ok(())
    }

    /// Ends the process as the signal would have, so that the shell sees the cause.
    pub fn end_by(number: i32) -> ! {
        let _ = emulate_default_handler(number);
        std::process::exit(128 + number)
    }

    /// Stops the process, and returns when it is continued.
    pub fn suspend() {
        SUSPENDED.store(true, Ordering::SeqCst);
        stop();
        // `kill %1` continues a job in the background, where touching the terminal stops it again.
        if tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp()) {
            std::thread::sleep(SIGNAL_WAIT);
        }
        SUSPENDED.store(false, Ordering::SeqCst);
    }

    fn stop() {
        if getsid(None) != Ok(getpgrp()) {
            // The whole job, so that a script which started us does not hold the terminal.
            let _ = process::kill_current_process_group(process::Signal::STOP);
            return;
        }
        // No shell is there to run `fg`, as under `ssh -t`, so Enter has to do it.
        let _ = writeln!(io::stdout(), "Parlor is suspended. Press Enter to go on.");
        let script = "read line; while kill -CONT $PPID; do sleep 1; done";
        if let Ok(mut waiter) = Command::new("sh").args(["-c", script]).stderr(Stdio::null()).spawn() {
            let _ = raise(SIGSTOP);
            let _ = waiter.kill();
            let _ = waiter.wait();
        }
    }

    /// Makes a limit on file size fail the write, as a full disk does, and not end the process.
    pub fn survive_file_limits() {
        let _ = signal_hook::flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)));
    }

    /// Creates a file that has no name until all of it is written, where the system can.
    #[cfg(target_os = "linux")]
    pub fn create_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
        use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};
        use std::os::fd::AsRawFd;

        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let folder = path.parent().unwrap_or(path);
        let mut file = std::fs::File::from(open(folder, flags, Mode::from_raw_mode(0o666))?);
        file.write_all(bytes)?;
        Ok(linkat(CWD, format!("/proc/self/fd/{}", file.as_raw_fd()), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn create_whole(_path: &Path, _bytes: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(not(unix))]
mod imp {
    use std::io;
    use std::path::Path;

    use super::Signal;

    pub const CAPABLE_WITHOUT_TERM: bool = true;

    pub fn watch_signals(_tell: impl Fn(Signal) + Clone + Send + 'static) -> io::Result<()> {
        Ok(())
    }

    pub fn end_by(number: i32) -> ! {
        std::process::exit(128 + number)
    }

    pub fn suspend() {}

    pub fn survive_file_limits() {}

    pub fn create_whole(_path: &Path, _bytes: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
