//! Input and output on Unix. One `poll` waits for keys, jobs, signals and room to write, and no
//! write blocks, so a slow or stuck terminal holds nothing up.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::termios::{QueueSelector, tcflush, ttyname};

use super::decoder::Decoder;
use super::{Event, modes};
use crate::host::clock::{self, Instant};
use crate::host::job::Waker;
use crate::host::platform;

/// How long leaving waits for the terminal to take the codes that restore it.
const LEAVING_WAIT: Duration = Duration::from_secs(1);
/// Once this many bytes have followed it, the system has passed a code on for good.
const KEPT_BY_SYSTEM: usize = 8192;

pub struct Port {
    output: OwnedFd,
    unsent: Vec<u8>,
    /// The bytes of frames sent since the last code that must arrive.
    frame_bytes: usize,
    decoder: Decoder,
    decoded: VecDeque<Event>,
    sender: EventSender,
    received: Receiver<Event>,
    wake_ups: UnixStream,
}

/// Hands the loop an event from another thread.
#[derive(Clone)]
struct EventSender {
    events: Sender<Event>,
    wake_ups: Arc<UnixStream>,
}

impl EventSender {
    fn send(&self, event: Event) {
        let _ = self.events.send(event);
        let _ = (&*self.wake_ups).write(&[0]);
    }
}

impl Port {
    pub fn open() -> io::Result<Self> {
        let (reader, writer) = UnixStream::pair()?;
        writer.set_nonblocking(true)?;
        let (events, received) = channel();
        let sender = EventSender {
            events,
            wake_ups: Arc::new(writer),
        };
        let for_signals = sender.clone();
        platform::watch_signals(move |signal| for_signals.send(Event::Signal(signal)))?;
        Ok(Self {
            output: own_output()?,
            unsent: Vec::new(),
            frame_bytes: 0,
            decoder: Decoder::default(),
            decoded: VecDeque::new(),
            sender,
            received,
            wake_ups: reader,
        })
    }

    pub fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || sender.send(Event::Wake))
    }

    pub fn is_behind(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// Sends codes that must arrive.
    pub fn send(&mut self, codes: &[u8]) {
        self.frame_bytes = 0;
        self.unsent.extend(codes);
        self.write_some();
    }

    pub fn send_frame(&mut self, frame: &[u8]) {
        // A panic on another thread has given the terminal back.
        if modes::is_taken() {
            self.frame_bytes += frame.len();
            self.unsent.extend(frame);
            self.write_some();
        }
    }

    /// Sends the last codes, in place of any frames that are still waiting to be shown.
    pub fn finish(&mut self, codes: &[u8]) {
        if self.is_behind() || self.frame_bytes > KEPT_BY_SYSTEM {
            self.unsent.clear();
            let _ = tcflush(&self.output, QueueSelector::OFlush);
        }
        self.send(codes);
        let deadline = clock::instant() + LEAVING_WAIT;
        while self.is_behind() && clock::instant() < deadline {
            let mut watched = [PollFd::new(&self.output, PollFlags::OUT)];
            let _ = poll(&mut watched, Some(&until(deadline)));
            self.write_some();
        }
    }

    pub fn next(&mut self, deadline: Option<Instant>) -> Option<Event> {
        loop {
            let received = self.received.try_recv().ok();
            if let Some(event) = received.or_else(|| self.decoded.pop_front()) {
                return Some(event);
            }
            self.wait(deadline.into_iter().chain(self.decoder.deadline()).min());
            if deadline.is_some_and(|deadline| clock::instant() >= deadline) {
                return self.decoded.pop_front();
            }
        }
    }

    fn wait(&mut self, deadline: Option<Instant>) {
        let input = io::stdin();
        // macOS reports a hang-up only if it is asked for.
        let mut watched = [
            PollFd::new(&input, PollFlags::IN | PollFlags::HUP),
            PollFd::new(&self.wake_ups, PollFlags::IN),
            PollFd::new(&self.output, PollFlags::OUT),
        ];
        let count = if self.is_behind() { 3 } else { 2 };
        if poll(&mut watched[..count], deadline.map(until).as_ref()).is_err() {
            return;
        }
        let [has_input, is_woken, has_room] = watched.map(|each| !each.revents().is_empty());
        let mut bytes = [0; 4096];
        if is_woken {
            let _ = self.wake_ups.read(&mut bytes);
        }
        if has_room {
            self.write_some();
            self.decoded
                .extend((!self.is_behind()).then_some(Event::Wake));
        }
        if !has_input {
            return self.decoded.extend(self.decoder.expire(clock::instant()));
        }
        match rustix::io::read(&input, &mut bytes) {
            Ok(count @ 1..) => self
                .decoded
                .extend(self.decoder.feed(&bytes[..count], clock::instant())),
            Err(Errno::INTR | Errno::AGAIN) => {}
            _ => self.decoded.push_back(Event::Closed),
        }
    }

    fn write_some(&mut self) {
        match rustix::io::write(&self.output, &self.unsent) {
            Ok(count) => drop(self.unsent.drain(..count)),
            Err(Errno::INTR | Errno::AGAIN) => {}
            // The window has closed, which reading will tell.
            Err(_) => self.unsent.clear(),
        }
    }
}

/// Whether keys can be waited for. On macOS they cannot if the terminal was opened as `/dev/tty`.
pub fn can_wait_for_keys() -> bool {
    can_poll(io::stdin())
}

fn can_poll(file: impl AsFd) -> bool {
    let mut watched = [PollFd::new(&file, PollFlags::IN)];
    let _ = poll(&mut watched, Some(&Timespec::default()));
    !watched[0].revents().contains(PollFlags::NVAL)
}

/// The terminal opened anew, because the shell shares standard output and expects it to block.
/// After `su` it may not be ours to open.
fn own_output() -> io::Result<OwnedFd> {
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    ttyname(io::stdout(), Vec::new())
        .and_then(|name| rustix::fs::open(name, flags, Mode::empty()))
        .or_else(|_| io::stdout().as_fd().try_clone_to_owned())
}

fn until(deadline: Instant) -> Timespec {
    let left = deadline.saturating_duration_since(clock::instant());
    left.try_into().unwrap_or_default()
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// Linux answers for a file opened as a path just as macOS does for `/dev/tty`.
    #[test]
    fn a_file_that_poll_does_not_work_on_is_found_out() {
        let opened = |flags| rustix::fs::open("/dev/null", flags, Mode::empty()).unwrap();
        assert!(can_poll(opened(OFlags::RDONLY)));
        assert!(!can_poll(opened(OFlags::PATH)));
    }
}
