//! Clocks, and the rows of the report.

use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

/// A time is the least of this many runs, since other programs only ever add to it.
const RUNS: usize = 3;

#[derive(Clone, Copy)]
pub struct Yardstick(Duration);

impl Yardstick {
    pub fn measure() -> Self {
        let time = least(|| thread_time(crate::yardstick::time));
        println!("One yardstick is {time:.2?}.");
        Self(time)
    }

    pub fn count(self, time: Duration) -> f64 {
        time.div_duration_f64(self.0)
    }
}

pub fn row(job: &str, measured: f64, note: &str) {
    println!("{job:<52}{measured:>9.3}  {note}");
}

pub fn least(run: impl Fn() -> Duration) -> Duration {
    (0..RUNS).map(|_| run()).min().expect("there are runs")
}

pub fn wall_time<T>(job: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    job();
    start.elapsed()
}

/// The CPU time that `job` takes on this thread, or its wall time where that is not told.
pub fn thread_time<T>(job: impl FnOnce() -> T) -> Duration {
    let now = || {
        // The count is brought up to date when the scheduler runs.
        std::thread::yield_now();
        cpu_time("thread-self")
    };
    let before = now();
    let wall = wall_time(job);
    before
        .zip(now())
        .map_or(wall, |(before, after)| after - before)
}

/// The CPU time so far of a thread, by its name in Linux's `/proc`.
pub fn cpu_time(thread: &str) -> Option<Duration> {
    let counts = std::fs::read_to_string(format!("/proc/{thread}/schedstat")).ok()?;
    counts
        .split(' ')
        .next()?
        .parse()
        .ok()
        .map(Duration::from_nanos)
}

pub fn pool(threads: usize) -> ThreadPool {
    ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .expect("threads")
}

pub fn peak_memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    match line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok()) {
        Some(kibibytes) => row("peak memory so far, MiB", kibibytes / 1024.0, ""),
        None => println!("peak memory is measured only on Linux"),
    }
}
