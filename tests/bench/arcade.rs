//! Times the real binary as a terminal sees it. `docs/performance.md` has the figures.
//!
//! `cargo bench --bench arcade -- [feel] [scale] [COMMAND]...` runs either part or both, and
//! measures each command beside Parlor. A command must draw something for the keys `j` and `k`.

#[cfg(target_os = "linux")]
mod feel;
#[cfg(target_os = "linux")]
#[path = "../terminal/process.rs"]
mod process;
#[cfg(target_os = "linux")]
#[path = "../terminal/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod scale;
#[cfg(target_os = "linux")]
mod timing;
#[cfg(target_os = "linux")]
#[path = "../../src/rules/benches/yardstick/mod.rs"]
mod yardstick;

#[cfg(target_os = "linux")]
fn main() {
    let (parts, peers): (Vec<String>, Vec<String>) = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .partition(|word| ["feel", "scale"].contains(&word.as_str()));
    let wanted = |name| parts.is_empty() || parts.iter().any(|part| part == name);
    if wanted("feel") {
        feel::report(&peers);
    }
    if wanted("scale") {
        scale::report();
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, and so needs Linux.");
}
