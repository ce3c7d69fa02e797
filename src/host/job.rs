//! Work done off the drawing thread.

use std::any::Any;
use std::cell::OnceCell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use parlor_rules::Stop;
use rayon::prelude::*;

use super::clock::{self, Instant};
#[cfg(target_family = "wasm")]
use super::queue::start;

/// So many small files are one step's work. On the page, keys wait for a step.
pub const BATCH: usize = if super::IS_PAGE { 100 } else { 1000 };
/// Fewer items than this are done sooner than threads are started.
const FEW: usize = 256;

/// Work that is shorter than this does not show its progress.
pub const QUIET_START: Duration = Duration::from_millis(400);

/// Tells the event loop that a job has finished, or a slow one has got further.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Long work, in steps that are each short. It gives `None` until it has the answer, so that a host
/// with one thread can draw between steps.
pub type Steps<T> = Box<dyn FnMut(&Stop) -> Option<T> + Send>;

/// One type for every answer, since a thread and a channel take some 10 kB of code for each type.
type AnyAnswer = Box<dyn Any + Send>;

/// Starts jobs.
#[derive(Clone)]
pub struct Jobs {
    waker: Waker,
    running: Arc<AtomicUsize>,
    /// The job whose progress is shown, for as long as it runs.
    slow: Arc<Mutex<Weak<Stop>>>,
}

/// An answer that is on its way. Dropping the job stops the work.
pub struct Job<T> {
    answer: OnceCell<T>,
    receiver: Receiver<AnyAnswer>,
    stop: Stop,
}

impl Jobs {
    pub fn new(waker: Waker) -> Self {
        Self {
            waker,
            running: Arc::default(),
            slow: Arc::default(),
        }
    }

    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Job<T> {
        let mut work = Some(work);
        self.spawn_steps(Box::new(move |stop| work.take().map(|work| work(stop))))
    }

    pub fn spawn_steps<T: Send + 'static>(&self, mut steps: Steps<T>) -> Job<T> {
        let stop = Stop::new();
        let steps = Box::new(move |stop: &Stop| Some(Box::new(steps(stop)?) as AnyAnswer));
        Job {
            answer: OnceCell::new(),
            receiver: self.run(steps, stop.clone()),
            stop,
        }
    }

    fn run(&self, steps: Steps<AnyAnswer>, stop: Stop) -> Receiver<AnyAnswer> {
        let (sender, receiver) = channel();
        let slow_from = clock::instant() + QUIET_START;
        let jobs = self.clone();
        jobs.running.fetch_add(1, Ordering::SeqCst);
        start(self.watched(steps, &stop, slow_from), stop, move |answer| {
            let is_awaited = sender.send(answer).is_ok();
            jobs.running.fetch_sub(1, Ordering::SeqCst);
            if is_awaited || clock::instant() > slow_from {
                (jobs.waker)();
            }
        });
        receiver
    }

    /// The same steps, which show their progress once they prove slow, unless another job's is shown.
    fn watched(
        &self,
        mut steps: Steps<AnyAnswer>,
        stop: &Stop,
        slow_from: Instant,
    ) -> Steps<AnyAnswer> {
        let jobs = self.clone();
        let own = Arc::new(stop.clone());
        let mut shown = None;
        Box::new(move |stop| {
            let answer = steps(stop);
            let is_slow = answer.is_none() && clock::instant() > slow_from;
            if is_slow && shown.replace(stop.percent()) != Some(stop.percent()) {
                if let Ok(mut slow) = jobs.slow.lock()
                    && slow.strong_count() == 0
                {
                    *slow = Arc::downgrade(&own);
                }
                (jobs.waker)();
            }
            answer
        })
    }

    /// How far a slow job has got, in percent, if one is running.
    pub fn progress(&self) -> Option<u8> {
        Some(self.slow.lock().ok()?.upgrade()?.percent())
    }

    #[cfg(test)]
    pub fn are_running(&self) -> bool {
        self.running.load(Ordering::SeqCst) > 0
    }
}

impl<T: 'static> Job<T> {
    /// A job whose answer is at hand.
    pub fn done(answer: T) -> Self {
        Self {
            answer: answer.into(),
            receiver: channel().1,
            stop: Stop::new(),
        }
    }

    pub fn answer(&self) -> Option<&T> {
        self.keep(|| self.receiver.try_recv().ok())
    }

    /// For the way out alone. A screen must never block.
    pub fn wait(&self, patience: Duration) -> Option<&T> {
        self.keep(|| self.receiver.recv_timeout(patience).ok())
    }

    fn keep(&self, receive: impl FnOnce() -> Option<AnyAnswer>) -> Option<&T> {
        if self.answer.get().is_none()
            && let Some(Ok(answer)) = receive().map(AnyAnswer::downcast)
        {
            return Some(self.answer.get_or_init(|| *answer));
        }
        self.answer.get()
    }

    /// Empties the slot if its job has finished, and gives the answer.
    pub fn take_answer(slot: &mut Option<Self>) -> Option<T> {
        slot.take_if(|job| job.answer().is_some())?.answer.take()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

#[cfg(not(target_family = "wasm"))]
fn start<T: 'static>(steps: Steps<T>, stop: Stop, deliver: impl FnOnce(T) + Send + 'static) {
    detach(move || deliver(finish(steps, &stop)));
}

/// Takes every step, here and now.
pub fn finish<T>(mut steps: impl FnMut(&Stop) -> Option<T>, stop: &Stop) -> T {
    loop {
        if let Some(answer) = steps(stop) {
            return answer;
        }
    }
}

/// Starts work that lasts as long as the process.
pub fn detach(work: impl FnOnce() + Send + 'static) {
    std::thread::spawn(work);
}

/// Works through the items on every core.
pub fn share<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    if items.len() < FEW {
        items.into_iter().map(work).collect()
    } else {
        items.into_par_iter().map(work).collect()
    }
}

/// The same, where even one item is worth a thread.
pub fn share_long<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    items.into_par_iter().with_max_len(1).map(work).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_job_shows_its_progress_until_it_is_done() {
        let (wake, wakes) = channel();
        let jobs = Jobs::new(Arc::new(move || wake.send(()).unwrap()));
        let (finish, finished) = channel();
        let job = jobs.spawn_steps(Box::new(move |stop| {
            stop.report(3, 4);
            finished.recv_timeout(QUIET_START / 4).ok()
        }));
        wakes.recv().unwrap();
        assert_eq!(jobs.progress(), Some(25));
        finish.send(7).unwrap();
        wakes.recv().unwrap();
        assert_eq!((job.answer(), jobs.progress()), (Some(&7), None));
    }

    #[test]
    fn a_search_that_nobody_waits_for_stops() {
        let (stopped, news) = channel();
        drop(Jobs::new(Arc::new(|| ())).spawn(move |stop| {
            while stop.check().is_ok() {
                std::thread::yield_now();
            }
            stopped.send(())
        }));
        assert_eq!(news.recv_timeout(Duration::from_secs(60)), Ok(()));
    }
}
