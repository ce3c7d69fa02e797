//! Starts programs so that each can be ended with all its children, from any thread.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::bot::Program;
use super::script::{self, CleanCopy};

#[derive(Default)]
pub struct Launcher(Mutex<Running>);

#[derive(Default)]
struct Running {
    groups: HashMap<u64, Group>,
    started: u64,
    is_closed: bool,
}

/// A process and all that it has started. Dropping it ends them.
struct Group {
    leader: Box<dyn ChildWrapper>,
    copy: Option<CleanCopy>,
}

/// A running program. Dropping it ends its group.
pub struct Child {
    launcher: Arc<Launcher>,
    key: u64,
}

pub struct Streams {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
}

impl Launcher {
    pub fn start(self: &Arc<Self>, program: &Program) -> io::Result<(Child, Streams)> {
        // Locked throughout, so that nothing starts unseen while the launcher closes.
        let mut running = self.running();
        if running.is_closed {
            return Err(ErrorKind::Interrupted.into());
        }
        let (commands, copy) = script::commands(program)?;
        let is_installed = |started: &io::Result<_>| !matches!(started, Err(error) if error.kind() == ErrorKind::NotFound);
        let started = commands.into_iter().map(spawn).find(is_installed);
        let mut leader = started.ok_or(ErrorKind::NotFound)??;
        let streams = Streams {
            input: leader.stdin().take().ok_or(ErrorKind::BrokenPipe)?,
            output: leader.stdout().take().ok_or(ErrorKind::BrokenPipe)?,
            errors: leader.stderr().take().ok_or(ErrorKind::BrokenPipe)?,
        };
        running.started += 1;
        let key = running.started;
        running.groups.insert(key, Group { leader, copy });
        let launcher = self.clone();
        Ok((Child { launcher, key }, streams))
    }

    pub fn close(&self, last: impl FnOnce()) {
        let mut running = self.running();
        running.is_closed = true;
        running.groups.clear();
        last();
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

    /// Ends the group, and then gives what `last_words` finds, in terms of the author's own file.
    pub fn end(self, last_words: impl FnOnce() -> String) -> String {
        let group = self.launcher.running().groups.remove(&self.key);
        let copy = group.and_then(|mut group| group.copy.take());
        let words = last_words();
        copy.map_or(words.clone(), |copy| copy.as_of_original(&words))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.launcher.running().groups.remove(&self.key);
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
