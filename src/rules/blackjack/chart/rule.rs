//! A row of the chart in words.

use super::{Chart, Row, Section, UpCard};
use crate::blackjack::Action;
use crate::wording::{capitalized, listed};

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
    let best_of = |&row: &Row| UpCard::ALL.map(|up| chart.moves(row, up)[0]);
    let wanted: Vec<Action> = alike.iter().flat_map(best_of).collect();
    let mut barred = Action::PLAYS.to_vec();
    barred.retain(|action| wanted.contains(action) && !allowed.contains(action));
    let mut subject = capitalized(&hands);
    if !barred.is_empty() {
        subject += &format!(", when you cannot {}", listed(&barred, "or"));
    }
    format!("{subject}: {}.", clauses(moves_of(row)))
}

/// `stand against 2 to 6, otherwise hit`.
fn clauses(moves: [Action; 10]) -> String {
    let mut used = vec![
        Action::Surrender,
        Action::Split,
        Action::Double,
        Action::Stand,
        Action::Hit,
    ];
    used.retain(|each| moves.contains(each));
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
