use std::cell::RefCell;
use std::collections::HashMap;

use parlor_rules::blackjack::{Action, Blackjack, Doubling};
use parlor_rules::{Advice, Game, Playthrough, Seat, Worth};

use super::twin::{Twin, pips, points};
use crate::blackjack::stacked;
use crate::support::*;

fn split_of(advice: &Advice<Action>) -> Worth {
    advice.worth_of(&Action::Split).unwrap()
}

#[test]
fn splits_are_worth_what_eric_farmers_analyser_says() {
    for (options, up, pair, published) in [
        ("", "6", "8 8", 0.405688594),
        ("decks=1", "10", "8 8", -0.446869007),
        ("decks=8 soft-17=hit", "4", "2 2", 0.070693001),
        ("resplit-aces=true", "A", "A A", 0.248334726),
        ("decks=2 double=9-11", "6", "3 3", 0.233629634),
        ("double-after-split=false", "8", "9 9", 0.208750546),
    ] {
        let split = split_of(&solve::<Blackjack>(options, Some(up), pair).unwrap());
        assert!(split.exact);
        assert!((split.value - published).abs() < 1e-8, "{pair}: {split:?}");
    }
}

/// Deals a split's hands one after another, in every order that the cards can come.
struct Dealing {
    /// As the first split hand sees the shoe. Its best play is every hand's.
    first: Twin,
    pair: usize,
    splits_again: bool,
    plays: RefCell<HashMap<(Vec<usize>, bool), Action>>,
}

#[derive(Clone)]
struct Table {
    shoe: Twin,
    hole: usize,
    waiting: usize,
    stakes: usize,
    /// The points and the stake of each hand that is played out.
    done: Vec<(usize, f64)>,
}

impl Dealing {
    fn may_double(&self, hand: &[usize]) -> bool {
        let rules = self.first.rules;
        let is_allowed = match rules.doubling() {
            Doubling::Any => true,
            Doubling::NineToEleven => matches!(points(hand), (9..=11, false)),
            Doubling::TenOrEleven => matches!(points(hand), (10 | 11, false)),
        };
        hand.len() == 2 && rules.double_after_split() && is_allowed
    }

    fn best(&self, hand: &[usize], may_double: bool) -> Action {
        let mut plays = self.plays.borrow_mut();
        *plays.entry((hand.into(), may_double)).or_insert_with(|| {
            let twin = hand[1..].iter().copied().fold(self.first, Twin::without);
            let mut open = vec![Action::Stand, Action::Hit];
            open.extend(may_double.then_some(Action::Double));
            let worths = open.into_iter().map(|play| (play, twin.worth(hand, play)));
            worths.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
        })
    }

    fn draw(&self, table: &Table, hand: &[usize], then: impl Fn(Table, &[usize]) -> f64) -> f64 {
        let after = |card| {
            let mut table = table.clone();
            table.shoe = table.shoe.without(card);
            then(table, &[hand, &[card]].concat())
        };
        table.shoe.mean(|_| true, after)
    }

    fn next_hand(&self, mut table: Table) -> f64 {
        if table.waiting == 0 {
            let result = |&(total, stake): &(usize, f64)| match total {
                22.. => -stake,
                _ => stake * table.shoe.dealer_plays(&[table.shoe.up, table.hole], total),
            };
            return table.done.iter().map(result).sum();
        }
        table.waiting -= 1;
        self.draw(&table, &[self.pair], |table, hand| self.play(table, hand))
    }

    fn finish(&self, mut table: Table, hand: &[usize], stake: f64) -> f64 {
        table.done.push((points(hand).0, stake));
        self.next_hand(table)
    }

