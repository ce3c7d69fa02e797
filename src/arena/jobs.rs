//! Grading several bots at once.

use std::sync::Mutex;
use std::thread;

use anyhow::Result;

use super::plan::Plan;

/// Grades each, `jobs` at a time. The results are in no order.
pub fn grade_all<T: Send>(
    plans: Vec<Plan>,
    jobs: usize,
    grade: impl Fn(Plan) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    // Not rayon's threads: these wait for bots, and the coach's searches need those.
    let workers = jobs.min(plans.len());
    let waiting = Mutex::new(plans.into_iter());
    let next = || waiting.lock().ok()?.next();
    let work = || -> Result<Vec<T>> {
        let results: Result<_> = std::iter::from_fn(next).map(&grade).collect();
        // There will be no report, so no other bot need start.
        results.inspect_err(|_| std::iter::from_fn(next).for_each(drop))
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        let mut results = Vec::new();
        for worker in workers {
            results.extend(worker.join().expect("grading does not panic")?);
        }
        Ok(results)
    })
}
