//! What a split returns, exactly, when every hand is played as is best for the first.
//!
//! A hand's play then depends on its own cards alone, so cards that other hands draw unseen change
//! nothing on average. Only two kinds of second card matter to the hands after it: one that is split
//! again, and one that is doubled when chips are short. So the later hands are valued as if the card
//! were neither, and that is mended for each card that is, with the card out of the shoe.

use std::collections::HashMap;

use super::counts::Counts;
use super::dealer::Dealer;
use super::draws;
use super::hand::Total;
use super::odds::{self, MOST_PIPS_DRAWN, Returns};
use super::{HouseRules, MOST_HANDS};

/// What the table and the chips leave room for, once a pair is split.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Room {
    pub(super) splits: usize,
    /// How many more bets the chips cover.
    pub(super) stakes: usize,
}

/// A hand that starts with one card of the pair.
struct SplitHand<'a> {
    dealer: &'a Dealer,
    value: u8,
    /// The hands that it becomes, each with whether it is then hit.
    plays: Vec<(usize, Option<bool>)>,
    /// By its second card, whether it is doubled.
    doubles: [bool; 10],
    /// What it returns with each second card, from the shoes that have been asked about.
    known: HashMap<Counts, [Returns; 10]>,
    scratch: Vec<Returns>,
}

impl Room {
    /// For a first split, with chips to spare.
    pub(super) const AMPLE: Self = Self {
        splits: MOST_HANDS - 2,
        stakes: 2 * MOST_HANDS - 2,
    };
}

/// The return per unit first staked: the better of splitting again whenever one may, and never.
pub(super) fn worth(
    dealer: &Dealer,
    rules: HouseRules,
    value: u8,
    unseen: Counts,
    room: Room,
) -> f64 {
    let mut hand = SplitHand::new(dealer, rules, value, unseen);
    let mut best = hand.worth(2, unseen, Room { splits: 0, ..room });
    if value != 1 || rules.resplit_aces {
        best = best.max(hand.worth(2, unseen, room));
    }
    best / dealer.in_play(unseen)
}

fn by_second_card(all: &[Returns]) -> [Returns; 10] {
    std::array::from_fn(|place| all[draws::number_of(&[place as u8 + 1])])
}

impl<'a> SplitHand<'a> {
    fn new(dealer: &'a Dealer, rules: HouseRules, value: u8, unseen: Counts) -> Self {
        let start = Total::of_values(&[value]);
        let draws = draws::up_to(21 - value);
        let mut hand = Self {
            dealer,
            value,
            plays: Vec::new(),
            doubles: [false; 10],
            known: HashMap::new(),
            scratch: Vec::new(),
        };
        // A split ace stands on its second card, as a hand that has no returns yet does.
        if value == 1 {
            hand.scratch = vec![Returns::default(); draws.len()];
        } else {
            hand.scratch = odds::returns(dealer, start, unseen);
            hand.known.insert(unseen, by_second_card(&hand.scratch));
        }
        let mut is_reached = vec![false; draws.len()];
        let mut is_drawn_to = vec![false; draws.len()];
        for second in 1..=10 {
            let number = draws::number_of(&[second]);
            let total = start.plus(second);
            let returns = hand.scratch[number];
            let may_double = rules.double_after_split && rules.doubling.allows(total);
            let doubles = may_double && total.points() < 21 && returns.double > returns.played_on;
            hand.doubles[usize::from(second) - 1] = doubles;
            is_reached[number] = true;
            is_drawn_to[number] = doubles;
        }
        for (number, draw) in draws.iter().enumerate() {
            if !is_reached[number] {
                continue;
            }
            let is_hit = hand.scratch[number].is_hit();
            hand.plays.push((number, Some(is_hit)));
            if is_hit || is_drawn_to[number] {
                for card in 1..=(21 - value - draw.total.hard).min(10) {
                    is_reached[draw.next(card)] = true;
                }
            }
        }
        hand
    }

    fn returns(&mut self, shoe: Counts) -> [Returns; 10] {
        *self.known.entry(shoe).or_insert_with(|| {
            let start = Total::of_values(&[self.value]);
            odds::fill(&mut self.scratch, self.dealer, start, shoe, &self.plays);
            by_second_card(&self.scratch)
        })
    }

    /// The return of `waiting` hands that each need a second card.
    fn worth(&mut self, waiting: usize, shoe: Counts, room: Room) -> f64 {
        let Some(later) = waiting.checked_sub(1) else {
            return 0.0;
        };
        let returns = self.returns(shoe);
        let stakes = room.stakes.saturating_sub(1);
        let are_chips_short = stakes < later + 2 * room.splits;
        let mut sum = self.worth(later, shoe, room);
        for (card, chance) in shoe.chances() {
            let place = usize::from(card) - 1;
            let rest = shoe.without(card);
            // Where the shoe could run out, the value is only an estimate.
            let matters = room.stakes > 0 && rest.pips() + u32::from(self.value) > MOST_PIPS_DRAWN;
            let worth = if matters && card == self.value && room.splits > 0 {
                let splits = room.splits - 1;
                let after = self.worth(later + 2, rest, Room { splits, stakes });
                after - self.worth(later, rest, room)
            } else if matters && self.doubles[place] && are_chips_short {
                let after = self.worth(later, rest, Room { stakes, ..room });
                returns[place].double + after - self.worth(later, rest, room)
            } else if room.stakes > 0 && self.doubles[place] {
                returns[place].double
            } else {
                returns[place].played_on
            };
            sum += chance * worth;
        }
        sum
    }
}
