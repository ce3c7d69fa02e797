//! Whether a script sees what it saw in release 1: the same deals, lines, records and JSON.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::program::{Program, SCRIPTS, records};

const SEEDS: usize = 100;
/// Options besides the defaults, with lines that finish such a game.
const VARIANTS: [(&str, &str); 6] = [
    (
        "code --digits 1-5 --length 3 --repeats false",
        "123\n345\n514\n",
    ),
    ("code --generator human --cracker computer", "4541\n"),
    (
        "nim --variant classic --computer random --first random",
        "1:1\n2:1\n3:1\n",
    ),
    (
        "high-low --cards 8 --ties win --aces low",
        "higher\nlower\n",
    ),
    (
        "blackjack --decks 1 --soft-17 hit --hands 30",
        "bet 20\ninsure\nsplit\ndouble\nstand\n",
    ),
    ("old-maid --players 4", "2\n1\n"),
];
/// What differs between any two runs.
const PASSING: [&str; 4] = ["started", "played", "played_at", "file"];

/// Everything that one game gives a script, by kind.
fn observe(program: &Program, words: &str, script: &str) -> [(&'static str, Value); 5] {
    let folder = TempDir::new().unwrap();
    let home = folder.path();
    let json = |words: &str| {
        program
            .output(&format!("{words} --json"), home, "")
            .parse::<Value>()
            .unwrap()
    };
    let lines = program.output(&format!("{words} --plain"), home, &script.repeat(100));
    let file = records(home).pop().unwrap();
    let mut record: toml::Table = fs::read_to_string(&file).unwrap().parse().unwrap();
    record.retain(|key, _| !PASSING.contains(&key));
    let mut history = json("history");
    history["games"][0]
        .as_object_mut()
        .unwrap()
        .retain(|key, _| !PASSING.contains(&key.as_str()));
    [
        ("plain-mode lines", lines.lines().collect()),
        ("record", record.to_string().into()),
        ("`history --json`", history),
        ("`stats --json`", json("stats")),
        (
            "`review --json`",
            json(&format!("review {}", file.display())),
        ),
    ]
}

/// The first thing in `old` that `new` lacks or has changed. An object may have gained fields.
fn difference(old: &Value, new: &Value) -> Option<String> {
    match (old, new) {
        // A reason is a sentence for people, and may be reworded.
        (Value::Object(fields), _) => fields
            .iter()
            .filter(|(key, _)| *key != "reason")
            .find_map(|(key, field)| Some(format!("{key}: {}", difference(field, &new[key])?))),
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => old
            .iter()
            .zip(new)
            .find_map(|(old, new)| difference(old, new)),
        (Value::Number(old), Value::Number(new))
            if (old.as_f64()? - new.as_f64()?).abs() < 1e-9 =>
        {
            None
        }
        _ => (old != new).then(|| format!("{old} is now {new}")),
    }
}

pub fn report() {
    let Some(release_1) = Program::release_1() else {
        return println!("This part needs PARLOR_RELEASE_1.");
    };
    let mut games = Vec::new();
    for (game, script) in SCRIPTS.into_iter().chain(VARIANTS) {
        games.extend((0..SEEDS).map(|seed| (format!("play {game} --seed {seed}"), script)));
    }
    for (game, script) in &SCRIPTS[..4] {
        games
            .extend((1..=29).map(|day| (format!("daily {game} --date 2024-02-{day:02}"), *script)));
    }
    let mut differences: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (words, script) in &games {
        let now = observe(&Program::parlor(), words, script);
        for ((kind, old), (_, new)) in observe(&release_1, words, script).into_iter().zip(now) {
            let found = difference(&old, &new).map(|what| format!("{words}: {what:.400}"));
            differences.entry(kind).or_default().extend(found);
        }
    }
    for (kind, found) in differences {
        println!("{kind}: {} of {} games differ.", found.len(), games.len());
        for example in found.iter().step_by(1 + found.len() / 8) {
            println!("    {example}");
        }
    }
}
