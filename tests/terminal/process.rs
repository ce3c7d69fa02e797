//! What Linux tells of a running process.

use std::fs;

/// A figure from the process's status, such as `VmRSS` in KiB, unless it has ended.
pub fn figure(id: u32, name: &str) -> Option<u64> {
    field(
        &fs::read_to_string(format!("/proc/{id}/status")).ok()?,
        name,
    )
}

/// Grows whenever any thread runs: the times that each has left a processor.
pub fn switches(id: u32) -> u64 {
    let threads = fs::read_dir(format!("/proc/{id}/task")).unwrap().flatten();
    let statuses =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("status")).ok());
    statuses
        .flat_map(|status| {
            ["voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"]
                .map(|name| field(&status, name).expect(name))
        })
        .sum()
}

fn field(status: &str, name: &str) -> Option<u64> {
    let rest = status
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    rest.and_then(|rest| rest.split_whitespace().next()?.parse().ok())
}
