//! A row of the chart in words.

use super::{Chart, Row, Section, UpCard};
use crate::blackjack::Action;
use crate::wording::capitalized;
use crate::wording::listed;

pub(super) fn written(chart: &Chart, row: Row, allowed: &[Action]) -> String {
    let moves_of = |row: Row| UpCard::ALL.map(|up| chart.cell(row, up).first_of(allowed));
    let all = row.section().rows();
    let alike = all
        .chunk_by(|&a, &b| row.section() != Section::Pairs && moves_of(a) == moves_of(b))
        .find(|rows| rows.contains(&row))
        .expect("a row is in its own section");
    let hands = match alike {
        [first, last] => format!("{first} or {}", last.label()),
        [first, .., last] => format!("{first} to {}", last.label()),
        _ => row.to_string(),
    };
    let is_wanted = |action: Action| {
        let wants = |&row: &Row| {
            UpCard::ALL
                .iter()
                .any(|&up| chart.moves(row, up)[0] == action)
        };
        alike.iter().any(wants)
    };
    let barred: Vec<Action> = Action::PLAYS
        .into_iter()
        .filter(|&action| !allowed.contains(&action) && is_wanted(action))
        .collect();
    let condition = if barred.is_empty() {
        String::new()
    } else {
        format!(", when you cannot {}", listed(&barred, "or"))
    };
    format!(
        "{}{condition}: {}.",
        capitalized(&hands),
        clauses(moves_of(row))
    )
}

/// `stand against 2 to 6, otherwise hit`.
fn clauses(moves: [Action; 10]) -> String {
    let order = [
        Action::Surrender,
        Action::Split,
        Action::Double,
        Action::Stand,
        Action::Hit,
    ];
    let mut used: Vec<Action> = order
        .into_iter()
        .filter(|each| moves.contains(each))
        .collect();
    let usual = used.pop().expect("every cell has a move");
    if used.is_empty() {
        return format!("always {usual}");
    }
    let clause = |&action: &Action| format!("{action} against {}", up_cards(moves, action));
    let exceptions: Vec<String> = used.iter().map(clause).collect();
    let between = if exceptions.len() > 1 { "; " } else { ", " };
    format!("{}{between}otherwise {usual}", exceptions.join(between))
}

/// `2 to 6, 8 or 9`.
fn up_cards(moves: [Action; 10], action: Action) -> String {
    let name = |up: &UpCard| match up.value() {
        1 => "an ace".into(),
        _ => up.to_string(),
    };
    let mut names = Vec::new();
    for run in UpCard::ALL.chunk_by(|a, b| moves[a.place()] == moves[b.place()]) {
        match run {
            _ if moves[run[0].place()] != action => {}
            [first, _, _, .., last] => names.push(format!("{first} to {}", name(last))),
            _ => names.extend(run.iter().map(name)),
        }
    }
    listed(&names, "or")
}
