//! Runs `strategy`, the command of Eric Farmer's analyser (possibly-wrong/blackjack).

use std::io::Write;
use std::path::PathBuf;
use std::process::{self, Command, Stdio};
use std::{env, fs};

use parlor_rules::blackjack::{Doubling, HouseRules, Payout};

pub struct Analyser(PathBuf);

impl Analyser {
    /// The program that `ANALYSER` names.
    pub fn from_environment() -> Option<Self> {
        let path = fs::canonicalize(env::var_os("ANALYSER")?);
        Some(Self(path.expect("ANALYSER names a program")))
    }

    /// Has it work out its chart, and then gives its return, and its value of splitting each
    /// `[up card, pair]`. Its dealer always peeks.
    pub fn run(&self, rules: HouseRules, splits: &[[usize; 2]]) -> (f64, Vec<f64>) {
        let answer = |yes| if yes { 'y' } else { 'n' };
        let chart = format!("parlor-analyser-{}.txt", process::id());
        let doubling = match rules.doubling() {
            Doubling::Any => "y y",
            Doubling::NineToEleven => "n y n",
            Doubling::TenOrEleven => "n n n",
        };
        let pays = match rules.pays() {
            Payout::ThreeToTwo => 1.5,
            Payout::SixToFive => 1.2,
        };
        // Double only two cards, split again, and play split hands by CDP1.
        let mut input = format!(
            "{} {} {doubling} n {} y {} n y {} {pays} {chart}\n",
            rules.decks(),
            answer(rules.hits_soft_17()),
            answer(rules.double_after_split()),
            answer(rules.resplit_aces()),
            answer(rules.surrender())
        );
        for [up, pair] in splits {
            input += &format!("{up} 2 {pair} {pair}\n");
        }
        input += "0 0\n";
        let mut child = Command::new(&self.0)
            .current_dir(env::temp_dir())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the analyser starts");
        let mut pipe = child.stdin.take().expect("a pipe");
        pipe.write_all(input.as_bytes()).expect("it reads");
        drop(pipe);
        let output = child.wait_with_output().expect("it ends");
        let chart = env::temp_dir().join(chart);
        let written = fs::read_to_string(&chart).expect("it wrote its chart");
        fs::remove_file(chart).expect("its chart is there");
        let said = String::from_utf8_lossy(&output.stdout);
        let values = percentages(&said, "Split");
        assert_eq!(values.len(), splits.len());
        (percentages(&written, "Total")[0], values)
    }
}

/// The figure that ends each line with this start, as a fraction.
fn percentages(text: &str, start: &str) -> Vec<f64> {
    let lines = text.lines().filter(|line| line.trim().starts_with(start));
    let last_words = lines.filter_map(|line| line.rsplit([' ', '=']).next());
    let figures = last_words.filter_map(|word| word.trim_end_matches('%').parse::<f64>().ok());
    figures.map(|percent| percent / 100.0).collect()
}
