//! Work done off the drawing thread.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use parlor_rules::{Error, Result, Stop};

/// Tells the event loop that a job has finished.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// An answer that is on its way. Dropping the job stops the work.
pub struct Job<T> {
    answer: OnceCell<T>,
    receiver: Receiver<T>,
    stop: Stop,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        let ((sender, receiver), stop) = (channel(), Stop::new());
        let (waker, flag) = (waker.clone(), stop.clone());
        std::thread::spawn(move || {
            if sender.send(work(&flag)).is_ok() {
                waker();
            }
        });
        Self { answer: OnceCell::new(), receiver, stop }
    }

    pub fn answer(&self) -> Option<&T> {
        self.wait(Duration::ZERO)
    }

    pub fn wait(&self, patience: Duration) -> Option<&T> {
        if self.answer.get().is_none()
            && let Ok(answer) = self.receiver.recv_timeout(patience)
        {
            return Some(self.answer.get_or_init(|| answer));
        }
        self.answer.get()
    }

    /// Empties the slot if its job has finished, and gives the answer.
    pub fn take_answer(slot: &mut Option<Self>) -> Option<T> {
        slot.take_if(|job| job.answer().is_some())?.answer.take()
    }
}

impl<T: Send + 'static> Job<Result<T>> {
    /// Answers at once unless the work is a long search. Only those heed a stop, so a raised one
    /// tells the two apart.
    pub fn spawn_if_slow(waker: &Waker, work: impl Fn(&Stop) -> Result<T> + Send + 'static) -> Self {
        let stop = Stop::new();
        stop.raise();
        match work(&stop) {
            Err(Error::Stopped) => Self::spawn(waker, work),
            quick => Self { answer: quick.into(), receiver: channel().1, stop },
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_that_nobody_waits_for_stops() {
        let (stopped, news) = channel();
        let waker: Waker = Arc::new(|| ());
        drop(Job::spawn(&waker, move |stop| {
            while stop.check().is_ok() {
                std::thread::yield_now();
            }
            stopped.send(())
        }));
        assert_eq!(news.recv_timeout(Duration::from_secs(60)), Ok(()));
    }
}
