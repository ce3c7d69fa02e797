//! Runs `strategy`, the command of Eric Farmer's analyser (possibly-wrong/blackjack).

use std::io::Write;
use std::path::PathBuf;
use std::process::{self, Command, Stdio};
use std::{env, fs};

use parlor_rules::blackjack::HouseRules;

pub struct Analyser(PathBuf);

impl Analyser {
    /// The program that `ANALYSER` names.
    pub fn from_environment() -> Option<Self> {
        let path = fs::canonicalize(env::var_os("ANALYSER")?);
        Some(Self(path.expect("ANALYSER names a program")))
    }

    /// Has it work out its chart, and then gives its value of splitting each `[up card, pair]`.
    pub fn run(&self, rules: HouseRules, splits: &[[usize; 2]]) -> Vec<f64> {
        let answer = |yes| if yes { 'y' } else { 'n' };
        let chart = format!("parlor-analyser-{}.txt", process::id());
        // Double on any two cards, split again but not aces, and its quickest way to play splits.
        let mut input = format!(
            "{} {} y y n {} y n y {} 1.5 {chart}\n",
            rules.decks(),
            answer(rules.hits_soft_17()),
            answer(rules.double_after_split()),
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
        fs::remove_file(env::temp_dir().join(chart)).expect("it wrote its chart");
        let value = |line: &str| {
            let (_, percent) = line.strip_prefix("Split")?.split_once('=')?;
            Some(percent.trim().trim_end_matches('%').parse::<f64>().ok()? / 100.0)
        };
        let text = String::from_utf8_lossy(&output.stdout);
        let values: Vec<f64> = text.lines().filter_map(value).collect();
        assert_eq!(values.len(), splits.len());
        values
    }
}
