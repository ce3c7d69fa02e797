//! The page has one thread, so its jobs wait here, and take a step at a time between frames.

use std::cell::RefCell;

use parlor_rules::Stop;

use super::job::Steps;

/// Takes one step, and says whether there is another.
type Task = Box<dyn FnMut() -> bool>;

thread_local! {
    static TASKS: RefCell<Vec<Task>> = RefCell::default();
}

pub(super) fn start<T: 'static>(
    mut steps: Steps<T>,
    stop: Stop,
    deliver: impl FnOnce(T) + 'static,
) {
    let mut deliver = Some(deliver);
    let task = move || {
        if stop.check().is_err() {
            return false;
        }
        if let Some(answer) = steps(&stop)
            && let Some(deliver) = deliver.take()
        {
            deliver(answer);
        }
        deliver.is_some()
    };
    TASKS.with_borrow_mut(|tasks| tasks.push(Box::new(task)));
}

pub fn is_empty() -> bool {
    TASKS.with_borrow(Vec::is_empty)
}

/// Takes a step of the latest job, which is the one that the player waits for. False if that job
/// is over, or there is none.
pub fn step() -> bool {
    let Some(mut task) = TASKS.with_borrow_mut(Vec::pop) else {
        return false;
    };
    let goes_on = task();
    if goes_on {
        TASKS.with_borrow_mut(|tasks| tasks.push(task));
    }
    goes_on
}