    fn play(&self, mut table: Table, hand: &[usize]) -> f64 {
        let has_room = table.done.len() + 1 + table.waiting < 4;
        if hand == [self.pair; 2] && self.splits_again && has_room && table.stakes > 0 {
            table.stakes -= 1;
            table.waiting += 2;
            return self.next_hand(table);
        } else if self.pair == 1 || points(hand).0 >= 21 {
            return self.finish(table, hand, 1.0);
        }
        match self.best(hand, self.may_double(hand) && table.stakes > 0) {
            Action::Stand => self.finish(table, hand, 1.0),
            Action::Hit => self.draw(&table, hand, |table, hand| self.play(table, hand)),
            _ => {
                table.stakes -= 1;
                self.draw(&table, hand, |table, hand| self.finish(table, hand, 2.0))
            }
        }
    }
}

/// What splitting returns if pairs are split again whenever they may be, and if they never are.
fn dealt_out(game: &Playthrough<Blackjack>) -> [f64; 2] {
    let view = game.state().view(Seat::FIRST);
    let first = Twin::of(&view);
    let pair = pips(&view.hands()[0].cards()[0]);
    [pair != 1 || view.rules().resplit_aces(), false].map(|splits_again| {
        let dealing = Dealing {
            first,
            pair,
            splits_again,
            plays: RefCell::default(),
        };
        first.over_hole(|hole| {
            dealing.next_hand(Table {
                shoe: first.without(hole),
                hole,
                waiting: 2,
                stakes: view.chips() as usize / 10 - 1,
                done: Vec::new(),
            })
        })
    })
}

/// A pair from two decks that hold only tens and the ranks `kept`, with chips for so many more
/// `stakes` after a split. The other cards go in hands that are given up.
fn small_shoe(options: &str, kept: &str, deal: &str, stakes: usize) -> Playthrough<Blackjack> {
    let ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9"];
    let gone = ranks.into_iter().filter(|rank| !kept.contains(rank));
    let gone: Vec<&str> = gone.flat_map(|rank| [rank; 8]).collect();
    let hand = |cards: &[&str]| match cards[1] {
        "A" => "bet10 decline surrender",
        _ => "bet10 surrender",
    };
    let chips = 5 * gone.len() / 4 + 10 * (2 + stakes);
    let mut game = stacked(
        &format!("decks=2 hands=30 surrender=true chips={chips} {options}"),
        &format!("{} {deal}", spaced(&gone)),
        &spaced(gone.chunks(4).map(hand)),
    );
    play(&mut game, "bet10");
    if Blackjack::legal_moves(&game.state().view(Seat::FIRST)).contains(&Action::Decline) {
        play(&mut game, "decline");
    }
    game
}

#[test]
fn a_split_is_worth_what_dealing_out_every_order_of_a_small_shoe_gives() {
    let mut is_better_to_split_again = Vec::new();
    for (options, kept, deal) in [
        ("", "3 8", "8 3 8 K"),
        ("", "3 8", "8 K 8 K"),
        ("soft-17=hit", "A 6", "6 6 6 K"),
        ("", "A 9", "9 A 9 9"),
        ("peek=false", "A 9", "9 K 9"),
        ("peek=false resplit-aces=true", "A 7", "A A A"),
        ("resplit-aces=true", "A 7", "A K A 7"),
        ("", "A 7", "A 7 A 7"),
        ("", "5 6", "5 6 5 K"),
        ("double=10-11", "4 5", "4 5 4 K"),
        ("double-after-split=false", "5 6", "5 6 5 K"),
        ("", "6 7", "K 7 K 6"),
    ] {
        for stakes in [0, 1, 2, 3, 6] {
            let game = small_shoe(options, kept, deal, stakes);
            let [always, never] = dealt_out(&game);
            let split = split_of(&advice(&game));
            let is_near = (split.value - always.max(never)).abs() < 1e-10;
            assert!(split.exact && is_near, "{options} {deal} with {stakes}");
            is_better_to_split_again.extend((always != never).then_some(always > never));
        }
    }
    assert!(is_better_to_split_again.contains(&true) && is_better_to_split_again.contains(&false));
}
