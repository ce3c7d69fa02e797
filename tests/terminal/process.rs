//! What Linux tells of a running process.

use std::fs;

/// A figure from the process's status, such as `VmRSS` in KiB.
pub fn figure(id: u32, name: &str) -> u64 {
    field(&fs::read_to_string(format!("/proc/{id}/status")).unwrap(), name)
}

/// Grows whenever any thread runs: the times that each has left a processor.
pub fn switches(id: u32) -> u64 {
    let threads = fs::read_dir(format!("/proc/{id}/task")).unwrap().flatten();
    let statuses = threads.filter_map(|thread| fs::read_to_string(thread.path().join("status")).ok());
    statuses
        .map(|status| {
            field(&status, "voluntary_ctxt_switches") + field(&status, "nonvoluntary_ctxt_switches")
        })
        .sum()
}

fn field(status: &str, name: &str) -> u64 {
    let rest = status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    rest.and_then(|rest| rest.split_whitespace().next()?.parse().ok()).expect(name)
}
