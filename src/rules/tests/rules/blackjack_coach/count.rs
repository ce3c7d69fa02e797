use parlor_rules::blackjack::{Blackjack, Chart, HiLo, Phase};
use parlor_rules::cards::Card;
use parlor_rules::{Chance, Game, Seat};

use super::pips;
use crate::blackjack::stacked;
use crate::support::*;

#[test]
fn the_count_and_the_unseen_cards_follow_the_cards_turned_up() {
    let mut game = seeded::<Blackjack>("decks=2 hands=100 chips=10000 surrender=true", 3);
    let mut chance = Chance::new(3, 0);
    let mut earlier: Vec<Card> = Vec::new();
    while game.state().to_move() == Some(Seat::FIRST) {
        let view = game.state().view(Seat::FIRST);
        let mut seen = earlier.clone();
        seen.extend(
            view.hands()
                .iter()
                .flat_map(|hand| hand.cards())
                .chain(view.dealer()),
        );
        if view.just_shuffled() {
            seen.clear();
        }
        let held = |values: &[usize]| {
            seen.iter()
                .filter(|card| values.contains(&pips(card)))
                .count() as i32
        };
        let running = held(&[2, 3, 4, 5, 6]) - held(&[1, 10]);
        let left = (104 - seen.len()) as f64 / 52.0;
        assert_eq!(view.count().running(), running);
        assert_eq!(seen.iter().copied().map(HiLo::tag).sum::<i32>(), running);
        assert_near(view.count().decks_left(), left);
        assert_near(view.count().true_count(), f64::from(running) / left);
        assert_eq!(view.unseen()[0] as i32, 8 - held(&[1]));
        assert_eq!(view.unseen()[9] as i32, 32 - held(&[10]));
        if view.phase() == Phase::Betting {
            earlier = seen;
        }
        game.play(Blackjack::random_move(&view, &mut chance).unwrap())
            .unwrap();
    }
}

#[test]
fn the_notes_give_the_count_and_why_the_chart_is_left() {
    let notes = |options, ranks, moves| advice(&stacked(options, ranks, moves)).notes;
    assert_eq!(
        notes("", "10 10 6 9", "bet10"),
        ["Hi-Lo: running count -1, 5.9 decks left, true count -0.2."]
    );
    assert_eq!(
        notes("", "10 4 2 9", "bet10")[0],
        "The chart says to stand with hard 12 against a 4, but with your own cards, 10,2, it is better to hit."
    );
    assert_eq!(
        notes("decks=1", "2 4 3 5 4 5  10 10 6 9", "bet10 stand bet10")[0],
        "The chart says to hit with hard 16 against a 10, but after the cards already dealt it is better to stand."
    );
    assert!(notes("chips=20", "4 5 4 9", "bet10")[0].contains("too few chips"));
    assert!(notes("decks=1", "8 9 8 9  9 A 9 K", "bet10 stand bet10")[0].contains("never insures"));
}

#[test]
fn the_coach_says_so_just_when_its_move_is_not_the_charts() {
    let mut departures = 0;
    for seed in 0..10 {
        let mut game = seeded::<Blackjack>("decks=1 hands=100 chips=10000 surrender=true", seed);
        let chart = Chart::new(game.state().view(Seat::FIRST).rules());
        while game.state().to_move() == Some(Seat::FIRST) {
            let view = game.state().view(Seat::FIRST);
            let advice = advice(&game);
            if let Phase::Playing(_) = view.phase()
                && let Some((row, up)) = view.chart_cell()
            {
                let charted = chart
                    .moves(row, up)
                    .iter()
                    .find(|each| view.choices().contains(each));
                let (_, worth) = advice
                    .moves
                    .iter()
                    .find(|(each, _)| Some(each) == charted)
                    .unwrap();
                let said = advice
                    .notes
                    .iter()
                    .any(|note| note.starts_with("The chart says"));
                assert_eq!(said, advice.worth.value - worth.value > 1e-9);
                departures += usize::from(said);
            }
            game.play(advice.best).unwrap();
        }
    }
    assert!(departures > 50);
}

#[test]
fn the_coach_bets_four_times_as_much_from_a_true_count_of_two() {
    let bet = |options, ranks| {
        let game = stacked(options, ranks, "bet10 stand");
        advice(&game).best.to_string()
    };
    let small_cards = "2 4 3 5 4 5";
    assert_eq!(bet("decks=1", small_cards), "bet 40");
    assert_eq!(bet("decks=3", small_cards), "bet 40");
    assert_eq!(bet("decks=4", small_cards), "bet 10");
    assert_eq!(bet("decks=1 chips=60", small_cards), "bet 20");
    assert_eq!(bet("decks=1 chips=20", small_cards), "bet 10");
    assert_eq!(bet("decks=1", "10 10 10 9"), "bet 10");
}

#[test]
fn the_true_count_is_a_number_when_no_card_is_unseen() {
    let early =
        "5 10 5 10  6 10 6 10  6 J 6 J  7 J 7 J  7 Q 8 Q  8 Q 8 Q  8 K 9 K  9 K 9 K  9 4 5 4 4 5";
    let last = "2 7 2  3 3 3 3 4  2 2 A A A A";
    let mut game = stacked("decks=1 peek=false", &format!("{early} {last}"), "");
    play(&mut game, &"bet10 stand ".repeat(9));
    play(
        &mut game,
        "bet10 split hit hit hit hit stand hit hit hit hit hit",
    );
    let view = game.state().view(Seat::FIRST);
    assert_eq!(view.unseen(), [0; 10]);
    assert_eq!(view.count().true_count(), 0.0);
}
