//! The chances of the dealer's totals.

use std::array;
use std::sync::OnceLock;

use super::counts::Counts;
use super::draws::{self, NO_CARDS};
use super::hand::Total;

/// The dealer stands on one of five totals, 17 to 21.
const STANDING: usize = 5;
/// This many shoes are worked through side by side, which the compiler turns into vector code.
const LANES: usize = 8;
/// A dealer who is still drawing has taken fewer cards than this.
const MOST_DRAWN: usize = 16;

type Lanes = [f64; LANES];

/// The chances of standing on 17 to 21 with no blackjack.
pub(super) type Totals = [f64; STANDING];

/// Every way the dealer can draw to 17 to 21, with orders of the same cards merged.
pub(super) struct Dealer {
    /// The value that the peek has ruled out as the hole card.
    not_in_hole: Option<u8>,
    /// The hands on which the dealer draws, each before those that it leads to.
    hands: Vec<DrawingHand>,
    slots: usize,
}

struct DrawingHand {
    /// Where its chance is kept. The slots for standing on 17 to 21 come first.
    slot: usize,
    drawn: usize,
    steps: Vec<Step>,
}

/// A card that does not bust the dealer.
struct Step {
    /// Its value, and how many of that value the dealer has drawn, as a place in a table of both.
    card: u16,
    slot: u16,
}

impl Dealer {
    pub(super) fn showing(up: u8, hits_soft_17: bool) -> &'static Self {
        static DEALERS: [[OnceLock<Dealer>; 2]; 10] =
            [const { [const { OnceLock::new() }; 2] }; 10];
        DEALERS[usize::from(up) - 1][usize::from(hits_soft_17)]
            .get_or_init(|| Self::new(up, hits_soft_17))
    }

    fn new(up: u8, hits_soft_17: bool) -> Self {
        let not_in_hole = match up {
            1 => Some(10),
            10 => Some(1),
            _ => None,
        };
        let draws = draws::up_to(16 - up);
        let mut slots = vec![None; draws.len()];
        slots[NO_CARDS] = Some(STANDING);
        let mut last_slot = STANDING;
        let mut hands = Vec::new();
        for (number, draw) in draws.iter().enumerate() {
            let Some(slot) = slots[number] else { continue };
            let mut steps = Vec::new();
            for value in 1..=10 {
                let next = draw.total.plus(up).plus(value);
                if next.points() > 21 || number == NO_CARDS && Some(value) == not_in_hole {
                    continue;
                }
                let leads_to = if next.dealer_draws(hits_soft_17) {
                    *slots[draw.next(value)].get_or_insert_with(|| {
                        last_slot += 1;
                        last_slot
                    })
                } else {
                    usize::from(next.points()) - 17
                };
                steps.push(Step {
                    card: u16::from(draw.cards.count(value)) * 10 + u16::from(value - 1),
                    slot: leads_to as u16,
                });
            }
            let drawn = draw.cards.size() as usize;
            hands.push(DrawingHand { slot, drawn, steps });
        }
        Self {
            not_in_hole,
            hands,
            slots: last_slot + 1,
        }
    }

    pub(super) fn no_blackjack(&self, unseen: Counts) -> f64 {
        1.0 - self.not_in_hole.map_or(0.0, |value| unseen.chance(value))
    }

    /// The chance of a bust, given that there is no blackjack.
    pub(super) fn busts(&self, unseen: Counts) -> f64 {
        let stands: f64 = self.totals(&[unseen])[0].iter().sum();
        1.0 - stands / self.no_blackjack(unseen)
    }

    /// The chance that a card busts the player's `total`, given that there is no blackjack.
    pub(super) fn player_busts(&self, total: Total, unseen: Counts) -> f64 {
        let busting = unseen
            .chances()
            .filter(|&(value, _)| total.hard + value > 21)
            .fold(0.0, |sum, (value, chance)| {
                sum + chance * self.no_blackjack(unseen.without(value))
            });
        busting / self.no_blackjack(unseen)
    }

    /// The dealer's totals when drawing from each of `shoes`.
    pub(super) fn totals(&self, shoes: &[Counts]) -> Vec<Totals> {
        let mut totals = Vec::with_capacity(shoes.len());
        let mut chances = vec![[0.0; LANES]; self.slots];
        for batch in shoes.chunks(LANES) {
            let padded = array::from_fn(|lane| batch[lane.min(batch.len() - 1)]);
            self.draw(padded, &mut chances);
            let of_lane = |lane| array::from_fn(|slot| chances[slot][lane]);
            totals.extend((0..batch.len()).map(of_lane));
        }
        totals
    }

    /// Fills in the chance of reaching each slot.
    fn draw(&self, shoes: [Counts; LANES], chances: &mut [Lanes]) {
        let sizes = shoes.map(|shoe| f64::from(shoe.size()));
        let one_card: [Lanes; MOST_DRAWN] =
            array::from_fn(|drawn| sizes.map(|size| 1.0 / (size - drawn as f64).max(1.0)));
        let mut left = [[0.0; LANES]; 10 * MOST_DRAWN];
        for value in 0..10 {
            let counts = shoes.map(|shoe| f64::from(shoe.0[value]));
            // A count below zero does no harm: the way to it has a chance of zero.
            for drawn in 0..=(MOST_DRAWN - 1) / (value + 1) {
                left[drawn * 10 + value] = counts.map(|count| count - drawn as f64);
            }
        }
        chances.fill([0.0; LANES]);
        chances[STANDING] = [1.0; LANES];
        for hand in &self.hands {
            let reached = chances[hand.slot];
            let each: Lanes = array::from_fn(|lane| reached[lane] * one_card[hand.drawn][lane]);
            for step in &hand.steps {
                let cards = &left[usize::from(step.card)];
                let chance = &mut chances[usize::from(step.slot)];
                for lane in 0..LANES {
                    chance[lane] += each[lane] * cards[lane];
                }
            }
        }
    }
}
