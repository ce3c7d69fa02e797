//! Measures the real binary as a terminal sees it. `docs/performance.md` has the figures.
//!
//! `cargo bench --bench arcade -- [PART]...` runs the parts named, or all of them.
//! `PARLOR_BEFORE`, `NBSDGAMES` and `ANALYSER` give the paths of programs to measure beside it, and
//! `PARLOR` that of a build to measure in its place.

#[cfg(target_os = "linux")]
#[path = "../../src/rules/benches/analyser/mod.rs"]
mod analyser;
#[cfg(target_os = "linux")]
mod autoplay;
#[cfg(target_os = "linux")]
mod chart;
#[cfg(target_os = "linux")]
mod feel;
#[cfg(target_os = "linux")]
mod frames;
#[cfg(target_os = "linux")]
mod kills;
#[cfg(target_os = "linux")]
mod next_step;
#[cfg(target_os = "linux")]
mod page;
#[cfg(target_os = "linux")]
#[path = "../terminal/process.rs"]
mod process;
#[cfg(target_os = "linux")]
mod program;
#[cfg(target_os = "linux")]
#[path = "../terminal/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod scale;
#[cfg(target_os = "linux")]
mod stall;
#[cfg(target_os = "linux")]
mod survey;
#[cfg(target_os = "linux")]
mod timing;
#[cfg(target_os = "linux")]
mod today;
#[cfg(target_os = "linux")]
#[path = "../../src/rules/benches/yardstick/mod.rs"]
mod yardstick;

#[cfg(target_os = "linux")]
fn main() {
    let parts: [(&str, fn()); 12] = [
        ("feel", feel::report),
        ("frames", frames::report),
        ("kills", kills::report),
        ("stall", stall::report),
        ("autoplay", autoplay::report),
        ("scale", scale::report),
        ("today", today::report),
        ("next", next_step::report),
        ("chart", chart::report),
        ("commands", survey::commands),
        ("screens", survey::screens),
        ("page", page::report),
    ];
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    for (name, report) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            println!("\n## {name}\n");
            report();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark reads /proc, and so needs Linux.");
}
