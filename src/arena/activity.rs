//! What a running bot is doing. Only Linux has the files that tell; elsewhere nothing is known.

use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// The numbers of the calls that read, that wait for a child, and in which Node.js waits for events.
const CALLS: [&[&str]; 3] = if cfg!(target_arch = "x86_64") {
    [&["0", "19"], &["61"], &["232", "281"]]
} else {
    [&["63", "65"], &["260"], &["22"]]
};

/// What a thread is doing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Or waiting for a core.
    Running,
    /// Blocked until input comes.
    Reading,
    /// Blocked until input or any other event comes, or for this long.
    Polling(Option<Duration>),
    WaitingForChild,
    Asleep,
}

/// A program and its children at one moment.
#[derive(Default)]
pub struct Sample {
    pub processor_time: Duration,
    /// Whether a thread has a core or is waiting for one.
    pub is_running: bool,
    /// Whether it will do nothing more until it has input.
    pub is_idle: bool,
    /// Whether the thread that waits for input is the one that the program began with.
    pub reads_in_main: bool,
    /// Whether a thread waits for something else, and so may yet wake by itself.
    pub has_sleeper: bool,
}

pub struct Activity {
    /// The program's folder in `/proc`.
    root: PathBuf,
    /// The `syscall` file of the thread that last waited for input, and whether it is a first thread.
    reader: Option<(File, bool)>,
    /// Whether it has been seen to block on reading, so that its next doing so will be seen too.
    pub is_plain_reader: bool,
}

impl State {
    /// Node.js keeps timers of its own, but those are for several seconds.
    fn wants_input(self) -> bool {
        match self {
            Self::Polling(limit) => limit.is_none_or(|limit| limit > Duration::from_secs(1)),
            other => other == Self::Reading,
        }
    }
}

impl Activity {
    pub fn of(process: u32) -> Self {
        Self {
            root: format!("/proc/{process}").into(),
            reader: None,
            is_plain_reader: false,
        }
    }

    /// Whether it has come back for input. This is asked before every move, so it is quick.
    pub fn wants_input(&mut self) -> Option<bool> {
        let known = self.reader.as_mut();
        match known.and_then(|(file, is_first)| state(file, *is_first)) {
            Some(found) if found.wants_input() => return Some(true),
            Some(State::Running | State::Polling(_)) => return Some(false),
            _ => {}
        }
        let mut is_known = false;
        for (thread, is_first) in self.processes().iter().flat_map(|each| threads(each)) {
            let Ok(mut file) = File::open(thread.join("syscall")) else {
                continue;
            };
            let found = state(&mut file, is_first);
            if found.is_some_and(State::wants_input) {
                self.is_plain_reader = found == Some(State::Reading);
                self.reader = Some((file, is_first));
                return Some(true);
            }
            is_known |= found.is_some();
        }
        is_known.then_some(false)
    }

    pub fn sample(&self) -> Option<Sample> {
        let mut sample = Sample::default();
        let mut is_reading = false;
        for process in self.processes() {
            // Its own time and that of its finished children, in the program and in the system.
            let times = fields(&process).into_iter().skip(11).take(4);
            let ticks: u32 = times.filter_map(|time| time.parse::<u32>().ok()).sum();
            sample.processor_time += TICK * ticks;
            for (thread, is_first) in threads(&process) {
                if fields(&thread).first().is_some_and(|state| state == "R") {
                    sample.is_running = true;
                } else if let Ok(mut file) = File::open(thread.join("syscall")) {
                    match state(&mut file, is_first) {
                        Some(State::Reading | State::Polling(None)) => {
                            is_reading = true;
                            sample.reads_in_main |= is_first || is_javas_main(&thread);
                        }
                        Some(State::Running) => sample.is_running = true,
                        Some(State::WaitingForChild) => {}
                        _ => sample.has_sleeper = true,
                    }
                }
            }
        }
        sample.is_idle = is_reading && !sample.is_running;
        self.root.join("task").exists().then_some(sample)
    }

    fn processes(&self) -> Vec<PathBuf> {
        let mut found = vec![self.root.clone()];
        let mut done = 0;
        while let Some(process) = found.get(done) {
            for (thread, _) in threads(process) {
                let children = fs::read_to_string(thread.join("children")).unwrap_or_default();
                let folder = |child| Path::new("/proc").join(child);
                found.extend(children.split_whitespace().map(folder));
            }
            done += 1;
        }
        found
    }
}

/// The folder of each thread, and whether it is the process's first.
fn threads(process: &Path) -> Vec<(PathBuf, bool)> {
    let entries = fs::read_dir(process.join("task")).into_iter().flatten();
    let thread = |entry: fs::DirEntry| (entry.path(), process.ends_with(entry.file_name()));
    entries.flatten().map(thread).collect()
}

/// Java runs `main` in a second thread, the only one that it does not rename.
fn is_javas_main(thread: &Path) -> bool {
    fs::read(thread.join("comm")).is_ok_and(|name| name == b"java\n")
}

/// Those of a `stat` file after the name, which may hold anything.
fn fields(folder: &Path) -> Vec<String> {
    let bytes = fs::read(folder.join("stat")).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    let after_name = text.rsplit(')').next().unwrap_or_default();
    after_name.split_whitespace().map(String::from).collect()
}

/// From a thread's `syscall` file: the number of the call that it is in, and the arguments.
fn state(file: &mut File, is_first: bool) -> Option<State> {
    let mut bytes = [0; 256];
    file.rewind().ok()?;
    let length = file.read(&mut bytes).ok()?;
    let text = str::from_utf8(&bytes[..length]).ok()?;
    let words: Vec<&str> = text.split_whitespace().collect();
    let [reads, waits, polls] = CALLS;
    Some(match words[..] {
        ["running"] => State::Running,
        [call, "0x0", ..] if reads.contains(&call) => State::Reading,
        // Node.js's other threads poll all the time.
        [call, _, _, _, time_out, ..] if is_first && polls.contains(&call) => {
            // With no limit it is -1, which does not fit.
            let milliseconds = i32::from_str_radix(time_out.trim_start_matches("0x"), 16).ok();
            State::Polling(milliseconds.map(|count| Duration::from_millis(count as u64)))
        }
        [call, ..] if waits.contains(&call) => State::WaitingForChild,
        _ => State::Asleep,
    })
}
