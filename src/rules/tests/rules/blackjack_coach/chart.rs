use parlor_rules::blackjack::{Action, Blackjack, Chart, HouseRules, Section, UpCard};
use parlor_rules::{Game, Seat};

use crate::blackjack::stacked;
use crate::support::*;

fn chart(options: &str) -> Chart {
    Chart::new(HouseRules::new(&settings::<Blackjack>(options)).unwrap())
}

#[test]
fn the_return_is_that_of_eric_farmers_analyser() {
    for (options, published) in [
        ("", -0.004029),
        ("soft-17=hit", -0.006154),
        ("surrender=true", -0.003303),
        ("double-after-split=false", -0.005446),
        ("pays=6:5", -0.017626),
        ("decks=1", 0.001831),
        ("double=9-11", -0.004990),
        ("double=10-11", -0.005949),
        ("resplit-aces=true", -0.003340),
    ] {
        let computed = chart(options).expected_return();
        assert!(
            (computed - published).abs() < 0.000001,
            "{options}: {computed}"
        );
    }
}

#[test]
fn the_rows_and_columns_are_the_usual_ones() {
    let labels = |section: Section| spaced(section.rows().iter().map(|row| row.label()));
    assert_eq!(labels(Section::Hard), spaced(5..=19));
    assert_eq!(labels(Section::Soft), spaced(13..=20));
    assert_eq!(labels(Section::Pairs), "2 3 4 5 6 7 8 9 10 A");
    assert_eq!(spaced(UpCard::ALL), "2 3 4 5 6 7 8 9 10 A");
}

#[test]
fn the_default_table_has_the_well_known_strategy() {
    let chart = chart("");
    let rows = Section::ALL.into_iter().flat_map(Section::rows);
    let mut rules: Vec<String> = rows.map(|row| chart.rule(row)).collect();
    rules.dedup();
    assert_eq!(
        rules,
        [
            "Hard 5 to 8: always hit.",
            "Hard 9: double against 3 to 6, otherwise hit.",
            "Hard 10: double against 2 to 9, otherwise hit.",
            "Hard 11: double against 2 to 10, otherwise hit.",
            "Hard 12: stand against 4, 5 or 6, otherwise hit.",
            "Hard 13 to 16: stand against 2 to 6, otherwise hit.",
            "Hard 17 to 19: always stand.",
            "Soft 13 or 14: double against 5 or 6, otherwise hit.",
            "Soft 15 or 16: double against 4, 5 or 6, otherwise hit.",
            "Soft 17: double against 3 to 6, otherwise hit.",
            "Soft 18: double against 3 to 6; stand against 2, 7 or 8; otherwise hit.",
            "Soft 19 or 20: always stand.",
            "A pair of 2s: split against 2 to 7, otherwise hit.",
            "A pair of 3s: split against 2 to 7, otherwise hit.",
            "A pair of 4s: split against 5 or 6, otherwise hit.",
            "A pair of 5s: double against 2 to 9, otherwise hit.",
            "A pair of 6s: split against 2 to 6, otherwise hit.",
            "A pair of 7s: split against 2 to 7, otherwise hit.",
            "A pair of 8s: always split.",
            "A pair of 9s: split against 2 to 6, 8 or 9, otherwise stand.",
            "A pair of 10s: always stand.",
            "A pair of aces: always split.",
        ]
    );
}

#[test]
fn the_known_hands_are_given_up_and_each_cell_ends_in_hit_or_stand() {
    let chart = chart("soft-17=hit surrender=true");
    let mut given_up = Vec::new();
    for row in Section::ALL.into_iter().flat_map(Section::rows) {
        for up in UpCard::ALL {
            let moves = chart.moves(row, up);
            let last = moves
                .iter()
                .position(|action| matches!(action, Action::Hit | Action::Stand));
            assert_eq!(last, Some(moves.len() - 1));
            if moves[0] == Action::Surrender {
                given_up.push(format!("{row} v {up}: {}", spaced(&moves[1..])));
            }
        }
    }
    assert_eq!(
        given_up,
        [
            "hard 15 v 10: hit",
            "hard 15 v A: hit",
            "hard 16 v 9: hit",
            "hard 16 v 10: hit",
            "hard 16 v A: hit",
            "hard 17 v A: stand",
            "a pair of 8s v A: split hit",
        ]
    );
}

#[test]
fn with_no_hole_card_four_cells_lose_their_second_bet() {
    let usual = chart("");
    let european = chart("peek=false");
    let mut changed = Vec::new();
    for row in Section::ALL.into_iter().flat_map(Section::rows) {
        for up in UpCard::ALL {
            let best = european.moves(row, up)[0];
            if best != usual.moves(row, up)[0] {
                changed.push(format!("{row} v {up}: {best}"));
            }
        }
    }
    assert_eq!(
        changed,
        [
            "hard 11 v 10: hit",
            "a pair of 8s v 10: hit",
            "a pair of 8s v A: hit",
            "a pair of aces v A: hit",
        ]
    );
}

#[test]
fn the_hand_in_play_has_its_cell() {
    for (options, ranks, moves, expected) in [
        ("", "", "", ""),
        ("", "A K 7 9", "bet10", "soft 18 v 10"),
        ("", "A 6 7 9 8", "bet10 hit", "hard 16 v 6"),
        ("", "8 A 8 9", "bet10", "a pair of 8s v A"),
        ("", "8 6 8 9 3", "bet10 split", "hard 11 v 6"),
        ("chips=10", "8 6 8 9", "bet10", "hard 16 v 6"),
        ("chips=10", "A 6 A 9", "bet10", "a pair of aces v 6"),
        ("", "5 6 6 9 9", "bet10 hit", ""),
    ] {
        let cell = stacked(options, ranks, moves)
            .state()
            .view(Seat::FIRST)
            .chart_cell();
        let named = cell.map(|(row, up)| format!("{row} v {up}"));
        assert_eq!(named.unwrap_or_default(), expected);
    }
}

#[test]
fn split_aces_are_split_again_even_where_a_first_pair_is_hit() {
    let table = "peek=false resplit-aces=true";
    let first = stacked(table, "A A A A", "bet10 decline");
    assert_eq!(first.state().view(Seat::FIRST).charted(), Some(Action::Hit));
    let again = stacked(table, "A A A A", "bet10 decline split");
    let view = again.state().view(Seat::FIRST);
    assert_eq!(view.charted(), Some(advice(&again).best));
    assert_eq!(
        view.chart_rule().unwrap(),
        "Split aces: always split again."
    );
}
