//! Taking turns with other arcades in a folder.

use std::fs::{File, FileTimes, TryLockError};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

/// Far longer than any arcade holds the lock, unless it is stopped.
const LONGEST_HOLD: Duration = Duration::from_millis(400);
const POLL: Duration = Duration::from_millis(1);

/// A folder's lock, until it is dropped.
pub struct Lock {
    /// `None` where there is no folder, or no locking.
    _file: Option<File>,
}

impl Lock {
    /// Time for a whole class to take turns on a slow disk.
    pub const PATIENCE: Duration = Duration::from_secs(5);

    /// Waits while the lock changes hands. `None` if one holder keeps it, or patience runs out.
    pub fn take(folder: &Path, patience: Duration) -> Option<Self> {
        let Some(file) = lock_file(folder) else {
            return Some(Self { _file: None });
        };
        let start = Instant::now();
        let mut last_turn = None;
        let mut since = start;
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            let turn = file.metadata().and_then(|file| file.accessed()).ok();
            if std::mem::replace(&mut last_turn, turn) != turn {
                since = Instant::now();
            }
            if since.elapsed() > LONGEST_HOLD || start.elapsed() >= patience {
                return None;
            }
            std::thread::sleep(POLL);
        }
        // By this time, those who wait tell a busy lock from a stuck one. The folder's time of
        // change would not do, since saves without the lock move it too.
        let _ = file.set_times(FileTimes::new().set_accessed(SystemTime::now()));
        Some(Self { _file: Some(file) })
    }
}

fn lock_file(folder: &Path) -> Option<File> {
    // Opening a FIFO would wait for ever.
    if !folder.is_dir() {
        return None;
    }
    // Windows cannot lock a folder.
    if cfg!(windows) {
        File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(folder.join(".parlor.lock"))
    } else {
        File::open(folder)
    }
    .ok()
}
