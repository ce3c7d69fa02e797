//! A command on a pseudo-terminal, as bytes in and bytes out.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;

use filedescriptor::FileDescriptor;
use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// The question to which a terminal answers with its background.
pub const BACKGROUND_QUERY: &str = "\x1b]11;?\x1b\\";
pub const FRAME_END: &str = "\x1b[?2026l";

/// No thread reads it, so dropping it closes the terminal as closing a window does.
pub struct Pty(pub File);

/// Ended, if it is still running, when this is dropped.
pub struct Running(pub Box<dyn Child + Send + Sync>);

/// A modern terminal's variables, with every folder inside `home`.
pub fn environment(home: &Path) -> Vec<(&'static str, String)> {
    let inside = |name| home.join(name).display().to_string();
    let programs = Path::new(env!("CARGO_BIN_EXE_parlor"))
        .parent()
        .unwrap()
        .display();
    vec![
        (
            "PATH",
            format!("{programs}:{}", std::env::var("PATH").unwrap()),
        ),
        ("HOME", inside("")),
        ("XDG_CONFIG_HOME", inside("config")),
        ("XDG_DATA_HOME", inside("data")),
        ("PARLOR_DATA_DIR", inside("games")),
        ("TERM", "xterm-256color".into()),
        ("COLORTERM", "truecolor".into()),
        ("LANG", "C.UTF-8".into()),
    ]
}

impl Pty {
    pub fn spawn(words: &[&str], home: &Path, (cols, rows): (u16, u16)) -> (Self, Running) {
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env_clear();
        environment(home)
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        command.cwd(home);
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let master = FileDescriptor::dup(&pair.master.as_raw_fd().unwrap())
            .unwrap()
            .as_file()
            .unwrap();
        (
            Self(master),
            Running(pair.slave.spawn_command(command).unwrap()),
        )
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.write_all(bytes.as_ref()).unwrap();
    }

    /// What is written within `patience`, which may be nothing; `None` once all writers have gone.
    pub fn receive(&mut self, patience: Duration) -> Option<Vec<u8>> {
        let patience = Timespec::try_from(patience).unwrap();
        if poll(&mut [PollFd::new(&self.0, PollFlags::IN)], Some(&patience)).unwrap_or(0) == 0 {
            return Some(Vec::new());
        }
        let mut bytes = [0; 1 << 14];
        self.0
            .read(&mut bytes)
            .ok()
            .filter(|&count| count > 0)
            .map(|count| bytes[..count].to_vec())
    }
}

impl Running {
    pub fn id(&self) -> u32 {
        self.0.process_id().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            signal(self.id(), rustix::process::Signal::KILL);
            let _ = self.0.wait();
        }
    }
}

pub fn signal(id: u32, signal: rustix::process::Signal) {
    let _ =
        rustix::process::kill_process(rustix::process::Pid::from_raw(id as i32).unwrap(), signal);
}
