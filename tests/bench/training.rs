//! Measures the lessons' methods, and times puzzles and training in the real binary.
//! `docs/learning.md` has the figures.
//!
//! `cargo bench --bench training -- [methods] [fairness] [speed]` runs those parts, or all.

#[path = "training/methods.rs"]
mod methods;
#[path = "../../src/training/tests/players.rs"]
mod players;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "only its figures of memory are used here")]
#[path = "../terminal/process.rs"]
mod process;
#[cfg(target_os = "linux")]
#[path = "training/speed.rs"]
mod speed;
#[cfg(target_os = "linux")]
#[path = "../../src/rules/benches/yardstick/mod.rs"]
mod yardstick;

fn main() {
    let parts: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let wanted = |name| parts.is_empty() || parts.iter().any(|part| part == name);
    if wanted("methods") {
        methods::report();
    }
    if wanted("fairness") {
        methods::report_fairness();
    }
    #[cfg(target_os = "linux")]
    if wanted("speed") {
        speed::report();
    }
}
