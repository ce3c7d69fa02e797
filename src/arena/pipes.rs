//! A program's streams, none of which can hold us past a deadline or fill the memory.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

pub use imp::{Input, Output};

/// Room for the whole trace of a stack overflow in Java.
const TAIL_BYTES: usize = 128 << 10;
/// A child that has left its group may keep a stream open for ever.
const CLOSING_TIME: Duration = Duration::from_millis(500);

/// The end of what a stream has carried.
pub struct Tail {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    closed: Receiver<()>,
}

impl Tail {
    pub fn new(mut stream: impl Read + Send + 'static) -> Self {
        let bytes = Arc::<Mutex<VecDeque<u8>>>::default();
        let wanted = Arc::downgrade(&bytes);
        let (open, closed) = channel();
        thread::spawn(move || {
            let _open = open;
            let mut chunk = vec![0; 1 << 16];
            while let Ok(count @ 1..) = stream.read(&mut chunk)
                && let Some(bytes) = wanted.upgrade()
                && let Ok(mut bytes) = bytes.lock()
            {
                bytes.extend(&chunk[..count]);
                let spare = bytes.len().saturating_sub(TAIL_BYTES);
                bytes.drain(..spare);
            }
        });
        Self { bytes, closed }
    }

    /// Call this once the program has been ended.
    pub fn at_end(self) -> String {
        let _ = self.closed.recv_timeout(CLOSING_TIME);
        self.so_far()
    }

    pub fn so_far(&self) -> String {
        let mut bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(bytes.make_contiguous()).into()
    }
}

/// With no thread in between, an exchange costs no more than the pipe does.
#[cfg(unix)]
mod imp {
    use std::io::{self, ErrorKind, Read, Write};
    use std::os::fd::AsFd;
    use std::process::{ChildStdin, ChildStdout};
    use std::time::Instant;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::{ioctl_fionbio, retry_on_intr};

    pub struct Input(ChildStdin);

    /// Reading fails with [`ErrorKind::TimedOut`] at the deadline.
    pub struct Output {
        stream: ChildStdout,
        pub deadline: Instant,
    }

    impl Input {
        pub fn new(stream: ChildStdin) -> io::Result<Self> {
            ioctl_fionbio(&stream, true)?;
            Ok(Self(stream))
        }

        pub fn send(&mut self, mut bytes: &[u8], deadline: Instant) -> io::Result<()> {
            while !bytes.is_empty() {
                match self.0.write(bytes) {
                    Err(error) if error.kind() == ErrorKind::WouldBlock => {
                        wait(&self.0, PollFlags::OUT, deadline)?
                    }
                    written => bytes = &bytes[written?..],
                }
            }
            Ok(())
        }
    }

    impl Output {
        pub fn new(stream: ChildStdout) -> Self {
            Self {
                stream,
                deadline: Instant::now(),
            }
        }
    }

    impl Read for Output {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            wait(&self.stream, PollFlags::IN, self.deadline)?;
            self.stream.read(buffer)
        }
    }

    fn wait(stream: &impl AsFd, flags: PollFlags, deadline: Instant) -> io::Result<()> {
        let ready = retry_on_intr(|| {
            let left = deadline.saturating_duration_since(Instant::now());
            let left = Timespec::try_from(left).unwrap_or_default();
            poll(&mut [PollFd::new(stream, flags)], Some(&left))
        })?;
        if ready == 0 {
            return Err(ErrorKind::TimedOut.into());
        }
        Ok(())
    }
}

/// These pipes cannot be polled, so a thread waits on each.
#[cfg(not(unix))]
mod imp {
    use std::collections::VecDeque;
    use std::io::{self, ErrorKind, Read, Write};
    use std::process::{ChildStdin, ChildStdout};
    use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
    use std::thread;
    use std::time::Instant;

    pub struct Input {
        to_write: Sender<Vec<u8>>,
        written: Receiver<()>,
    }

    /// Reading fails with [`ErrorKind::TimedOut`] at the deadline.
    pub struct Output {
        chunks: Receiver<Vec<u8>>,
        unread: VecDeque<u8>,
        pub deadline: Instant,
    }

    impl Input {
        pub fn new(mut stream: ChildStdin) -> io::Result<Self> {
            let (to_write, lines) = channel::<Vec<u8>>();
            let (done, written) = channel();
            thread::Builder::new().spawn(move || {
                while let Ok(line) = lines.recv()
                    && stream.write_all(&line).is_ok()
                    && done.send(()).is_ok()
                {}
            })?;
            Ok(Self { to_write, written })
        }

        pub fn send(&mut self, bytes: &[u8], deadline: Instant) -> io::Result<()> {
            let _ = self.to_write.send(bytes.into());
            Ok(wait(&self.written, deadline)?.ok_or(ErrorKind::BrokenPipe)?)
        }
    }

    impl Output {
        pub fn new(mut stream: ChildStdout) -> Self {
            let (sender, chunks) = sync_channel(1);
            thread::spawn(move || {
                let mut chunk = [0; 1 << 13];
                while let Ok(count @ 1..) = stream.read(&mut chunk)
                    && sender.send(chunk[..count].to_vec()).is_ok()
                {}
            });
            Self {
                chunks,
                unread: VecDeque::new(),
                deadline: Instant::now(),
            }
        }
    }

    impl Read for Output {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            if self.unread.is_empty() {
                self.unread = wait(&self.chunks, self.deadline)?
                    .unwrap_or_default()
                    .into();
            }
            self.unread.read(buffer)
        }
    }

    /// `None` once the stream has closed.
    fn wait<T>(news: &Receiver<T>, deadline: Instant) -> io::Result<Option<T>> {
        match news.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Err(RecvTimeoutError::Timeout) => Err(ErrorKind::TimedOut.into()),
            received => Ok(received.ok()),
        }
    }
}
