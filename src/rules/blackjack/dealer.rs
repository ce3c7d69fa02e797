//! The chances of the dealer's totals.
//!
//! Every order of the same cards is as likely as any other. So the chance of a hand is that of one
//! order, times the number of orders in which the dealer would draw them all.

use std::array;
use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f64x8};

use super::HouseRules;
use super::counts::Counts;
use super::draws::{self, NO_CARDS};
use super::hand::Total;

/// The dealer stands on one of five totals, 17 to 21.
const STANDING: usize = 5;
/// This many shoes are worked through side by side.
const LANES: usize = 8;

/// The chances of standing on 17 to 21 with no blackjack.
pub(super) type Totals = [f64; STANDING];

/// Every way the dealer can draw to 17 to 21.
pub(super) struct Dealer {
    /// The value of the second card that would make a blackjack.
    blackjack_card: Option<u8>,
    peeks: bool,
    /// The hands on which the dealer draws, each before those that it leads to.
    hands: Vec<DrawingHand>,
    /// The cards that hands are made of. The first stands for no card, of which none are left.
    cards: Vec<NextCard>,
    most_drawn: usize,
}

/// A value, after the dealer has drawn so many of it.
#[derive(Clone, Copy, PartialEq)]
struct NextCard {
    value: u8,
    drawn: u8,
}

/// Its hands and cards are places in the dealer's lists.
struct DrawingHand {
    orders: f64,
    /// One hand that leads to it, and by which card.
    parent: u16,
    card: u8,
    drawn: u8,
    /// The card that makes each total.
    standing: [u8; STANDING],
}

impl Dealer {
    pub(super) fn showing(up: u8, rules: HouseRules) -> &'static Self {
        static DEALERS: [[OnceLock<Dealer>; 4]; 10] =
            [const { [const { OnceLock::new() }; 4] }; 10];
        let table = 2 * usize::from(rules.hits_soft_17) + usize::from(rules.peeks);
        DEALERS[usize::from(up) - 1][table].get_or_init(|| Self::new(up, rules))
    }

    fn new(up: u8, rules: HouseRules) -> Self {
        let blackjack_card = match up {
            1 => Some(10),
            10 => Some(1),
            _ => None,
        };
        let mut dealer = Self {
            blackjack_card,
            peeks: rules.peeks,
            hands: Vec::new(),
            cards: vec![NextCard { value: 1, drawn: 0 }],
            most_drawn: 0,
        };
        let draws = draws::up_to(16 - up);
        let mut orders = vec![0.0; draws.len()];
        let mut origins = vec![(0, 0); draws.len()];
        orders[NO_CARDS] = 1.0;
        for (number, draw) in draws.iter().enumerate() {
            if orders[number] == 0.0 {
                continue;
            }
            let mut standing = [0; STANDING];
            for value in 1..=10 {
                let next = draw.total.plus(up).plus(value);
                if next.points() > 21 || number == NO_CARDS && Some(value) == blackjack_card {
                    continue;
                }
                let drawn = draw.cards.count(value);
                let card = dealer.place_of(NextCard { value, drawn });
                if next.dealer_draws(rules.hits_soft_17) {
                    orders[draw.next(value)] += orders[number];
                    origins[draw.next(value)] = (dealer.hands.len() as u16, card);
                } else {
                    standing[usize::from(next.points()) - 17] = card;
                }
            }
            let (parent, card) = origins[number];
            let drawn = draw.cards.size() as u8;
            dealer.most_drawn = dealer.most_drawn.max(drawn.into());
            dealer.hands.push(DrawingHand {
                orders: orders[number],
                parent,
                card,
                drawn,
                standing,
            });
        }
        dealer
    }

    fn place_of(&mut self, card: NextCard) -> u8 {
        let known = self.cards[1..].iter().position(|&each| each == card);
        let place = known.map_or(self.cards.len(), |place| place + 1);
        self.cards.extend(known.is_none().then_some(card));
        place as u8
    }

    pub(super) fn no_blackjack(&self, unseen: Counts) -> f64 {
        1.0 - self.blackjack_card.map_or(0.0, |card| unseen.chance(card))
    }

    /// The chance that the player gets to play: that no peek finds a blackjack.
    pub(super) fn in_play(&self, unseen: Counts) -> f64 {
        if self.peeks {
            self.no_blackjack(unseen)
        } else {
            1.0
        }
    }

    /// The chance of a bust, given that the hand is in play.
    pub(super) fn busts(&self, unseen: Counts) -> f64 {
        let stands: f64 = self.totals(&[unseen])[0].iter().sum();
        (self.no_blackjack(unseen) - stands) / self.in_play(unseen)
    }

    /// The chance that a card busts the player's `total`, given that the hand is in play.
    pub(super) fn player_busts(&self, total: Total, unseen: Counts) -> f64 {
        let busting = unseen
            .chances()
            .filter(|&(value, _)| total.hard + value > 21)
            .fold(0.0, |sum, (value, chance)| {
                sum + chance * self.in_play(unseen.without(value))
            });
        busting / self.in_play(unseen)
    }

    /// The dealer's totals when drawing from each of `shoes`.
    pub(super) fn totals(&self, shoes: &[Counts]) -> Vec<Totals> {
        dispatch!(Level::new(), simd => self.totals_with(simd, shoes))
    }

    /// It fuses no multiply with an add, so that every machine gives the same figures.
    #[inline(always)]
    fn totals_with<S: Simd>(&self, simd: S, shoes: &[Counts]) -> Vec<Totals> {
        let zero = f64x8::splat(simd, 0.0);
        let one = f64x8::splat(simd, 1.0);
        let mut totals = Vec::with_capacity(shoes.len());
        // Any byte is a place in it, which saves a check at each step.
        let mut left = [zero; 256];
        let mut one_card = vec![zero; self.most_drawn + 1];
        // For each hand, the chance of one order of its cards and then of one given card.
        let mut chances = vec![zero; self.hands.len()];
        for batch in shoes.chunks(LANES) {
            let mut by_value = [[0.0; LANES]; 10];
            for (lane, shoe) in batch.iter().enumerate() {
                for (counts, count) in by_value.iter_mut().zip(shoe.0) {
                    counts[lane] = f64::from(count);
                }
            }
            let mut size = zero;
            for counts in &by_value {
                size += f64x8::load_array_ref(simd, counts);
            }
            for (drawn, chance) in one_card.iter_mut().enumerate() {
                *chance = one / (size - drawn as f64).max(one);
            }
            // A count below zero does no harm: the way to it has a chance of zero.
            for (left, card) in left.iter_mut().zip(&self.cards).skip(1) {
                let counts = &by_value[usize::from(card.value) - 1];
                *left = f64x8::load_array_ref(simd, counts) - f64::from(card.drawn);
            }
            chances[0] = one_card[0];
            for (place, hand) in self.hands.iter().enumerate().skip(1) {
                let card = left[usize::from(hand.card)] * one_card[usize::from(hand.drawn)];
                chances[place] = chances[usize::from(hand.parent)] * card;
            }
            let mut sums = [zero; STANDING];
            for (hand, &chance) in self.hands.iter().zip(&chances) {
                let each = chance * hand.orders;
                for (sum, card) in sums.iter_mut().zip(hand.standing) {
                    *sum += each * left[usize::from(card)];
                }
            }
            let by_total: [[f64; LANES]; STANDING] = sums.map(Into::into);
            let of_lane = |lane| array::from_fn(|total| by_total[total][lane]);
            totals.extend((0..batch.len()).map(of_lane));
        }
        totals
    }
}
