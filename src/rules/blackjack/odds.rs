//! Expected returns from the cards unseen.
//!
//! The dealer has peeked, which tells the player something about the hole card and so about every
//! other card. To allow for that exactly, the hole card is drawn last, orders in which it would
//! have made blackjack count for nothing, and the sum is divided by the chance of the rest.

use std::collections::HashMap;

use super::hand::{Total, pips};
use crate::cards::{Card, Deck};

/// How many cards there are of each value, from ace to ten.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(super) struct Counts([u8; 10]);

impl Counts {
    pub(super) fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        cards.into_iter().fold(Self::default(), |counts, card| counts.with(pips(card)))
    }

    pub(super) fn of_decks(decks: usize) -> Self {
        Self::of(Deck::packs(decks))
    }

    pub(super) fn without(mut self, value: u8) -> Self {
        self.0[usize::from(value) - 1] -= 1;
        self
    }

    pub(super) fn count(self, value: u8) -> u8 {
        self.0[usize::from(value) - 1]
    }

    pub(super) fn size(self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }

    pub(super) fn pips(self) -> u32 {
        (1..=10).map(|value| u32::from(value) * u32::from(self.count(value))).sum()
    }

    pub(super) fn chance(self, value: u8) -> f64 {
        f64::from(self.count(value)) / f64::from(self.size())
    }

    fn with(mut self, value: u8) -> Self {
        self.0[usize::from(value) - 1] += 1;
        self
    }

    /// Each value that can come next, with its chance and the cards it leaves.
    fn draws(self) -> impl Iterator<Item = (u8, f64, Self)> {
        (1..=10)
            .filter(move |&value| self.count(value) > 0)
            .map(move |value| (value, self.chance(value), self.without(value)))
    }
}

/// Every way the dealer can draw to 17 to 21, with orders of the same cards merged.
struct Dealer {
    /// The value that the peek has ruled out as the hole card.
    not_in_hole: Option<u8>,
    /// The hands on which the dealer draws, each before those that it leads to.
    hands: Vec<DealerHand>,
}

struct DealerHand {
    drawn: Counts,
    size: f64,
    /// For each value that does not bust, the slot that it leads to.
    steps: Vec<(u8, usize)>,
}

/// The slots for standing on 17 to 21 come first, and then one for each drawing hand.
const STANDING: usize = 5;

impl Dealer {
    fn new(up: u8, hits_soft_17: bool) -> Self {
        let not_in_hole = [(1, 10), (10, 1)].iter().find(|pair| pair.0 == up).map(|pair| pair.1);
        let mut queue = vec![(Counts::default(), Total::default().plus(up))];
        let (mut slots, mut hands) = (HashMap::new(), Vec::new());
        while let Some(&(drawn, total)) = queue.get(hands.len()) {
            let mut steps = Vec::new();
            for value in (1..=10).filter(|&value| !hands.is_empty() || Some(value) != not_in_hole) {
                let next = total.plus(value);
                if next.dealer_draws(hits_soft_17) {
                    let slot = slots.entry(drawn.with(value)).or_insert_with(|| {
                        queue.push((drawn.with(value), next));
                        STANDING + queue.len() - 1
                    });
                    steps.push((value, *slot));
                } else if next.points() <= 21 {
                    steps.push((value, usize::from(next.points()) - 17));
                }
            }
            hands.push(DealerHand { drawn, size: drawn.size().into(), steps });
        }
        Self { not_in_hole, hands }
    }

    fn no_blackjack(&self, unseen: Counts) -> f64 {
        1.0 - self.not_in_hole.map_or(0.0, |value| unseen.chance(value))
    }

    /// The chances of standing on 17 to 21 with no blackjack.
    fn totals(&self, unseen: Counts) -> [f64; STANDING] {
        let size = f64::from(unseen.size());
        let mut reach = vec![0.0; STANDING + self.hands.len()];
        reach[STANDING] = 1.0;
        for (index, hand) in self.hands.iter().enumerate() {
            let each = reach[STANDING + index] / (size - hand.size).max(1.0);
            for &(value, slot) in &hand.steps {
                reach[slot] += each * f64::from(unseen.count(value).saturating_sub(hand.drawn.count(value)));
            }
        }
        std::array::from_fn(|slot| reach[slot])
    }
}

