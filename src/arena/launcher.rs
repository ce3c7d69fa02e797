//! Starts programs so that each can be ended with all its children, from any thread.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::folder::Folder;

#[derive(Default)]
pub struct Launcher(Mutex<Running>);

#[derive(Default)]
struct Running {
    groups: HashMap<u64, Group>,
    started: u64,
    folders: Vec<Weak<Folder>>,
    is_closed: bool,
}

/// A process and all that it has started. Dropping it ends them.
struct Group {
    leader: Box<dyn ChildWrapper>,
    /// Keeps the thread that started it alive.
    _parent: Sender<()>,
}

/// A running program. Dropping it ends its group.
pub struct Child {
    /// The system's number for it.
    pub id: u32,
    launcher: Arc<Launcher>,
    key: u64,
}

pub struct Streams {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
}

impl Launcher {
    pub fn start(self: &Arc<Self>, command: Command) -> io::Result<(Child, Streams)> {
        // Locked throughout, so that nothing starts unseen while the launcher closes.
        let mut running = self.open()?;
        let mut group = Group::start(command)?;
        let leader = &mut group.leader;
        let streams = Streams {
            input: leader.stdin().take().ok_or(ErrorKind::BrokenPipe)?,
            output: leader.stdout().take().ok_or(ErrorKind::BrokenPipe)?,
            errors: leader.stderr().take().ok_or(ErrorKind::BrokenPipe)?,
        };
        running.started += 1;
        let child = Child {
            id: leader.id(),
            launcher: self.clone(),
            key: running.started,
        };
        running.groups.insert(child.key, group);
        Ok((child, streams))
    }

    /// An empty folder, which goes when it is dropped or the launcher closes.
    pub fn new_folder(&self) -> io::Result<Arc<Folder>> {
        let mut running = self.open()?;
        let folder = Arc::new(Folder::new()?);
        running.folders.push(Arc::downgrade(&folder));
        Ok(folder)
    }

    /// Ends every program with its children, and then does `last` before any run can notice.
    pub fn close(&self, last: impl FnOnce()) {
        let mut running = self.running();
        running.is_closed = true;
        running.groups.clear();
        for folder in running.folders.iter().filter_map(Weak::upgrade) {
            folder.remove();
        }
        last();
    }

    fn open(&self) -> io::Result<MutexGuard<'_, Running>> {
        let running = self.running();
        if running.is_closed {
            return Err(ErrorKind::Interrupted.into());
        }
        Ok(running)
    }

    fn running(&self) -> MutexGuard<'_, Running> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Child {
    /// How the program itself ended, if it has. Its children may still run.
    pub fn status(&self) -> Option<ExitStatus> {
        let mut running = self.launcher.running();
        let group = running.groups.get_mut(&self.key)?;
        group.leader.inner_mut().try_wait().ok()?
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.launcher.running().groups.remove(&self.key);
    }
}

impl Group {
    /// Linux ends a confined bot when the thread that started it ends, so each has its own.
    fn start(command: Command) -> io::Result<Self> {
        let (tell, started) = channel();
        let (parent, released) = channel();
        thread::Builder::new().spawn(move || {
            let _ = tell.send(spawn(command));
            let _ = released.recv();
        })?;
        Ok(Self {
            leader: started.recv().map_err(io::Error::other)??,
            _parent: parent,
        })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.leader.start_kill();
        // The leader too, in case it has left its group.
        let _ = self.leader.inner_mut().kill();
    }
}

fn spawn(mut command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    // With both, Windows itself ends the job when Parlor ends, however that happens.
    #[cfg(windows)]
    command
        .wrap(process_wrap::std::KillOnDrop)
        .wrap(process_wrap::std::JobObject);
    command.spawn()
}
