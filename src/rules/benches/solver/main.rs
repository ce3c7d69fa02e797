//! Measures the Guess the Code solver. Times are in yardsticks.
//!
//! `cargo bench -p parlor-rules --bench solver [-- SECTION...]` runs the sections named, or all of them.

mod averages;
mod grading;
mod hints;
mod measure;
mod positions;
#[path = "../sections/mod.rs"]
mod sections;
mod strategies;
#[path = "../yardstick/mod.rs"]
mod yardstick;

use std::cell::LazyCell;

use measure::Yardstick;

type Section = fn(Yardstick);

/// The peak of memory is that of the whole process, so the sections that report it come first.
const SECTIONS: [(&str, Section); 5] = [
    ("hints", hints::measure),
    ("grading", grading::measure),
    ("strategies", strategies::measure),
    ("bulls-and-cows", strategies::bulls_and_cows),
    ("averages", averages::measure),
];

fn main() {
    let yardstick = LazyCell::new(Yardstick::measure);
    for (name, section) in sections::chosen(&SECTIONS) {
        let yardstick = *yardstick;
        println!("\n{name}");
        section(yardstick);
    }
}