/// The returns of the plays open to one hand, per unit staked on it.
pub(super) struct Odds {
    dealer: Dealer,
    unseen: Counts,
    dealer_totals: HashMap<Counts, [f64; STANDING]>,
    hits: HashMap<(Counts, u8, bool), f64>,
}

impl Odds {
    /// `unseen` must hold enough cards for the hand and the dealer to finish.
    pub(super) fn new(up: Card, hits_soft_17: bool, unseen: Counts) -> Self {
        let dealer = Dealer::new(pips(up), hits_soft_17);
        Self { dealer, unseen, dealer_totals: HashMap::new(), hits: HashMap::new() }
    }

    pub(super) fn stand(&mut self, total: Total) -> f64 {
        self.standing(total, self.unseen) / self.peeked()
    }

    pub(super) fn hit(&mut self, total: Total) -> f64 {
        self.hitting(total, self.unseen) / self.peeked()
    }

    pub(super) fn double(&mut self, total: Total) -> f64 {
        self.doubling(total, self.unseen) / self.peeked()
    }

    /// An estimate: each hand is valued as if the others took no cards but those of further splits.
    pub(super) fn split(&mut self, value: u8, further_splits: usize, can_double: bool) -> f64 {
        let (mut unpaired, mut paired) = (0.0, 0.0);
        for (second, chance, rest) in self.unseen.draws() {
            let total = Total::default().plus(value).plus(second);
            let mut best = self.standing(total, rest);
            if value != 1 && total.points() < 21 {
                best = best.max(self.hitting(total, rest));
                best = if can_double { best.max(self.doubling(total, rest)) } else { best };
            }
            if second == value {
                paired = best;
            } else {
                unpaired += best * chance / (1.0 - self.unseen.chance(value));
            }
        }
        let hands = SplitHands { value, unpaired, paired };
        hands.worth(2, if value == 1 { 0 } else { further_splits }, self.unseen) / self.peeked()
    }

    pub(super) fn dealer_busts(&self) -> f64 {
        1.0 - self.dealer.totals(self.unseen).iter().sum::<f64>() / self.peeked()
    }

    pub(super) fn hit_busts(&self, total: Total) -> f64 {
        let busting = self.unseen.draws().filter(|&(value, ..)| total.plus(value).points() > 21);
        busting.fold(0.0, |sum, (_, chance, rest)| sum + chance * self.dealer.no_blackjack(rest))
            / self.peeked()
    }

    fn peeked(&self) -> f64 {
        self.dealer.no_blackjack(self.unseen)
    }

    fn standing(&mut self, total: Total, unseen: Counts) -> f64 {
        let in_play = self.dealer.no_blackjack(unseen);
        if total.points() > 21 {
            return -in_play;
        }
        let totals = self.dealer_totals.entry(unseen).or_insert_with(|| self.dealer.totals(unseen));
        // Start as if the dealer always bust; a tie takes back one unit and a loss two.
        let taken_back =
            |(chance, points): (&f64, u8)| chance * f64::from(1 + points.cmp(&total.points()) as i8);
        in_play - totals.iter().zip(17..).map(taken_back).sum::<f64>()
    }

    fn hitting(&mut self, total: Total, unseen: Counts) -> f64 {
        let key = (unseen, total.hard, total.is_soft());
        if let Some(&known) = self.hits.get(&key) {
            return known;
        }
        let mut worth = 0.0;
        for (value, chance, rest) in unseen.draws() {
            let next = total.plus(value);
            let stand = self.standing(next, rest);
            worth += chance * if next.points() < 21 { stand.max(self.hitting(next, rest)) } else { stand };
        }
        self.hits.insert(key, worth);
        worth
    }

    fn doubling(&mut self, total: Total, unseen: Counts) -> f64 {
        unseen
            .draws()
            .map(|(value, chance, rest)| 2.0 * chance * self.standing(total.plus(value), rest))
            .sum()
    }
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
        let (pairs, rest) = (unseen.chance(self.value), unseen.without(self.value));
        let mut paired = self.paired + self.worth(waiting - 1, further_splits, rest);
        if further_splits > 0 {
            paired = paired.max(self.worth(waiting + 1, further_splits - 1, rest));
        }
        pairs * paired + (1.0 - pairs) * unpaired
    }
}
