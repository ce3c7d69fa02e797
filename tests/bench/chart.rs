//! Blackjack's chart beside Eric Farmer's analyser, each as a whole process on one thread.

use std::time::{Duration, Instant};

use parlor_rules::blackjack::HouseRules;
use parlor_rules::{Game, Settings};

use crate::analyser::Analyser;
use crate::program::{Program, still_home};
use crate::yardstick;

const TURNS: usize = 15;
const TABLES: [&[(&str, &str)]; 3] = [
    &[],
    &[("decks", "1"), ("double", "10-11")],
    &[("decks", "8"), ("soft-17", "hit"), ("resplit-aces", "true")],
];

pub fn report() {
    let Some(analyser) = Analyser::from_environment() else {
        return println!("This needs ANALYSER.");
    };
    let home = still_home();
    let yardstick = yardstick::time().min(yardstick::time());
    println!("Each time is the least of {TURNS}, in yardsticks of {yardstick:.2?}.\n");
    println!("| table | Parlor | the analyser | ratio |\n|---|---|---|---|");
    for table in TABLES {
        let mut settings = Settings::new(parlor_rules::blackjack::Blackjack::OPTIONS);
        let mut words = String::from("chart blackjack --json");
        for (name, value) in table {
            settings.set(name, value).unwrap();
            words += &format!(" --{name} {value}");
        }
        let rules = HouseRules::new(&settings).unwrap();
        let mut ours = Duration::MAX;
        let mut theirs = Duration::MAX;
        for _ in 0..TURNS {
            let start = Instant::now();
            let output = Program::parlor().output(&words, home.path(), "");
            ours = ours.min(start.elapsed());
            let start = Instant::now();
            let (their_return, _) = analyser.run(rules, &[]);
            theirs = theirs.min(start.elapsed());
            let chart: serde_json::Value = output.parse().unwrap();
            assert!((chart["return"].as_f64().unwrap() - their_return).abs() < 1e-9);
        }
        println!(
            "| `{words}` | {:.3} | {:.3} | {:.1} |",
            ours.div_duration_f64(yardstick),
            theirs.div_duration_f64(yardstick),
            theirs.div_duration_f64(ours)
        );
    }
}
