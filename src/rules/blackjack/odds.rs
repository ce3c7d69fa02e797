//! Expected returns from the cards unseen.
//!
//! The dealer's totals are worked out for each set of cards that a hand can draw, eight at a time, and one
//! pass from the largest sum down then values every hand on the way.
//!
//! The dealer has peeked, which tells the player something about the hole card and so about every
//! other card. To allow for that exactly, the hole card is drawn last, orders in which it would
//! have made blackjack count for nothing, and the sum is divided by the chance of the rest.

use super::counts::Counts;
use super::dealer::{Dealer, Totals};
use super::draws;
use super::hand::Total;
use super::{Action, MOST_HANDS};

/// The returns of the plays open to one hand, before they are divided by `no_blackjack`.
#[derive(Clone, Copy, Default)]
pub(super) struct Returns {
    no_blackjack: f64,
    stand: f64,
    hit: f64,
    double: f64,
    /// The better of standing and, below 21, hitting.
    played_on: f64,
}

/// What the table and the chips allow after a split.
#[derive(Clone, Copy)]
pub(super) struct AfterSplit {
    pub(super) further_splits: usize,
    pub(super) can_double: bool,
}

impl Returns {
    /// What a play other than a split returns, per unit staked on the hand.
    pub(super) fn of(self, action: Action) -> f64 {
        match action {
            Action::Surrender => -0.5,
            Action::Stand => self.stand / self.no_blackjack,
            Action::Double => self.double / self.no_blackjack,
            _ => self.hit / self.no_blackjack,
        }
    }
}

impl AfterSplit {
    /// For a first split, with chips to spare.
    pub(super) fn unhindered(can_double: bool) -> Self {
        Self {
            further_splits: MOST_HANDS - 2,
            can_double,
        }
    }
}

/// The returns of a hand with this total, and of all that it can become, by the number of the
/// [`draws`] that lead there. `unseen` must hold enough cards for the hand and the dealer to finish.
pub(super) fn returns(dealer: &Dealer, total: Total, unseen: Counts) -> Vec<Returns> {
    let draws = draws::up_to(21 - total.hard);
    let (numbers, shoes): (Vec<usize>, Vec<Counts>) = draws
        .iter()
        .enumerate()
        .filter_map(|(number, draw)| Some((number, unseen.less(draw.cards)?)))
        .unzip();
    let dealer_totals = dealer.totals(&shoes);
    let mut all = vec![Returns::default(); draws.len()];
    for ((number, shoe), totals) in numbers.into_iter().zip(shoes).zip(dealer_totals).rev() {
        let draw = &draws[number];
        let reached = total.and(draw.total);
        let no_blackjack = dealer.no_blackjack(shoe);
        let stand = standing(reached, totals, no_blackjack);
        // Start as if every card bust the hand, and mend that for those that do not.
        let mut hit = -no_blackjack;
        let mut one_card = -no_blackjack;
        let safe = |&(value, _): &(u8, f64)| reached.hard + value <= 21;
        for (value, chance) in shoe.chances().take_while(safe) {
            let next = &all[draw.next(value)];
            hit += chance * (next.played_on + next.no_blackjack);
            one_card += chance * (next.stand + next.no_blackjack);
        }
        all[number] = Returns {
            no_blackjack,
            stand,
            hit,
            double: 2.0 * one_card,
            played_on: if reached.points() < 21 {
                stand.max(hit)
            } else {
                stand
            },
        };
    }
    all
}

fn standing(total: Total, dealer_totals: Totals, no_blackjack: f64) -> f64 {
    // Start as if the dealer always bust; a tie takes back one unit and a loss two.
    let taken_back =
        |(chance, points): (f64, u8)| chance * f64::from(1 + points.cmp(&total.points()) as i8);
    let standing = dealer_totals.into_iter().zip(17..);
    no_blackjack - standing.map(taken_back).sum::<f64>()
}

/// An estimate: each hand is valued as if the others took no cards but those of further splits.
pub(super) fn split(dealer: &Dealer, value: u8, unseen: Counts, after: AfterSplit) -> f64 {
    let by_second_card = if value == 1 {
        split_ace(dealer, unseen)
    } else {
        split_hand(dealer, value, unseen, after.can_double)
    };
    let mut hands = SplitHands {
        value,
        unpaired: 0.0,
        paired: 0.0,
    };
    for ((second, chance), worth) in unseen.chances().zip(by_second_card) {
        if second == value {
            hands.paired = worth;
        } else {
            hands.unpaired += worth * chance / (1.0 - unseen.chance(value));
        }
    }
    let further_splits = if value == 1 { 0 } else { after.further_splits };
    hands.worth(2, further_splits, unseen) / dealer.no_blackjack(unseen)
}

/// What a split ace returns with each second card that can come.
fn split_ace(dealer: &Dealer, unseen: Counts) -> Vec<f64> {
    let seconds: Vec<u8> = unseen.chances().map(|(second, _)| second).collect();
    let shoes: Vec<Counts> = seconds.iter().map(|&each| unseen.without(each)).collect();
    let worth = |(second, totals)| {
        let no_blackjack = dealer.no_blackjack(unseen.without(second));
        standing(Total::of_values(&[1, second]), totals, no_blackjack)
    };
    let totals = dealer.totals(&shoes);
    seconds.into_iter().zip(totals).map(worth).collect()
}

/// What any other split card returns with each second card that can come.
fn split_hand(dealer: &Dealer, value: u8, unseen: Counts, can_double: bool) -> Vec<f64> {
    let all = returns(dealer, Total::of_values(&[value]), unseen);
    let worth = |(second, _)| {
        let hand = all[draws::number_of(&[second])];
        if can_double && Total::of_values(&[value, second]).points() < 21 {
            hand.played_on.max(hand.double)
        } else {
            hand.played_on
        }
    };
    unseen.chances().map(worth).collect()
}

/// What one split hand returns, by whether its second card makes another pair.
struct SplitHands {
    value: u8,
    unpaired: f64,
    paired: f64,
}

impl SplitHands {
    /// The return of `waiting` hands that each need a second card.
    fn worth(&self, waiting: usize, further_splits: usize, unseen: Counts) -> f64 {
        if waiting == 0 {
            return 0.0;
        }
        let unpaired = self.unpaired + self.worth(waiting - 1, further_splits, unseen);
        if unseen.count(self.value) == 0 {
            return unpaired;
        }
        let pairs = unseen.chance(self.value);
        let rest = unseen.without(self.value);
        let mut paired = self.paired + self.worth(waiting - 1, further_splits, rest);
        if further_splits > 0 {
            paired = paired.max(self.worth(waiting + 1, further_splits - 1, rest));
        }
        pairs * paired + (1.0 - pairs) * unpaired
    }
}
