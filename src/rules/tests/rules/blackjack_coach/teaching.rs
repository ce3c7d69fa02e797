use parlor_rules::blackjack::{Action, Blackjack, Phase};
use parlor_rules::{Chance, Coach, Game, Seat};

use crate::blackjack::stacked;
use crate::support::*;

#[test]
fn the_reasoning_goes_from_the_hand_to_the_tables_rule() {
    let reasoning = |options, ranks, moves| {
        let game = stacked(options, ranks, moves);
        Blackjack::reasoning(&game.state().view(Seat::FIRST), &advice(&game))
    };
    assert_eq!(
        reasoning("", "10 6 4 9", "bet10"),
        [
            "You have hard 14. As it is, it wins only if the dealer busts, and a card busts it about 5 times in 10.",
            "The dealer shows a 6, a weak card, and busts about 4 times in 10.",
            "If you bust, you lose even when the dealer busts too. Let the dealer take the risk.",
            "Hard 13 to 16: stand against 2 to 6, otherwise hit.",
            "So stand.",
        ]
    );
    assert_eq!(
        reasoning("", "A 5 3 9 4", "bet10 hit")[3],
        "Soft 18, when you cannot double: stand against 2 to 8, otherwise hit."
    );
}

#[test]
fn a_wrong_move_is_told_its_own_fault() {
    for (ranks, played, fault) in [
        (
            "10 10 4 9",
            Action::Stand,
            "Standing on 14 wins only if the dealer busts",
        ),
        ("10 6 4 9", Action::Hit, "A card busts 14"),
        (
            "10 6 4 9",
            Action::Double,
            "That doubled the bet, when a card busts 14",
        ),
        ("6 6 5 9", Action::Hit, "11 against a 6 is the favourite"),
        ("A 10 7 9", Action::Stand, "That settled for 18"),
        ("10 6 10 9", Action::Split, "That broke up 20"),
        ("8 6 8 9", Action::Stand, "That kept the pair as one 16"),
        ("10 4 2 9", Action::Stand, "The chart says to stand"),
        ("9 A 9 9", Action::Insure, "Insurance loses in the long run"),
    ] {
        let game = stacked("", ranks, "bet10");
        let why = Blackjack::why_wrong(&game.state().view(Seat::FIRST), &played, &advice(&game));
        assert!(why.starts_with(fault), "{why}");
    }
}

#[test]
fn every_position_is_taught_in_sentences_and_no_nudge_names_a_move() {
    let moves = [
        "hit",
        "stand",
        "double",
        "split",
        "surrender",
        "insure",
        "decline",
    ];
    for seed in 0..30 {
        let options = [
            "decks=1 surrender=true chips=10000",
            "chips=40",
            "chips=10000",
        ][seed as usize % 3];
        let mut game = seeded::<Blackjack>(&format!("hands=60 {options}"), seed);
        let mut chance = Chance::new(seed, 0);
        while game.state().to_move() == Some(Seat::FIRST) {
            let view = game.state().view(Seat::FIRST);
            let advice = advice(&game);
            let nudge = Blackjack::nudge(&view, &advice);
            assert!(
                !moves.iter().any(|name| nudge.to_lowercase().contains(name)),
                "{nudge}"
            );
            let mut lines = Blackjack::reasoning(&view, &advice);
            if view.phase() != Phase::Betting && !advice.forced {
                assert_eq!(lines.last(), Some(&format!("So {}.", advice.best)));
            }
            let wrong = view
                .choices()
                .into_iter()
                .filter(|&each| each != advice.best);
            lines.extend(wrong.map(|played| Blackjack::why_wrong(&view, &played, &advice)));
            lines.push(nudge);
            for line in lines {
                assert!(
                    line.is_ascii() && line.ends_with(['.', '?']) && line.len() < 300,
                    "{line}"
                );
            }
            game.play(Blackjack::random_move(&view, &mut chance).unwrap())
                .unwrap();
        }
    }
}
