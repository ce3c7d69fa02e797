//! The tables of keys in `docs/games.md` are those that the help screens show.

use crate::catalog;
use crate::keys::{Action, IN_GAMES};
use crate::session::Record;
use crate::tui::games;

fn documented(heading: &str) -> Vec<String> {
    let page =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/games.md")).unwrap();
    let section = page
        .split(&format!("# {heading}\n"))
        .nth(1)
        .unwrap()
        .split("\n#")
        .next()
        .unwrap();
    section
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(String::from)
        .collect()
}

fn row(action: &Action) -> String {
    format!("| `{}` | {} |", action.default, action.help)
}

#[test]
fn each_games_keys_are_documented() {
    assert_eq!(
        documented("In any game"),
        IN_GAMES.iter().map(row).collect::<Vec<_>>()
    );
    for info in catalog::games() {
        let mut rows: Vec<_> = games::board(&Record::sample(info).unwrap().seen())
            .screen
            .fixed_keys()
            .iter()
            .map(|(key, what)| format!("| `{key}` | {what} |"))
            .collect();
        rows.extend(
            info.actions()
                .iter()
                .filter(|action| !IN_GAMES.contains(action))
                .map(row),
        );
        assert_eq!(documented(info.name), rows);
    }
}
