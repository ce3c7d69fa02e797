use std::collections::{HashMap, HashSet};

use parlor_rules::cards::{Aces, Card, Deck, Suit};
use parlor_rules::high_low::HighLow;
use parlor_rules::{Chance, Coach, Playthrough, Puzzle, Query, Seat, Settings, Setup};

use crate::support::{settings, spaced};

fn pack() -> Vec<Card> {
    Deck::ordered().as_flattened().to_vec()
}

fn shuffled(seed: u64, top: Option<&str>) -> Vec<Card> {
    let mut setup = Setup::new(settings::<HighLow>(""), seed);
    setup.fixed_deal = top.map(Into::into);
    Deck::new(pack(), &setup).unwrap().deal(usize::MAX)
}

/// Whether counts are as even as chance would leave them: chi-squared within five deviations.
fn is_even(counts: &[u32]) -> bool {
    let mean = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let chi_squared: f64 = counts
        .iter()
        .map(|&count| (f64::from(count) - mean).powi(2) / mean)
        .sum();
    let freedom = (counts.len() - 1) as f64;
    (chi_squared - freedom).abs() < 5.0 * (2.0 * freedom).sqrt()
}

fn orders_of_five(shuffle: impl Fn(&mut Chance, &mut [u8; 5])) -> Vec<u32> {
    let mut chance = Chance::new(1, 0);
    let mut counts = HashMap::new();
    for _ in 0..120_000 {
        let mut items = [0, 1, 2, 3, 4];
        shuffle(&mut chance, &mut items);
        *counts.entry(items).or_default() += 1;
    }
    counts.into_values().collect()
}

#[test]
fn the_ordered_deck_is_suits_by_ranks() {
    for (row, suit) in
        Deck::ordered()
            .iter()
            .zip([Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades])
    {
        assert!(row.iter().all(|card| card.suit() == suit));
        assert_eq!(spaced(row.map(Card::rank)), "A 2 3 4 5 6 7 8 9 10 J Q K");
    }
}

#[test]
fn cards_are_read_however_they_are_written() {
    assert!(
        pack()
            .iter()
            .all(|card| card.to_string().parse() == Ok(*card))
    );
    for text in ["10H", "10h", "TH", "th", " 10♥ ", "T♡", "10♥\u{fe0f}"] {
        assert_eq!(text.parse::<Card>().unwrap().to_string(), "10H");
    }
    for text in ["", "H", "10", "1H", "11H", "H7", "7X", "7HH"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
}

#[test]
fn aces_are_high_or_low() {
    let places = |aces: Aces| spaced(Deck::ordered()[0].map(|card| aces.place(card.rank())));
    assert_eq!(places(Aces::Low), "0 1 2 3 4 5 6 7 8 9 10 11 12");
    assert_eq!(places(Aces::High), "12 0 1 2 3 4 5 6 7 8 9 10 11");
}

#[test]
fn every_order_is_as_likely_as_the_next() {
    let fair = orders_of_five(|chance, items| chance.shuffle(items));
    assert!(fair.len() == 120 && is_even(&fair));
    let swapped_with_any =
        orders_of_five(|chance, items| (0..5).for_each(|place| items.swap(place, chance.below(5))));
    assert!(
        !is_even(&swapped_with_any),
        "the measure must catch the usual mistake"
    );
}

#[test]
fn neighbouring_seeds_put_every_card_everywhere_evenly() {
    let mut counts = vec![0; 52 * 52];
    for seed in 0..20_000 {
        for (place, card) in shuffled(seed, None).into_iter().enumerate() {
            counts[place * 52 + card.suit() as usize * 13 + Aces::Low.place(card.rank())] += 1;
        }
    }
    assert!(is_even(&counts));
}

#[test]
fn fixed_cards_go_on_top_of_a_whole_deck() {
    let cards = shuffled(3, Some("7h, KS 2♣"));
    assert_eq!(spaced(&cards[..3]), "7H KS 2C");
    assert_eq!(
        (cards.len(), cards.iter().collect::<HashSet<_>>().len()),
        (52, 52)
    );
}

/// The position that `parlor solve` reads from these arguments.
pub fn position_of<G: Coach>(arguments: &[String]) -> G::View {
    let mut query = Query::new(Settings::new(G::OPTIONS), "");
    let mut arguments = arguments.iter();
    while let Some(argument) = arguments.next() {
        let Some(name) = argument.strip_prefix("--") else {
            query.words += &format!(" {argument}");
            continue;
        };
        let value = arguments.next().unwrap();
        match G::POSITION_FLAGS.iter().find(|flag| flag.name == name) {
            Some(flag) => query.flags.push((flag.name, value.clone())),
            None => query.settings.set(name, value).unwrap(),
        }
    }
    G::position(&query).unwrap()
}

/// What the player sees once a puzzle's moves are made.
pub fn view_of<G: Coach>(puzzle: &Puzzle<G::Move>) -> G::View {
    let mut game = Playthrough::<G>::new(puzzle.setup.clone()).unwrap();
    for chosen in &puzzle.moves {
        game.play(chosen.clone()).unwrap();
    }
    assert!(game.state().to_move() == Some(Seat::FIRST));
    game.state().view(Seat::FIRST)
}
